//! How much easier or harder each word is for speakers of one first language.

use super::difficulty::Adjustments;
use crate::Result;
use crate::lexicon::Lexicon;
use crate::pack::{Format, FromPack};

/// A shift in difficulty for each word, from its likeness to its translations.
pub struct Cognates {
    pub(super) shifts: Adjustments,
}

impl Cognates {
    const FORMAT: Format = Format {
        kind: "cognates",
        tag: *b"COGN",
        version: 1,
    };
    /// The first languages that have a pack. Any other leaves difficulty as it is.
    pub const LANGUAGES: &[&str] = &["de", "es"];
    /// The size of one unit of shift, in logits.
    pub const UNIT: f64 = 0.25;

    pub fn pack_name(language: &str) -> String {
        format!("cognates/{language}")
    }

    /// Writes a pack from a shift for each word, in units of [`Self::UNIT`].
    pub fn encode(lexicon: &Lexicon, shifts: &[i8]) -> Vec<u8> {
        Adjustments::encode(&Self::FORMAT, lexicon, shifts)
    }
}

impl FromPack for Cognates {
    fn from_pack(bytes: &[u8]) -> Result<Self> {
        let shifts = Adjustments::decode(&Self::FORMAT, bytes)?;
        Ok(Self { shifts })
    }
}
