//! The kinds of feature, and how each is read from an essay.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::essay::{Essay, Item};
use super::key::{self, Key};
use super::patterns::Patterns;

/// An n-gram kind holds its least and greatest n.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Words(u8, u8),
    Tags(u8, u8),
    Characters(u8, u8),
    /// Each word with the phrase two levels above it (Tanaka, Wang and Yamana).
    UpperPhrases,
    /// Grammar rules without words, such as `NP -> DT NN` (Bykh and Meurers).
    PhraseRules,
    /// Grammar rules that give a word, such as `NN -> dog` (Bykh and Meurers).
    LexicalRules,
    /// The patterns that the model lists.
    Patterns,
}

impl Kind {
    /// The greatest n that a pack may ask for.
    pub const LONGEST_GRAM: u8 = 8;

    pub fn is_valid(&self) -> bool {
        match *self {
            Self::Words(least, most) | Self::Tags(least, most) | Self::Characters(least, most) => {
                1 <= least && least <= most && most <= Self::LONGEST_GRAM
            }
            _ => true,
        }
    }

    pub(super) fn needs_tags(&self) -> bool {
        !matches!(self, Self::Words(..) | Self::Characters(..))
    }

    pub(super) fn needs_trees(&self) -> bool {
        matches!(self, Self::UpperPhrases | Self::PhraseRules)
    }
}

/// The TF of TF-IDF.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weighting {
    /// 1 + ln(count).
    Logarithmic,
    /// 1 for any count, so that one repeated word cannot decide.
    Binary,
}

impl Weighting {
    pub fn of(self, count: u32) -> f32 {
        match self {
            Self::Logarithmic if count > 1 => 1.0 + (count as f32).ln(),
            _ => 1.0,
        }
    }
}

/// Reads features of any kind. The key of a pattern is its place in the list.
pub struct Extractor {
    patterns: Patterns,
}

impl Extractor {
    pub fn new(patterns: &[String]) -> Self {
        Self {
            patterns: Patterns::new(patterns),
        }
    }

    /// Visits each occurrence of a feature in `part` of the essay, with the tokens that it covers.
    pub fn extract(
        &self,
        essay: &Essay,
        part: Range<usize>,
        kind: Kind,
        mut visit: impl FnMut(Key, Range<usize>),
    ) {
        let items = &essay.items[..part.end];
        let (symbol, least, most): (fn(&Item) -> Key, _, _) = match kind {
            Kind::Words(least, most) => (|item| item.form, least, most),
            Kind::Tags(least, most) => (|item| item.tag, least, most),
            Kind::UpperPhrases => (|item| key::join(item.form, item.upper_phrase), 1, 1),
            Kind::LexicalRules => (|item| key::join(item.form, item.tag), 1, 1),
            Kind::Characters(least, most) => return characters(essay, part, least, most, visit),
            Kind::Patterns => return self.patterns.find(items, part, visit),
            Kind::PhraseRules => {
                let inside = essay
                    .rules
                    .iter()
                    .filter(|(_, span)| part.contains(&span.start));
                return inside.for_each(|(rule, span)| visit(*rule, span.clone()));
            }
        };
        for start in part {
            let mut gram = 0;
            for (length, item) in (1..=most).zip(&items[start..]) {
                gram = key::join(gram, symbol(item));
                if length >= least {
                    visit(gram, start..start + usize::from(length));
                }
            }
        }
    }
}

/// Each n-gram is credited to the token that it starts in.
fn characters(
    essay: &Essay,
    part: Range<usize>,
    least: u8,
    most: u8,
    mut visit: impl FnMut(Key, Range<usize>),
) {
    let letters = essay.letters.as_bytes();
    for place in part {
        let end = essay
            .items
            .get(place + 1)
            .map_or(letters.len(), |next| next.letter);
        for start in essay.items[place].letter..end {
            let mut gram = key::of("");
            for (length, &letter) in (1..=most).zip(&letters[start..]) {
                gram = key::join(gram, letter.into());
                if length >= least {
                    visit(gram, place..place + 1);
                }
            }
        }
    }
}
