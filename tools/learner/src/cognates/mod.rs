//! Makes a word easier for speakers of a language in which it is a cognate or a loanword.

mod likeness;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use yomeru::learner::Cognates;
use yomeru::lexicon::{Lexicon, WordId};
use yomeru_tools::read_tsv;

use crate::sources::banded;
use crate::statistics::mean;

/// The share of its difficulty that a word loses when all its translations are just like it.
const EASING: f64 = 0.25;

/// A shift for each word id, in units of [`Cognates::UNIT`].
pub fn shifts(
    sources: &Path,
    lexicon: &Lexicon,
    language: &str,
    difficulties: &[f64],
) -> Result<Vec<i8>> {
    let senses = match language {
        "ja" => loanwords(sources)?,
        _ => translations(sources, language)?,
    };
    let mut by_word = BTreeMap::<WordId, Vec<f64>>::new();
    for (english, likeness) in senses {
        // An entry such as "saw" or "Turkey" is about another word than the one that it spells.
        if let Some(word) =
            banded(lexicon, &english).filter(|&word| lexicon.headword(word) == english)
        {
            by_word.entry(word).or_default().push(likeness);
        }
    }
    let mut shifts = vec![0; difficulties.len()];
    for (WordId(word), senses) in by_word {
        let logits = EASING * mean(senses) * difficulties[word as usize];
        shifts[word as usize] = (-logits / Cognates::UNIT).round() as i8;
    }
    Ok(shifts)
}

/// Each Wiktionary sense, with how alike its first and its nearest translation are to the word.
fn translations(sources: &Path, language: &str) -> Result<Vec<(String, f64)>> {
    #[derive(Deserialize)]
    struct Row {
        word: String,
        translations: String,
    }
    let rows =
        read_tsv::<Row>(&sources.join(format!("dictionary/wiktionary-2015/en-{language}.tsv")))?;
    let sense = |row: Row| {
        let likenesses: Vec<f64> = latin_words(&row.translations)
            .iter()
            .map(|word| likeness::in_spelling(&row.word, word))
            .collect();
        let nearest = likenesses.iter().copied().fold(0.0, f64::max);
        Some((row.word, (likenesses.first()? + nearest) / 2.0))
    };
    Ok(rows.into_iter().filter_map(sense).collect())
}

/// The words of a cell, without its notes. Other scripts give their romanisation between slashes.
fn latin_words(cell: &str) -> Vec<String> {
    let (mut depth, mut kept) = (0_u32, String::new());
    for character in cell.chars() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 => kept.push(character),
            _ => {}
        }
    }
    let is_latin = |word: &&str| word.contains(|letter: char| letter.is_ascii_alphabetic());
    kept.split([',', ';', '/'])
        .filter(is_latin)
        .map(String::from)
        .collect()
}

/// Each loanword in common use, with how much it sounds like the English word.
fn loanwords(sources: &Path) -> Result<Vec<(String, f64)>> {
    #[derive(Deserialize)]
    struct Row {
        english: String,
        katakana: String,
        common: u8,
    }
    let rows = read_tsv::<Row>(&sources.join("words/ja-katakana.tsv"))?;
    let loan = |row: Row| {
        (
            row.english.clone(),
            likeness::in_katakana(&row.english, &row.katakana),
        )
    };
    Ok(rows
        .into_iter()
        .filter(|row| row.common > 0)
        .map(loan)
        .filter(|loan| loan.1 > 0.0)
        .collect())
}
