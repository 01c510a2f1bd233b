use super::groups::{self, Groups};
use super::table::{Bounds, Table};
use super::{Mixture, TOLERANCE};
use crate::Result;

/// A shift multiplies a group's masses by up to `e^this`, which an `f64` must hold.
const MAX_SHIFT: f64 = 640.0;
/// A mass under this is still nothing after any shift.
const LEAST_MASS: f64 = 1e-300;

/// A word's chance of being unknown at ability 0. Ability adds to the log-odds of knowing it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Risk(pub f64);

impl Risk {
    /// The chance of being unknown, given `e^ability`.
    pub fn at(self, odds: f64) -> f64 {
        self.0 / (self.0 + (1.0 - self.0) * odds)
    }
}

/// The words of one text for one learner: how often each occurs, its risk of being unknown, and the
/// abilities to average over.
pub struct Vocabulary {
    counts: Vec<u64>,
    risks: Vec<Risk>,
    mixture: Mixture,
    /// At ability 0.
    groups: Groups,
}

impl Vocabulary {
    pub fn new(counts: Vec<u64>, risks: Vec<Risk>, mixture: Mixture) -> Self {
        let size = ((MAX_SHIFT / mixture.reach()) as usize).clamp(1, groups::LARGEST);
        Self {
            groups: Groups::new(&counts, |word| risks[word].0, size, LEAST_MASS),
            counts,
            risks,
            mixture,
        }
    }

    pub fn mixture(&self) -> &Mixture {
        &self.mixture
    }

    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    pub fn risks(&self) -> &[Risk] {
        &self.risks
    }

    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The words that might be unknown.
    pub fn in_doubt(&self) -> Vec<u32> {
        let words = (0..).zip(&self.risks);
        (words.filter(|(_, risk)| risk.0 > 0.0).map(|word| word.0)).collect()
    }

    /// The same text once these words are known.
    pub fn after_learning(&self, words: &[u32]) -> Self {
        let mut risks = self.risks.clone();
        for &word in words {
            risks[word as usize] = Risk(0.0);
        }
        Self::new(self.counts.clone(), risks, self.mixture.clone())
    }

    /// The probability that at most `limit` running words are unknown.
    pub fn probability(&self, limit: u64) -> Result<f64> {
        let mut at = |ability, tolerance| {
            let groups = self.groups_at(ability, tolerance);
            Ok(vec![super::within_limit(&groups, limit, tolerance)?])
        };
        Ok(self.mixture.average(1, &mut at)?[0])
    }

    /// Entry k is the probability of staying within `limit` once the first k `words` are known.
    pub fn learning_curve(&self, words: &[u32], limit: u64) -> Result<Vec<f64>> {
        let rest = self.after_learning(words);
        // Taking a word out of a table is unstable, so start from the end and put words back.
        (self.mixture).average(words.len() + 1, &mut |ability, tolerance| {
            let slack = tolerance / (4 * words.len() + 1) as f64;
            let mut table = rest.table(ability, limit, tolerance / 2.0)?;
            let mut curve = vec![0.0; words.len() + 1];
            curve[words.len()] = table.up_to(limit);
            let odds = ability.exp();
            for (place, &word) in words.iter().enumerate().rev() {
                let (count, unknown) = (
                    self.counts[word as usize],
                    self.risks[word as usize].at(odds),
                );
                let lost = unknown * table.within_step_of(limit, count);
                table.add(&[1.0 - unknown, unknown], 0, count, Bounds { limit, slack })?;
                if table.cells().is_empty() {
                    break;
                }
                curve[place] = (curve[place + 1] - lost).max(0.0);
            }
            Ok(curve)
        })
    }

    /// The mean and variance of the unknown running words at one ability.
    pub fn moments(&self, ability: f64) -> (f64, f64) {
        self.groups_at(ability, TOLERANCE).moments()
    }

    pub(super) fn table(&self, ability: f64, limit: u64, tolerance: f64) -> Result<Table> {
        // A table magnifies nothing, so its groups may shed more.
        let floor = tolerance / (2 * self.groups.size().max(1)) as f64;
        Table::of(&self.groups.shifted(ability, floor), limit, tolerance / 2.0)
    }

    fn groups_at(&self, ability: f64, tolerance: f64) -> Groups {
        let floor = super::floor(tolerance, self.groups.size());
        self.groups.shifted(ability, floor)
    }
}
