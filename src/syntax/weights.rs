//! A linear classifier over hashed features, with a byte for each weight.

use std::array::from_fn;

use serde::{Deserialize, Serialize};
use wide::i16x8;

use super::keys::{Key, KeyIndex, StoredKeys};

/// The number of tags, and also of parser actions: three SIMD vectors of bytes.
pub const CLASSES: usize = 48;
const LANES: usize = 8;
const VECTORS: usize = CLASSES / LANES;
/// Several times what we ship. It bounds the memory that a bad pack can ask for.
const MAX_FEATURES: usize = 1 << 21;

/// One feature's weight for each class.
pub type Row = [i8; CLASSES];
/// Bit `i` stands for class `i`.
pub type ClassSet = u64;

/// A [`Row`] with two weights in each lane: the first half in the low bytes, the rest in the high.
/// Shifts widen them to 16 bits on every SIMD instruction set.
#[derive(Clone, Copy, Default)]
struct PackedRow([i16x8; VECTORS / 2]);

impl PackedRow {
    fn new(row: &Row) -> Self {
        let pair =
            |class: usize| i16::from_le_bytes([row[class] as u8, row[class + CLASSES / 2] as u8]);
        Self(from_fn(|vector| {
            i16x8::from_array(from_fn(|lane| pair(vector * LANES + lane)))
        }))
    }

    #[inline]
    fn widened(&self) -> [i16x8; VECTORS] {
        let [a, b, c] = self.0;
        let low = |pairs: i16x8| (pairs << 8) >> 8;
        [low(a), low(b), low(c), a >> 8, b >> 8, c >> 8]
    }
}

pub struct Weights {
    index: KeyIndex,
    /// In the order of the keys, then a row of zeros for every feature that is absent.
    rows: Vec<PackedRow>,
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
        let rows = features.iter().map(|feature| PackedRow::new(&feature.1));
        Self {
            index: KeyIndex::new(features.iter().map(|feature| feature.0).collect()),
            rows: rows.chain([PackedRow::default()]).collect(),
        }
    }

    /// Adds these features' weights to each class's score.
    #[inline]
    pub(super) fn add<const N: usize>(
        &self,
        features: &[Key; N],
        Scores(mut sums): Scores,
    ) -> Scores {
        // Finding every row before reading any lets the cache misses overlap.
        let mut places = [0; N];
        for (place, &key) in places.iter_mut().zip(features) {
            *place = self.index.place(key);
        }
        for place in places {
            for (sum, weights) in sums.iter_mut().zip(self.rows[place].widened()) {
                *sum += weights;
            }
        }
        Scores(sums)
    }

    pub(super) fn store(&self) -> StoredWeights {
        let (mut row_lengths, mut classes, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for row in &self.rows[..self.index.key_count()] {
            let before = classes.len();
            let row = row.widened().map(i16x8::to_array);
            for (class, &value) in (0..)
                .zip(row.as_flattened())
                .filter(|(_, value)| **value != 0)
            {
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
        let mut rows = vec![PackedRow::default(); index.key_count() + 1];
        let (mut classes, mut values) = (stored.classes.iter(), stored.values.iter());
        for (packed, &length) in rows.iter_mut().zip(&stored.row_lengths) {
            let mut row = [0; CLASSES];
            for _ in 0..length {
                *row.get_mut(usize::from(*classes.next()?))? = *values.next()? as i8;
            }
            *packed = PackedRow::new(&row);
        }
        (classes.len() + values.len() == 0).then_some(Self { index, rows })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Scores([i16x8; VECTORS]);

impl Scores {
    /// The classes whose scores are no more than `gap` below the highest.
    #[inline]
    pub fn leaders(&self, gap: i16) -> ClassSet {
        let top = self.0.into_iter().fold(self.0[0], i16x8::max).reduce_max();
        let bar = i16x8::splat(top - gap - 1);
        let add = |classes: ClassSet, scores: &i16x8| {
            classes << LANES | ClassSet::from(scores.simd_gt(bar).to_bitmask())
        };
        self.0.iter().rfold(0, add)
    }

    /// The class with the highest score.
    #[inline]
    pub fn best(&self) -> usize {
        self.leaders(0).trailing_zeros() as usize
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
            self.0[best / LANES] = i16x8::from_array(scores);
        }
    }
}
