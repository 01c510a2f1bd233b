//! A linear classifier over hashed features, with a byte for each weight.

use serde::{Deserialize, Serialize};
use wide::{i8x16, i16x16};

use super::keys::{Key, KeyIndex, StoredKeys};

/// The number of tags, and also of parser actions: three SIMD vectors of bytes.
pub const CLASSES: usize = 48;
const LANES: usize = 16;
/// Several times what we ship. It bounds the memory that a bad pack can ask for.
const MAX_FEATURES: usize = 1 << 21;

/// One feature's weight for each class.
pub type Row = [i8; CLASSES];
/// Bit `i` stands for class `i`.
pub type ClassSet = u64;

pub struct Weights {
    index: KeyIndex,
    /// In the order of the keys, then a row of zeros for every feature that is absent.
    rows: Vec<Row>,
}

/// The weights that are not zero, row by row.
#[derive(Serialize, Deserialize)]
pub struct StoredWeights {
    keys: StoredKeys,
    row_lengths: Vec<u8>,
    classes: Vec<u8>,
    values: Vec<u8>,
}

impl Weights {
    /// `features` must be sorted by key.
    pub fn new(features: &[(Key, Row)]) -> Self {
        let rows = features.iter().map(|feature| feature.1);
        Self {
            index: KeyIndex::new(features.iter().map(|feature| feature.0)),
            rows: rows.chain([[0; CLASSES]]).collect(),
        }
    }

    /// Each class's score.
    #[inline]
    pub(super) fn scores<const N: usize>(&self, features: &[Key; N]) -> Scores {
        // Finding every row before reading any lets the cache misses overlap.
        let mut places = [0; N];
        for (place, &key) in places.iter_mut().zip(features) {
            *place = self.index.place(key);
        }
        let mut sums = [i16x16::ZERO; CLASSES / LANES];
        for place in places {
            for (sum, &weights) in sums.iter_mut().zip(self.rows[place].as_chunks().0) {
                *sum += i16x16::from_i8x16(i8x16::from_array(weights));
            }
        }
        Scores(sums)
    }

    pub(super) fn store(&self) -> StoredWeights {
        let (mut row_lengths, mut classes, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for row in &self.rows[..self.index.key_count()] {
            let before = classes.len();
            for (class, &value) in (0..).zip(row).filter(|(_, value)| **value != 0) {
                classes.push(class);
                values.push(value as u8);
            }
            row_lengths.push((classes.len() - before) as u8);
        }
        let keys = self.index.store();
        StoredWeights {
            keys,
            row_lengths,
            classes,
            values,
        }
    }

    pub(super) fn restore(stored: &StoredWeights) -> Option<Self> {
        let index = KeyIndex::restore(&stored.keys)?;
        if index.key_count() != stored.row_lengths.len() || index.key_count() > MAX_FEATURES {
            return None;
        }
        let mut rows = vec![[0; CLASSES]; index.key_count() + 1];
        let (mut classes, mut values) = (stored.classes.iter(), stored.values.iter());
        for (row, &length) in rows.iter_mut().zip(&stored.row_lengths) {
            for _ in 0..length {
                *row.get_mut(usize::from(*classes.next()?))? = *values.next()? as i8;
            }
        }
        (classes.len() + values.len() == 0).then_some(Self { index, rows })
    }
}

pub struct Scores([i16x16; CLASSES / LANES]);

impl Scores {
    /// The class with the highest score.
    #[inline]
    pub fn best(&self) -> usize {
        let [first, second, third] = self.0;
        let top = i16x16::splat(first.max(second).max(third).reduce_max());
        let at_top = |scores: i16x16| ClassSet::from(scores.simd_eq(top).to_bitmask());
        (at_top(first) | at_top(second) << LANES | at_top(third) << (2 * LANES)).trailing_zeros()
            as usize
    }

    /// The class in `allowed`, which must not be empty, with the highest score.
    pub fn best_of(mut self, allowed: ClassSet) -> usize {
        loop {
            let best = self.best();
            if allowed >> best & 1 == 1 {
                return best;
            }
            let mut scores = self.0[best / LANES].to_array();
            scores[best % LANES] = i16::MIN;
            self.0[best / LANES] = i16x16::from_array(scores);
        }
    }
}
