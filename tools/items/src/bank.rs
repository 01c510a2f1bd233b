//! The item bank, and the seeded draw that chose its words. `tests/items.rs` shares this file.

use std::ops::RangeInclusive;

use serde::Deserialize;
use yomeru::lexicon::{Lexicon, List};

pub const BANDS: RangeInclusive<u8> = 1..=20;

/// Another seed draws other words, and every item would have to be written again.
const SEED: u64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub band: u8,
    pub word: String,
    pub sentence: String,
    pub answer: String,
    pub distractors: [String; 3],
}

impl Item {
    /// The answer, then the distractors.
    pub fn options(&self) -> [&str; 4] {
        let [first, second, third] = &self.distractors;
        [&self.answer, first, second, third]
    }
}

pub fn items() -> serde_json::Result<Vec<Item>> {
    #[derive(Deserialize)]
    struct Bank {
        items: Vec<Item>,
    }
    let bank: Bank = serde_json::from_str(include_str!("../../../data/items/bank.json"))?;
    Ok(bank.items)
}

/// A word that was drawn and has no item.
pub struct Skip {
    pub word: &'static str,
    pub reason: &'static str,
}

pub fn skips() -> Vec<Skip> {
    let rows = include_str!("../../../data/items/skipped.tsv").lines();
    rows.skip(1)
        .map(|row| row.split_once('\t').unwrap_or((row, "")))
        .map(|(word, reason)| Skip { word, reason })
        .collect()
}

/// FNV-1a with the SplitMix64 finaliser, spelled out so that no library update can change the draw.
pub fn seeded_hash(text: &str) -> u64 {
    let mut hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325 ^ SEED, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
    hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ (hash >> 31)
}

/// A band's headwords in the order that items take them. It depends on their spelling alone.
pub fn draw(lexicon: &Lexicon, band: u8) -> Vec<&str> {
    let mut words: Vec<&str> = (lexicon.families().iter())
        .filter(|&&family| lexicon.list(family) == List::Band(band))
        .map(|&family| lexicon.headword(family))
        .collect();
    words.sort_by_cached_key(|word| seeded_hash(word));
    words
}

/// Checks that the items and the skips are exactly the head of each band's draw.
pub fn verify_draw(lexicon: &Lexicon, items: &[Item], skips: &[Skip]) -> Result<(), String> {
    let mut unmet: Vec<&str> = skips.iter().map(|skip| skip.word).collect();
    for band in BANDS {
        let mut drawn = draw(lexicon, band).into_iter();
        for item in items.iter().filter(|item| item.band == band) {
            let next = drawn.find(|word| {
                let skip = unmet.iter().position(|skipped| skipped == word);
                skip.map(|index| unmet.remove(index)).is_none()
            });
            if next != Some(&item.word) {
                let (found, next) = (&item.word, next.unwrap_or("no more words"));
                return Err(format!(
                    "band {band} has {found} where the draw gives {next}"
                ));
            }
        }
    }
    match unmet.first() {
        Some(word) => Err(format!("{word} is skipped, but the draw does not reach it")),
        None => Ok(()),
    }
}
