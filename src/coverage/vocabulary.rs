use super::classes::Classes;
use super::table::{Bounds, Table};
use super::{Mixture, TOLERANCE};
use crate::Result;

/// A word's chance of being unknown, as `1 / (base + slope × e^ability)`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Risk {
    base: f64,
    slope: f64,
}

impl Risk {
    /// Known with this probability at any ability.
    pub fn fixed(known: f64) -> Self {
        let base = 1.0 / (1.0 - known);
        Self { base, slope: 0.0 }
    }

    /// Known with probability `logistic(ability − difficulty)`.
    pub fn logistic(difficulty: f64) -> Self {
        let slope = (-difficulty).exp();
        Self { base: 1.0, slope }
    }

    pub fn depends_on_ability(self) -> bool {
        self.slope > 0.0
    }

    /// The chance of being unknown, given `e^ability`.
    pub fn at(self, odds: f64) -> f64 {
        1.0 / (self.base + self.slope * odds)
    }
}

/// The words of one text: how often each occurs, and its risk of being unknown.
pub struct Vocabulary {
    counts: Vec<u64>,
    risks: Vec<Risk>,
    classes: Classes,
    risks_by_class: Vec<Risk>,
}

impl Vocabulary {
    pub fn new(counts: Vec<u64>, risks: Vec<Risk>) -> Self {
        let classes = Classes::new(&counts, |word| risks[word].base.is_finite());
        let risks_by_class = classes.words().map(|word| risks[word]).collect();
        Self {
            counts,
            risks,
            classes,
            risks_by_class,
        }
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
        self.classes.words().map(|word| word as u32).collect()
    }

    /// The same text once these words are known.
    pub fn after_learning(&self, words: &[u32]) -> Self {
        let mut risks = self.risks.clone();
        for &word in words {
            risks[word as usize] = Risk::fixed(1.0);
        }
        Self::new(self.counts.clone(), risks)
    }

    /// The probability that at most `limit` running words are unknown.
    pub fn probability(&self, limit: u64, mixture: &Mixture) -> Result<f64> {
        let at = |ability| self.classes.probability(&self.unknown(ability), limit);
        Ok(mixture.average(1, &mut |ability| Ok(vec![at(ability)?]))?[0])
    }

    /// Entry k is the probability of staying within `limit` once the first k `words` are known.
    pub fn learning_curve(&self, words: &[u32], limit: u64, mixture: &Mixture) -> Result<Vec<f64>> {
        let rest = self.after_learning(words);
        let slack = TOLERANCE / (2 * words.len() + 1) as f64;
        // Taking a word out of a table is unstable, so start from the end and put words back.
        mixture.average(words.len() + 1, &mut |ability| {
            let mut table = rest.table(ability, limit, TOLERANCE)?;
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
        let (mut mean, mut variance) = (0.0, 0.0);
        for (count, unknown) in self.classes.split(&self.unknown(ability)) {
            let (sum, squares) = (unknown.iter()).fold((0.0, 0.0), |(a, b), q| (a + q, b + q * q));
            mean += count as f64 * sum;
            variance += (count as f64).powi(2) * (sum - squares);
        }
        (mean, variance)
    }

    pub(super) fn table(&self, ability: f64, limit: u64, tolerance: f64) -> Result<Table> {
        self.classes.table(&self.unknown(ability), limit, tolerance)
    }

    fn unknown(&self, ability: f64) -> Vec<f64> {
        let odds = ability.exp();
        self.risks_by_class
            .iter()
            .map(|risk| risk.at(odds))
            .collect()
    }
}
