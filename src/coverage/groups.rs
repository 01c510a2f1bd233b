//! Words that occur equally often, each group with the distribution of how many are unknown.

use std::array::from_fn;
use std::ops::{AddAssign, Mul, Range, SubAssign};

use wide::f64x2;

/// The most words in a group. Fewer leaves more terms to combine; more takes longer to build.
pub(super) const LARGEST: usize = 128;
/// Words that join a group in one pass over it.
const HANDFUL: usize = 8;
const LANES: usize = 4;
/// Counts below this are sorted by tallying. Nearly all words of any text are.
const TALLIED: usize = 64;

/// Least often first.
#[derive(Default)]
pub(super) struct Groups {
    /// Each group's count, and where its masses are.
    groups: Vec<(u64, Range<usize>)>,
    masses: Vec<f64>,
}

impl Groups {
    /// `unknown` gives a word's chance of being unknown. A group has at most `size` words, and sheds
    /// the masses at its upper end that are no more than `floor`, at most one for each word.
    pub fn new(counts: &[u64], unknown: impl Fn(usize) -> f64, size: usize, floor: f64) -> Self {
        let bucket = |count: u64| count.min(TALLIED as u64) as usize;
        let mut next = [0; TALLIED + 2];
        for &count in counts {
            next[bucket(count) + 1] += 1;
        }
        for count in 1..next.len() {
            next[count] += next[count - 1];
        }
        let starts = next;
        let mut sorted = vec![0.0; counts.len()];
        let mut frequent = Vec::with_capacity(counts.len() - starts[TALLIED]);
        for (word, &count) in counts.iter().enumerate() {
            let place = &mut next[bucket(count)];
            sorted[*place] = unknown(word);
            if count >= TALLIED as u64 {
                frequent.push((count, *place as u32));
            }
            *place += 1;
        }

        let mut groups = Self {
            groups: Vec::with_capacity(TALLIED),
            masses: Vec::with_capacity(counts.len() + 2 * TALLIED),
        };
        for count in (1..TALLIED).filter(|&count| starts[count] < starts[count + 1]) {
            let words = &sorted[starts[count]..starts[count + 1]];
            groups.add_class(count as u64, words, size, floor);
        }
        frequent.sort_unstable();
        let mut words = Vec::new();
        for class in frequent.chunk_by(|a, b| a.0 == b.0) {
            words.clear();
            words.extend(class.iter().map(|word| sorted[word.1 as usize]));
            groups.add_class(class[0].0, &words, size, floor);
        }
        groups
    }

    // Copies and fills of a fixed, small size are inlined. Any other is a slow call out of the wasm.
    fn add_class(&mut self, count: u64, unknown: &[f64], size: usize, floor: f64) {
        for words in unknown.chunks(size) {
            let start = self.masses.len();
            if let [miss] = *words {
                self.masses.extend([1.0 - miss, miss]);
            } else if words.len() <= HANDFUL {
                self.masses.extend(handful(words, 0.0, 1.0));
            } else {
                self.add_many(words, floor);
            }
            // A group whose words are all as good as known is left out.
            let last = self.masses[start..].iter().rposition(|&mass| mass > floor);
            let end = last
                .filter(|&last| last > 0)
                .map_or(start, |last| start + last + 1);
            self.masses.truncate(end);
            if end > start {
                self.groups.push((count, start..end));
            }
        }
    }

    fn add_many(&mut self, unknown: &[f64], floor: f64) {
        let mut padded = [0.0; HANDFUL + LARGEST + LANES];
        padded[HANDFUL] = 1.0;
        let mut len = 1;
        // Two handfuls at once, one in each lane.
        for words in unknown.chunks(2 * HANDFUL) {
            let word = |at: usize| words.get(at).copied().unwrap_or(0.0);
            let pairs: [f64x2; HANDFUL] =
                from_fn(|at| f64x2::from_array([word(2 * at), word(2 * at + 1)]));
            let both = handful(&pairs, f64x2::ZERO, f64x2::ONE);
            for lane in 0..2 {
                len += (words.len() + 1 - lane) / 2;
                let few = from_fn(|k| f64x2::splat(both[k].to_array()[lane]));
                convolve_in_place(&mut padded, len, few);
            }
            while padded[HANDFUL + len - 1] <= floor {
                len -= 1;
            }
        }
        self.masses.extend_from_slice(&padded[HANDFUL..][..len]);
    }

