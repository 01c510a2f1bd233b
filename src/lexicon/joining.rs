//! Words that typesetting broke in two, and words that it ran together.

use super::parts::is_prefix;
use super::{EVERYDAY, LONGEST_FORM, Lexicon, List};
use crate::text::{self, Class, is_among};

pub(super) const ZERO_WIDTH_SPACE: char = '\u{200b}';
const SOFT_HYPHEN: char = '\u{ad}';
/// From this Zipf frequency up, a compound is usually written closed: "something", not "longterm".
const USUALLY_CLOSED: f32 = 3.3;

impl Lexicon {
    /// The spelling of one word, if `first` and `second` with `gap` between them are its halves.
    pub(super) fn join(
        &self,
        first: &str,
        gap: &str,
        second: &str,
        second_has_capital: bool,
    ) -> Option<String> {
        let space = gap
            .strip_prefix(|mark| text::class(mark) == Class::Hyphen || mark == SOFT_HYPHEN)
            .unwrap_or(gap);
        let is_space = space.chars().all(|next| text::class(next) == Class::Space);
        if !is_space || first.len() + second.len() > LONGEST_FORM {
            return None;
        }
        let closed = [first, second].concat();
        let joins = if space.len() == gap.len() {
            self.is_split_by_space(first, second, &closed)
        } else if space.is_empty() {
            self.is_closed_elsewhere(first, second, &closed)
        } else {
            gap.starts_with(SOFT_HYPHEN) || self.is_split_at_line_end(first, space, second, &closed)
        };
        if joins {
            return Some(closed);
        }
        // "anti-war" is one word, but the halves of "pre- and" and "anti-Trump" are not.
        let is_prefixed = gap.len() > space.len()
            && is_prefix(first)
            && !second_has_capital
            && (space.is_empty() || space.contains('\n') && !is_conjunction(second));
        is_prefixed.then(|| [first, second].join("-"))
    }

    /// A drop cap ("W inter") or a space after a ligature ("fi rst").
    fn is_split_by_space(&self, first: &str, second: &str, closed: &str) -> bool {
        let Some(whole) = self.find_in_bands(closed) else {
            return false;
        };
        let is_word = |form| self.find_in_bands(form).is_some();
        match first {
            "a" | "i" | "o" => !self.is_as_common_as(second, 1.0) || second.len() == 1,
            _ if first.len() == 1 => !self.is_as_common_as(second, self.zipf(whole) + 1.0),
            _ => !is_word(first) || !is_word(second),
        }
    }

    /// "e-mail", "co-operate" and "to-day" are listed words with a hyphen put in.
    fn is_closed_elsewhere(&self, first: &str, second: &str, closed: &str) -> bool {
        let Some(whole) = self
            .find(closed)
            .filter(|&word| self.list(word).is_vocabulary())
        else {
            return false;
        };
        let [Some(one), Some(other)] = [first, second].map(|half| self.find_in_bands(half)) else {
            return true;
        };
        let is_transparent = self.list(whole) == List::Compound
            || [one, other]
                .iter()
                .any(|&half| self.family(half) == self.family(whole));
        is_prefix(first) || !is_transparent && self.zipf(whole) >= USUALLY_CLOSED
    }

    fn is_split_at_line_end(&self, first: &str, space: &str, second: &str, closed: &str) -> bool {
        let [first_is_word, second_is_word] =
            [first, second].map(|half| half.len() > 1 && self.find_in_bands(half).is_some());
        let ends_line = space.contains(['\n', '\r']);
        if is_conjunction(second) && first_is_word && !ends_line {
            return false;
        }
        match self.find(closed) {
            Some(whole) if first_is_word && second_is_word => {
                self.list(whole) != List::Compound && self.list(whole) != List::Name
                    || self.zipf(whole) >= USUALLY_CLOSED
            }
            Some(_) => true,
            None if ends_line => {
                !second_is_word
                    || second.len() < 4 && !first_is_word && !self.is_as_common_as(second, EVERYDAY)
            }
            None => !first_is_word && !second_is_word && second.len() > 1,
        }
    }

    /// Where a space was lost between two common words: "homeNight", or at a zero-width space.
    pub(super) fn missing_space(&self, written: &str, spelling: &str) -> Option<usize> {
        if self.find(spelling).is_some() || !written.starts_with(|first: char| first.is_ascii()) {
            return None;
        }
        let inner_capital = || {
            let at = written
                .bytes()
                .position(|byte| !byte.is_ascii_lowercase())?;
            let halves = spelling.split_at_checked(at)?;
            let is_word = |half: &str| half.len() > 1 && self.is_as_common_as(half, 3.0);
            (written.as_bytes()[at].is_ascii_uppercase() && is_word(halves.0) && is_word(halves.1))
                .then_some(at)
        };
        let starts_word = |&at: &usize| {
            let rest = written[at..].trim_start_matches(ZERO_WIDTH_SPACE);
            written.len() <= 16 * LONGEST_FORM
                && rest.starts_with(|next| text::class(next) == Class::Letter)
        };
        written
            .find(ZERO_WIDTH_SPACE)
            .filter(starts_word)
            .or_else(inner_capital)
    }
}

fn is_conjunction(form: &str) -> bool {
    is_among(form, "and or to nor")
}
