//! What part each character plays, by ranges: Unicode's own tables would outweigh the rest of the wasm.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    /// A letter of the Latin script, in any style.
    Letter,
    Digit,
    Space,
    /// An accent or an invisible character. It belongs to the word that it is in.
    Mark,
    Apostrophe,
    Hyphen,
    /// A letter of another script.
    Foreign,
    Symbol,
}

/// The plain letter for each of U+00C0 to U+017F.
const ACCENTED: &[u8; 192] = b"\
    AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnoooooxouuuuyty\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

#[inline(never)]
pub(crate) fn class(character: char) -> Class {
    match character {
        'a'..='z' | 'A'..='Z' => Class::Letter,
        '\0'..=' ' | '\x7f' => Class::Space,
        '0'..='9' => Class::Digit,
        '\'' | '`' => Class::Apostrophe,
        '-' => Class::Hyphen,
        '!'..='~' => Class::Symbol,
        _ => class_beyond_ascii(character),
    }
}

fn class_beyond_ascii(character: char) -> Class {
    match u32::from(character) {
        // U+0092 and U+FFFD are what a curly apostrophe becomes when read in the wrong encoding.
        0x92 | 0xB4 | 0x2B9 | 0x2BB..=0x2BD | 0x2C8 | 0x2CA | 0x2CB | 0x1FBD | 0x1FBF => {
            Class::Apostrophe
        }
        0x2018 | 0x2019 | 0x201B | 0x2032 | 0x2035 | 0xA78C | 0xFF07 | 0xFF40 | 0xFFFD => {
            Class::Apostrophe
        }
        0x2010 | 0x2011 | 0xFE63 | 0xFF0D => Class::Hyphen,
        0x85 | 0xA0 | 0x1680 | 0x2000..=0x200A | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000 => {
            Class::Space
        }
        0xAD | 0x300..=0x36F | 0x61C | 0x180E | 0x1AB0..=0x1AFF | 0x1DC0..=0x1DFF => Class::Mark,
        0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x20D0..=0x20FF => Class::Mark,
        0xFE00..=0xFE0F | 0xFE20..=0xFE2F | 0xFEFF | 0xE0000..=0xE01EF => Class::Mark,
        0xD7 | 0xF7 => Class::Symbol,
        0xC0..=0x2AF | 0x1E00..=0x1EFF | 0xFB00..=0xFB06 | 0x210E => Class::Letter,
        0xFF21..=0xFF3A | 0xFF41..=0xFF5A | 0x1D400..=0x1D6A3 => Class::Letter,
        0xFF10..=0xFF19 | 0x1D7CE..=0x1D7FF => Class::Digit,
        ..=0x2FF | 0x1D00..=0x1DBF | 0x2000..=0x2BFF | 0x2E00..=0x2E7F => Class::Symbol,
        0x3001..=0x3004 | 0x3008..=0x303F | 0x30FB | 0xE000..=0xF8FF => Class::Symbol,
        0xFE10..=0xFE6F | 0xFF00..=0xFF65 | 0xFFE0..=0xFFFF | 0x1D000..=0x1FFFF => Class::Symbol,
        _ => Class::Foreign,
    }
}

/// The ASCII character that an accented, full-width or styled one stands for, or else itself.
#[inline(never)]
pub(super) fn plain(character: char) -> char {
    let code = u32::from(character);
    let byte = match code {
        ..=0xBF | 0xD7 | 0xF7 => return character,
        0xC0..=0x17F => ACCENTED[code as usize - 0xC0],
        0x210E => b'h',
        0xFF01..=0xFF5E => (code - 0xFEE0) as u8,
        // Bold, italic and script alphabets, as pasted from social media: A-Z, then a-z.
        0x1D400..=0x1D6A3 => match ((code - 0x1D400) % 52) as u8 {
            capital @ ..26 => b'A' + capital,
            small => b'a' + small - 26,
        },
        _ => return character,
    };
    char::from(byte)
}

pub(crate) fn is_capital(letter: char) -> bool {
    match u32::from(letter) {
        // In these blocks each capital is followed by its small letter.
        code @ (0x1F8..=0x233 | 0x1E00..=0x1EFF) => code % 2 == 0,
        _ => plain(letter).is_ascii_uppercase(),
    }
}

/// Appends `text` in the form that the lexicon is keyed by: small letters with no accents,
/// ligatures or invisible characters, and one kind of apostrophe and hyphen.
pub fn fold(text: &str, folded: &mut String) {
    for character in text.chars() {
        if character.is_ascii() && character != '`' {
            folded.push(character.to_ascii_lowercase());
            continue;
        }
        match (class(character), ligature(character)) {
            (Class::Mark, _) => {}
            (Class::Apostrophe, _) => folded.push('\''),
            (Class::Hyphen, _) => folded.push('-'),
            (_, Some(letters)) => folded.push_str(letters),
            _ if is_capital(character) && !plain(character).is_ascii() => {
                folded.extend(char::from_u32(u32::from(character) + 1))
            }
            _ => folded.push(plain(character).to_ascii_lowercase()),
        }
    }
}

fn ligature(character: char) -> Option<&'static str> {
    Some(match character {
        'Æ' | 'æ' => "ae",
        'Œ' | 'œ' => "oe",
        'Ĳ' | 'ĳ' => "ij",
        'Þ' | 'þ' => "th",
        'ß' => "ss",
        'ﬀ'..='ﬆ' => ["ff", "fi", "fl", "ffi", "ffl", "st", "st"][character as usize - 0xFB00],
        _ => return None,
    })
}
