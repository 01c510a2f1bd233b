use super::TOLERANCE;
use crate::Result;

/// The most that an average over many abilities can be off by.
const AVERAGE_TOLERANCE: f64 = 3e-10;

/// A learner's ability as weights on a grid: `weights[k]` is at `(first + k) * step`.
#[derive(Debug, Clone)]
pub struct Mixture {
    pub first: i32,
    pub step: f64,
    pub weights: Vec<f64>,
}

impl Mixture {
    /// Each ability with its weight.
    pub fn nodes(&self) -> impl Iterator<Item = (f64, f64)> {
        (self.weights.iter().enumerate()).map(|(node, &weight)| (self.ability(node), weight))
    }

    /// The ability that has `share` of the weight below it.
    pub fn quantile(&self, share: f64) -> f64 {
        let mut below = 0.0;
        for (ability, weight) in self.nodes() {
            if below + weight > share {
                return ability + self.step * ((share - below) / weight - 0.5);
            }
            below += weight;
        }
        self.ability(self.weights.len() - 1)
    }

    /// How far from 0 an ability can be.
    pub fn reach(&self) -> f64 {
        f64::max(
            self.ability(0).abs(),
            self.ability(self.weights.len() - 1).abs(),
        )
    }

    fn ability(&self, node: usize) -> f64 {
        f64::from(self.first + node as i32) * self.step
    }

    /// The average over abilities of `len` probabilities, each of which rises with ability.
    ///
    /// The grid is halved again and again. A run of it is skipped once the values at its two ends
    /// are so close, or its weight so small, that nothing between could matter. For the same
    /// reason `probabilities` is given a tolerance with each ability, which is wider for a light run.
    pub fn average(
        &self,
        len: usize,
        probabilities: &mut dyn FnMut(f64, f64) -> Result<Vec<f64>>,
    ) -> Result<Vec<f64>> {
        let mut average = vec![0.0; len];
        let mut add = |values: &[f64], weight: f64| {
            for (sum, value) in average.iter_mut().zip(values) {
                *sum = (*sum + weight * value).min(1.0);
            }
        };
        let share = (AVERAGE_TOLERANCE / (2 * self.weights.len()) as f64).min(TOLERANCE);
        let mut runs = vec![(0..self.weights.len(), vec![0.0; len], vec![1.0; len])];
        while let Some((run, below, above)) = runs.pop() {
            let weight: f64 = self.weights[run.clone()].iter().sum();
            let rise = (below.iter().zip(&above)).fold(0.0, |most, (a, b)| f64::max(most, b - a));
            if weight * rise <= share * run.len() as f64 {
                // The end that was computed, so that a certain 0 or 1 stays exact.
                add(if run.start == 0 { &above } else { &below }, weight);
                continue;
            }
            let middle = run.start.midpoint(run.end);
            let values = probabilities(self.ability(middle), share / weight)?;
            add(&values, self.weights[middle]);
            runs.push((run.start..middle, below, values.clone()));
            runs.push((middle + 1..run.end, values, above));
        }
        Ok(average)
    }
}
