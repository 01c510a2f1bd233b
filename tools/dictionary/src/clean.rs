//! From a source's cell to plain translations: no markup, grammar notes or romanisation.

use yomeru::dictionary::building::SEPARATORS;

/// Labels of a translation that a learner should not be given.
const UNUSUAL: &str = "archaic obsolete dated rare slang vulgar poetic pejorative derogatory \
    offensive dialect regional historical literary neologism nonstandard taboo";
/// Labels of one that is right, but not the first choice.
const SECOND_CHOICE: &str = "colloquial informal familiar honorific humble technical diminutive \
    female ♀ Mexico Chile Venezuela Quebec Colombia Switzerland Peru Canada Taiwan Argentina \
    Austria Cuba Bolivia Panama Rica Rico Honduras Guatemala Salvador Ecuador Belgium";

/// Obscenities that the sources give unlabelled for harmless words, as "do caralho" for "awesome".
const OBSCENE: &str = "caralho porra foda foder fodido merda puta putas buceta mierda joder jodido coño cojones \
    chingar follar putain merde pute foutre foutu chier connard salope cazzo fottere fottuto \
    stronzo troia scheiße scheißen ficken arsch arschloch fotze siktir sikmek orospu хуй пизда блядь \
    ебать говно жопа";

pub fn is_obscene(translation: &str) -> bool {
    let lower = translation.to_lowercase();
    lower
        .split([' ', '-'])
        .any(|word| OBSCENE.split(' ').any(|it| it == word))
}

/// Whether `text` holds any of the words of a list.
pub fn mentions(text: &str, list: &str) -> bool {
    list.split(' ').any(|word| text.contains(word))
}

/// Splits at separators that are outside brackets and slashes, into each item's text and notes.
pub fn split_items(cell: &str, separators: &str) -> Vec<(String, String)> {
    let mut items = vec![(String::new(), String::new())];
    let (mut depth, mut in_slashes, mut previous) = (0_u32, false, ' ');
    for character in cell.chars() {
        let (text, notes) = items.last_mut().expect("there is always an item");
        match character {
            '(' | '[' | '{' | '（' | '《' | '〈' | '<' | '【' | '〔' => depth += 1,
            ')' | ']' | '}' | '）' | '》' | '〉' | '>' | '】' | '〕' => {
                depth = depth.saturating_sub(1);
                notes.push(' ');
            }
            _ if depth > 0 => notes.push(character),
            '/' if in_slashes || previous == ' ' => in_slashes = !in_slashes,
            _ if in_slashes => {}
            _ if separators.contains(character) => items.push(Default::default()),
            _ => text.push(character),
        }
        previous = character;
    }
    items
}

/// A Wiktionary cell's translations, and apart from them those that it labels as coarse.
pub fn wiktionary_items(language: &str, cell: &str) -> (Vec<String>, Vec<String>) {
    // Russian verbs come in pairs, and dictionaries cite the imperfective.
    let has_imperfective = cell.contains("{impf");
    let (mut first, mut second, mut coarse) = (Vec::new(), Vec::new(), Vec::new());
    for (text, notes) in split_items(cell, ",;，、،") {
        let Some(word) = tidy(language, &text) else {
            continue;
        };
        if mentions(&notes, "vulgar offensive taboo") {
            coarse.push(word);
        } else if mentions(&notes, UNUSUAL) || has_imperfective && notes.starts_with("pf") {
        } else if mentions(&notes, SECOND_CHOICE) {
            second.push(word);
        } else {
            first.push(word);
        }
    }
    first.extend(second);
    (first, coarse)
}

fn is_in_script(language: &str, letter: char) -> bool {
    let han = matches!(letter, '\u{4e00}'..='\u{9fff}' | '々');
    match language {
        "ar" => matches!(letter, '\u{621}'..='\u{64a}'),
        "hi" => matches!(letter, '\u{900}'..='\u{963}'),
        "te" => matches!(letter, '\u{c00}'..='\u{c63}' | '\u{200c}'),
        "ru" => matches!(letter, 'А'..='я' | 'ё' | 'Ё'),
        "ko" => matches!(letter, '가'..='힣'),
        "ja" => han || matches!(letter, '\u{3041}'..='\u{30fe}' | '…'),
        "zh" => han || letter == '…',
        _ => letter.is_alphabetic() && letter < '\u{250}' || letter == '\'',
    }
}

/// One translation as people write it, or `None` if it is a note, a sentence or in another script.
pub fn tidy(language: &str, text: &str) -> Option<String> {
    // Stress marks, Arabic vowel signs and direction marks are absent from everyday writing, and
    // without them the sources can be seen to agree.
    let is_mark = |it: &char| {
        matches!(
            it,
            '\u{300}' | '\u{301}' | '\u{64b}'..='\u{652}' | '\u{640}' | '\u{670}'
        ) || matches!(it, '\u{200d}'..='\u{200f}' | '\u{ad}' | '『' | '』')
    };
    let text: String = text.chars().filter(|it| !is_mark(it)).collect();
    let text = text.replace("...", "…").replace('’', "'").replace('ٱ', "ا");
    let words: Vec<_> = text
        .trim_matches([' ', '!', '¡', '?', '¿', '.', '。'])
        .split_whitespace()
        .collect();
    let unspaced = matches!(language, "ja" | "zh");
    let word = words.join(if unspaced { "" } else { " " });
    let is_clean = word
        .chars()
        .all(|it| is_in_script(language, it) || matches!(it, ' ' | '-'))
        && word.chars().any(char::is_alphabetic)
        && !word.contains(SEPARATORS);
    let is_short = words.len() <= 4 && word.chars().count() <= if unspaced { 12 } else { 32 };
    let is_affix = word.ends_with('-')
        || word.contains("- ")
        || word.contains(" -")
        || word.starts_with('-') && !matches!(language, "tr" | "ko");
    let is_note = words.iter().any(|it| {
        ENGLISH_NOTE
            .split(' ')
            .any(|note| it.eq_ignore_ascii_case(note))
    });
    (is_clean && is_short && !is_affix && !is_note).then_some(word)
}

/// Words that give away an editor's note, such as "not used in German".
const ENGLISH_NOTE: &str = "used use the with see usually often tense equivalent translated verb \
    noun pronoun adjective followed which that this ending suffix conditional future subjunctive";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_and_romanisation_are_removed() {
        for (language, cell, expected) in [
            (
                "es",
                "bóveda {f} [El Salvador], puente {m}",
                &["puente", "bóveda"][..],
            ),
            (
                "ru",
                "берег {m} /béreg/, брег {m} [archaic or poetic]",
                &["берег"],
            ),
            ("ru", "красить {impf}, покрасить {pf}", &["красить"]),
            ("ru", "Not used in Russian", &[]),
            ("de", "Buch {n}; Pennsylvania German: buch", &["Buch"]),
            (
                "ja",
                "本 /ほん, hon/, 書籍 /しょせき, shoseki/",
                &["本", "書籍"],
            ),
            ("ko", "예약하다 (豫約 + 하다)", &["예약하다"]),
            ("ar", "دَخَلَ /daxala/", &["دخل"]),
        ] {
            assert_eq!(wiktionary_items(language, cell).0, expected);
        }
    }
}
