//! Tokens, sentences and spans. Nothing here knows any vocabulary.

mod address;
mod boundaries;
mod characters;
mod scan;
mod token;
mod utf16;

pub use characters::fold;
pub(crate) use characters::{Class, class, is_capital};
pub use token::{Token, TokenKind, Tokens, tokens};
pub use utf16::Utf16Cursor;

use crate::{Error, Result};

/// The longest text that is read, in UTF-16 units.
pub const MAX_CHARACTERS: usize = 16_000_000;

/// Refuses a text longer than [`MAX_CHARACTERS`].
pub fn check_length(text: &str) -> Result<()> {
    if text.len() <= MAX_CHARACTERS {
        return Ok(());
    }
    Error::check_size("the text", utf16::length(text.as_bytes()), MAX_CHARACTERS)
}

/// Whether `word` is in a list separated by spaces, whatever its case.
#[inline(never)]
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    let mut listed = list.as_bytes().split(|&byte| byte == b' ');
    listed.any(|listed| listed.eq_ignore_ascii_case(word.as_bytes()))
}
