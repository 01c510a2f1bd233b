//! What is known of a word before anyone rates it.

use std::collections::BTreeMap;

use yomeru::lexicon::{Lexicon, WordId};

const SUFFIXES: [&str; 16] = [
    "ion", "ity", "ness", "ment", "nce", "ism", "ist", "er", "ly", "al", "ic", "ous", "ive", "ble",
    "ate", "y",
];

/// The features of a word in the 25 bands.
pub fn features(
    lexicon: &Lexicon,
    cefr: &BTreeMap<WordId, usize>,
    word: WordId,
    rank: u32,
) -> Vec<f64> {
    let head = lexicon.family(word);
    let (spelling, head_spelling) = (lexicon.headword(word), lexicon.headword(head));
    let mut features = vec![1.0];
    let mut bent = |value: f64, bends: &[f64]| {
        features.push(value);
        features.extend(bends.iter().map(|bend| (value - bend).max(0.0)));
    };
    bent((f64::from(rank) + 20.0).ln(), &[6.0, 7.0, 8.0, 8.7]);
    bent(f64::from(lexicon.zipf(word)).max(1.0), &[3.0, 4.0, 5.0]);
    bent(f64::from(lexicon.family_zipf(word)).max(1.0), &[3.5, 4.5]);
    bent(spelling.len() as f64, &[5.0, 8.0]);
    features.extend([head_spelling.len() as f64, syllables(spelling) as f64]);

    let is_prefixed = spelling.bytes().take(2).ne(head_spelling.bytes().take(2));
    let mut flags = vec![word != head, is_prefixed];
    flags.extend((0..3).map(|band| (rank - 1) / 1000 == band));
    for subject in [word, head] {
        flags.extend((0..6).map(|level| cefr.get(&subject) == Some(&level)));
    }
    flags.extend(SUFFIXES.map(|suffix| spelling.ends_with(suffix)));
    features.extend(flags.into_iter().map(f64::from));
    features
}

/// Runs of vowels, but for a silent "e".
fn syllables(spelling: &str) -> usize {
    let sounded = spelling.strip_suffix('e').unwrap_or(spelling);
    sounded
        .split(|letter| !"aeiouy".contains(letter))
        .filter(|run| !run.is_empty())
        .count()
}
