//! Words that lost a ligature when they were copied from a PDF: "dicult" for "difficult".

use super::index::{Index, Key};
use super::{Lexicon, WordId};

/// A lost ligature is only looked for in words at least this frequent.
pub(super) const SELDOM_PRINTED: f32 = 2.8;
const LIGATURES: [&str; 5] = ["fi", "ff", "fl", "ffi", "ffl"];

impl Lexicon {
    /// Whether `spelling` is what is left of a word at least this frequent.
    pub(super) fn lacks_ligature(&self, spelling: &str, least_zipf: f32) -> bool {
        let remains = self.remains.get_or_init(|| self.index_remains());
        let word = remains.get(Key::of(spelling));
        word.is_some_and(|word| self.zipf(WordId(word)) >= least_zipf)
    }

    /// From what is left of a form to the most frequent word that it could have been.
    fn index_remains(&self) -> Index {
        let mut words: Vec<u64> = (0..self.word_count() as u32)
            .filter(|&word| self.zipf(WordId(word)) >= SELDOM_PRINTED)
            .filter(|&word| {
                self.headword(WordId(word))
                    .bytes()
                    .any(|letter| letter == b'f')
            })
            .map(|word| u64::from(!self.entry(WordId(word)).frequency) << 32 | u64::from(word))
            .collect();
        words.sort_unstable();
        let mut remains = Index::with_capacity(2 * words.len());
        for word in words.into_iter().map(|key| key as u32) {
            for form in self.forms(WordId(word)) {
                for (before, rest) in (0..form.len()).map(|at| form.split_at(at)) {
                    for after in LIGATURES.iter().filter_map(|lost| rest.strip_prefix(lost)) {
                        remains.add(Key::of(&[before, after].concat()), word);
                    }
                }
            }
        }
        remains
    }
}
