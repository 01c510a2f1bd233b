//! The chance of knowing a word as a curve in ability, and the grid on which it is tabulated.

/// Difficulties and tabulated abilities are whole multiples of this many logits.
pub const STEP: f64 = 1.0 / 8.0;
/// Difficulties are stored as a `u8` of steps.
pub const LEVELS: usize = 256;
/// Grid points beyond the easiest and the hardest level: far enough to know none, or all.
const MARGIN: usize = 80;
pub const POINTS: usize = LEVELS + 2 * MARGIN;
pub const LOWEST: f64 = -(MARGIN as f64) * STEP;
pub const HIGHEST: f64 = LOWEST + (POINTS - 1) as f64 * STEP;

/// How far ability on one text strays from the learner's own, as a standard deviation in logits.
/// Lower gives coverage intervals that miss; higher keeps every probability near a half.
pub const TOPIC_SPREAD: f64 = 0.6;

/// A value for each ability on the grid.
pub type Row = [f64; POINTS];

pub fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

/// The ability at a position on the grid.
pub fn ability_at(position: f64) -> f64 {
    LOWEST + position * STEP
}

/// Reads a row at any ability, along a straight line between grid points.
pub fn interpolate(row: &[f64], ability: f64) -> f64 {
    let position = (ability.clamp(LOWEST, HIGHEST) - LOWEST) / STEP;
    let below = (position as usize).min(POINTS - 2);
    row[below] + (position - below as f64) * (row[below + 1] - row[below])
}

/// The point between `low` and `high` at which a rising function crosses zero, or the nearer end.
pub fn solve(mut low: f64, mut high: f64, rising: &dyn Fn(f64) -> f64) -> f64 {
    for _ in 0..36 {
        let middle = (low + high) / 2.0;
        if rising(middle) < 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    (low + high) / 2.0
}

/// A normal distribution with mean 0, cut at four deviations, as weights `step` apart.
pub fn bell(spread: f64, step: f64) -> Vec<f64> {
    let reach = (4.0 * spread / step).ceil() as i32;
    let mut weights: Vec<f64> = (-reach..=reach)
        .map(|at| f64::from(at) * step / spread)
        .map(|z| (-z * z / 2.0).exp())
        .collect();
    let total: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}

/// A function of ability minus difficulty, tabulated so that each level's row is one slice.
pub struct Curve(Vec<f64>);

impl Curve {
    /// The chance of knowing a word, averaged over topics.
    pub fn known() -> Self {
        let topics = bell(TOPIC_SPREAD, STEP);
        let first = ability_at(-((LEVELS - 1 + topics.len() / 2) as f64));
        let on_one_text: Vec<f64> = (0..POINTS + LEVELS + topics.len() - 2)
            .map(|at| logistic(first + at as f64 * STEP))
            .collect();
        let average = |chances: &[f64]| chances.iter().zip(&topics).map(|(p, w)| p * w).sum();
        Self(on_one_text.windows(topics.len()).map(average).collect())
    }

    pub fn map(&self, change: fn(f64) -> f64) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    /// The values for a word of this level, at each ability on the grid.
    pub fn row(&self, level: u8) -> &[f64] {
        &self.0[LEVELS - 1 - usize::from(level)..][..POINTS]
    }
}

/// Adds `weight` times `row` to `sum`.
pub fn add_scaled(sum: &mut [f64], row: &[f64], weight: f64) {
    for (total, value) in sum.iter_mut().zip(row) {
        *total += weight * value;
    }
}
