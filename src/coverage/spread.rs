use super::{TOLERANCE, Vocabulary};
use crate::Result;

/// The probability that the spread may leave out at each ability. No plot or interval shows it.
const PLOT_TOLERANCE: f64 = 2e-4;
/// Past this many running words, uncertainty about ability far outweighs the shape of the
/// distribution at any one ability, and a normal curve stands in for each.
const MAX_TABULATED: u64 = 4_000;
/// The share of probability that a histogram leaves off each side.
const HIDDEN_TAIL: f64 = 0.001;
const MAX_BARS: usize = 120;

/// The whole distribution of coverage.
pub struct Spread {
    total: u64,
    /// Entry k is the probability of k unknown running words.
    masses: Vec<f64>,
}

/// `mass[k]` is the probability that coverage is at least `from + k × step`, and below the next.
#[derive(Debug, Clone, PartialEq)]
pub struct Histogram {
    pub from: f64,
    pub step: f64,
    pub mass: Vec<f64>,
}

impl Spread {
    pub fn new(vocabulary: &Vocabulary) -> Result<Self> {
        let (total, mixture) = (vocabulary.total(), vocabulary.mixture());
        let nodes = mixture.weights.len();
        let mut masses = Vec::new();
        let mut add = |unknown: u64, mass: f64| {
            let cell = unknown as usize;
            if masses.len() <= cell {
                masses.resize(cell + 1, 0.0);
            }
            masses[cell] += mass;
        };
        for (ability, weight) in mixture.nodes() {
            let tolerance = if nodes == 1 {
                TOLERANCE
            } else {
                PLOT_TOLERANCE / weight
            };
            if tolerance >= 1.0 {
                continue;
            }
            if nodes == 1 || total <= MAX_TABULATED {
                let table = vocabulary.table(ability, total, tolerance)?;
                let scale = weight / table.up_to(total);
                table
                    .masses()
                    .for_each(|(unknown, mass)| add(unknown, scale * mass));
            } else {
                normal_masses(vocabulary.moments(ability), total, weight, &mut add);
            }
        }
        let sum: f64 = masses.iter().sum();
        masses.iter_mut().for_each(|mass| *mass /= sum);
        Ok(Self { total, masses })
    }

    /// The least coverage that has at least `share` of the probability at or below it.
    pub fn quantile(&self, share: f64) -> f64 {
        self.coverage(self.unknown_at(share))
    }

    pub fn histogram(&self) -> Histogram {
        let (fewest, most) = (
            self.unknown_at(1.0 - HIDDEN_TAIL),
            self.unknown_at(HIDDEN_TAIL),
        );
        let width = (most - fewest + 1).div_ceil(MAX_BARS);
        Histogram {
            from: self.coverage(most),
            step: width as f64 / self.total as f64,
            mass: (self.masses[fewest..=most].rchunks(width))
                .map(|bar| bar.iter().sum())
                .collect(),
        }
    }

    fn unknown_at(&self, share: f64) -> usize {
        let mut worse = 0.0;
        let reaches = |mass: &f64| {
            worse += mass;
            worse >= share
        };
        self.masses.iter().rposition(reaches).unwrap_or(0)
    }

    fn coverage(&self, unknown: usize) -> f64 {
        (self.total - unknown as u64) as f64 / self.total as f64
    }
}

/// Spreads `weight` over the totals as a normal curve, with what falls outside put at the ends.
fn normal_masses(moments: (f64, f64), total: u64, weight: f64, add: &mut impl FnMut(u64, f64)) {
    let (mean, variance) = (moments.0, moments.1.max(0.25));
    let reach = 4.5 * variance.sqrt();
    let (first, last) = ((mean - reach) as i64, (mean + reach) as i64 + 1);
    // Each density is the last one times a ratio, which itself shrinks by a constant factor.
    let offset = first as f64 - mean;
    let mut density = weight * (-offset * offset / (2.0 * variance)).exp()
        / (std::f64::consts::TAU * variance).sqrt();
    let mut ratio = (-(offset + 0.5) / variance).exp();
    let shrink = (-1.0 / variance).exp();
    for unknown in first..=last {
        add(unknown.clamp(0, total as i64) as u64, density);
        density *= ratio;
        ratio *= shrink;
    }
}
