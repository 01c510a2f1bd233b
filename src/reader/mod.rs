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
pub use class::{ClassText, MAX_LEARNERS, WordToTeach};
pub use passages::{Passage, Passages};
pub use reading::{MAX_TEXTS, Options};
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

    pub fn lexicon(&self) -> Result<Arc<Lexicon>> {
        self.packs.get("lexicon")
    }
}
