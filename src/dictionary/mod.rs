//! Definitions, pronunciations, translations and phrases. `docs/dictionaries.md` gives the sources.

mod context;
mod entry;
mod look_up;
mod part_of_speech;
mod phrase;
mod piece;
mod relatives;
mod row;

pub use context::{Explanation, PhraseInText, Span};
pub use entry::{Definition, Entry, Gloss, Usage};
pub(crate) use look_up::Dictionary;
pub use look_up::{LANGUAGES, key_of};
pub use part_of_speech::PartOfSpeech;

/// What the pack builder needs in order to write what look-ups read.
pub mod building {
    pub use super::part_of_speech::is_inflected;
    pub use super::phrase::Shape;
    pub use super::piece::{PIECE_COUNT, Piece, piece_name, piece_of};
    pub use super::row::{Reading, SEPARATORS, write_phrases, write_readings, write_translations};
}
