//! Stretches in Title Case or ALL CAPS, where a capital says nothing about a word.

use std::ops::Range;

use super::marks::{ADJOINS, ALL_CAPITALS, CAPITAL};
use super::running::RunningWords;
use super::{Lexicon, List};
use crate::text::is_among;

/// Title Case leaves these in small letters.
const MINOR_WORDS: &str = "a an the and or but nor of to in on at by for from with as into over \
    up off out vs via per than about after";

impl Lexicon {
    /// Whether two or more running words are a headline, a title or a shout, and not just some names.
    pub(super) fn is_headline(
        &self,
        words: &RunningWords,
        stretch: Range<usize>,
        is_punctuated: bool,
    ) -> bool {
        let is_minor = |index| is_among(words.spelling(index), MINOR_WORDS);
        let has_capital = |index: usize| words.marks[index] & CAPITAL != 0;
        // A sentence nearly always fails at its last word.
        let is_title_case = has_capital(stretch.end - 1)
            && has_capital(stretch.start)
            && stretch
                .clone()
                .all(|index| has_capital(index) || is_minor(index));
        if !is_title_case {
            return false;
        }
        let (mut common, mut unlisted, mut names, mut shouted) = (0, 0, 0, 0);
        for index in stretch.clone() {
            shouted += usize::from(words.marks[index] & ALL_CAPITALS != 0);
            match self.find(words.spelling(index)).map(|word| self.list(word)) {
                Some(List::Name) => names += 1,
                None => unlisted += 1,
                Some(list) if list.is_vocabulary() => {
                    common += usize::from(
                        !is_minor(index) || is_among(words.spelling(index), "a an the"),
                    );
                }
                Some(_) => {}
            }
        }
        let is_mostly_words =
            common > names + unlisted || common >= unlisted && common > 0 && names == 0;
        // "Ask Heather." and "Regards, Heather" are not headlines.
        let is_remark =
            stretch.len() == 2 && (is_punctuated || words.marks[stretch.end - 1] & ADJOINS == 0);
        shouted * 2 > stretch.len() || is_mostly_words && !is_remark
    }
}
