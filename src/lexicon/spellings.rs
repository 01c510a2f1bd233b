use super::index::{Index, Key};

/// A set of strings, numbered in the order in which they came. It makes no allocation for each.
pub(super) struct Spellings {
    text: String,
    /// String `i` lies between `bounds[i]` and `bounds[i + 1]`.
    bounds: Vec<u32>,
    keys: Vec<Key>,
    index: Index,
}

impl Spellings {
    pub fn with_capacity(count: usize) -> Self {
        let mut bounds = Vec::with_capacity(count + 1);
        bounds.push(0);
        Self {
            text: String::with_capacity(count * 8),
            bounds,
            keys: Vec::with_capacity(count),
            index: Index::with_capacity(count),
        }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline(never)]
    pub fn get(&self, number: usize) -> &str {
        &self.text[self.bounds[number] as usize..self.bounds[number + 1] as usize]
    }

    #[inline]
    pub fn find(&self, key: Key) -> Option<u32> {
        self.index.get(key)
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// The number of `spelling`.
    #[inline(never)]
    pub fn add(&mut self, spelling: &str) -> u32 {
        let key = Key::of(spelling);
        let number = self.index.add(key, self.len() as u32);
        if number as usize == self.len() {
            self.keys.push(key);
            self.text.push_str(spelling);
            self.bounds.push(self.text.len() as u32);
        }
        number
    }
}
