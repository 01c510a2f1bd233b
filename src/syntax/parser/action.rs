//! The parser's moves, and their numbers as classes.

use crate::syntax::Phrase;
use crate::syntax::weights::{CLASSES, ClassSet};

const FIRST_OPEN: usize = 2;
const FIRST_WRAP: usize = FIRST_OPEN + Phrase::Root as usize;
const _: () = assert!(FIRST_WRAP + Phrase::Quantity as usize == CLASSES);

/// What to do with the current item, which is a word or a finished phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Add it to the innermost open phrase, and go on to the next word.
    Continue,
    /// Add it to the innermost open phrase as the last child. That phrase becomes current.
    Close,
    /// Make it the first child of a new open phrase, and go on to the next word.
    Open(Phrase),
    /// Make it the only child of a new phrase, which becomes current.
    Wrap(Phrase),
}

impl Action {
    pub(super) const OPENS: ClassSet = (1 << FIRST_WRAP) - (1 << FIRST_OPEN);
    pub(super) const WRAPS: ClassSet = (1 << CLASSES) - (1 << FIRST_WRAP);

    pub fn from_class(class: usize) -> Self {
        match class {
            0 => Self::Continue,
            1 => Self::Close,
            FIRST_OPEN..FIRST_WRAP => Self::Open(Phrase::ALL[class - FIRST_OPEN]),
            _ => Self::Wrap(Phrase::ALL[class - FIRST_WRAP]),
        }
    }

    /// The set that holds just this action, or nothing if the parser never takes it.
    pub fn as_set(self) -> ClassSet {
        match self {
            Self::Continue => 1,
            Self::Close => 2,
            Self::Open(phrase) => 1 << (FIRST_OPEN + phrase as usize) & Self::OPENS,
            Self::Wrap(phrase) => 1 << (FIRST_WRAP + phrase as usize) & Self::WRAPS,
        }
    }
}
