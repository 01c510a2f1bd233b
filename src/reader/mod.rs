//! The one facade over the stages, with a file for each job that it does.

mod analysis;
mod first_language;
mod learner;
mod meanings;
mod tags;

use std::sync::Arc;

use crate::lexicon::Lexicon;
use crate::{Packs, Result};

/// Answers every question that Yomeru can, from a set of data packs.
pub struct Reader {
    packs: Packs,
}

impl Reader {
    pub fn new(packs: Packs) -> Self {
        Self { packs }
    }

    pub fn lexicon(&self) -> Result<Arc<Lexicon>> {
        self.packs.get("lexicon")
    }
}
