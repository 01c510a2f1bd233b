//! Where one token ends, and what kind it is.

use super::characters::{Class, class, is_capital, plain};
use super::{TokenKind, address, is_among};

/// The character at a boundary, or a space at the end of the text.
#[inline]
pub(super) fn character_at(text: &str, at: usize) -> char {
    match text.as_bytes().get(at) {
        Some(&byte) if byte.is_ascii() => char::from(byte),
        _ => decode_at(text, at),
    }
}

#[inline(never)]
fn decode_at(text: &str, at: usize) -> char {
    text.get(at..)
        .and_then(|rest| rest.chars().next())
        .unwrap_or(' ')
}

/// How many ASCII letters `bytes` starts with, counted eight at a time. `None` near its end.
#[inline]
fn leading_letters(bytes: &[u8]) -> Option<usize> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let mut count = 0;
    loop {
        let block = u64::from_le_bytes(*bytes.get(count..)?.first_chunk()?);
        // Adding sets a byte's top bit if it is at least 'a', or beyond 'z'.
        let small = (block | (0x20 * EACH)) & (0x7F * EACH);
        let letters = (small + 0x1F * EACH) & !(small + 0x05 * EACH) & !block;
        let run = (!letters & (0x80 * EACH)).trailing_zeros() as usize / 8;
        count += run;
        if run < 8 {
            return Some(count);
        }
    }
}

