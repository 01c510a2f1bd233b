//! A shift-reduce parser that opens each phrase just after its first child, in about two actions
//! a word.
//!
//! Punctuation is evidence but takes no action, so text parses much the same without it.

mod action;
mod features;
mod heads;
mod state;

pub use action::Action;
use features::{FEATURES, describe, features};
pub use state::State;

use super::keys::Key;
use super::tree::Bracket;
use super::weights::{Scores, Weights};
use super::{Tag, Tree};
use crate::Result;
use crate::pack::{Format, FromPack};

const FORMAT: Format = Format {
    kind: "parser",
    tag: *b"PRSR",
    version: 1,
};

/// Finds the phrases of a tagged sentence. Its pack is named `parser`.
pub struct Parser {
    weights: Weights,
}

impl Parser {
    pub fn new(weights: Weights) -> Self {
        Self { weights }
    }

    /// A tree over any words at all. If one list is longer than the other, its end is left out.
    pub fn parse(&self, words: &[impl AsRef<str>], tags: &[Tag]) -> Tree {
        let tags = &tags[..tags.len().min(words.len())];
        self.parse_each(&mut words.iter().map(AsRef::as_ref), tags)
    }

    // Not generic, so that the wasm holds one copy.
    fn parse_each(&self, words: &mut dyn Iterator<Item = &str>, tags: &[Tag]) -> Tree {
        parse_with(words, tags, |state, features| {
            let scores = self.weights.add(features, Scores::default());
            Action::from_class(scores.best_of(state.allowed()))
        })
    }

    pub fn to_pack(&self) -> Vec<u8> {
        FORMAT.encode(&self.weights.store())
    }
}

impl FromPack for Parser {
    fn from_pack(bytes: &[u8]) -> Result<Self> {
        let weights = Weights::restore(&FORMAT.decode(bytes)?);
        weights.map(Self::new).ok_or_else(|| FORMAT.malformed())
    }
}

/// The indices of the words that are not punctuation. A [`State`] counts only these.
pub fn parsed_words(tags: &[Tag]) -> Vec<usize> {
    (0..tags.len())
        .filter(|&word| !tags[word].is_punctuation())
        .collect()
}

/// Parses a sentence, asking `choose` for each action, which must be one that the state allows.
pub fn parse_with<'a>(
    words: impl Iterator<Item = &'a str>,
    tags: &[Tag],
    mut choose: impl FnMut(&State, &[Key; FEATURES]) -> Action,
) -> Tree {
    let places = parsed_words(tags);
    let parsed_tags: Vec<Tag> = places.iter().map(|&word| tags[word]).collect();
    let words = describe(words, tags);
    let mut state = State::new(&parsed_tags, &words);
    while !state.is_finished() {
        let action = choose(&state, &features(&state));
        state.apply(action);
    }
    let mut brackets = state.brackets;
    restore_punctuation(&mut brackets, &places, tags.len());
    Tree::new(tags, &brackets)
}

/// A mark joins the smallest phrase that has words on both sides of it. Marks at the ends of the
/// sentence join the outermost phrase there, as they do in the treebank.
fn restore_punctuation(brackets: &mut [Bracket], places: &[usize], word_count: usize) {
    let first = brackets.iter().rposition(|bracket| bracket.start == 0);
    let last = brackets
        .iter()
        .rposition(|bracket| bracket.end == places.len());
    for (index, bracket) in brackets.iter_mut().enumerate() {
        bracket.start = if Some(index) == first {
            0
        } else {
            places[bracket.start]
        };
        bracket.end = if Some(index) == last {
            word_count
        } else {
            places[bracket.end - 1] + 1
        };
    }
}
