//! The test, the estimate and what a learner knows.
//!
//! A [`Learner`] is what a person told us. A test result becomes a belief about their curve, marks
//! refine it, and [`Knowledge`] turns it into a chance for each word. `docs/learner-model.md` gives
//! the formulae.

mod code;
mod cognates;
mod curve;
mod difficulty;
mod estimate;
mod fields;
mod fixed;
mod input;
mod knowledge;
mod marks;
mod posterior;
mod profile;
mod questions;
mod scale;

pub use cognates::Cognates;
pub use curve::logistic;
pub use difficulty::Difficulty;
pub use estimate::{BandEstimate, Estimate};
pub use input::{Answer, Learner, Mark, Model, Outcome};
pub use knowledge::{Abilities, Chance, Knowledge};
pub use questions::{Form, Question, Sitting};

pub(crate) use code::{read_code, write_code};
pub(crate) use input::language;
pub(crate) use scale::Scale;

/// Word families in a band.
pub const BAND_SIZE: usize = 1000;
/// Bands in the word lists.
pub const BANDS: usize = 25;
/// Bands that the test samples.
pub const TESTED_BANDS: usize = 20;
/// Items from each band in the full test.
pub const ITEMS_PER_BAND: usize = 5;
/// The largest vocabulary size.
pub const FAMILIES: usize = BANDS * BAND_SIZE;