pub(super) struct Scanner<'a> {
    pub text: &'a str,
    /// No address starts before here. Remembering it keeps "a.b.c.d…" linear.
    no_address_until: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let no_address_until = 0;
        Self {
            text,
            no_address_until,
        }
    }

    /// The end of the token at `start`, if it is plain ASCII letters that nothing could extend.
    #[inline(always)]
    pub fn plain_word(&self, start: usize) -> Option<usize> {
        let rest = &self.text.as_bytes()[start..];
        let length = leading_letters(rest)?;
        let stops = rest[length] == b' '
            || match rest[length..] {
                [b',' | b'\n' | b'\r' | b';' | b'"' | b'!' | b'?' | b')', ..] => true,
                [b'.' | b':', next, ..] => next <= b' ',
                _ => false,
            };
        (stops && length > 0).then_some(start + length)
    }

    /// The kind and the end of the token at `start`.
    pub fn token(&mut self, start: usize) -> (TokenKind, usize) {
        let first = character_at(self.text, start);
        let after_first = start + first.len_utf8();
        let (kind, end) = match class(first) {
            Class::Letter => self.word(start),
            Class::Digit => self.number(start),
            Class::Foreign => {
                let end = self.skip(start, |next| matches!(next, Class::Foreign | Class::Mark));
                return (TokenKind::Foreign, end);
            }
            _ => return self.symbol(start, first, after_first),
        };
        let may_go_on = matches!(self.byte(end), b'.' | b':' | b'@' | b'_' | b'+' | b'-');
        if may_go_on && start >= self.no_address_until {
            match address::measure(&self.text[start..]) {
                Ok(length) if start + length > end => return (TokenKind::Address, start + length),
                Ok(length) | Err(length) => self.no_address_until = start + length,
            }
        }
        (kind, end)
    }

    fn word(&self, start: usize) -> (TokenKind, usize) {
        let mut end = self.letters(start);
        if end == start + 1
            && let Some(end) = self.initials(start)
        {
            return (TokenKind::Word, end);
        }
        if self.class_at(end) == Class::Digit {
            let digits_end = self.skip(end, |next| next == Class::Digit);
            let has_note = end - start >= 4
                && digits_end - end <= 3
                && self.byte(end - 1).is_ascii_lowercase()
                && self.class_at(digits_end) != Class::Letter;
            if !has_note {
                return (TokenKind::Number, self.letters_and_digits(end));
            }
        }
        loop {
            let joint = character_at(self.text, end);
            let next = end + joint.len_utf8();
            let joins = matches!(class(joint), Class::Apostrophe | Class::Hyphen);
            if !joins || self.class_at(next) != Class::Letter {
                return (TokenKind::Word, end);
            }
            end = self.letters(next);
        }
    }

    /// The end of letters with full stops between them, as in "U.S." and "e.g.".
    fn initials(&self, start: usize) -> Option<usize> {
        let mut end = start + 1;
        while self.byte(end) == b'.'
            && self.byte(end + 1).is_ascii_alphabetic()
            && self.class_at(end + 2) != Class::Letter
        {
            end += 2;
        }
        (end > start + 1).then(|| end + usize::from(self.byte(end) == b'.'))
    }

    /// Digits with their separators and any letters joined on: "1,000.5", "3rd", "1990's", "10km".
    fn number(&self, start: usize) -> (TokenKind, usize) {
        let mut end = self.skip(start, |next| next == Class::Digit);
        let follows_word = match self.text.as_bytes()[..start] {
            [.., a, b, b'.' | b',' | b';'] | [.., a, b] => {
                a.is_ascii_lowercase() && b.is_ascii_lowercase()
            }
            _ => false,
        };
        if follows_word && end - start <= 3 && self.class_at(end) == Class::Space {
            return (TokenKind::Note, end);
        }
        // A verse or note number joined to the word after it: "12Then".
        let letters_end = self.letters(end);
        let is_capitalised = is_capital(character_at(self.text, end))
            && self.byte(end + 1).is_ascii_lowercase()
            && letters_end - end >= 3;
        if (is_capitalised || letters_end - end >= 5) && self.class_at(letters_end) != Class::Digit
        {
            return (TokenKind::Number, end);
        }
        loop {
            end = self.letters_and_digits(end);
            let joint = character_at(self.text, end);
            let next = end + joint.len_utf8();
            let goes_on = match class(joint) {
                Class::Apostrophe => self.byte(next) == b's',
                _ => matches!(plain(joint), '.' | ',' | ':') && self.class_at(next) == Class::Digit,
            };
            if !goes_on {
                return (TokenKind::Number, end);
            }
            end = next;
        }
    }

    fn symbol(&self, start: usize, first: char, mut end: usize) -> (TokenKind, usize) {
        let rest = &self.text[start..];
        if first == '['
            && let Some(length) = note_length(rest)
        {
            return (TokenKind::Note, start + length);
        }
        let follows_space = start == 0 || self.byte(start - 1) <= b' ';
        if follows_space && let Some(length) = address::tag_length(rest.as_bytes()) {
            return (TokenKind::Address, start + length);
        }
        if matches!(first, '.' | '-' | '*' | '_' | '=') {
            end = start + rest.bytes().take_while(|&byte| byte == first as u8).count();
        }
        (TokenKind::Punctuation, end)
    }

    /// The end of a run of letters. Accents belong to it, but not invisible characters after it.
    #[inline(never)]
    fn letters(&self, start: usize) -> usize {
        let (mut at, mut end) = (start, start);
        loop {
            let next = character_at(self.text, at);
            at += next.len_utf8();
            match class(next) {
                Class::Letter => end = at,
                Class::Mark if ('\u{300}'..'\u{370}').contains(&next) => end = at,
                Class::Mark => {}
                _ => return end,
            }
        }
    }

    fn letters_and_digits(&self, start: usize) -> usize {
        self.skip(start, |next| matches!(next, Class::Letter | Class::Digit))
    }

    #[inline(never)]
    fn skip(&self, start: usize, wanted: fn(Class) -> bool) -> usize {
        let mut rest = self.text[start..].char_indices();
        let stop = rest.find(|&(_, next)| !wanted(class(next)));
        stop.map_or(self.text.len(), |(length, _)| start + length)
    }

    #[inline(never)]
    fn class_at(&self, at: usize) -> Class {
        class(character_at(self.text, at))
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b' ')
    }
}

/// The length of a mark such as "[12]", "[b]", "[note 3]" or "[citation needed]".
fn note_length(rest: &str) -> Option<usize> {
    const LONGEST: usize = 24;
    let inside = rest.strip_prefix('[')?;
    let inside = &inside[..inside.bytes().take(LONGEST).position(|byte| byte == b']')?];
    let label = inside.trim_end_matches(|next: char| !next.is_ascii_alphabetic());
    let is_note = match label.len() {
        0 => inside.starts_with(|next: char| next.is_ascii_digit()),
        // "[T]he" is a quotation with its first letter changed.
        1 => class(character_at(rest, inside.len() + 2)) != Class::Letter && label != "I",
        _ => label.ends_with(" needed") || is_among(label, "note nb edit update"),
    };
    is_note.then_some(inside.len() + 2)
}
