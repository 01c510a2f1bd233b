//! From a written form to its word, family and band.

use crate::Result;
use crate::pack::FromPack;

pub struct Lexicon;

impl FromPack for Lexicon {
    fn from_pack(_: &[u8]) -> Result<Self> {
        Ok(Self)
    }
}
