//! Habits of typing and spelling, which folding a word would hide. Patterns name them in angle
//! brackets.

use super::evidence::EvidenceKind::{self, Capitals, LongSentence, Punctuation, Spelling};
use super::key::{self, Key};
use crate::lexicon::{Lexicon, List, WordId};
use crate::syntax::PennToken;

/// About twice the usual length, in tokens.
const LONG_SENTENCE: usize = 45;
/// A shorter word is one letter away from too many others, and a longer one is seldom a word.
const CORRECTED_LENGTHS: std::ops::RangeInclusive<usize> = 4..=18;

const LONG: &str = "<long-sentence>";
const SPACED_HIGH_MARK: &str = "<spaced-high-mark>";
const SPACED_LOW_MARK: &str = "<spaced-low-mark>";
const NO_SPACE: &str = "<no-space>";
const FULL_WIDTH: &str = "<full-width>";
const LOW_QUOTE: &str = "<low-quote>";
const ACUTE: &str = "<acute-apostrophe>";
const DOTLESS_I: &str = "<dotless-i>";
const SMALL_I: &str = "<small-i>";
const SMALL_START: &str = "<small-start>";
const CAPITAL: &str = "<capital>";
const SINGLE: &str = "<single>";
const DOUBLE: &str = "<double>";
const SWAPPED: &str = "<swapped>";
const COMPOUND: &str = "<compound>";

#[derive(Clone, Copy)]
pub(super) struct Habit {
    pub name: Key,
    pub kind: EvidenceKind,
}

/// Whether an essay can ever show the habit with this name.
pub fn is_habit(name: &str) -> bool {
    let typing = [
        LONG,
        SPACED_HIGH_MARK,
        SPACED_LOW_MARK,
        NO_SPACE,
        FULL_WIDTH,
        LOW_QUOTE,
        ACUTE,
    ];
    let letters = [
        DOTLESS_I,
        SMALL_I,
        SMALL_START,
        CAPITAL,
        SINGLE,
        DOUBLE,
        SWAPPED,
        COMPOUND,
    ];
    let is_slip = matches!(
        name.as_bytes(),
        [b'<', b'a'..=b'z' | b'_', b'/', b'a'..=b'z' | b'_', b'>']
    );
    is_slip || typing.contains(&name) || letters.contains(&name)
}

pub(super) fn of_typing(
    sentence: &[PennToken],
    place: usize,
    is_joined: bool,
    listed: Option<WordId>,
    lexicon: &Lexicon,
) -> Option<Habit> {
    let token = sentence[place].text;
    let before = place
        .checked_sub(1)
        .map_or("", |place| sentence[place].text);
    let after = sentence.get(place + 1).map_or("", |next| next.text);
    let is_small = |word: &str| word.starts_with(|first: char| first.is_ascii_lowercase());
    let is_letters = token.starts_with(|first: char| first.is_ascii_alphabetic());
    let is_capitalised = is_letters && !is_small(token) && token.get(1..).is_some_and(is_small);
    let is_common = |word| matches!(lexicon.list(word), List::Band(1..=3));
    let (name, kind) = match token {
        _ if place >= LONG_SENTENCE && after.is_empty() => (LONG, LongSentence),
        "!" | "?" | ":" | ";" if !is_joined => (SPACED_HIGH_MARK, Punctuation),
        "," | "." if !is_joined => (SPACED_LOW_MARK, Punctuation),
        "，" | "。" | "、" | "！" | "？" | "：" | "；" | "（" => (FULL_WIDTH, Punctuation),
        "„" => (LOW_QUOTE, Punctuation),
        "i" => (SMALL_I, Capitals),
        _ if token.contains('´') => (ACUTE, Punctuation),
        _ if token.contains('ı') || token.contains('İ') => (DOTLESS_I, Spelling),
        _ if is_letters && is_joined && matches!(before, "" | "," | ".") => (NO_SPACE, Punctuation),
        _ if place == 0 && is_small(token) => (SMALL_START, Capitals),
        _ if is_capitalised
            && is_small(before)
            && is_small(after)
            && listed.is_some_and(is_common) =>
        {
            (CAPITAL, Capitals)
        }
        _ => return None,
    };
    let name = key::of(name);
    Some(Habit { name, kind })
}

/// How an unlisted word differs from the commonest listed word that is one change away.
/// `<l/r>` is an "l" written for an "r", and `_` stands for no letter.
pub(super) fn of_spelling(word: &str, lexicon: &Lexicon) -> Option<Habit> {
    let letters = word.as_bytes();
    if !CORRECTED_LENGTHS.contains(&letters.len()) || !letters.iter().all(u8::is_ascii_lowercase) {
        return None;
    }
    let zipf = |form: &str| lexicon.find(form).map_or(0.0, |word| lexicon.zipf(word));
    let slip = |written, meant| {
        let name = [b'<', written, b'/', meant, b'>'];
        key::of(str::from_utf8(&name).unwrap_or_default())
    };
    // Nobody is likely to have meant a word rarer than one in a million.
    let (mut best, mut best_zipf) = (None, 3.0);
    let mut candidate = String::new();
    for place in 0..=letters.len() {
        let mut offer = |removed: usize, added: &[u8], name: &dyn Fn() -> Key| {
            candidate.clear();
            candidate.push_str(&word[..place]);
            candidate.extend(added.iter().map(|&letter| char::from(letter)));
            candidate.push_str(&word[place + removed..]);
            let found = zipf(&candidate);
            if found > best_zipf {
                (best, best_zipf) = (Some(name()), found);
            }
        };
        let (here, next) = (letters.get(place).copied(), letters.get(place + 1).copied());
        for meant in b'a'..=b'z' {
            let is_twin = here == Some(meant);
            offer(0, &[meant], &|| {
                if is_twin {
                    key::of(SINGLE)
                } else {
                    slip(b'_', meant)
                }
            });
            if let Some(written) = here {
                offer(1, &[meant], &|| slip(written, meant));
            }
        }
        if let Some(written) = here {
            offer(1, &[], &|| {
                if next == here {
                    key::of(DOUBLE)
                } else {
                    slip(written, b'_')
                }
            });
            if let Some(next) = next {
                offer(2, &[next, written], &|| key::of(SWAPPED));
            }
        }
    }
    let is_compound =
        || (4..word.len() - 3).any(|cut| zipf(&word[..cut]).min(zipf(&word[cut..])) > 4.0);
    let name = best.or_else(|| is_compound().then(|| key::of(COMPOUND)))?;
    Some(Habit {
        name,
        kind: Spelling,
    })
}
