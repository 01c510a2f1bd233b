//! Guesses a writer's first language from their English, with a linear model over TF-IDF features.
//! `docs/first-language.md` gives the method.

mod essay;
mod evidence;
mod features;
mod guess;
mod habits;
mod key;
mod model;
mod patterns;

pub use essay::Analysers;
pub use evidence::{Evidence, EvidenceKind};
pub use guess::{Candidate, Doubt, Guess, MAX_ESSAY_CHARACTERS, MIN_WORDS};
pub use model::Model;

/// What a trainer needs in order to run the same feature code as the runtime.
pub mod training {
    pub use super::essay::Essay;
    pub use super::features::{Extractor, Kind, Weighting};
    pub use super::habits::is_habit;
    pub use super::key::Key;
    pub use super::model::{Block, Calibration, Parameters, softmax};
}
