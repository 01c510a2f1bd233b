//! How hard each word is: a formula in its frequency, plus a fitted correction from a pack.

use std::sync::{Arc, OnceLock};

use super::scale::Scale;
use crate::Result;
use crate::lexicon::Lexicon;
use crate::pack::{Format, FromPack};

/// Fitted corrections to [`Difficulty::of_rank`], one for each word of one lexicon.
pub struct Difficulty {
    pub(super) corrections: Adjustments,
}

impl Difficulty {
    const FORMAT: Format = Format {
        kind: "difficulty",
        tag: *b"DIFF",
        version: 1,
    };
    /// The size of one unit of correction, in logits.
    pub const UNIT: f64 = 0.5;

    /// The difficulty, in logits, that the place of a word's family alone suggests. A steeper rise
    /// gives learners a sharper edge to their vocabulary, and so more coverage for their size.
    pub fn of_rank(rank: u32) -> f64 {
        4.0 * (f64::from(rank) / 100.0 + 1.0).ln()
    }

    /// Writes a pack from a correction for each word, in units of [`Self::UNIT`].
    pub fn encode(lexicon: &Lexicon, corrections: &[i8]) -> Vec<u8> {
        Adjustments::encode(&Self::FORMAT, lexicon, corrections)
    }
}

impl FromPack for Difficulty {
    fn from_pack(bytes: &[u8]) -> Result<Self> {
        let corrections = Adjustments::decode(&Self::FORMAT, bytes)?;
        Ok(Self { corrections })
    }
}

/// A small number for each word of one lexicon, and the scale that is built from them on first use.
pub(super) struct Adjustments {
    format: &'static Format,
    fingerprint: u32,
    values: Vec<i8>,
    pub scale: OnceLock<Arc<Scale>>,
}

impl Adjustments {
    pub fn encode(format: &Format, lexicon: &Lexicon, values: &[i8]) -> Vec<u8> {
        format.encode(&(lexicon.fingerprint(), values))
    }

    pub fn decode(format: &'static Format, bytes: &[u8]) -> Result<Self> {
        let (fingerprint, values) = format.decode(bytes)?;
        Ok(Self {
            format,
            fingerprint,
            values,
            scale: OnceLock::new(),
        })
    }

    /// The numbers by word id, provided that they were made for this lexicon.
    pub fn values(&self, lexicon: &Lexicon) -> Result<&[i8]> {
        if self.fingerprint != lexicon.fingerprint() || self.values.len() != lexicon.word_count() {
            return Err(crate::Error::BadPack {
                kind: self.format.kind,
                cause: "it was built for another lexicon".into(),
            });
        }
        Ok(&self.values)
    }
}
