//! How alike an English word and a translation are, in spelling or in sound.

/// Spellings that languages use for one sound.
const SAME_SOUNDS: [(&str, &str); 6] = [
    ("ph", "f"),
    ("th", "t"),
    ("k", "c"),
    ("qu", "c"),
    ("z", "c"),
    ("y", "i"),
];
/// What it costs to change one vowel into another, where any other edit costs 1.
const VOWEL_CHANGE: f64 = 0.6;
/// Below this similarity, a likeness is taken for chance.
const CHANCE_SIMILARITY: f64 = 0.5;

fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
}

/// From 0 to 1, for two words in the Latin alphabet.
pub fn in_spelling(english: &str, translation: &str) -> f64 {
    likeness(&plain(english), &plain(translation))
}

/// From 0 to 1. Katakana adds vowels and merges consonants, so only classes of consonant compare.
pub fn in_katakana(english: &str, katakana: &str) -> f64 {
    const ROWS: [(&str, u8); 9] = [
        ("カキクケコサシスセソザズゼゾツチ", b'c'),
        ("ガギグゲゴジヂヅ", b'g'),
        ("タテト", b't'),
        ("ダデド", b'd'),
        ("ナニヌネノマミムメモン", b'n'),
        ("ハヒフヘホ", b'f'),
        ("バビブベボヴ", b'b'),
        ("パピプペポ", b'p'),
        ("ラリルレロ", b'l'),
    ];
    let class = |kana| {
        ROWS.iter()
            .find(|row| row.0.contains(kana))
            .map(|row| row.1)
    };
    let mut borrowed: Vec<u8> = katakana.chars().filter_map(class).collect();
    let letters = plain(
        &english
            .replace("th", "s")
            .replace("tion", "sion")
            .replace("ch", "c")
            .replace("sh", "s"),
    );
    let mut consonants = Vec::new();
    for (at, &letter) in letters.iter().enumerate() {
        let before_vowel = letters.get(at + 1).is_some_and(|&next| is_vowel(next));
        match letter {
            b'r' if before_vowel => consonants.push(b'l'),
            b's' | b'x' => consonants.push(b'c'),
            b'j' => consonants.push(b'g'),
            b'm' => consonants.push(b'n'),
            b'h' => consonants.push(b'f'),
            b'v' => consonants.push(b'b'),
            b'r' | b'w' => {}
            _ if is_vowel(letter) => {}
            _ => consonants.push(letter),
        }
    }
    borrowed.dedup();
    consonants.dedup();
    likeness(&consonants, &borrowed)
}

/// Without accents, double letters or a last vowel that is only an ending.
fn plain(word: &str) -> Vec<u8> {
    let mut folded = String::new();
    yomeru::text::fold(word, &mut folded);
    let respelled = SAME_SOUNDS
        .iter()
        .fold(folded, |word, (from, to)| word.replace(from, to));
    let mut letters: Vec<u8> = respelled.bytes().filter(u8::is_ascii_lowercase).collect();
    letters.dedup();
    letters.pop_if(|last| b"aeo".contains(last));
    letters
}

fn likeness(left: &[u8], right: &[u8]) -> f64 {
    let mut costs: Vec<f64> = (0..=right.len()).map(|length| length as f64).collect();
    for &letter in left {
        let mut diagonal = costs[0];
        costs[0] += 1.0;
        for (at, &other) in right.iter().enumerate() {
            let change = match (letter == other, is_vowel(letter) && is_vowel(other)) {
                (true, _) => 0.0,
                (false, true) => VOWEL_CHANGE,
                (false, false) => 1.0,
            };
            let cost = (diagonal + change).min(costs[at].min(costs[at + 1]) + 1.0);
            diagonal = std::mem::replace(&mut costs[at + 1], cost);
        }
    }
    let similarity = 1.0 - costs[right.len()] / left.len().max(right.len()) as f64;
    // Two empty words give NaN, which `max` turns to 0.
    ((similarity - CHANCE_SIMILARITY) / (1.0 - CHANCE_SIMILARITY)).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cognates_are_alike_and_other_translations_are_not() {
        assert_eq!(in_spelling("photograph", "Fotograf"), 1.0);
        assert!(in_spelling("symptom", "síntoma") > 0.4);
        assert_eq!(in_spelling("ravine", "Schlucht"), 0.0);
    }

    #[test]
    fn katakana_must_sound_like_the_english_word() {
        assert_eq!(in_katakana("messenger", "メッセンジャー"), 1.0);
        assert_eq!(in_katakana("holiday", "ホリデー"), 1.0);
        assert_eq!(in_katakana("bread", "パン"), 0.0);
    }
}
