//! From a text to its counted words.

use super::index::{Index, Key};
use super::marks::{ALL_CAPITALS, CAPITAL, INNER_CAPITAL};
use super::running::RunningWords;
use super::{Counted, LONGEST_FORM, Lexicon, List, Word, WordKind};
use crate::{Error, Result, text};

const UNSEEN: u32 = u32::MAX;

impl Lexicon {
    /// The running words of a text, and the words that they are. Time and memory are linear.
    ///
    /// Fails if the text has no words, is not English or is longer than [`text::MAX_CHARACTERS`].
    pub fn count(&self, text: &str) -> Result<Counted> {
        text::check_length(text)?;
        let mut running = RunningWords::read(self, text);
        if running.marks.is_empty() && running.foreign_words == 0 {
            return Err(Error::EmptyText);
        }
        let evidence = self.gather_evidence(&running);
        let mut tally = Tally::with_capacity(evidence.len());
        // For each spelling, its word when it is a common word and when it is a name.
        let mut known = vec![[UNSEEN; 2]; evidence.len()];
        let mut indices = Vec::with_capacity(running.marks.len());
        for (index, (&number, &marks)) in running.spans.word.iter().zip(&running.marks).enumerate()
        {
            let number = number as usize;
            let is_name = marks & (CAPITAL | INNER_CAPITAL) != 0
                && self.is_name(&running, index, &evidence[number]);
            let word = &mut known[number][usize::from(is_name)];
            if *word == UNSEEN {
                *word = tally.add(match is_name {
                    true => name(
                        running.spellings.get(number),
                        evidence[number].is_capitalised,
                    ),
                    false => self.judge_in(&running, number),
                });
            }
            tally.counts[*word as usize] += 1;
            indices.push(*word);
        }
        let common_kind = |number: usize| Some(tally.words.get(known[number][0] as usize)?.kind);
        if !self.is_english(text, &running, &evidence, &common_kind) {
            return Err(Error::NotEnglish);
        }
        running.spans.word = indices;
        Ok(Counted {
            words: tally.words,
            counts: tally.counts,
            token_count: running.marks.len() as u32,
            spans: running.spans,
            paragraphs: running.paragraphs,
        })
    }

    /// One word as a person typed it, in any case or form, or `None` if `typed` holds no word.
    ///
    /// A capital makes a name only of a word in the lists of names and acronyms: with no text
    /// around it, "Heather" is the plant. Of several words, such as "well-lit", it gives the hardest.
    pub fn word(&self, typed: &str) -> Option<Word> {
        if let Some(word) = self.find(typed) {
            return Some(self.judge(typed, Some(word)));
        }
        text::check_length(typed).ok()?;
        let running = RunningWords::read(self, typed);
        let words = running.marks.iter().enumerate().map(|(index, &marks)| {
            let (spelling, listed) = (running.spelling(index), running.listed_word(index));
            let is_listed_name =
                listed.is_some_and(|word| matches!(self.list(word), List::Name | List::Acronym));
            if marks & CAPITAL != 0 && is_listed_name
                || marks & INNER_CAPITAL != 0 && listed.is_none()
            {
                return name(spelling, marks & ALL_CAPITALS == 0);
            }
            self.judge_in(&running, running.spans.word[index] as usize)
        });
        words.max_by_key(|word| match word.kind {
            WordKind::Free => 0,
            WordKind::Listed(root) | WordKind::Built { root, .. } => self.rank(root).unwrap_or(0),
            WordKind::Rare | WordKind::Damaged => u32::MAX,
        })
    }
}

/// A name's headword has a capital, so that it differs from a common word of the same spelling.
fn name(spelling: &str, is_capitalised: bool) -> Word {
    let mut headword: String = spelling.chars().take(LONGEST_FORM).collect();
    let capitals = if is_capitalised { 1 } else { headword.len() };
    if let Some(start) = headword.get_mut(..capitals) {
        start.make_ascii_uppercase();
    }
    let kind = WordKind::Free;
    Word { headword, kind }
}

/// The distinct words so far, and how often each has occurred.
struct Tally {
    headwords: Index,
    words: Vec<Word>,
    counts: Vec<u32>,
}

impl Tally {
    fn with_capacity(count: usize) -> Self {
        Self {
            headwords: Index::with_capacity(count),
            words: Vec::with_capacity(count),
            counts: Vec::with_capacity(count),
        }
    }

    /// The index of the word with this headword.
    fn add(&mut self, word: Word) -> u32 {
        let index = self
            .headwords
            .add(Key::of(&word.headword), self.words.len() as u32);
        if index as usize == self.words.len() {
            self.words.push(word);
            self.counts.push(0);
        }
        index
    }
}
