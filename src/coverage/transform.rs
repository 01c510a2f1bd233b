//! One tail probability from the generating function, with no table.
//!
//! Let `G(z) = Π (1 − q + q z^count)` and let `F` be the distribution function. The mean of
//! `G(z) z^−m / (1 − z)` over `L` evenly spaced points on a circle of radius `r < 1` is
//! `Σ F(m + jL) r^jL` over all whole `j`. `r` and `L` are chosen so that only `F(m)` is left. Where
//! many words are in doubt, `G` vanishes at all but a few dozen of the points.

use std::f64::consts::TAU;

use wide::f64x2;

use super::groups::{self, Groups, LARGEST};

/// About the most that rounding moves `G`, as a share of its value on the real axis.
const ROUNDING: f64 = 5e-14;
/// With fewer masses than this, or fewer cells for each point, a table is quicker.
const MIN_MASSES: usize = 200;
const CELLS_PER_POINT: u64 = 6;
/// Pairs of points that are worked on together.
const ABREAST: usize = 3;
/// Bounds the search for the points that matter.
const MAX_POINTS: u64 = 2_000;
/// Counts up to this are used to bound `G`. Higher ones would tighten the bound very little.
const BOUNDING_COUNTS: u64 = 24;
/// No text has a word this often, and a power of `r` takes a 32-bit exponent.
const MAX_COUNT: u64 = 1 << 30;

/// How many times the answer's scale the terms may be. Any error in `G` grows as much.
pub(super) fn most_magnified(tolerance: f64) -> f64 {
    (tolerance / (4.0 * ROUNDING)).clamp(1.0, 1e5)
}

/// The probability that at most `limit` running words are unknown, if this way suits the words.
pub(super) fn probability(groups: &Groups, limit: u64, tolerance: f64) -> Option<f64> {
    if groups.size() < MIN_MASSES {
        return None;
    }
    let circle = Circle::new(groups, limit, tolerance)?;
    let floor = super::floor(tolerance, groups.size());
    let mut powers = Powers::new(&circle);
    let mut product = vec![Pair::ONE; powers.current.len()];
    let radius = (-circle.shrink).exp();
    // Unknown running words that are as good as certain, which are taken out of `G`.
    let mut certain = 0;
    let (mut buffer, mut step) = ([0.0; LARGEST + 1], 1.0);
    for (count, masses) in groups.iter() {
        step *= radius.powi((count - powers.exponent) as i32);
        let (mut scale, mut whole) = (1.0, 0.0);
        for (term, mass) in buffer.iter_mut().zip(masses) {
            *term = mass * scale;
            whole += *term;
            scale *= step;
        }
        let terms = &buffer[..masses.len()];
        let first = terms.iter().position(|&term| term > floor * whole)?;
        certain += first as u64 * count;
        multiply(&mut product, powers.raise_to(count), &terms[first..]);
    }

    let Some(room) = limit.checked_sub(certain) else {
        return Some(0.0);
    };
    let points = powers.squares[0].clone();
    powers.restart();
    let mut sum = 0.0;
    for (at, turned) in powers.raise_to(room).iter().enumerate() {
        let gap = Pair {
            re: f64x2::ONE - points[at].re * radius,
            im: points[at].im * -radius,
        };
        let divisor = turned.times(gap);
        let real = product[at].re * divisor.re + product[at].im * divisor.im;
        let [even, odd] = (real / (gap.re * gap.re + gap.im * gap.im)).to_array();
        // Each point but the first also stands for its mirror image.
        sum += if at == 0 { even } else { 2.0 * even } + 2.0 * odd;
    }
    let scale = (circle.shrink * limit as f64).exp() / circle.period as f64;
    Some((sum * scale).clamp(0.0, 1.0))
}

struct Circle {
    /// `L`.
    period: u64,
    /// `−ln r`.
    shrink: f64,
    /// How many points, from angle 0 on, have a `G` that matters.
    points: u64,
}

impl Circle {
    fn new(groups: &Groups, limit: u64, tolerance: f64) -> Option<Self> {
        // `r^L = e^−damping`. Each of three things left out (the terms with `j > 0`, those with
        // `j < 0`, and the points not visited) is worth at most that.
        let damping = (6.0 / tolerance).ln();
        let (mut mean, mut spread) = (0.0, 0.0);
        let mut variances = [0.0; BOUNDING_COUNTS as usize];
        for (count, masses) in groups.iter() {
            let (unknown, variance) = groups::moments(masses);
            mean += count as f64 * unknown;
            // A word that is likelier than not to be unknown counts for 1/4, which this exceeds.
            spread += (count as f64).powi(2) * (0.75 * variance + 0.25 * unknown);
            match count {
                ..=BOUNDING_COUNTS => variances[count as usize - 1] += variance,
                MAX_COUNT.. => return None,
                _ => {}
            }
        }
        // The lower tail is sub-Gaussian with variance `spread`, so F(m − L) ≤ e^(−2 × damping).
        let headroom = limit as f64 - mean;
        let unaliased = (headroom + (4.0 * damping * spread).sqrt()).min(limit as f64 + 1.0);
        // The same bound keeps the terms under e^growth.
        let growth = |shrink: f64| shrink * (headroom + shrink * spread / 2.0);
        let most_growth = most_magnified(tolerance).ln();
        let most_shrink =
            ((headroom * headroom + 2.0 * spread * most_growth).sqrt() - headroom) / spread;
        let period = unaliased.max(damping / most_shrink).ceil();
        let shrink = damping / period;
        // Past this, G would underflow.
        if !(shrink * mean.max(limit as f64) < 600.0 && (1.0..1e9).contains(&period)) {
            return None;
        }
        let mut circle = Self {
            period: period as u64,
            shrink,
            points: (limit / CELLS_PER_POINT).min(MAX_POINTS),
        };
        circle.points = circle.points_needed(variances, damping + growth(shrink).max(0.0))?;
        Some(circle)
    }

