//! What the reading calls share: their options, and the step from words to numbers.

use crate::Result;
use crate::coverage::{Mixture, Risk, Vocabulary, unknown_limit};
use crate::learner::{Knowledge, Model};
use crate::lexicon::{Counted, Word};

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

/// For each word, the probability that it is known, and its risk.
pub(super) fn chances(knowledge: &Knowledge, words: &[Word]) -> (Vec<f64>, Vec<Risk>) {
    let chances = words.iter().map(|word| knowledge.chance(word));
    chances
        .map(|chance| (chance.known, Risk(chance.risk)))
        .unzip()
}

/// One text as one learner would meet it.
pub(super) struct Reading {
    pub vocabulary: Vocabulary,
    /// The probability that each word is known.
    pub known: Vec<f64>,
}

impl Reading {
    pub fn new(knowledge: &Knowledge, counted: &Counted) -> Self {
        let (known, risks) = chances(knowledge, &counted.words);
        let counts = counted.counts.iter().map(|&count| count.into()).collect();
        let mixture = mixture(knowledge, grid_step(counted.token_count.into()));
        let vocabulary = Vocabulary::new(counts, risks, mixture);
        Self { vocabulary, known }
    }

    pub fn probability(&self, threshold: f64) -> Result<f64> {
        let limit = unknown_limit(self.vocabulary.total(), threshold)?;
        self.vocabulary.probability(limit)
    }

    pub fn mean_coverage(&self) -> f64 {
        mean_coverage(self.vocabulary.counts(), &self.known)
    }
}

/// The longer a text, the more sharply its probability turns from 0 to 1 as ability rises, and the
/// finer the grid must be. A finer one than this only takes longer; a coarser one leaves steps.
pub(super) fn grid_step(token_count: u64) -> f64 {
    match token_count {
        ..=1_500 => 1.0 / 2.0,
        1_501..=12_000 => 1.0 / 4.0,
        _ => 1.0 / 8.0,
    }
}

pub(super) fn mixture(knowledge: &Knowledge, step: f64) -> Mixture {
    let abilities = knowledge.abilities(step);
    Mixture {
        first: abilities.first,
        step,
        weights: abilities.weights,
    }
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
