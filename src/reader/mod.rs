//! The one facade over the stages, with a file for each job that it does.

mod analysis;
mod class;
mod first_language;
mod learner;
mod meanings;
mod passages;
mod reading;
mod study;
mod tags;

use std::sync::Arc;

pub use analysis::{Analysis, Coverage};
pub use class::{ClassText, MAX_LEARNERS, MAX_TEXTS, WordToTeach};
pub use passages::{Passage, Passages};
pub use reading::Options;
pub use study::{RankedText, WordToLearn};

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

    /// A reader with the lexicon and word difficulties built in, which is all that reading and the
    /// test need. Meanings, tags and first languages need more packs, given to [`Reader::new`].
    #[cfg(not(target_arch = "wasm32"))]
    pub fn bundled() -> Self {
        Self::new(Packs::new(|name| match name {
            "lexicon" => Some(include_bytes!("../../data/packs/lexicon.pack").into()),
            "difficulty" => Some(include_bytes!("../../data/packs/difficulty.pack").into()),
            _ => None,
        }))
    }

    pub fn lexicon(&self) -> Result<Arc<Lexicon>> {
        self.packs.get("lexicon")
    }
}
