//! From scores to a ranking, and whether to trust it.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::essay::{Analysers, Essay};
use super::evidence::{self, Evidence};
use super::model::{Calibration, Model, softmax};
use crate::{Error, Result};

/// About 17,000 words.
pub const MAX_ESSAY_CHARACTERS: usize = 100_000;
/// The model is measured from this length on.
pub const MIN_WORDS: usize = 100;
/// A few sentences pasted again and again are still a short text.
const MIN_DIFFERENT_WORDS: usize = 40;
/// Weak spellers stay well above this, and related languages well below.
const MIN_ENGLISH_SHARE: f32 = 0.75;
const EXPLAINED_LANGUAGES: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Guess {
    /// Every language of the model, likeliest first.
    pub ranking: Vec<Candidate>,
    pub confident: bool,
    /// Why it is not confident.
    pub doubt: Option<Doubt>,
    /// For the three likeliest languages.
    pub evidence: Vec<Evidence>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Candidate {
    pub l1: String,
    /// Given that the writer's first language is one of the model's.
    pub probability: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// All languages are then equally likely, and there is no evidence.
    NotEnglish,
    TooShort,
    NativeLike,
    /// No language stands out enough.
    Unclear,
}

impl Model {
    /// `analysers` must have been loaded for this model's [`kinds`](Self::kinds).
    pub fn identify(&self, text: &str, analysers: &Analysers) -> Result<Guess> {
        Error::check_size(
            "the essay",
            text.encode_utf16().count(),
            MAX_ESSAY_CHARACTERS,
        )?;
        let essay = Essay::read(text, analysers);
        if essay.word_count == 0 {
            return Err(Error::EmptyText);
        }
        let is_english = is_english(&essay);
        let hits = if is_english {
            self.hits(&essay)
        } else {
            Vec::new()
        };
        let scores = self.sum(&hits);
        let (scores, native) = scores.split_at(self.languages().len());
        let calibration = self.parameters().calibration;
        let sharpness = calibration.sharpness * Calibration::length_factor(essay.word_count);
        let probabilities = softmax(scores, if is_english { sharpness } else { 0.0 });

        let sortable: Vec<f32> = probabilities
            .iter()
            .map(|&chance| (chance as f32).max(f32::MIN_POSITIVE))
            .collect();
        let order: Vec<usize> = evidence::strongest_first(&sortable).collect();
        let doubt = if !is_english {
            Some(Doubt::NotEnglish)
        } else if is_short(&essay) {
            Some(Doubt::TooShort)
        } else if native.iter().any(|&score| score >= calibration.native_from) {
            Some(Doubt::NativeLike)
        } else {
            (sortable[order[0]] < calibration.confident_from).then_some(Doubt::Unclear)
        };
        let candidate = |&language: &usize| Candidate {
            l1: self.languages()[language].clone(),
            probability: probabilities[language],
        };
        let explained = &order[..order.len().min(EXPLAINED_LANGUAGES)];
        Ok(Guess {
            ranking: order.iter().map(candidate).collect(),
            confident: doubt.is_none(),
            doubt,
            evidence: evidence::find(self, text, &essay, &hits, explained),
        })
    }
}

fn is_english(essay: &Essay) -> bool {
    let judged = essay.english_words + essay.strange_words;
    // Words with capitals may be names, but not when they are most of the text.
    let judged = judged.max(essay.word_count * 3 / 4).max(1);
    essay.english_words as f32 >= MIN_ENGLISH_SHARE * judged as f32
}

fn is_short(essay: &Essay) -> bool {
    let mut different = FxHashMap::<u32, u32>::default();
    let mut words = essay.items.iter().filter(|item| item.is_word);
    let is_varied = words.any(|word| {
        different.insert(word.form, 0);
        different.len() >= MIN_DIFFERENT_WORDS
    });
    essay.word_count < MIN_WORDS || !is_varied
}
