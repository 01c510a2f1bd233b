//! The human judgements of words, matched to the lexicon.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use yomeru::lexicon::{Lexicon, WordId};
use yomeru_tools::read_tsv;

/// The highest rating, from 1 (very simple) to 6, that stands for a known word.
pub const HIGHEST_KNOWN_RATING: u8 = 3;

/// The word of the 25 bands that a form belongs to.
pub fn banded(lexicon: &Lexicon, form: &str) -> Option<WordId> {
    let mut folded = String::new();
    yomeru::text::fold(form, &mut folded);
    lexicon
        .find(&folded)
        .filter(|&word| lexicon.rank(word).is_some())
}

pub fn all_words(lexicon: &Lexicon) -> impl Iterator<Item = WordId> + use<> {
    (0..lexicon.word_count() as u32).map(WordId)
}

/// One person's ratings. A word has one for each of its forms that they rated.
pub struct Rater {
    pub name: String,
    pub ratings: Vec<(WordId, u8)>,
}

pub fn raters(sources: &Path, lexicon: &Lexicon) -> Result<Vec<Rater>> {
    #[derive(Deserialize)]
    struct Row {
        learner: String,
        word: String,
        rating: u8,
    }
    let mut raters = BTreeMap::<String, Vec<_>>::new();
    for row in read_tsv::<Row>(&sources.join("judgements/word-complexity-ratings.tsv"))? {
        if let Some(word) = banded(lexicon, &row.word) {
            raters
                .entry(row.learner)
                .or_default()
                .push((word, row.rating));
        }
    }
    Ok(raters
        .into_iter()
        .map(|(name, ratings)| Rater { name, ratings })
        .collect())
}

/// For each word of CWI 2018, the share of its readers who marked it as hard, over all sentences.
pub fn marked_shares(sources: &Path, lexicon: &Lexicon) -> Result<Vec<(WordId, f64)>> {
    #[derive(Deserialize)]
    struct Row {
        target: String,
        n_native: u32,
        n_nonnative: u32,
        native_marked: u32,
        nonnative_marked: u32,
    }
    let mut totals = BTreeMap::<WordId, (u32, u32)>::new();
    for row in read_tsv::<Row>(&sources.join("judgements/cwi2018.tsv"))? {
        if let Some(word) = banded(lexicon, &row.target) {
            let (marked, readers) = totals.entry(word).or_default();
            *marked += row.native_marked + row.nonnative_marked;
            *readers += row.n_native + row.n_nonnative;
        }
    }
    let share = |(word, (marked, readers))| (word, f64::from(marked) / f64::from(readers));
    Ok(totals.into_iter().map(share).collect())
}

/// Each word's lowest CEFR level, from 0 for A1 to 5 for C2.
pub fn cefr_levels(sources: &Path, lexicon: &Lexicon) -> Result<BTreeMap<WordId, usize>> {
    #[derive(Deserialize)]
    struct Row {
        headword: String,
        cefr: String,
    }
    let mut levels = BTreeMap::new();
    for row in read_tsv::<Row>(&sources.join("words/cefr-levels.tsv"))? {
        let names = ["A1", "A2", "B1", "B2", "C1", "C2"];
        let Some(level) = names.iter().position(|&name| name == row.cefr) else {
            continue;
        };
        for word in row
            .headword
            .split('/')
            .filter_map(|form| banded(lexicon, form))
        {
            let lowest = levels.entry(word).or_insert(level);
            *lowest = level.min(*lowest);
        }
    }
    Ok(levels)
}
