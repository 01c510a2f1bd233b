//! A hash table from spellings to numbers that keeps no strings, so a look-up reads one cache line.

/// A spelling in 64 bits: its own bytes if it has at most eight, and otherwise a 56-bit hash.
///
/// Two long spellings are taken for one if their hashes agree. For any pair the chance is 1e-17.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key(u64);

/// 2^64 over the golden ratio.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

impl Key {
    // The bytes 0xFF and 0xFE are never in UTF-8, so one pads short keys and one marks hashes.
    pub fn of(spelling: &str) -> Self {
        let (blocks, tail) = spelling.as_bytes().as_chunks::<8>();
        let tail =
            (tail.iter().rev()).fold(u64::MAX, |packed, &byte| packed << 8 | u64::from(byte));
        match blocks {
            [] => Self(tail),
            [block] if tail == u64::MAX => Self(u64::from_le_bytes(*block)),
            _ => {
                let hash = (blocks.iter())
                    .fold(0, |hash, block| scramble(hash ^ u64::from_le_bytes(*block)));
                Self(scramble(hash ^ tail) << 8 | 0xFE)
            }
        }
    }

    /// The key of the first `length` bytes of a little-endian block, from 1 to 8.
    #[inline]
    pub fn of_block(block: u64, length: usize) -> Self {
        Self(block | u64::MAX << 8 << (8 * (length - 1)))
    }
}

fn scramble(mut bits: u64) -> u64 {
    for _ in 0..2 {
        bits = (bits ^ bits >> 32).wrapping_mul(MIXER);
    }
    bits ^ bits >> 32
}

/// Open addressing, at most two thirds full.
pub(super) struct Index {
    /// The two halves of a key and then its number plus one, or zeros.
    slots: Vec<[u32; 3]>,
    len: usize,
}

impl Index {
    pub fn with_capacity(count: usize) -> Self {
        let slots = vec![[0; 3]; count * 3 / 2 + 8];
        Self { slots, len: 0 }
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<u32> {
        self.slots[self.place(key)][2].checked_sub(1)
    }

    /// Gives `key` this number unless it has one, and returns the number that it then has.
    #[inline(never)]
    pub fn add(&mut self, key: Key, number: u32) -> u32 {
        let place = self.place(key);
        if let Some(known) = self.slots[place][2].checked_sub(1) {
            return known;
        }
        self.slots[place] = [key.0 as u32, (key.0 >> 32) as u32, number + 1];
        self.len += 1;
        if self.len * 3 > self.slots.len() * 2 {
            let old = std::mem::replace(self, Self::with_capacity(self.len * 2));
            for slot in old.slots.iter().filter(|slot| slot[2] > 0) {
                self.add(key_in(slot), slot[2] - 1);
            }
        }
        number
    }

    /// Brings the slots of these keys into the cache.
    pub fn warm(&self, keys: &[Key]) {
        std::hint::black_box(keys.iter().map(|&key| self.slots[self.home(key)][2]).max());
    }

    #[inline]
    fn home(&self, key: Key) -> usize {
        let hash = (key.0 ^ key.0 >> 29).wrapping_mul(MIXER) >> 32;
        ((hash * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    #[inline]
    fn place(&self, key: Key) -> usize {
        let mut place = self.home(key);
        while key_in(&self.slots[place]) != key && self.slots[place][2] > 0 {
            place = if place + 1 == self.slots.len() {
                0
            } else {
                place + 1
            };
        }
        place
    }
}

fn key_in(slot: &[u32; 3]) -> Key {
    Key(u64::from(slot[0]) | u64::from(slot[1]) << 32)
}
