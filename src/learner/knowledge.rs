//! One learner's chance of knowing each word, under any of the three models.

use std::sync::Arc;

use super::curve::LEVELS;
use super::estimate::{self, Estimate, Tallies};
use super::fixed::FixedWords;
use super::input::{Learner, Model, Stated, TestResult};
use super::profile::Belief;
use super::scale::Scale;
use super::{BAND_SIZE, BANDS, TESTED_BANDS, curve, marks};
use crate::Result;
use crate::lexicon::{Word, WordKind};

/// What a model says of one word.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chance {
    /// The chance of knowing it, averaged over ability and topic.
    pub known: f64,
    /// The chance of not knowing it at ability 0. Ability adds to the log-odds of knowing it.
    pub risk: f64,
}

impl Chance {
    fn fixed(known: f64) -> Self {
        let risk = 1.0 - known;
        Self { known, risk }
    }
}

/// How far ability on one text may be from the learner's curve: `weights[k]` is the probability of
/// `(first + k) * step` logits.
#[derive(Debug, Clone, PartialEq)]
pub struct Abilities {
    pub first: i32,
    pub weights: Vec<f64>,
}

/// What one learner knows. [`Reader::knowledge`](crate::Reader::knowledge) makes it.
pub struct Knowledge {
    scale: Arc<Scale>,
    model: Model,
    pub(super) belief: Belief,
    tallies: Tallies,
    /// The size that the learner stated, unless marks have refined it.
    stated_size: Option<f64>,
    /// For the two conventional models: the share known in each band, and the families in all.
    shares: [f64; BANDS],
    cutoff: f64,
    fixed: FixedWords,
    /// For the calibrated model, by level.
    chances: [Chance; LEVELS],
}

impl Knowledge {
    pub(crate) fn new(scale: Arc<Scale>, learner: &Learner, model: Model) -> Result<Self> {
        let result = learner.test_result(&scale)?;
        let tallies = estimate::tally(&result);
        let (tested, size) = match result {
            TestResult::Answers(answers) => (scale.responses.believe_answers(&answers), None),
            TestResult::BandScores(scores) => (scale.responses.believe_band_scores(&scores), None),
            TestResult::Size(stated) => (believe_stated(&scale, &stated), Some(stated.size)),
        };
        let shares = std::array::from_fn(|band| match (size, tallies[band]) {
            (Some(size), _) => (size / BAND_SIZE as f64 - band as f64).clamp(0.0, 1.0),
            (None, (_, 0)) if band >= TESTED_BANDS || model == Model::Calibrated => 0.0,
            // An adaptive test skips bands, and only the curve can fill them.
            (None, (_, 0)) => scale
                .known_of(&scale.bands[band], &tested.middle, tested.doubt)
                .min(1.0),
            (None, (correct, asked)) => f64::from(correct) / f64::from(asked),
        });
        let (fixed, marked) = FixedWords::of(&scale.lexicon, learner)?;
        let level = |(word, known)| Some((scale.level(&WordKind::Listed(word))?, known));
        let marked: Vec<_> = marked.into_iter().filter_map(level).collect();
        let belief = marks::refine(tested, &scale, &marked);
        let chance = |level: usize| {
            let logit = belief.middle.logit(level as u8);
            Chance {
                known: scale.curve(belief.doubt).at(logit),
                risk: curve::logistic(-logit),
            }
        };
        Ok(Self {
            chances: std::array::from_fn(chance),
            belief,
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
        let certain = |is_known: bool| Chance::fixed(f64::from(u8::from(is_known)));
        if let Some(is_known) = self.fixed.is_known(word) {
            return certain(is_known);
        }
        let Some(level) = self.scale.level(&word.kind) else {
            return certain(true);
        };
        if self.model == Model::Calibrated {
            return self.chances[usize::from(level)];
        }
        let (WordKind::Listed(root) | WordKind::Built { root, .. }) = word.kind else {
            return certain(false);
        };
        match (self.scale.lexicon.rank(root), self.model) {
            (None, _) => certain(true),
            (Some(rank), Model::Cutoff) => certain(f64::from(rank) <= self.cutoff),
            (Some(rank), _) => Chance::fixed(self.shares[(rank as usize - 1) / BAND_SIZE]),
        }
    }

    /// Ability on one text (the test's doubt plus a topic term), on multiples of `step` logits.
    /// `step` is from 1/64 to 1/2. The conventional models have only ability 0.
    pub fn abilities(&self, step: f64) -> Abilities {
        let weights = match self.model {
            Model::Calibrated => curve::bell(self.spread(), step),
            _ => vec![1.0],
        };
        let first = -((weights.len() / 2) as i32);
        Abilities { first, weights }
    }

    /// The standard deviation of [`Self::abilities`], in logits.
    pub fn spread(&self) -> f64 {
        self.belief.doubt.on_one_text()
    }

    /// The calibrated model's vocabulary size, whichever model gives the chances.
    pub fn estimate(&self) -> Estimate {
        Estimate::new(&self.scale, &self.belief, &self.tallies, self.stated_size)
    }
}

fn believe_stated(scale: &Scale, stated: &Stated) -> Belief {
    /// The normal score of the 95th percentile.
    const EDGE: f64 = 1.645;
    let doubt = stated.doubt;
    let resize = |size| scale.resize(stated.shape, doubt, size);
    let middle = resize(stated.size);
    let [low, high] = match stated.range {
        Some(range) => range.map(resize),
        None => [-EDGE, EDGE].map(|score| middle.shifted(score * doubt.spread())),
    };
    Belief {
        low,
        middle,
        high,
        doubt,
    }
}
