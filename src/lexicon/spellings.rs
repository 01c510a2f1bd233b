use std::hash::Hasher;

use rustc_hash::FxHasher;

/// A set of strings, numbered in the order in which they came. It makes no allocation for each.
pub(super) struct Spellings {
    text: String,
    /// String `i` lies between `bounds[i]` and `bounds[i + 1]`.
    bounds: Vec<u32>,
    /// Open addressing. A slot is 0, or some bits of a hash above a string's number plus one.
    slots: Vec<u32>,
}

/// Enough for the 8 million words that the longest text can hold.
const NUMBER_MASK: u32 = (1 << 24) - 1;

impl Spellings {
    pub fn with_capacity(count: usize) -> Self {
        let mut bounds = Vec::with_capacity(count + 1);
        bounds.push(0);
        Self {
            text: String::with_capacity(count * 9),
            bounds,
            slots: vec![0; (count * 2).next_power_of_two().max(16)],
        }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn get(&self, number: usize) -> &str {
        &self.text[self.bounds[number] as usize..self.bounds[number + 1] as usize]
    }

    pub fn find(&self, spelling: &str) -> Option<usize> {
        self.probe(spelling).ok()
    }

    /// The number of `spelling`, which is `len()` before the call if it is new.
    pub fn add(&mut self, spelling: &str) -> usize {
        let (slot, tag) = match self.probe(spelling) {
            Ok(number) => return number,
            Err(vacancy) => vacancy,
        };
        self.text.push_str(spelling);
        self.bounds.push(self.text.len() as u32);
        self.slots[slot] = tag | self.len() as u32;
        if self.len() * 2 > self.slots.len() {
            self.slots = vec![0; self.slots.len() * 2];
            for number in 0..self.len() {
                if let Err((slot, tag)) = self.probe(self.get(number)) {
                    self.slots[slot] = tag | (number as u32 + 1);
                }
            }
        }
        self.len() - 1
    }

    /// The string's number, or else the empty slot where it belongs and the hash bits for it.
    fn probe(&self, spelling: &str) -> Result<usize, (usize, u32)> {
        let mut hasher = FxHasher::default();
        hasher.write(spelling.as_bytes());
        let hash = hasher.finish() as u32;
        let (mut slot, tag) = (hash as usize, hash & !NUMBER_MASK);
        loop {
            slot &= self.slots.len() - 1;
            let entry = self.slots[slot];
            if entry == 0 {
                return Err((slot, tag));
            }
            let number = (entry & NUMBER_MASK) as usize - 1;
            if entry & !NUMBER_MASK == tag && self.get(number) == spelling {
                return Ok(number);
            }
            slot += 1;
        }
    }
}
