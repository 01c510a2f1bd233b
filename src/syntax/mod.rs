//! A Penn tagger and a constituency parser. Both are greedy linear classifiers, so their time is
//! linear in the number of words.

mod keys;
mod label;
mod parser;
mod penn_tokens;
mod spelling;
mod tagger;
mod tree;
mod weights;

pub use label::{Label, Phrase, Tag};
pub use parser::Parser;
pub use penn_tokens::{PennToken, for_each_sentence, sentences};
pub use tagger::Tagger;
pub use tree::{Node, Tree};

/// What a trainer needs in order to run the same feature code as the runtime.
pub mod training {
    pub use super::keys::Key;
    pub use super::parser::{Action, State, parse_with, parsed_words};
    pub use super::spelling::form_key;
    pub use super::tagger::{Entry, Evidence, Vocabulary, tag_with};
    pub use super::tree::Bracket;
    pub use super::weights::{CLASSES, ClassSet, Row, Weights};
}
