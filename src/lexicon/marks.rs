//! How one running word is written and placed.

use crate::text::{self, Class};

/// A set of the flags below.
pub(super) type Marks = u8;
/// It starts with a capital.
pub(super) const CAPITAL: Marks = 1;
/// It has two or more letters, and all are capitals.
pub(super) const ALL_CAPITALS: Marks = 2;
/// It starts a sentence, a quotation or the like, where any word may have a capital.
pub(super) const OPENS: Marks = 4;
/// It is in a headline, where every word may have a capital.
pub(super) const IN_HEADLINE: Marks = 8;
/// Nothing but space, a hyphen or the full stop of "Mr." parts it from the word before.
pub(super) const ADJOINS: Marks = 16;
/// It ends in 's or another contraction.
pub(super) const CONTRACTED: Marks = 32;
/// It has a capital after a small letter, as "iPhone" and "McCoy" do.
pub(super) const INNER_CAPITAL: Marks = 64;

/// The marks that a word's own letters give it.
pub(super) fn case_marks(written: &str) -> Marks {
    let (mut marks, mut capitals, mut small) = (0, 0, 0);
    for character in written.chars() {
        match text::class(character) {
            Class::Letter if text::is_capital(character) => {
                marks |= if small > 0 { INNER_CAPITAL } else { CAPITAL };
                capitals += 1;
            }
            Class::Letter => small += 1,
            Class::Apostrophe if capitals > 1 => break,
            _ => {}
        }
    }
    // The small letter of "DVDs" does not count.
    let is_all_capitals =
        capitals > 1 && (small == 0 || small == 1 && marks == CAPITAL && written.ends_with('s'));
    marks | if is_all_capitals { ALL_CAPITALS } else { 0 }
}
