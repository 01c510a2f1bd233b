//! What we believe about a learner's ability, as three quantiles.

use super::curve::{self, HIGHEST, LOWEST, Row, TOPIC_SPREAD};

/// The normal score of the 95th percentile.
const EDGE: f64 = 1.645;
/// The spread beyond the outer quantiles, in logits. It is fixed, because a tail that followed the
/// inner slope would move down when the median moved up.
const TAIL_SPREAD: f64 = 0.4;
/// The doubt about a size that comes with no range, in logits: about that of the full test.
const GIVEN_SPREAD: f64 = 0.35;
/// The gap between the normal scores that stand for the whole distribution.
const NODE_GAP: f64 = 0.25;

/// The 5th, 50th and 95th percentiles of ability. Raising any of them raises every figure.
#[derive(Debug, Clone, Copy)]
pub struct Ability {
    pub low: f64,
    pub middle: f64,
    pub high: f64,
}

/// Ability on one text, as weights on a grid: `weights[k]` is at `(first + k) * step`.
#[derive(Debug, Clone, PartialEq)]
pub struct Abilities {
    pub first: i32,
    pub weights: Vec<f64>,
}

impl Ability {
    /// The ability whose expected size is `size`, where `sizes` gives the size at each ability.
    pub fn of_size(sizes: &Row, size: f64, range: Option<[f64; 2]>) -> Self {
        let edges = range.map(|range| {
            range.map(|edge| {
                curve::solve(LOWEST, HIGHEST, &|at| curve::interpolate(sizes, at) - edge)
            })
        });
        let around = |middle: f64| {
            let reach = EDGE * GIVEN_SPREAD;
            let [low, high] = edges.unwrap_or([middle - reach, middle + reach]);
            Self {
                low: low.min(middle),
                middle,
                high: high.max(middle),
            }
        };
        let weights = curve::bell(1.0, NODE_GAP);
        let excess = |middle| around(middle).weighted_mean(sizes, &weights) - size;
        around(curve::solve(LOWEST, HIGHEST, &excess))
    }

    pub fn map(self, change: &dyn Fn(f64) -> f64) -> Self {
        let [low, middle, high] = [self.low, self.middle, self.high].map(change);
        Self { low, middle, high }
    }

    /// The expected value of something that depends on ability.
    pub fn mean(&self, row: &[f64]) -> f64 {
        self.weighted_mean(row, &curve::bell(1.0, NODE_GAP))
    }

    /// This belief plus the topic term, on multiples of `step`.
    pub fn on_one_text(&self, step: f64) -> Abilities {
        let nodes = curve::bell(1.0, NODE_GAP);
        let position = |node| self.node(node, nodes.len()) / step;
        let first = position(0).floor();
        let mut own = vec![0.0; (position(nodes.len() - 1) - first) as usize + 2];
        for (node, weight) in nodes.iter().enumerate() {
            let at = position(node) - first;
            own[at as usize] += weight * (1.0 - at.fract());
            own[at as usize + 1] += weight * at.fract();
        }
        // Sharing a node between two grid points has already added step² / 6 to the variance.
        let variance = TOPIC_SPREAD * TOPIC_SPREAD - step * step / 6.0;
        let topics = curve::bell(variance.sqrt(), step);
        let mut weights = vec![0.0; own.len() + topics.len() - 1];
        for (at, weight) in own.into_iter().enumerate() {
            curve::add_scaled(&mut weights[at..], &topics, weight);
        }
        let first = first as i32 - (topics.len() / 2) as i32;
        Abilities { first, weights }
    }

    fn weighted_mean(&self, row: &[f64], weights: &[f64]) -> f64 {
        let value = |node| curve::interpolate(row, self.node(node, weights.len()));
        (0..weights.len())
            .map(|node| weights[node] * value(node))
            .sum()
    }

    /// The ability at one of `count` evenly spaced normal scores.
    fn node(&self, node: usize, count: usize) -> f64 {
        let score = (node as f64 - (count / 2) as f64) * NODE_GAP;
        let inner = score.clamp(-EDGE, EDGE);
        let edge = if score < 0.0 { self.low } else { self.high };
        self.middle + (edge - self.middle) * inner.abs() / EDGE + (score - inner) * TAIL_SPREAD
    }
}
