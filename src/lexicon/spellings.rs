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
        self.text.push_str(spelling);
        self.number_last()
    }

    /// The same for ASCII letters, of which the first may be a capital.
    #[inline(never)]
    pub fn add_plain(&mut self, letters: &str) -> u32 {
        // For so few letters, this beats a copy, which calls out of the wasm.
        for letter in letters.bytes() {
            self.text.push(char::from(letter & 0x7F | 0x20));
        }
        self.number_last()
    }

    /// The number of the string at the end of `text`, which stays there only if it is new.
    #[inline]
    fn number_last(&mut self) -> u32 {
        let start = self.bounds[self.len()] as usize;
        let key = Key::of(&self.text[start..]);
        let number = self.index.add(key, self.len() as u32);
        if number as usize == self.len() {
            self.keys.push(key);
            self.bounds.push(self.text.len() as u32);
        } else {
            self.text.truncate(start);
        }
        number
    }
}
