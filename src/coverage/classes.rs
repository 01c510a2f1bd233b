use std::ops::Range;

use super::table::{Bounds, Table};
use super::{TOLERANCE, transform};
use crate::{Error, Result};

/// Counts below this are sorted by tallying. Nearly all words of any text are.
const TALLIED: usize = 64;
/// Words whose distribution is written out in full, with no table.
pub(super) const HANDFUL: usize = 8;
/// Words that get a narrow table of their own before joining their class's wider one. Far fewer or
/// far more, and one of the two steps takes all the time.
const BATCH: usize = 128;
/// A few seconds of arithmetic, in millions of steps. The longest text needs a small part of it.
const MAX_WORK: usize = 6_000;

/// The words of a text, grouped by how often they occur, least often first.
pub(super) struct Classes {
    words: Vec<u32>,
    /// Each count, and where its words are.
    classes: Vec<(u64, Range<usize>)>,
}

impl Classes {
    /// Leaves out words that never occur and words that are not in doubt.
    pub fn new(counts: &[u64], in_doubt: impl Fn(usize) -> bool) -> Self {
        // Bucket 0 collects the words to leave out.
        let bucket = |word| usize::from(in_doubt(word)) * counts[word].min(TALLIED as u64) as usize;
        let mut next = [0; TALLIED + 2];
        for word in 0..counts.len() {
            next[bucket(word) + 1] += 1;
        }
        for count in 1..next.len() {
            next[count] += next[count - 1];
        }
        let mut words = vec![0; counts.len()];
        for word in 0..counts.len() {
            let place = &mut next[bucket(word)];
            words[*place] = word as u32;
            *place += 1;
        }
        words.drain(..next[0]);
        let ends = next.map(|end| end - next[0]);

        let mut classes: Vec<_> = (1..TALLIED)
            .map(|count| (count as u64, ends[count - 1]..ends[count]))
            .filter(|(_, range)| !range.is_empty())
            .collect();
        let mut start = ends[TALLIED - 1];
        let frequent = &mut words[start..];
        super::sort_by_key(frequent, &|word| counts[word as usize]);
        for class in frequent.chunk_by(|&a, &b| counts[a as usize] == counts[b as usize]) {
            classes.push((counts[class[0] as usize], start..start + class.len()));
            start += class.len();
        }
        Self { words, classes }
    }

    /// Measures counts in the largest unit that divides them all, and gives that unit.
    pub fn divide_by_common_factor(&mut self) -> u64 {
        let mut unit = 0;
        for &(mut count, _) in &self.classes {
            while count != 0 {
                (unit, count) = (count, unit % count);
            }
            if unit == 1 {
                return 1;
            }
        }
        self.classes.iter_mut().for_each(|class| class.0 /= unit);
        unit.max(1)
    }

    /// The index of each word, in class order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = usize> {
        self.words.iter().map(|&word| word as usize)
    }

    /// Each count with its part of `values`, which are in class order.
    pub fn split<'a>(&self, values: &'a [f64]) -> impl Iterator<Item = (u64, &'a [f64])> {
        (self.classes.iter()).map(|(count, range)| (*count, &values[range.clone()]))
    }

    /// The probability that at most `limit` running words are unknown.
    pub fn probability(&self, unknown: &[f64], limit: u64) -> Result<f64> {
        match transform::probability(self, unknown, limit) {
            Some(probability) => Ok(probability),
            None => Ok(self.table(unknown, limit, TOLERANCE)?.up_to(limit)),
        }
    }

    /// The distribution of unknown running words up to `limit`, short of at most `tolerance`.
    /// `unknown` holds each word's chance of being unknown, in class order.
    pub fn table(&self, unknown: &[f64], limit: u64, tolerance: f64) -> Result<Table> {
        let steps = 3 * self.classes.len() + unknown.len() / HANDFUL + unknown.len() / BATCH;
        let slack = tolerance / (2 * steps.max(1)) as f64;
        let [mut total, mut class, mut batch] = <[Table; 3]>::default();
        let mut work = 0;
        total.reset();
        for (count, unknown) in self.split(unknown) {
            let bounds = Bounds { limit, slack };
            if unknown.len() <= HANDFUL {
                let masses = handful(unknown);
                let (mut len, mut dropped) = (unknown.len() + 1, 0.0);
                while len > 1 && dropped + masses[len - 1] <= slack {
                    len -= 1;
                    dropped += masses[len];
                }
                work += (len * total.cells().len()) as u64;
                total.add(&masses[..len], 0, count, bounds)?;
            } else {
                let limit = (limit - total.least()) / count;
                count_unknown(unknown, &mut class, &mut batch, Bounds { limit, slack })?;
                work += class.cells().len() as u64 * total.cells().len() as u64;
                check_work(work)?;
                total.add(class.cells(), class.least(), count, bounds)?;
            }
            check_work(work)?;
            if total.cells().is_empty() {
                break;
            }
        }
        Ok(total)
    }
}

fn check_work(steps: u64) -> Result<()> {
    let what = "the work for these counts, in millions of steps,";
    Error::check_size(what, (steps >> 20) as usize, MAX_WORK)
}

/// Fills `class` with the distribution of how many of these words are unknown.
fn count_unknown(
    unknown: &[f64],
    class: &mut Table,
    batch: &mut Table,
    bounds: Bounds,
) -> Result<()> {
    let fill = |table: &mut Table, words: &[f64]| {
        table.reset();
        (words.chunks(HANDFUL))
            .try_for_each(|few| table.add(&handful(few)[..=few.len()], 0, 1, bounds))
    };
    let mut batches = unknown.chunks(BATCH);
    fill(class, batches.next().unwrap_or_default())?;
    for words in batches {
        if class.cells().is_empty() {
            break;
        }
        fill(batch, words)?;
        class.add(batch.cells(), batch.least(), 1, bounds)?;
    }
    Ok(())
}

/// The distribution of how many of at most [`HANDFUL`] words are unknown.
#[inline]
pub(super) fn handful(unknown: &[f64]) -> [f64; HANDFUL + 1] {
    let mut masses = [0.0; HANDFUL + 1];
    masses[0] = 1.0;
    // Fixed bounds let the compiler unroll this into registers.
    for seen in 0..HANDFUL {
        let Some(&miss) = unknown.get(seen) else {
            break;
        };
        for k in (0..=seen).rev() {
            let moved = masses[k] * miss;
            masses[k + 1] += moved;
            masses[k] -= moved;
        }
    }
    masses
}
