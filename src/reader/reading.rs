//! What the reading calls share: their options, and the step from words to numbers.

use crate::coverage::{Mixture, Risk, Vocabulary};
use crate::learner::{Chance, Knowledge, Model};
use crate::lexicon::{Counted, Lexicon, Word};
use crate::{Error, Result};

/// The most texts in one call.
pub const MAX_TEXTS: usize = 10_000;
/// The grid for a word's own probability, and for texts up to the length of an article.
const COARSE_STEP: f64 = 0.25;

/// Settings for the reading calls. Each call uses those that apply to it.
#[derive(Debug, Clone, PartialEq)]
pub struct Options {
    /// The share of running words that must be known.
    pub threshold: f64,
    pub model: Model,
    /// More thresholds for an analysis to answer.
    pub thresholds: Vec<f64>,
    /// Whether an analysis includes a histogram of coverage.
    pub distribution: bool,
    /// The probability that a study list or a passage must reach.
    pub target: f64,
    /// UTF-16 offsets at which passages begin. With none, each paragraph is one.
    pub breaks: Option<Vec<u32>>,
    /// The most words to teach.
    pub limit: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threshold: 0.95,
            model: Model::default(),
            thresholds: Vec::new(),
            distribution: false,
            target: 0.9,
            breaks: None,
            limit: 20,
        }
    }
}

pub(super) fn risks(knowledge: &Knowledge, words: &[Word]) -> Vec<Risk> {
    let risk = |word| match knowledge.chance(word) {
        Chance::Fixed(known) => Risk::fixed(known),
        Chance::Curve { difficulty } => Risk::logistic(difficulty),
    };
    words.iter().map(risk).collect()
}

pub(super) fn vocabulary(counted: &Counted, risks: Vec<Risk>) -> Vocabulary {
    Vocabulary::new(counted.counts.iter().map(|&n| n.into()).collect(), risks)
}

/// The longer a text, the more sharply its probability turns from 0 to 1 as ability rises, and the
/// finer the grid must be. A finer one than this only takes longer; a coarser one leaves steps.
pub(super) fn grid_step(token_count: u64) -> f64 {
    match token_count {
        ..=3_000 => COARSE_STEP,
        3_001..=20_000 => COARSE_STEP / 2.0,
        _ => COARSE_STEP / 4.0,
    }
}

/// The abilities to average over for these words.
pub(super) fn mixture(knowledge: &Knowledge, risks: &[Risk], step: f64) -> Mixture {
    if !risks.iter().any(|risk| risk.depends_on_ability()) {
        return Mixture::certain();
    }
    let abilities = knowledge.abilities(step);
    Mixture {
        first: abilities.first,
        step,
        weights: abilities.weights,
    }
}

/// The probability that each word is known.
pub(super) fn known(knowledge: &Knowledge, risks: &[Risk]) -> Vec<f64> {
    Risk::known(risks, &mixture(knowledge, risks, COARSE_STEP))
}

pub(super) fn mean_coverage(counts: &[u64], known: &[f64]) -> f64 {
    let covered: f64 = counts.iter().zip(known).map(|(&n, p)| n as f64 * p).sum();
    covered / counts.iter().sum::<u64>() as f64
}

/// Where each word first occurs, as an index into the spans.
pub(super) fn first_spans(counted: &Counted) -> Vec<usize> {
    let mut first = vec![0; counted.words.len()];
    for (span, &word) in counted.spans.word.iter().enumerate().rev() {
        first[word as usize] = span;
    }
    first
}

/// Counts one of several texts. One that is empty or not English gives its error code instead, so
/// that the others still get their figures.
pub(super) fn count_one_of_many(
    lexicon: &Lexicon,
    text: &str,
) -> Result<std::result::Result<Counted, &'static str>> {
    match lexicon.count(text) {
        Err(problem @ (Error::EmptyText | Error::NotEnglish)) => Ok(Err(problem.code())),
        other => other.map(Ok),
    }
}
