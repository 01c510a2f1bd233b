//! A learner as callers describe one, and the checks on that description.

use serde::{Deserialize, Serialize};

use super::fields;
use super::profile::{Doubt, KNOTS, Profile};
use super::scale::Scale;
use super::{BAND_SIZE, FAMILIES, ITEMS_PER_BAND, TESTED_BANDS};
use crate::lexicon::{WordId, WordKind};
use crate::{Error, Result};

/// The most entries in any one list of answers or words: more than the lexicon has forms.
const MAX_ENTRIES: usize = 200_000;

/// The most that a stated curve may fall between two knots, in logits.
const STEEPEST_DROP: f64 = 16.0;

/// One test result (`answers`, `band_scores` or `vocabulary_size`), and what else is known.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, expecting = "an object")]
pub struct Learner {
    /// In any order. A word that was asked twice counts once, with its worse result.
    #[serde(
        skip_serializing_if = "Option::is_none",
        deserialize_with = "fields::answers"
    )]
    pub answers: Option<Vec<Answer>>,
    /// Twenty scores out of five, from a test on which every item is answered.
    #[serde(
        skip_serializing_if = "Option::is_none",
        deserialize_with = "fields::band_scores"
    )]
    pub band_scores: Option<Vec<f64>>,
    /// Word families, from 0 to 25,000.
    #[serde(
        skip_serializing_if = "Option::is_none",
        deserialize_with = "fields::vocabulary_size"
    )]
    pub vocabulary_size: Option<f64>,
    /// The two ends of a 90% range for `vocabulary_size`.
    #[serde(
        skip_serializing_if = "Option::is_none",
        deserialize_with = "fields::size_range"
    )]
    pub size_range: Option<Vec<f64>>,
    /// The shape of a tested learner's curve, to go with `vocabulary_size`. A profile code gives it.
    #[serde(
        skip_serializing_if = "Option::is_none",
        deserialize_with = "fields::curve"
    )]
    pub curve: Option<Vec<f64>>,
    /// A language code such as `es`.
    #[serde(
        skip_serializing_if = "Option::is_none",
        deserialize_with = "fields::l1"
    )]
    pub l1: Option<String>,
    /// Words fixed as known, in any form. They override `marks`.
    #[serde(skip_serializing, deserialize_with = "fields::known")]
    pub known: Option<Vec<String>>,
    /// Words fixed as unknown. They override `known`.
    #[serde(skip_serializing, deserialize_with = "fields::unknown")]
    pub unknown: Option<Vec<String>>,
    /// Words marked while reading, oldest first. Each fixes its word and refines the estimate.
    #[serde(skip_serializing, deserialize_with = "fields::marks")]
    pub marks: Option<Vec<Mark>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub word: String,
    pub result: Outcome,
}

/// The result of one test item, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Wrong,
    /// "I don't know".
    Unknown,
    Correct,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Mark {
    pub word: String,
    pub known: bool,
}

/// How a test result becomes a chance for each word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Model {
    /// 1 up to the vocabulary size in frequency order, then 0.
    Cutoff,
    /// The share of correct answers in the word's band.
    BandShare,
    /// A smooth curve in word difficulty and learner ability.
    #[default]
    Calibrated,
}

/// A test result that has passed its checks.
pub(super) enum TestResult {
    Answers(Vec<Graded>),
    BandScores([u8; TESTED_BANDS]),
    Size(Stated),
}

/// A size that the learner gave, or that a profile code restored.
pub(super) struct Stated {
    pub size: f64,
    pub range: Option<[f64; 2]>,
    pub shape: Profile,
    pub doubt: Doubt,
}

/// A word that a test can ask.
#[derive(Debug, Clone, Copy)]
pub(super) struct Item {
    pub word: WordId,
    /// Counted from 0.
    pub band: usize,
    pub level: u8,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Graded {
    pub item: Item,
    pub outcome: Outcome,
}

impl Learner {
    pub fn of_size(families: f64) -> Self {
        Self {
            vocabulary_size: Some(families),
            ..Self::default()
        }
    }

    pub fn of_answers(answers: Vec<Answer>) -> Self {
        Self {
            answers: Some(answers),
            ..Self::default()
        }
    }

    pub fn of_band_scores(scores: impl IntoIterator<Item = u8>) -> Self {
        Self {
            band_scores: Some(scores.into_iter().map(f64::from).collect()),
            ..Self::default()
        }
    }

