//! The probability that a learner of English knows enough of a text's words to read it.
//!
//! [`Reader`] answers every question. The modules are its stages, and can be used alone.
//!
//! ```
//! use yomeru::{Options, Reader, learner::Learner};
//!
//! let reader = Reader::bundled();
//! let learner = Learner::of_size(2000.0);
//! let text = "The ferry crossed the ravine, and we saw the old house on the other side.";
//!
//! let analysis = reader.analyze(text, &learner, &Options::default())?;
//! assert!(analysis.probability < 0.5);
//!
//! let words = reader.words_to_learn(text, &learner, &Options::default())?;
//! assert_eq!(words[0].headword, "ravine");
//! # Ok::<(), yomeru::Error>(())
//! ```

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
