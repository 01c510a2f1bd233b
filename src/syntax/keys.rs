//! Hashed names for features and words, and an index over them.

use serde::{Deserialize, Serialize};
use wide::i32x8;

/// A hash of [`KEY_BITS`] bits.
pub type Key = u32;

/// Each bit more costs a bit for every key in a pack; each bit less doubles the false matches.
const KEY_BITS: u32 = 28;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// How many keys one look-up compares. Buckets hold under one key on average.
const WINDOW: usize = 8;

/// Hashes a few values together, the same way on every platform.
#[inline]
pub fn mix<const N: usize>(values: [u32; N]) -> u32 {
    let step =
        |hash: u64, value| (hash.rotate_left(26) ^ u64::from(value)).wrapping_mul(MULTIPLIER);
    (values.into_iter().fold(MULTIPLIER, step) >> 32) as u32
}

pub fn to_key(hash: u32) -> Key {
    hash >> (32 - KEY_BITS)
}

/// Keys for a list of features, so that equal values at different places stay apart.
#[inline]
pub fn feature_keys<const N: usize>(mut values: [u32; N]) -> [Key; N] {
    for (place, value) in (1u32..).zip(&mut values) {
        let salted = *value ^ place.wrapping_mul(0x85eb_ca6b);
        *value = to_key((salted ^ (salted >> 15)).wrapping_mul(0x9e37_79b1));
    }
    values
}

/// Sorted keys as a pack holds them: the gaps between them, low bytes apart from the rest.
#[derive(Serialize, Deserialize)]
pub struct StoredKeys {
    low: Vec<u8>,
    high: Vec<u32>,
}

/// Finds a key's place among sorted keys in constant time, with no branch to mispredict.
pub struct KeyIndex {
    /// Followed by [`WINDOW`] values that match nothing.
    keys: Vec<i32>,
    /// For each value of a key's top bits, the place of the first key that has them.
    buckets: Vec<u32>,
    shift: u32,
}

impl KeyIndex {
    /// `keys` must be sorted.
    pub fn new(keys: impl Iterator<Item = Key>) -> Self {
        let mut keys: Vec<i32> = keys.map(|key| key as i32).collect();
        let bits = keys.len().next_power_of_two().ilog2().min(KEY_BITS);
        let shift = KEY_BITS - bits;
        let mut buckets = vec![0; 1 << bits];
        for (place, key) in keys.iter().enumerate().rev() {
            buckets[(key >> shift) as usize] = place as u32;
        }
        keys.extend([-1; WINDOW]);
        Self {
            keys,
            buckets,
            shift,
        }
    }

    pub fn key_count(&self) -> usize {
        self.keys.len() - WINDOW
    }

    /// The key's place, or [`Self::key_count`] if it is absent.
    #[inline]
    pub fn place(&self, key: Key) -> usize {
        let first = self.buckets[(key >> self.shift) as usize] as usize;
        let mut window = [0; WINDOW];
        window.copy_from_slice(&self.keys[first..first + WINDOW]);
        let matches = i32x8::from_array(window)
            .simd_eq(i32x8::splat(key as i32))
            .to_bitmask();
        let place = first + matches.trailing_zeros() as usize;
        std::hint::select_unpredictable(matches == 0, self.key_count(), place)
    }

    pub fn store(&self) -> StoredKeys {
        let mut last = 0;
        let gaps = self.keys[..self.key_count()].iter().map(|&key| {
            let gap = (key - std::mem::replace(&mut last, key)) as u32;
            (gap as u8, gap >> 8)
        });
        let (low, high) = gaps.unzip();
        StoredKeys { low, high }
    }

    pub fn restore(stored: &StoredKeys) -> Option<Self> {
        let gaps = stored.low.iter().zip(&stored.high);
        let mut keys = Vec::with_capacity(stored.low.len());
        let mut key = 0;
        for (&low, &high) in gaps {
            key += u64::from(high) << 8 | u64::from(low);
            if key >> KEY_BITS != 0 {
                return None;
            }
            keys.push(key as Key);
        }
        (stored.low.len() == stored.high.len()).then(|| Self::new(keys.into_iter()))
    }
}