    /// The same words when the log-odds of knowing each are higher by `logits`.
    ///
    /// That makes every set of k unknown words less likely by the same factor, `e^(k × logits)`, so
    /// no group has to be built again.
    pub fn shifted(&self, logits: f64, floor: f64) -> Self {
        let step = (-logits).exp();
        let mut groups = Vec::with_capacity(self.groups.len());
        let mut shifted = vec![0.0; self.masses.len()];
        let mut start = 0;
        for (count, masses) in self.iter() {
            let (mut factor, mut whole, mut end) = (1.0, 0.0, start);
            for (term, mass) in shifted[start..].iter_mut().zip(masses) {
                *term = mass * factor;
                // The masses rise to one peak, so the rest are smaller still.
                if *term < floor * whole {
                    break;
                }
                (factor, whole, end) = (factor * step, whole + *term, end + 1);
            }
            if end > start + 1 {
                let scale = 1.0 / whole;
                shifted[start..end]
                    .iter_mut()
                    .for_each(|mass| *mass *= scale);
                groups.push((count, start..end));
                start = end;
            }
        }
        shifted.truncate(start);
        let masses = shifted;
        Self { groups, masses }
    }

    /// Each group's count, and the probabilities that 0, 1, 2 and so on of its words are unknown.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (u64, &[f64])> {
        (self.groups.iter()).map(|(count, range)| (*count, &self.masses[range.clone()]))
    }

    /// How many masses there are in all.
    pub fn size(&self) -> usize {
        self.masses.len()
    }

    /// Measures counts in the largest unit that divides them all, and gives that unit.
    pub fn divide_by_common_factor(&mut self) -> u64 {
        let mut unit = 0;
        for &(mut count, _) in &self.groups {
            while count != 0 {
                (unit, count) = (count, unit % count);
            }
            if unit == 1 {
                return 1;
            }
        }
        self.groups.iter_mut().for_each(|group| group.0 /= unit);
        unit.max(1)
    }

    /// The mean and variance of the unknown running words.
    pub fn moments(&self) -> (f64, f64) {
        self.iter().fold((0.0, 0.0), |sums, (count, masses)| {
            let (count, (mean, variance)) = (count as f64, moments(masses));
            (sums.0 + count * mean, sums.1 + count * count * variance)
        })
    }
}

/// The mean and variance of how many of a group's words are unknown.
pub(super) fn moments(masses: &[f64]) -> (f64, f64) {
    let (mut k, mut mean, mut square) = (0.0, 0.0, 0.0);
    for mass in &masses[1..] {
        k += 1.0;
        mean += k * mass;
        square += k * k * mass;
    }
    (mean, (square - mean * mean).abs())
}

/// The distribution of how many of at most [`HANDFUL`] words are unknown.
#[inline(always)]
fn handful<T>(unknown: &[T], zero: T, one: T) -> [T; HANDFUL + 1]
where
    T: Copy + Mul<Output = T> + AddAssign + SubAssign,
{
    let mut masses = [zero; HANDFUL + 1];
    masses[0] = one;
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

/// Fills `len` cells after the leading zeros. Going downwards, each is read before it is written.
#[inline(always)]
fn convolve_in_place(padded: &mut [f64], len: usize, few: [f64x2; HANDFUL + 1]) {
    for block in (0..len.div_ceil(LANES)).rev() {
        let window = &mut padded[block * LANES..][..HANDFUL + LANES];
        let pair = |at: usize| f64x2::from_array(*window[at..].first_chunk().unwrap_or(&[0.0; 2]));
        let cells = |at: usize| {
            let term = |k: usize| few[k] * pair(at - k);
            ((term(0) + term(1)) + (term(2) + term(3)))
                + ((term(4) + term(5)) + (term(6) + term(7)))
                + term(8)
        };
        let (low, high) = (cells(HANDFUL), cells(HANDFUL + 2));
        window[HANDFUL..][..2].copy_from_slice(&low.to_array());
        window[HANDFUL + 2..].copy_from_slice(&high.to_array());
    }
}
