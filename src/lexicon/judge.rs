//! What kind of word a spelling is, when it is not a name.

use super::ligatures::SELDOM_PRINTED;
use super::running::RunningWords;
use super::{EVERYDAY, LONGEST_FORM, Lexicon, List, Word, WordId, WordKind};
use crate::text::is_among;

/// Each of these may stand for the other in a spelling that the lists lack.
const VARIANTS: [[&str; 2]; 7] = [
    ["our", "or"],
    ["ise", "ize"],
    ["isa", "iza"],
    ["isi", "izi"],
    ["tre", "ter"],
    ["ae", "e"],
    ["lle", "le"],
];
const AUXILIARIES: &str = "do does did is are was were has have had could would should must need";
/// A slip of the keys is only looked for in words at least this frequent.
const OFTEN_TYPED: f32 = 4.2;

impl Lexicon {
    /// Judges the spelling that has this number in a text.
    pub(super) fn judge_in(&self, words: &RunningWords, number: usize) -> Word {
        let (spelling, listed) = (words.spellings.get(number), words.listed[number]);
        if listed.is_none() && number >= words.analysed && spelling.len() <= LONGEST_FORM {
            return word_of(spelling, WordKind::Rare);
        }
        self.judge(spelling, listed)
    }

    /// Judges a folded spelling. `listed` is what [`find`](Self::find) gives for it.
    pub(super) fn judge(&self, spelling: &str, listed: Option<WordId>) -> Word {
        let Some(word) = listed else {
            return self.judge_unlisted(spelling);
        };
        let word = self.entry(word).usual_spelling;
        let headword = self.headword(word);
        let kind = match self.list(word) {
            List::Band(_) => WordKind::Listed(word),
            // What cannot be taken apart in this list is a short form such as "tsp".
            List::Compound => self.built(headword, true).unwrap_or(WordKind::Free),
            List::Name if self.entry(word).has_misleading_capital => {
                self.built(headword, false).unwrap_or(WordKind::Rare)
            }
            List::Name | List::Acronym
                if spelling.len() > 3 && self.is_short_for_want_of_ligature(spelling) =>
            {
                return word_of(spelling, WordKind::Damaged);
            }
            List::Name | List::Acronym => WordKind::Free,
            // "wow" and "oops" are filed under "oh", which is no use as their headword.
            List::Marginal => return word_of(spelling, WordKind::Free),
        };
        word_of(headword, kind)
    }

    fn judge_unlisted(&self, spelling: &str) -> Word {
        if spelling.len() > LONGEST_FORM {
            let start: String = spelling.chars().take(LONGEST_FORM + 1).collect();
            return word_of(&start, WordKind::Damaged);
        }
        if let Some(hyphen) = spelling.find('-') {
            return self.judge_prefixed(spelling, hyphen + 1);
        }
        if let Some(word) = self.respelt(spelling) {
            return self.judge(self.headword(word), Some(word));
        }
        if is_not_vocabulary(spelling) && !self.is_short_for_want_of_ligature(spelling) {
            return word_of(spelling, WordKind::Free);
        }
        if !spelling.is_ascii() {
            return word_of(spelling, WordKind::Rare);
        }
        let base = self.uninflect(spelling);
        // "dened" is likelier to be "defined" than a form of "den".
        let to_beat = base.map_or(0.0, |word| self.zipf(word));
        if self.lacks_ligature(spelling, to_beat) || self.lacks_space(spelling) {
            return word_of(spelling, WordKind::Damaged);
        }
        if let Some(word) = base {
            return self.judge(self.headword(word), Some(word));
        }
        if spelling.len() > 6
            && let Some(rest) = spelling.strip_prefix("re")
            && self.is_as_common_as(rest, SELDOM_PRINTED)
        {
            return self.judge_prefixed(spelling, "re".len());
        }
        let kind = match self.built(spelling, false) {
            Some(built) => built,
            None if self.is_mistyped(spelling) => return word_of(spelling, WordKind::Damaged),
            None => WordKind::Rare,
        };
        match singular(spelling, kind) {
            Some(singular) if self.find(&singular).is_none() => self.judge_unlisted(&singular),
            _ => word_of(spelling, kind),
        }
    }

    /// "anti-war" is as hard as "war" with one more affix.
    fn judge_prefixed(&self, spelling: &str, prefix_length: usize) -> Word {
        let (prefix, rest) = spelling.split_at(prefix_length);
        let inner = self.judge(rest, self.find(rest));
        let kind = match inner.kind {
            WordKind::Listed(root) => WordKind::Built { root, affixes: 1 },
            WordKind::Built { root, affixes } => WordKind::Built {
                root,
                affixes: affixes + 1,
            },
            other => other,
        };
        // "re-examined" is a form of "re-examine", but there is no "anti-smoke".
        let inflects = prefix.starts_with("re") || rest.strip_suffix('s') == Some(&inner.headword);
        let headword = [prefix, &inner.headword].concat();
        word_of(
            if inflects && self.find(&headword).is_none() {
                &headword
            } else {
                spelling
            },
            kind,
        )
    }

