//! Hashed names for features and words, and an index over them.

use serde::{Deserialize, Serialize};
use wide::i16x8;

/// A hash of `KEY_BITS` bits.
pub type Key = u32;

/// Each bit more costs a bit for every key in a pack; each bit less doubles the false matches.
const KEY_BITS: u32 = 28;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// With at least this many top bits naming a key's bucket, the rest fit in 16.
const LEAST_BUCKET_BITS: u32 = KEY_BITS - 16;
/// Buckets hold 1.5 to 3 keys on average, so about one in a million overflows and loses a key.
const BUCKET_SLOTS: usize = 14;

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

/// Keys for a list of features, so that equal values in different lists or places stay apart.
#[inline]
pub fn feature_keys<const N: usize>(list: u32, mut values: [u32; N]) -> [Key; N] {
    for (place, value) in ((list << 8) + 1..).zip(&mut values) {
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

/// The low 16 bits of each key with the same top bits. The last two lanes hold the place of the
/// first key, and the slots that are left over repeat that key.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([i16; BUCKET_SLOTS + 2]);

/// Finds a key's place among sorted keys by reading one cache line, with no branch to mispredict.
pub struct KeyIndex {
    keys: Vec<Key>,
    buckets: Vec<Bucket>,
    shift: u32,
}

impl Bucket {
    fn new(keys: &[Key], first_place: usize) -> Self {
        let mut lanes = [keys.first().map_or(0, |&key| key as i16); BUCKET_SLOTS + 2];
        for (lane, &key) in lanes.iter_mut().zip(keys) {
            *lane = key as i16;
        }
        lanes[BUCKET_SLOTS..].copy_from_slice(&[first_place as i16, (first_place >> 16) as i16]);
        Self(lanes)
    }
}

impl KeyIndex {
    /// `keys` must be sorted.
    pub fn new(keys: Vec<Key>) -> Self {
        let bits = (keys.len() / 3)
            .next_power_of_two()
            .ilog2()
            .clamp(LEAST_BUCKET_BITS, KEY_BITS);
        let shift = KEY_BITS - bits;
        let mut buckets = vec![Bucket::new(&[], keys.len()); 1 << bits];
        let mut place = 0;
        for neighbours in keys.chunk_by(|a, b| a >> shift == b >> shift) {
            buckets[(neighbours[0] >> shift) as usize] = Bucket::new(neighbours, place);
            place += neighbours.len();
        }
        Self {
            keys,
            buckets,
            shift,
        }
    }

    pub fn key_count(&self) -> usize {
        self.keys.len()
    }

    /// The key's place, or [`Self::key_count`] if it is absent.
    #[inline]
    pub fn place(&self, key: Key) -> usize {
        let lanes = &self.buckets[(key >> self.shift) as usize].0;
        let (halves, wanted) = (lanes.as_chunks().0, i16x8::splat(key as i16));
        let matches = |half: usize| i16x8::from_array(halves[half]).simd_eq(wanted).to_bitmask();
        let slot = (matches(0) | matches(1) << 8).trailing_zeros() as usize;
        let [low, high] =
            [lanes[BUCKET_SLOTS], lanes[BUCKET_SLOTS + 1]].map(|half| usize::from(half as u16));
        std::hint::select_unpredictable(
            slot < BUCKET_SLOTS,
            (high << 16 | low) + slot,
            self.key_count(),
        )
    }

    pub fn store(&self) -> StoredKeys {
        let mut last = 0;
        let gaps = self.keys.iter().map(|&key| {
            let gap = key - std::mem::replace(&mut last, key);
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
        (stored.low.len() == stored.high.len()).then(|| Self::new(keys))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_every_key_and_no_other() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in [0, 1, 9, 100_000] {
            let mut keys: Vec<Key> = (0..count).map(|_| to_key(rng.u32(..))).collect();
            keys.sort_unstable();
            keys.dedup();
            let index = KeyIndex::restore(&KeyIndex::new(keys.clone()).store()).unwrap();
            let others = (0..20_000)
                .map(|_| to_key(rng.u32(..)))
                .chain([0, to_key(u32::MAX)]);
            for key in keys.iter().copied().chain(others) {
                assert_eq!(
                    index.place(key),
                    keys.binary_search(&key).unwrap_or(keys.len())
                );
            }
        }
    }
}