    pub(super) fn test_result(&self, scale: &Scale) -> Result<TestResult> {
        if (self.size_range.is_some() || self.curve.is_some()) && self.vocabulary_size.is_none() {
            return refuse("sizeRange and curve need a vocabularySize");
        }
        match (&self.answers, &self.band_scores, self.vocabulary_size) {
            (Some(answers), None, None) if answers.is_empty() => refuse("answers is empty"),
            (Some(answers), None, None) => grade(scale, answers).map(TestResult::Answers),
            (None, Some(scores), None) => check_band_scores(scores),
            (None, None, Some(size)) => check_size(size, self),
            (None, None, None) => refuse("give one of answers, bandScores or vocabularySize"),
            _ => refuse("give only one of answers, bandScores and vocabularySize"),
        }
    }
}

fn refuse<T>(cause: &str) -> Result<T> {
    Err(Error::bad_argument(format!("learner: {cause}")))
}

fn check_band_scores(scores: &[f64]) -> Result<TestResult> {
    if scores.len() != TESTED_BANDS {
        let found = scores.len();
        return refuse(&format!(
            "bandScores needs {TESTED_BANDS} scores, and has {found}"
        ));
    }
    let mut checked = [0; TESTED_BANDS];
    for (at, &score) in scores.iter().enumerate() {
        checked[at] = score as u8;
        if f64::from(checked[at]) != score || usize::from(checked[at]) > ITEMS_PER_BAND {
            let band = at + 1;
            return refuse(&format!(
                "bandScores: the score for band {band} must be a whole number from 0 to {ITEMS_PER_BAND}"
            ));
        }
    }
    Ok(TestResult::BandScores(checked))
}

fn check_size(size: f64, learner: &Learner) -> Result<TestResult> {
    let most = FAMILIES as f64;
    if !(0.0..=most).contains(&size) {
        return refuse(&format!(
            "vocabularySize must be a number from 0 to {FAMILIES}"
        ));
    }
    let range = match learner.size_range.as_deref() {
        None => None,
        Some(&[low, high]) if (0.0..=size).contains(&low) && (size..=most).contains(&high) => {
            Some([low, high])
        }
        Some(_) => {
            return refuse(&format!(
                "sizeRange must be [low, high], around vocabularySize and from 0 to {FAMILIES}"
            ));
        }
    };
    let (shape, doubt) = match learner.curve.as_deref().map(<[f64]>::split_last) {
        None => (Profile::even(), Doubt::LEAST),
        Some(Some((&class, drops)))
            if drops.len() == KNOTS.len() - 1
                && drops
                    .iter()
                    .all(|drop| (0.0..=STEEPEST_DROP).contains(drop))
                && (0..Doubt::CLASSES.len()).any(|known| known as f64 == class) =>
        {
            (Profile::of_drops(drops), Doubt(class as usize))
        }
        Some(_) => return refuse("curve must be as readProfileCode gave it"),
    };
    Ok(TestResult::Size(Stated {
        size,
        range,
        shape,
        doubt,
    }))
}

/// A list's entries, unless there are too many.
pub(super) fn entries<'a, T>(name: &'static str, list: Option<&'a [T]>) -> Result<&'a [T]> {
    let list = list.unwrap_or_default();
    Error::check_size(name, list.len(), MAX_ENTRIES)?;
    Ok(list)
}

impl Item {
    /// A word from the 25 bands, or a listed compound, which goes by its hardest part.
    pub fn find(scale: &Scale, typed: &str) -> Option<Self> {
        let lexicon = &scale.lexicon;
        let found = lexicon.word(typed)?;
        let (word, root) = match found.kind {
            WordKind::Listed(word) => (word, word),
            WordKind::Built { root, .. } => (lexicon.find(&found.headword)?, root),
            _ => return None,
        };
        Some(Self {
            word,
            band: (lexicon.rank(root)? as usize - 1) / BAND_SIZE,
            level: scale.level(&found.kind)?,
        })
    }

    /// As [`Self::find`], with an error that names the list and the word.
    pub fn require(scale: &Scale, list: &str, typed: &str) -> Result<Self> {
        Self::find(scale, typed).ok_or_else(|| {
            let shown: String = typed.chars().take(60).collect();
            Error::bad_argument(format!(
                "{list}: \"{shown}\" is not listed in the 25 bands, so a test cannot use it"
            ))
        })
    }
}

/// The worst answer to each word, in order of word id.
pub(super) fn grade(scale: &Scale, answers: &[Answer]) -> Result<Vec<Graded>> {
    let (mut graded, mut keys) = (Vec::new(), Vec::new());
    for (at, answer) in entries("answers", Some(answers))?.iter().enumerate() {
        let (item, outcome) = (
            Item::require(scale, "answers", &answer.word)?,
            answer.result,
        );
        keys.push(u64::from(item.word.0) << 34 | (outcome as u64) << 32 | at as u64);
        graded.push(Graded { item, outcome });
    }
    keys.sort_unstable();
    keys.dedup_by_key(|key| *key >> 34);
    Ok(keys
        .iter()
        .map(|&key| graded[key as u32 as usize])
        .collect())
}

/// The language of a tag such as `pt-BR`, in lower case.
pub(crate) fn language(l1: Option<&str>) -> Result<Option<String>> {
    let Some(tag) = l1.filter(|tag| !tag.is_empty()) else {
        return Ok(None);
    };
    let letters = tag.bytes().take_while(u8::is_ascii_alphabetic).count();
    if !matches!(
        (letters, tag.as_bytes().get(letters)),
        (2 | 3, None | Some(b'-' | b'_'))
    ) {
        return Err(Error::bad_argument(
            "l1 must be a language code such as \"es\" or \"ja\"",
        ));
    }
    Ok(Some(tag[..letters].to_ascii_lowercase()))
}
