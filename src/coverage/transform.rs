//! One tail probability from the generating function, with no table.
//!
//! Let `G(z) = Π (1 − q + q z^count)` and let `F` be the distribution function. The mean of
//! `G(z) z^−m / (1 − z)` over `L` evenly spaced points on a circle of radius `r < 1` is
//! `Σ F(m + jL) r^jL` over all whole `j`. `r` and `L` are chosen so that only `F(m)` is left. Where
//! many words are in doubt, `G` vanishes at all but a few dozen of the points.

use std::f64::consts::TAU;

use wide::f64x2;

use super::classes::{Classes, HANDFUL, handful};

/// `r^L = e^−DAMPING`. Each of the three things left out (the terms with `j > 0`, those with
/// `j < 0`, and the points not visited) is worth at most that, a third of the tolerance.
const DAMPING: f64 = 29.0;
/// The terms are up to `e^(this + 4)` times the answer's scale, and so is their rounding.
const MAX_GROWTH: f64 = 2.0;
/// With fewer words in doubt or more points than these, a table is quicker.
const MIN_WORDS: usize = 400;
const MAX_POINTS: usize = 160;
/// Counts up to this are used to bound `G`. Higher ones would tighten the bound very little.
const BOUNDING_COUNTS: usize = 24;

/// The probability that at most `limit` running words are unknown, if this way suits the words.
pub(super) fn probability(classes: &Classes, unknown: &[f64], limit: u64) -> Option<f64> {
    if unknown.len() < MIN_WORDS {
        return None;
    }
    let circle = Circle::new(classes, unknown, limit)?;
    let mut powers = Powers::new(&circle);
    let mut product = vec![Pair::ONE; powers.current.len()];
    for (count, unknown) in classes.split(unknown) {
        let points = powers.raise_to(count);
        let radius = (-circle.shrink * count as f64).exp();
        for words in unknown.chunks(HANDFUL) {
            let mut terms = handful(words);
            let mut scale = 1.0;
            for term in &mut terms[1..] {
                scale *= radius;
                *term *= scale;
            }
            // A length that is known when compiling keeps the terms in registers.
            match words.len() {
                1 => multiply(&mut product, points, &terms[..2]),
                2..=4 => multiply(&mut product, points, &terms[..5]),
                _ => multiply(&mut product, points, &terms),
            }
        }
    }

    let radius = (-circle.shrink).exp();
    let mut sum = 0.0;
    for point in 0..circle.points {
        let (pair, lane) = (product[point / 2], point % 2);
        let (re, im) = (pair.re.to_array()[lane], pair.im.to_array()[lane]);
        let (sin, cos) = circle
            .angle(point as u64 * (limit % circle.period))
            .sin_cos();
        let (re, im) = (re * cos + im * sin, im * cos - re * sin);
        let (sin, cos) = circle.angle(point as u64).sin_cos();
        let (gap_re, gap_im) = (1.0 - radius * cos, -radius * sin);
        let term = (re * gap_re + im * gap_im) / (gap_re * gap_re + gap_im * gap_im);
        // Each point but the first also stands for its mirror image.
        sum += if point == 0 { term } else { 2.0 * term };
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
    points: usize,
}

impl Circle {
    fn new(classes: &Classes, unknown: &[f64], limit: u64) -> Option<Self> {
        let (mut mean, mut spread) = (0.0, 0.0);
        let mut variances = [0.0; BOUNDING_COUNTS];
        for (count, unknown) in classes.split(unknown) {
            let (mut sum, mut variance, mut lower_variance) = (0.0, 0.0, 0.0);
            for &chance in unknown {
                let own = chance * (1.0 - chance);
                sum += chance;
                variance += own;
                lower_variance += if chance < 0.5 { own } else { 0.25 };
            }
            mean += count as f64 * sum;
            spread += (count as f64).powi(2) * lower_variance;
            if count <= BOUNDING_COUNTS as u64 {
                variances[count as usize - 1] = variance;
            }
        }
        // The lower tail is sub-Gaussian with variance `spread`, so F(m − L) ≤ e^(−2 × DAMPING).
        let headroom = (limit as f64 - mean).max(0.0);
        let period =
            (headroom + (4.0 * DAMPING * spread).sqrt()).max(headroom * DAMPING / MAX_GROWTH);
        let shrink = DAMPING / period.ceil();
        // Past this, G would underflow.
        if !(shrink * mean.max(limit as f64) < 600.0 && period < 1e9) {
            return None;
        }
        let mut circle = Self {
            period: period.ceil() as u64,
            shrink,
            points: 0,
        };
        let growth = shrink * (limit as f64 - mean) + shrink * shrink * spread / 2.0;
        circle.points = circle.points_needed(variances, DAMPING + growth.max(0.0))?;
        Some(circle)
    }

    /// At angle ω, `ln |G|` is lower than at 0 by at least `Σ variance × r^count × (1 − cos count ω)`.
    fn points_needed(&self, mut variances: [f64; BOUNDING_COUNTS], fall: f64) -> Option<usize> {
        let (radius, mut scale) = ((-self.shrink).exp(), 1.0);
        for variance in &mut variances {
            scale *= radius;
            *variance *= scale;
        }
        // The share of words that occur once rises all the way round, so it alone ends the search.
        if variances[0] < fall {
            return None;
        }
        let mut needed = 1;
        for point in 1..=self.period / 2 {
            let cos = self.angle(point).cos();
            if variances[0] * (1.0 - cos) >= fall {
                return Some(needed);
            }
            let (mut least_fall, mut before, mut current) = (0.0, 1.0, cos);
            for variance in variances {
                least_fall += variance * (1.0 - current);
                if least_fall >= fall {
                    break;
                }
                (before, current) = (current, 2.0 * cos * current - before);
            }
            if least_fall < fall {
                needed = point as usize + 1;
            }
            if needed > MAX_POINTS || point > 50 * MAX_POINTS as u64 {
                break;
            }
        }
        None
    }

    fn angle(&self, steps: u64) -> f64 {
        TAU * (steps % self.period) as f64 / self.period as f64
    }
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
        let pair = |first: usize| {
            let [a, b] = [first, first + 1].map(|point| circle.angle(point as u64).sin_cos());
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

    fn raise_to(&mut self, exponent: u64) -> &[Pair] {
        let gap = exponent - self.exponent;
        for bit in 0..=gap.ilog2() as usize {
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
#[inline(always)]
fn multiply(product: &mut [Pair], points: &[Pair], terms: &[f64]) {
    let last = terms.len() - 1;
    for (product, point) in product.iter_mut().zip(points) {
        let twice_cos = point.re + point.re;
        let (mut next, mut after) = (f64x2::splat(terms[last]), f64x2::ZERO);
        for &term in terms[1..last].iter().rev() {
            (next, after) = (twice_cos * next + (f64x2::splat(term) - after), next);
        }
        *product = product.times(Pair {
            re: point.re * next + (f64x2::splat(terms[0]) - after),
            im: point.im * next,
        });
    }
}
