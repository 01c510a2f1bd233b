//! The probability that a learner of English knows enough of a text's words to read it.

pub mod coverage;
pub mod dictionary;
mod error;
pub mod learner;
pub mod lexicon;
pub mod nli;
pub mod pack;
mod reader;
pub mod syntax;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, Result};
pub use pack::Packs;
pub use reader::*;
