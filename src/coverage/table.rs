use wide::f64x4;

use super::groups::Groups;
use crate::{Error, Result};

/// Cells made in one step of the kernel, and the zeros kept on each side of a table for it to read.
const BLOCK: usize = 8;
/// Enough for the longest text, at 128 MB a table.
const MAX_CELLS: usize = 1 << 24;
/// A few seconds of arithmetic, in millions of steps. The longest text needs a small part of it.
const MAX_WORK: usize = 6_000;

pub(super) fn check_cells(cells: u64) -> Result<()> {
    let cells = usize::try_from(cells).unwrap_or(usize::MAX);
    Error::check_size("the table for these counts", cells, MAX_CELLS)
}

/// What a table may leave out.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// Totals above this are of no interest.
    pub limit: u64,
    /// The probability that one step may drop from each tail.
    pub slack: f64,
}

/// The distribution of a total, over the range of totals that matter.
#[derive(Default)]
pub(super) struct Table {
    /// The total that the first cell stands for.
    least: u64,
    start: usize,
    len: usize,
    buffer: Vec<f64>,
    spare: Vec<f64>,
    /// Multiplications so far.
    work: u64,
}

impl Table {
    /// The distribution of unknown running words up to `limit`, short of at most `tolerance`.
    pub fn of(groups: &Groups, limit: u64, tolerance: f64) -> Result<Self> {
        let slack = tolerance / (4 * groups.iter().len().max(1)) as f64;
        let bounds = Bounds { limit, slack };
        let [mut total, mut class] = <[Self; 2]>::default();
        total.reset();
        let mut groups = groups.iter().peekable();
        while let Some((count, masses)) = groups.next().filter(|_| total.len > 0) {
            let mut next_alike = || groups.next_if(|group| group.0 == count);
            let Some((_, more)) = next_alike() else {
                total.add(masses, 0, count, bounds)?;
                continue;
            };
            // Groups of one count meet in a narrow table before they join the wide one.
            let limit = (limit - total.least) / count;
            class.reset();
            let rest = std::iter::from_fn(next_alike).map(|group| group.1);
            for masses in [masses, more].into_iter().chain(rest) {
                class.add(masses, 0, 1, Bounds { limit, slack })?;
            }
            total.add(class.cells(), class.least, count, bounds)?;
        }
        Ok(total)
    }

    /// Makes the total certainly zero.
    fn reset(&mut self) {
        (self.least, self.start, self.len) = (0, BLOCK, 1);
        self.buffer.clear();
        self.buffer.reserve(16 * BLOCK);
        self.buffer.resize(2 * BLOCK + 1, 0.0);
        self.buffer[BLOCK] = 1.0;
    }

    pub fn cells(&self) -> &[f64] {
        &self.buffer[self.start..self.start + self.len]
    }

    /// Each total with its probability.
    pub fn masses(&self) -> impl Iterator<Item = (u64, f64)> {
        (self.least..).zip(self.cells().iter().copied())
    }

    /// The probability that the total is at most `limit`.
    pub fn up_to(&self, limit: u64) -> f64 {
        sum(self.split_above(limit).0).min(1.0)
    }

    /// The probability of the totals that adding `step` would take past `limit`.
    pub fn within_step_of(&self, limit: u64, step: u64) -> f64 {
        let safe = limit.checked_sub(step);
        sum(safe.map_or(self.cells(), |safe| self.split_above(safe).1))
    }

    fn split_above(&self, total: u64) -> (&[f64], &[f64]) {
        let below = (total + 1).saturating_sub(self.least);
        self.cells().split_at(below.min(self.len as u64) as usize)
    }

    /// Adds an independent amount that is `(least + k) * stride` with probability `masses[k]`.
    pub fn add(&mut self, masses: &[f64], least: u64, stride: u64, bounds: Bounds) -> Result<()> {
        self.least += least * stride;
        if self.len == 0 || masses.is_empty() || self.least > bounds.limit {
            self.len = 0;
            return Ok(());
        }
        let room = bounds.limit - self.least;
        let mut last = masses.len() as u64 - 1;
        if last * stride > room {
            last = room / stride;
        }
        let len = (self.len as u64 + last * stride).min(room + 1);
        check_cells(len - 1)?;
        let len = len as usize;
        self.work += (last + 1) * self.len as u64;
        let what = "the work for these counts, in millions of steps,";
        Error::check_size(what, (self.work >> 20) as usize, MAX_WORK)?;

        let padded = len.next_multiple_of(BLOCK) + 2 * BLOCK;
        if self.spare.len() < padded {
            self.spare.resize(padded.max(16 * BLOCK), 0.0);
        }
        convolve(
            &self.buffer[self.start - BLOCK..self.start + self.len + BLOCK],
            &masses[..=last as usize],
            stride.min(len as u64) as usize,
            &mut self.spare[BLOCK..padded - BLOCK],
        );
        std::mem::swap(&mut self.buffer, &mut self.spare);
        (self.start, self.len) = (BLOCK, len);
        self.trim(bounds.slack);
        Ok(())
    }

    fn trim(&mut self, slack: f64) {
        let low = tail_length(self.cells().iter(), slack);
        let high = tail_length(self.cells()[low..].iter().rev(), slack);
        self.least += low as u64;
        self.start += low;
        self.len -= low + high;
        for pad in [self.start - BLOCK, self.start + self.len] {
            self.buffer[pad..pad + BLOCK].copy_from_slice(&[0.0; BLOCK]);
        }
    }
}

fn tail_length<'a>(cells: impl Iterator<Item = &'a f64>, slack: f64) -> usize {
    let mut dropped = 0.0;
    cells
        .take_while(|&&mass| {
            dropped += mass;
            dropped <= slack
        })
        .count()
}

fn sum(cells: &[f64]) -> f64 {
    let (fours, rest) = cells.as_chunks::<4>();
    let lanes = fours
        .iter()
        .fold(f64x4::ZERO, |sum, four| sum + f64x4::from_array(*four));
    rest.iter().fold(lanes.reduce_add(), |sum, mass| sum + mass)
}

/// `output[j] = Σ masses[k] × cells[j − k × stride]`, where `padded` is the cells between two
/// blocks of zeros. Each block of output is summed in registers and stored once.
fn convolve(padded: &[f64], masses: &[f64], stride: usize, output: &mut [f64]) {
    let cells = padded.len() - 2 * BLOCK;
    // The terms that overlap the current block.
    let (mut first, mut end) = (0, 0);
    for (index, block) in output.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let at = index * BLOCK;
        while end < masses.len() && end * stride < at + BLOCK {
            end += 1;
        }
        while first < end && first * stride + cells <= at {
            first += 1;
        }
        let (mut low, mut high) = (f64x4::ZERO, f64x4::ZERO);
        let mut from = (at + BLOCK).wrapping_sub(first * stride);
        for &mass in &masses[first..end] {
            let source = padded[from..from + BLOCK].as_chunks::<4>().0;
            low += f64x4::splat(mass) * f64x4::from_array(source[0]);
            high += f64x4::splat(mass) * f64x4::from_array(source[1]);
            from = from.wrapping_sub(stride);
        }
        block[..4].copy_from_slice(&low.to_array());
        block[4..].copy_from_slice(&high.to_array());
    }
}