    /// At angle ω, `ln |G|` is lower than at 0 by at least `Σ variance × r^count × (1 − cos count ω)`.
    fn points_needed(
        &self,
        mut variances: [f64; BOUNDING_COUNTS as usize],
        fall: f64,
    ) -> Option<u64> {
        let (radius, mut scale) = ((-self.shrink).exp(), 1.0);
        for variance in &mut variances {
            scale *= radius;
            *variance *= scale;
        }
        // The share of words that occur once rises all the way round, so it alone ends the search.
        if variances[0] < fall {
            return None;
        }
        let mut needed: u64 = 1;
        for (point, cos) in (1..self.period / 2).zip(cosines(self.angle(1).cos())) {
            if variances[0] * (1.0 - cos) >= fall {
                let whole_blocks = needed.next_multiple_of(2 * ABREAST as u64);
                return (whole_blocks < self.period / 2).then_some(whole_blocks);
            }
            let mut least_fall = 0.0;
            let has_vanished = variances.iter().zip(cosines(cos)).any(|(variance, cos)| {
                least_fall += variance * (1.0 - cos);
                least_fall >= fall
            });
            if !has_vanished {
                needed = point + 1;
            }
            if needed > self.points || point > 20 * self.points {
                break;
            }
        }
        None
    }

    fn angle(&self, steps: u64) -> f64 {
        TAU * steps as f64 / self.period as f64
    }
}

/// The cosines of an angle, of twice that angle, and so on.
fn cosines(first: f64) -> impl Iterator<Item = f64> {
    let next =
        move |&(before, current): &(f64, f64)| Some((current, 2.0 * first * current - before));
    std::iter::successors(Some((1.0, first)), next).map(|pair| pair.1)
}

/// Two complex numbers, one in each lane.
#[derive(Clone, Copy)]
struct Pair {
    re: f64x2,
    im: f64x2,
}

impl Pair {
    const ONE: Self = Self {
        re: f64x2::ONE,
        im: f64x2::ZERO,
    };

    fn times(self, other: Self) -> Self {
        Self {
            re: self.re * other.re - self.im * other.im,
            im: self.re * other.im + self.im * other.re,
        }
    }
}

/// The circle's points, at radius 1, raised to one count after another.
struct Powers {
    /// The points to the powers 1, 2, 4 and so on.
    squares: Vec<Vec<Pair>>,
    current: Vec<Pair>,
    exponent: u64,
}

impl Powers {
    fn new(circle: &Circle) -> Self {
        let pair = |first: u64| {
            let [a, b] = [first, first + 1].map(|point| circle.angle(point).sin_cos());
            Pair {
                re: f64x2::from_array([a.1, b.1]),
                im: f64x2::from_array([a.0, b.0]),
            }
        };
        let points: Vec<_> = (0..circle.points).step_by(2).map(pair).collect();
        Self {
            current: vec![Pair::ONE; points.len()],
            squares: vec![points],
            exponent: 0,
        }
    }

    fn restart(&mut self) {
        self.current.fill(Pair::ONE);
        self.exponent = 0;
    }

    fn raise_to(&mut self, exponent: u64) -> &[Pair] {
        let gap = exponent - self.exponent;
        for bit in 0..(u64::BITS - gap.leading_zeros()) as usize {
            if bit == self.squares.len() {
                let squared = self.squares[bit - 1].iter().map(|z| z.times(*z));
                self.squares.push(squared.collect());
            }
            if gap >> bit & 1 == 1 {
                for (power, factor) in self.current.iter_mut().zip(&self.squares[bit]) {
                    *power = power.times(*factor);
                }
            }
        }
        self.exponent = exponent;
        &self.current
    }
}

/// Multiplies by a real polynomial at each point of the unit circle, by Clenshaw's recurrence.
fn multiply(product: &mut [Pair], points: &[Pair], terms: &[f64]) {
    let Some((&constant, terms)) = terms.split_first() else {
        return;
    };
    // Each step waits for the one before, so several points take their steps side by side.
    let blocks = product.as_chunks_mut::<ABREAST>().0.iter_mut();
    for (product, points) in blocks.zip(points.as_chunks::<ABREAST>().0) {
        let twice_cos = points.map(|point| point.re + point.re);
        let (mut next, mut after) = ([f64x2::ZERO; ABREAST], [f64x2::ZERO; ABREAST]);
        for &term in terms.iter().rev() {
            let step = |at: usize| twice_cos[at] * next[at] + (f64x2::splat(term) - after[at]);
            (next, after) = (std::array::from_fn(step), next);
        }
        for at in 0..ABREAST {
            product[at] = product[at].times(Pair {
                re: points[at].re * next[at] + (f64x2::splat(constant) - after[at]),
                im: points[at].im * next[at],
            });
        }
    }
}
