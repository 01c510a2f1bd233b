//! The chance of knowing a word as a curve in ability, and the grid on which it is tabulated.

/// Difficulties and tabulated abilities are whole multiples of this many logits.
pub const STEP: f64 = 0.25;
/// Difficulties are stored as a number of steps below this, called a level.
pub const LEVELS: usize = 128;
/// Grid points below the easiest level: far enough to know no word at all.
const MARGIN: usize = 32;
pub const POINTS: usize = MARGIN + LEVELS;

/// A value for each ability on the grid.
pub type Row = [f64; POINTS];

pub fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

/// The ability at a position on the grid.
pub fn ability_at(position: f64) -> f64 {
    (position - MARGIN as f64) * STEP
}

/// The point within `reach` of 0 at which a rising function crosses zero, or the nearer end.
pub fn solve(reach: f64, rising: &dyn Fn(f64) -> f64) -> f64 {
    let (mut at, mut stride) = (0.0, reach / 2.0);
    for _ in 0..20 {
        at += if rising(at) < 0.0 { stride } else { -stride };
        stride /= 2.0;
    }
    at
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
    /// The index at which ability equals difficulty.
    const CENTRE: usize = MARGIN + LEVELS - 1;

    /// The logistic curve, averaged over an ability that strays by `spread`.
    pub fn known(spread: f64) -> Self {
        let weights = bell(spread, STEP);
        let first = -((Self::CENTRE + weights.len() / 2) as f64);
        let sharp: Vec<f64> = (0..POINTS + LEVELS + weights.len() - 2)
            .map(|at| logistic((first + at as f64) * STEP))
            .collect();
        Self(
            sharp
                .windows(weights.len())
                .map(|near| dot(near, &weights).min(1.0))
                .collect(),
        )
    }

    pub fn map(&self, change: &dyn Fn(f64) -> f64) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    /// The values for a word of this level, at each ability on the grid.
    pub fn row(&self, level: u8) -> &[f64] {
        &self.0[LEVELS - 1 - usize::from(level)..][..POINTS]
    }

    /// The value at any logit, along a straight line between grid points.
    pub fn at(&self, logit: f64) -> f64 {
        let position = (logit / STEP + Self::CENTRE as f64).clamp(0.0, (self.0.len() - 2) as f64);
        let below = position as usize;
        self.0[below] + (position - below as f64) * (self.0[below + 1] - self.0[below])
    }
}

pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// Adds `weight` times `row` to `sum`.
pub fn add_scaled(sum: &mut [f64], row: &[f64], weight: f64) {
    for (total, value) in sum.iter_mut().zip(row) {
        *total += weight * value;
    }
}
