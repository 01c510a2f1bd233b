//! Words that the learner has said they know, or do not.

use rustc_hash::FxHashMap;

use super::input::{Learner, entries};
use crate::lexicon::{Lexicon, Word, WordId, WordKind};
use crate::{Result, text};

/// Listed words are kept apart from the rest, so that "bill" does not fix the name "Bill".
#[derive(Default)]
pub struct FixedWords {
    listed: FxHashMap<WordId, bool>,
    /// By headword in small letters.
    others: FxHashMap<String, bool>,
}

impl FixedWords {
    /// Also returns the last mark on each listed word. An unlisted word's difficulty is too rough a
    /// guess to judge a learner by. An entry that holds no word can match none, and is passed over.
    pub fn of(lexicon: &Lexicon, learner: &Learner) -> Result<(Self, Vec<(WordId, bool)>)> {
        let mut fixed = Self::default();
        for mark in entries("marks", learner.marks.as_deref())? {
            fixed.set(lexicon, &mark.word, mark.known);
        }
        let marks = fixed
            .listed
            .iter()
            .map(|(&word, &known)| (word, known))
            .collect();
        for typed in entries("known", learner.known.as_deref())? {
            fixed.set(lexicon, typed, true);
        }
        for typed in entries("unknown", learner.unknown.as_deref())? {
            fixed.set(lexicon, typed, false);
        }
        Ok((fixed, marks))
    }

    pub fn is_known(&self, word: &Word) -> Option<bool> {
        match word.kind {
            WordKind::Listed(word) => self.listed.get(&word).copied(),
            _ if self.others.is_empty() => None,
            _ => self.others.get(&folded(&word.headword)).copied(),
        }
    }

    fn set(&mut self, lexicon: &Lexicon, typed: &str, is_known: bool) {
        let Some(word) = lexicon.word(typed) else {
            return;
        };
        if let WordKind::Listed(word) = word.kind {
            self.listed.insert(word, is_known);
        } else {
            self.others.insert(folded(&word.headword), is_known);
        }
        // With no text around it, "Heather" is the plant, but a text may have made it a name.
        if typed.starts_with(|first: char| first.is_ascii_uppercase()) {
            self.others.insert(folded(typed), is_known);
        }
    }
}

fn folded(word: &str) -> String {
    let mut folded = String::new();
    text::fold(word, &mut folded);
    folded
}
