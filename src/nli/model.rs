//! The linear model, and its pack.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::essay::Essay;
use super::features::{Extractor, Kind, Weighting};
use super::guess::MIN_WORDS;
use super::key::Key;
use crate::Result;
use crate::pack::{Format, FromPack};

const FORMAT: Format = Format {
    kind: "first-language",
    tag: *b"L1ID",
    version: 1,
};

/// Each block is one more pass over the essay.
const MAX_BLOCKS: usize = 32;

/// All that a pack holds. The model has an output for each language, and may have one more that is
/// high for native English.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Parameters {
    pub languages: Vec<String>,
    /// One for each output.
    pub biases: Vec<f32>,
    pub weighting: Weighting,
    pub blocks: Vec<Block>,
    pub patterns: Vec<String>,
    /// An essay with more words than this is scored in parts, like those that the model learned from.
    pub window: u32,
    pub calibration: Calibration,
}

/// The features of one kind. An essay's values for them are scaled to length 1.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Block {
    pub kind: Kind,
    /// The keys in rising order, each as its distance from the one before.
    pub key_gaps: Vec<Key>,
    /// In any unit, since only their ratios matter.
    pub idf: Vec<u8>,
    /// For each feature, a weight for each output.
    pub weights: Vec<i8>,
    /// For each output, what one unit of a weight is worth.
    pub steps: Vec<f32>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Calibration {
    /// Multiplies scores before the softmax, for an essay of 200 words.
    pub sharpness: f32,
    /// The least probability that is `confident`.
    pub confident_from: f32,
    /// The least native output that stops a guess from being `confident`.
    pub native_from: f32,
}

impl Calibration {
    /// Scores are scaled to ignore length, but more words are more evidence.
    pub fn length_factor(word_count: usize) -> f32 {
        (word_count.min(400) as f32 / 200.0).sqrt()
    }
}

impl Parameters {
    pub fn to_pack(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    fn is_valid(&self) -> bool {
        let (languages, outputs) = (self.languages.len(), self.biases.len());
        let is_modest = |number: &f32| number.abs() < 1e6;
        let Calibration {
            sharpness,
            confident_from,
            native_from,
        } = self.calibration;
        let is_valid_block = |block: &Block| {
            block.kind.is_valid()
                && block.idf.len() == block.key_gaps.len()
                && Some(block.weights.len()) == block.idf.len().checked_mul(outputs)
                && block.steps.len() == outputs
                && block.steps.iter().all(is_modest)
        };
        languages >= 2
            && (languages..=languages + 1).contains(&outputs)
            && self.window as usize >= MIN_WORDS
            && self
                .biases
                .iter()
                .chain(&[sharpness, confident_from, native_from])
                .all(is_modest)
            && (1..=MAX_BLOCKS).contains(&self.blocks.len())
            && self.blocks.iter().all(is_valid_block)
    }
}

/// A feature that an essay has, and where it first stands.
pub(super) struct Hit {
    block: u32,
    row: u32,
    value: f32,
    pub items: Range<u32>,
}

/// A model that is ready to score essays.
pub struct Model {
    parameters: Parameters,
    /// For each block, the row of each key.
    rows: Vec<FxHashMap<Key, u32>>,
    extractor: Extractor,
}

impl FromPack for Model {
    fn from_pack(bytes: &[u8]) -> Result<Self> {
        Self::new(FORMAT.decode(bytes)?)
    }
}

impl Model {
    pub fn new(parameters: Parameters) -> Result<Self> {
        if !parameters.is_valid() {
            return Err(FORMAT.malformed());
        }
        let index = |block: &Block| {
            let (mut rows, mut key) = (FxHashMap::default(), 0_u32);
            // Most look-ups find nothing, and they end sooner in a sparse table.
            rows.reserve(2 * block.key_gaps.len());
            for (row, &gap) in (0..).zip(&block.key_gaps) {
                key = key.wrapping_add(gap);
                rows.insert(key, row);
            }
            rows
        };
        Ok(Self {
            rows: parameters.blocks.iter().map(index).collect(),
            extractor: Extractor::new(&parameters.patterns),
            parameters,
        })
    }

