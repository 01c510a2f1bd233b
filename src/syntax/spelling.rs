//! What the models see of how a word is written.

use super::keys::{Key, mix, to_key};
use crate::text::{self, Class};

/// A word in lower case, with every digit and every style of quotation mark, dash or bracket alike.
#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// A hash of all of it; 0 stands for no word.
    pub form: u32,
    /// Its first four bytes, the first lowest.
    start: u32,
    /// Its last eight bytes, the last lowest.
    end: u64,
    /// A hash of its runs of capitals, small letters, digits and signs, as it was written.
    pub shape: u32,
}

impl Spelling {
    pub fn of(word: &str) -> Self {
        let word = match word {
            "-LRB-" | "-LSB-" | "-LCB-" | "[" | "{" => "(",
            "-RRB-" | "-RSB-" | "-RCB-" | "]" | "}" => ")",
            "``" => "“",
            "''" => "”",
            "—" | "―" => "--",
            "–" | "‐" | "‑" => "-",
            "…" => "...",
            other => other,
        };
        let mut folded = String::new();
        let plain = match word {
            _ if word.is_ascii() => word,
            "“" | "”" | "„" | "«" | "»" => "\"",
            _ => {
                text::fold(word, &mut folded);
                &folded
            }
        };
        let (mut form, mut start, mut end) = (0x811c_9dc5u32, 0, 0);
        for (place, byte) in plain.bytes().enumerate() {
            let byte = match byte {
                b'0'..=b'9' => b'0',
                b'`' => b'\'',
                _ => byte.to_ascii_lowercase(),
            };
            form = (form ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            end = end << 8 | u64::from(byte);
            if place < 4 {
                start |= u32::from(byte) << (8 * place);
            }
        }
        Self {
            form,
            start,
            end,
            shape: shape(word),
        }
    }

    pub fn key(&self) -> Key {
        to_key(mix([self.form]))
    }

    /// Stands for the first `length` bytes, up to 4.
    pub fn prefix(&self, length: u32) -> u32 {
        self.start << (32 - 8 * length)
    }

    /// Stands for the last `length` bytes, up to 8.
    pub fn suffix(&self, length: u32) -> u32 {
        let bytes = self.end << (64 - 8 * length);
        mix([(bytes >> 32) as u32, bytes as u32])
    }

    pub fn is_double_quote(&self) -> bool {
        self.end == u64::from(b'"')
    }
}

/// The key that a [`Vocabulary`](super::tagger::Vocabulary) files a word under.
pub fn form_key(word: &str) -> Key {
    Spelling::of(word).key()
}

/// "McDonald" is `XxXx`, "1990s" is `0x` and "USA" is `XX`: only capitals count twice.
fn shape(word: &str) -> u32 {
    let (mut shape, mut last, mut before_last) = (0u32, '\0', '\0');
    for character in word.chars() {
        let kind = match character {
            'a'..='z' => 'x',
            '0'..='9' => '0',
            'A'..='Z' => 'X',
            '’' => '\'',
            sign => match text::class(sign) {
                Class::Letter if text::is_capital(sign) => 'X',
                Class::Letter | Class::Foreign => 'x',
                Class::Mark => continue,
                _ => sign,
            },
        };
        if kind != last || (kind == 'X' && before_last != 'X') {
            shape = shape.wrapping_mul(0x0100_0193) ^ u32::from(kind);
        }
        (before_last, last) = (last, kind);
    }
    shape
}