    fn built(&self, spelling: &str, is_known_compound: bool) -> Option<WordKind> {
        let parts = self.take_apart(spelling, is_known_compound)?;
        Some(WordKind::Built {
            root: parts.root,
            affixes: parts.affixes,
        })
    }

    /// The listed word that this is another way to write: "o'clock", "heav'n", "dont", "walkin".
    fn respelt(&self, spelling: &str) -> Option<WordId> {
        let find = |parts: &[&str]| {
            self.find(&parts.concat())
                .filter(|&word| self.list(word).is_vocabulary())
        };
        if let Some((before, after)) = spelling.split_once('\'') {
            return ["", "e", "v"]
                .iter()
                .find_map(|letter| find(&[before, letter, after]));
        }
        for ending in ["nt", "re", "ve", "ll"] {
            if let Some(host) = spelling.strip_suffix(ending)
                && is_among(
                    host,
                    if ending == "nt" {
                        AUXILIARIES
                    } else {
                        "you they"
                    },
                )
            {
                return self.find(host);
            }
        }
        if spelling.len() < 5 {
            return None;
        }
        if spelling.ends_with("in")
            && let Some(word) = find(&[spelling, "g"])
        {
            return Some(word);
        }
        VARIANTS
            .iter()
            .flat_map(|&[one, other]| [(one, other), (other, one)])
            .find_map(|(from, to)| {
                let at = (1..spelling.len())
                    .rfind(|&at| spelling.as_bytes()[at..].starts_with(from.as_bytes()))?;
                find(&[&spelling[..at], to, &spelling[at + from.len()..]])
            })
    }

    /// "rst" and "dene" could be a short form and a name, but "first" and "define" are likelier.
    fn is_short_for_want_of_ligature(&self, spelling: &str) -> bool {
        spelling.len() >= 3 && self.lacks_ligature(spelling, OFTEN_TYPED)
    }

    /// "ofthe" is no compound.
    fn lacks_space(&self, spelling: &str) -> bool {
        (2..spelling.len().saturating_sub(1)).any(|at| {
            let (first, second) = spelling.split_at(at);
            is_among(second, "the and of that with") && self.is_as_common_as(first, EVERYDAY)
                || is_among(first, "the of and") && self.is_as_common_as(second, EVERYDAY)
        })
    }

    /// A common word with two letters swapped, or one doubled or left single: "recieve", "untill".
    fn is_mistyped(&self, spelling: &str) -> bool {
        let is_meant = |parts: &[&str]| self.is_as_common_as(&parts.concat(), OFTEN_TYPED);
        (1..spelling.len()).any(|at| {
            let (before, letter, after) =
                (&spelling[..at], &spelling[at..=at], &spelling[at + 1..]);
            let (earlier, previous) = before.split_at(at - 1);
            let is_long = spelling.len() >= 7;
            at > 1 && is_meant(&[earlier, letter, previous, after])
                || letter == previous && is_meant(&[before, after])
                || spelling.len() >= 5 && is_meant(&[before, letter, letter, after])
                || is_long
                    && "aei".contains(letter)
                    && ["a", "e", "i"]
                        .iter()
                        .any(|vowel| is_meant(&[before, vowel, after]))
        })
    }
}

fn word_of(headword: &str, kind: WordKind) -> Word {
    let headword = headword.into();
    Word { headword, kind }
}

/// Initials, short forms with no vowel, Roman numerals and sounds such as "haha" and "sooo".
fn is_not_vocabulary(spelling: &str) -> bool {
    let letters = spelling.as_bytes();
    letters.len() <= 2
        || letters.contains(&b'.')
        || letters.len() <= 5 && !letters.iter().any(|letter| b"aeiouy".contains(letter))
        || letters.iter().all(|letter| b"ivxlc".contains(letter))
        || letters.iter().all(|letter| b"hae".contains(letter))
        || letters
            .windows(3)
            .any(|three| three[0] == three[1] && three[1] == three[2])
}

/// The singular of what looks like a regular plural.
fn singular(spelling: &str, kind: WordKind) -> Option<String> {
    if let (Some(stem), WordKind::Built { affixes: 0, .. }) = (spelling.strip_suffix("men"), kind) {
        return Some([stem, "man"].concat());
    }
    let stem = spelling.strip_suffix('s').filter(|stem| stem.len() >= 4)?;
    let ends = |endings: &str| endings.split(' ').any(|ending| stem.ends_with(ending));
    Some(match stem {
        _ if ends("s u i ic '") => return None,
        _ if ends("sse she che xe") => stem[..stem.len() - 1].into(),
        _ if ends("rie tie cie gie lie") => [&stem[..stem.len() - 2], "y"].concat(),
        _ => stem.into(),
    })
}
