//! One learner's chance of knowing each word, under any of the three models.

use std::sync::Arc;

use super::ability::{Abilities, Ability};
use super::curve::STEP;
use super::estimate::{self, Estimate, Tallies};
use super::fixed::FixedWords;
use super::input::{Learner, Model, TestResult};
use super::scale::Scale;
use super::{BAND_SIZE, BANDS, TESTED_BANDS, marks, posterior};
use crate::Result;
use crate::lexicon::{Word, WordKind};

/// The chance of knowing one word.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Chance {
    Fixed(f64),
    /// The chance is `logistic(ability - difficulty)`. The difficulty is a multiple of [`STEP`].
    Curve {
        difficulty: f64,
    },
}

/// What one learner knows. [`Reader::knowledge`](crate::Reader::knowledge) makes it.
pub struct Knowledge {
    scale: Arc<Scale>,
    model: Model,
    ability: Ability,
    tallies: Tallies,
    /// The size that the learner stated, unless marks have refined it.
    stated_size: Option<f64>,
    /// For the two conventional models: the share known in each band, and the families in all.
    shares: [f64; BANDS],
    cutoff: f64,
    fixed: FixedWords,
}

impl Knowledge {
    pub(crate) fn new(scale: Arc<Scale>, learner: &Learner, model: Model) -> Result<Self> {
        let result = learner.test_result(&scale.lexicon)?;
        let tallies = estimate::tally(&result);
        let (tested, size) = match result {
            TestResult::Answers(answers) => (posterior::from_answers(&scale, &answers), None),
            TestResult::BandScores(scores) => (posterior::from_band_scores(&scale, &scores), None),
            TestResult::Size { size, range } => {
                (Ability::of_size(&scale.sizes, size, range), Some(size))
            }
        };
        let shares = std::array::from_fn(|band| match (size, tallies[band]) {
            (Some(size), _) => (size / BAND_SIZE as f64 - band as f64).clamp(0.0, 1.0),
            (None, (_, 0)) if band >= TESTED_BANDS => 0.0,
            // An adaptive test skips bands, and only the curve can fill them.
            (None, (_, 0)) => tested.mean(&scale.bands[band]),
            (None, (correct, asked)) => f64::from(correct) / f64::from(asked),
        });
        let (fixed, marked) = FixedWords::of(&scale.lexicon, learner)?;
        Ok(Self {
            ability: marks::refine(tested, &scale, &marked),
            stated_size: size.filter(|_| marked.is_empty()),
            cutoff: size.unwrap_or((shares.iter().sum::<f64>() * BAND_SIZE as f64).round()),
            scale,
            model,
            tallies,
            shares,
            fixed,
        })
    }

    pub fn chance(&self, word: &Word) -> Chance {
        let certain = |is_known: bool| Chance::Fixed(f64::from(u8::from(is_known)));
        if let Some(is_known) = self.fixed.is_known(word) {
            return certain(is_known);
        }
        let Some(level) = self.scale.level(&word.kind) else {
            return certain(true);
        };
        if self.model == Model::Calibrated {
            let difficulty = f64::from(level) * STEP;
            return Chance::Curve { difficulty };
        }
        let (WordKind::Listed(root) | WordKind::Built { root, .. }) = word.kind else {
            return certain(false);
        };
        match (self.scale.lexicon.rank(root), self.model) {
            (None, _) => certain(true),
            (Some(rank), Model::Cutoff) => certain(f64::from(rank) <= self.cutoff),
            (Some(rank), _) => Chance::Fixed(self.shares[(rank as usize - 1) / BAND_SIZE]),
        }
    }

    /// The chance of knowing a word, averaged over ability and topic.
    pub fn probability(&self, word: &Word) -> f64 {
        match self.chance(word) {
            Chance::Fixed(probability) => probability,
            Chance::Curve { difficulty } => {
                let row = self.scale.known.row((difficulty / STEP) as u8);
                self.ability.mean(row).min(1.0)
            }
        }
    }

    /// Ability on one text (the posterior plus a topic term), on multiples of `step` logits.
    /// `step` is from 1/64 to 1/2.
    pub fn abilities(&self, step: f64) -> Abilities {
        self.ability.on_one_text(step)
    }

    /// The calibrated model's vocabulary size, whichever model gives the chances.
    pub fn estimate(&self) -> Estimate {
        Estimate::new(&self.scale, self.ability, &self.tallies, self.stated_size)
    }
}
