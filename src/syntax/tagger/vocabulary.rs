//! What is known of each word before it is seen in a sentence.

use serde::{Deserialize, Serialize};

use crate::syntax::keys::{Key, KeyIndex, StoredKeys};

/// All zeros for a word that no source has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Entry {
    /// One more than the index of its commonest tag in the treebanks.
    pub usual_tag: u8,
    /// The same for its next tag, if that is not rare.
    pub second_tag: u8,
    /// A bit for each part of speech or inflection that a dictionary allows it.
    pub uses: u8,
}

pub struct Vocabulary {
    index: KeyIndex,
    /// In the order of the keys, then the entry for unknown words.
    entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredVocabulary {
    keys: StoredKeys,
    /// Each entry's three bytes in turn: deflate finds the few common combinations.
    entries: Vec<u8>,
}

impl Vocabulary {
    /// `words` must be sorted by key.
    pub fn new(words: &[(Key, Entry)]) -> Self {
        let entries = words.iter().map(|word| word.1);
        Self {
            index: KeyIndex::new(words.iter().map(|word| word.0).collect()),
            entries: entries.chain([Entry::default()]).collect(),
        }
    }

    pub(super) fn entry(&self, key: Key) -> Entry {
        self.entries[self.index.place(key)]
    }

    pub(super) fn store(&self) -> StoredVocabulary {
        let bytes = |entry: &Entry| [entry.usual_tag, entry.second_tag, entry.uses];
        StoredVocabulary {
            keys: self.index.store(),
            entries: self.entries.iter().flat_map(bytes).collect(),
        }
    }

    pub(super) fn restore(stored: &StoredVocabulary) -> Option<Self> {
        let index = KeyIndex::restore(&stored.keys)?;
        let entry = |&[usual_tag, second_tag, uses]: &[u8; 3]| Entry {
            usual_tag,
            second_tag,
            uses,
        };
        let entries: Vec<Entry> = stored.entries.as_chunks().0.iter().map(entry).collect();
        (entries.len() == index.key_count() + 1).then_some(Self { index, entries })
    }
}