    pub fn languages(&self) -> &[String] {
        &self.parameters.languages
    }

    pub fn kinds(&self) -> Vec<Kind> {
        self.parameters
            .blocks
            .iter()
            .map(|block| block.kind)
            .collect()
    }

    pub fn parameters(&self) -> &Parameters {
        &self.parameters
    }

    /// The block, row and TF-IDF value of each feature that the essay has.
    pub fn features(&self, essay: &Essay) -> impl Iterator<Item = (usize, u32, f32)> {
        self.hits(essay)
            .into_iter()
            .map(|hit| (hit.block as usize, hit.row, hit.value))
    }

    pub(super) fn hits(&self, essay: &Essay) -> Vec<Hit> {
        let parts = essay
            .word_count
            .div_ceil(self.parameters.window as usize)
            .max(1);
        let size = essay.items.len().div_ceil(parts).max(1);
        let mut hits = Vec::with_capacity(2 * essay.letters.len());
        for block in 0..self.rows.len() {
            let mut counts = vec![0; self.parameters.blocks[block].idf.len()];
            for start in essay.whole().step_by(size) {
                let part = start..essay.items.len().min(start + size);
                let first = hits.len();
                self.extractor.extract(
                    essay,
                    part,
                    self.parameters.blocks[block].kind,
                    |key, items| {
                        let Some(&row) = self.rows[block].get(&key) else {
                            return;
                        };
                        if counts[row as usize] == 0 {
                            let items = items.start as u32..items.end as u32;
                            hits.push(Hit {
                                block: block as u32,
                                row,
                                value: 0.0,
                                items,
                            });
                        }
                        counts[row as usize] += 1;
                    },
                );
                self.weigh(&mut hits[first..], &mut counts, 1.0 / parts as f32);
            }
        }
        hits
    }

    /// Gives one block's hits their TF-IDF values, scaled to `length`, and clears `counts`.
    fn weigh(&self, hits: &mut [Hit], counts: &mut [u32], length: f32) {
        let mut squares = f32::MIN_POSITIVE;
        for hit in &mut *hits {
            let idf = self.parameters.blocks[hit.block as usize].idf[hit.row as usize];
            let count = std::mem::take(&mut counts[hit.row as usize]);
            hit.value = self.parameters.weighting.of(count) * f32::from(idf);
            squares += hit.value * hit.value;
        }
        let scale = length / squares.sqrt();
        hits.iter_mut().for_each(|hit| hit.value *= scale);
    }

    /// The value of each output.
    pub fn scores(&self, essay: &Essay) -> Vec<f32> {
        self.sum(&self.hits(essay))
    }

    pub(super) fn sum(&self, hits: &[Hit]) -> Vec<f32> {
        let mut scores = self.parameters.biases.clone();
        for hit in hits {
            let (weights, steps) = self.weights(hit);
            for ((score, &weight), step) in scores.iter_mut().zip(weights).zip(steps) {
                *score += hit.value * step * f32::from(weight);
            }
        }
        scores
    }

    /// What one feature adds to one output.
    pub(super) fn pull(&self, hit: &Hit, output: usize) -> f32 {
        let (weights, steps) = self.weights(hit);
        hit.value * steps[output] * f32::from(weights[output])
    }

    #[inline]
    fn weights(&self, hit: &Hit) -> (&[i8], &[f32]) {
        let block = &self.parameters.blocks[hit.block as usize];
        (
            &block.weights[hit.row as usize * block.steps.len()..],
            &block.steps,
        )
    }
}

/// Probabilities in proportion to exp(`sharpness` × score).
pub fn softmax(scores: &[f32], sharpness: f32) -> Vec<f64> {
    let logits = scores.iter().map(|&score| f64::from(score * sharpness));
    let highest = logits.clone().fold(f64::MIN, f64::max);
    let odds: Vec<f64> = logits.map(|logit| (logit - highest).exp()).collect();
    let total: f64 = odds.iter().sum();
    odds.iter().map(|odds| odds / total).collect()
}
