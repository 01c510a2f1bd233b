//! Where sentences and paragraphs start.

use super::characters::{Class, class, plain};
use super::is_among;

/// Short forms whose full stop seldom ends a sentence.
const ABBREVIATIONS: &str = "mr mrs ms mx dr prof st mt messrs mme mlle rev capt col gen lt sgt \
    gov sen rep hon vs cf viz approx";
/// Short forms whose full stop ends a sentence only if a capital follows.
const FINAL_ABBREVIATIONS: &str = "etc inc ltd co corp jr sr no vol pp fig al ft oz lb lbs jan \
    feb aug sept oct nov dec";
/// A line that ends with one of these is not finished.
const LEADING_WORDS: &str = "the a an of and or to in with by from at for that as than";

/// What the tokens so far say about the end of the sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sentence {
    Open,
    /// It ends here if a capital follows, as after "etc.", "…" or a closing quotation mark.
    MayEnd,
    Ended,
}

impl Sentence {
    /// The state after a punctuation mark, which directly follows `word` (if that is not empty).
    pub fn after(self, mark: &str, word: &str) -> Self {
        let first = mark.chars().next().map_or(' ', plain);
        match first {
            '.' if mark.len() > 1 && mark.is_ascii() => Self::MayEnd,
            '.' if is_initial(word) || is_short_and_among(word, ABBREVIATIONS) => Self::Open,
            '.' if is_short_and_among(word, FINAL_ABBREVIATIONS) => Self::MayEnd,
            '.' | '。' => Self::Ended,
            '!' | '?' | '…' => Self::MayEnd,
            ',' | ';' | ':' => Self::Open,
            _ if self == Self::Ended && is_closer(first) => Self::MayEnd,
            _ => self,
        }
    }
}

fn is_short_and_among(word: &str, list: &str) -> bool {
    (2..=6).contains(&word.len()) && is_among(word, list)
}

fn is_initial(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_uppercase() && *letter != b'I')
}

fn is_closer(mark: char) -> bool {
    matches!(mark, '"' | '”' | '»' | ')' | ']') || class(mark) == Class::Apostrophe
}

/// Tells a line break that only wraps a line from one that ends a paragraph.
#[derive(Default)]
pub(super) struct Lines {
    start: usize,
    /// The length of the last line that was plainly wrapped, or 0.
    width: usize,
}

/// Longer lines than this are whole paragraphs.
const WIDEST_WRAP: usize = 160;

impl Lines {
    /// Whether the single line break between the offsets `end` and `next` starts a paragraph.
    pub fn breaks_paragraph(&mut self, text: &str, end: usize, next: usize) -> bool {
        let (line, rest) = (&text[self.start..end], &text[next..]);
        self.start = next;
        let is_finished = line.ends_with(['.', '!', '?', '"', '”']);
        if rest.starts_with(|first: char| first.is_ascii_lowercase()) && !is_finished {
            self.width = if line.len() <= WIDEST_WRAP {
                line.len()
            } else {
                0
            };
            return false;
        }
        let last_word = line.rsplit(' ').next().unwrap_or(line);
        if line.ends_with(|last: char| last.is_ascii_lowercase())
            && (is_among(last_word, LEADING_WORDS) || line.contains(". "))
        {
            return false;
        }
        let width = if self.width > 0 {
            self.width
        } else {
            wrapped_width(rest)
        };
        // A wrapped line is one on which the next word would hardly have fitted.
        let next_word = rest
            .bytes()
            .take(20)
            .take_while(|&byte| byte > b' ')
            .count();
        let is_full = (line.len() + next_word) * 10 >= width * 9 && line.len() * 2 <= width * 3;
        !(is_full && width >= 24)
    }

    pub fn start_paragraph(&mut self, at: usize) {
        self.start = at;
    }
}

/// The length of the first line of `rest` if the line after it starts in lower case, or else 0.
fn wrapped_width(rest: &str) -> usize {
    let mut pairs = rest.as_bytes().windows(2).take(WIDEST_WRAP).enumerate();
    match pairs.find(|(_, pair)| pair[0] == b'\n') {
        Some((length, pair)) if pair[1].is_ascii_lowercase() => length,
        _ => 0,
    }
}
