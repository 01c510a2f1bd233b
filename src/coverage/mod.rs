//! Text coverage as a random variable (Ehara): numbers in, numbers out.
//!
//! Word i occurs `counts[i]` times and is known, independently, with probability `known[i]`. The
//! number of unknown running words is then a weighted sum of coin flips, whose distribution is
//! built as a table. Words with equal counts are grouped first, and cells past the threshold are
//! never made. A table sheds its far tails, at most [`TOLERANCE`] of probability in all. For a long
//! text, one probability comes sooner from the generating function, to the same tolerance.
//!
//! ```
//! let probability = yomeru::coverage::probability(&[50, 41, 5, 4], &[0.9, 0.9, 0.4, 0.4], 0.95)?;
//! assert!((probability - 0.5184).abs() < 1e-12);
//! # Ok::<(), yomeru::Error>(())
//! ```

mod groups;
mod learning;
mod mixture;
mod spread;
mod table;
mod teaching;
mod transform;
mod vocabulary;

pub use learning::shortest_study_list;
pub use mixture::Mixture;
pub use spread::{Histogram, Spread};
pub use teaching::teaching_order;
pub use vocabulary::{Risk, Vocabulary};

use crate::{Error, Result};
use groups::Groups;
use table::Table;

/// The most that a probability for independent words can be off by, apart from rounding.
pub const TOLERANCE: f64 = 1e-11;
/// Totals up to this are exact in an `f64`.
const MAX_TOTAL: u64 = 1 << 53;

/// The probability that the known words make up at least `threshold` of the running words.
pub fn probability(counts: &[u64], known: &[f64], threshold: f64) -> Result<f64> {
    let limit = unknown_limit(total(counts, known)?, threshold)?;
    let mut groups = group(counts, known);
    let unit = groups.divide_by_common_factor();
    within_limit(&groups, limit / unit, TOLERANCE)
}

/// Entry k is the probability that exactly k running words are known.
pub fn distribution(counts: &[u64], known: &[f64]) -> Result<Vec<f64>> {
    let total = total(counts, known)?;
    table::check_cells(total)?;
    let mut distribution = vec![0.0; total as usize + 1];
    for (unknown, mass) in Table::of(&group(counts, known), total, TOLERANCE / 2.0)?.masses() {
        distribution[(total - unknown) as usize] = mass;
    }
    Ok(distribution)
}

/// The most of `total` running words that may be unknown while coverage still reaches `threshold`.
pub fn unknown_limit(total: u64, threshold: f64) -> Result<u64> {
    check_fraction("threshold", threshold)?;
    // The product can round past a whole number (0.07 × 100), but the quotient rounds just as the
    // written threshold did.
    let mut needed = ((threshold * total as f64) as u64).saturating_sub(1);
    while needed < total && (needed as f64 / total as f64) < threshold {
        needed += 1;
    }
    Ok(total - needed)
}

pub(crate) fn check_fraction(name: &str, value: f64) -> Result<()> {
    if (0.0..=1.0).contains(&value) {
        return Ok(());
    }
    let cause = format!("{name} must be a number from 0 to 1");
    Err(Error::BadArgument(cause))
}

/// Checks the words and gives the number of running words.
fn total(counts: &[u64], known: &[f64]) -> Result<u64> {
    if counts.len() != known.len() {
        let (counts, known) = (counts.len(), known.len());
        let cause = format!("counts and known must be the same length, found {counts} and {known}");
        return Err(Error::BadArgument(cause));
    }
    if let Some(index) = known.iter().position(|p| !(0.0..=1.0).contains(p)) {
        check_fraction(&format!("known[{index}]"), known[index])?;
    }
    match counts.iter().fold(0, |sum: u64, n| sum.saturating_add(*n)) {
        0 => Err(Error::EmptyText),
        total @ ..=MAX_TOTAL => Ok(total),
        _ => Err(Error::bad_argument("counts must add up to at most 2^53")),
    }
}

fn group(counts: &[u64], known: &[f64]) -> Groups {
    let floor = floor(TOLERANCE, counts.len());
    Groups::new(counts, |word| 1.0 - known[word], groups::LARGEST, floor)
}

/// The masses that groups of this many words in all may shed. They come to so little of `tolerance`
/// that they stay within a part of it when the transform magnifies them.
fn floor(tolerance: f64, words: usize) -> f64 {
    tolerance / (8.0 * transform::most_magnified(tolerance) * words as f64)
}

/// The probability that at most `limit` running words are unknown.
fn within_limit(groups: &Groups, limit: u64, tolerance: f64) -> Result<f64> {
    match transform::probability(groups, limit, tolerance) {
        Some(probability) => Ok(probability),
        None => Ok(Table::of(groups, limit, tolerance / 2.0)?.up_to(limit)),
    }
}

/// Sorts indices, breaking ties by index. Not generic, so that the wasm holds one sort for them all.
pub(crate) fn sort_by_key(indices: &mut [u32], key: &dyn Fn(u32) -> u64) {
    let mut keyed: Vec<_> = indices.iter().map(|&index| (key(index), index)).collect();
    keyed.sort_unstable();
    for (index, (_, sorted)) in indices.iter_mut().zip(keyed) {
        *index = sorted;
    }
}

/// Sorts indices by a score that is never negative, highest first.
pub(crate) fn sort_by_score(indices: &mut [u32], score: &dyn Fn(usize) -> f64) {
    sort_by_key(indices, &|index| !score(index as usize).abs().to_bits());
}
