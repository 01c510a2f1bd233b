//! Tags words from left to right, each in constant time.

mod features;
mod vocabulary;

pub use features::Evidence;
use features::{History, Word};
use vocabulary::StoredVocabulary;
pub use vocabulary::{Entry, Vocabulary};

use super::Tag;
use super::weights::{CLASSES, Scores, StoredWeights, Weights};
use crate::Result;
use crate::pack::{Format, FromPack};

const FORMAT: Format = Format {
    kind: "tagger",
    tag: *b"TAGR",
    version: 1,
};
/// A tag that leads by more than this on the first features is taken without reading the rest, which
/// spares four words in five their cache misses. Lower loses accuracy; higher only loses time.
const CLEAR_LEAD: i16 = 35;
const _: () = assert!(Tag::ALL.len() == CLASSES);

/// Gives words their Penn tags. Its pack is named `tagger`.
pub struct Tagger {
    vocabulary: Vocabulary,
    weights: Weights,
}

impl Tagger {
    pub fn new(vocabulary: Vocabulary, weights: Weights) -> Self {
        Self {
            vocabulary,
            weights,
        }
    }

    /// One tag for each word of a sentence, split as [`sentences`](super::sentences) splits it.
    pub fn tag(&self, words: &[impl AsRef<str>]) -> Vec<Tag> {
        self.tag_each(&mut words.iter().map(AsRef::as_ref))
    }

    // Not generic, so that the wasm holds one copy.
    fn tag_each(&self, words: &mut dyn Iterator<Item = &str>) -> Vec<Tag> {
        tag_with(&self.vocabulary, words, |evidence| {
            let scores = self
                .weights
                .add(&evidence.first_features(), Scores::default());
            let leaders = scores.leaders(CLEAR_LEAD);
            Tag::ALL[match leaders.is_power_of_two() {
                true => leaders.trailing_zeros() as usize,
                false => self
                    .weights
                    .add(&evidence.further_features(), scores)
                    .best(),
            }]
        })
    }

    pub fn to_pack(&self) -> Vec<u8> {
        FORMAT.encode(&(self.vocabulary.store(), self.weights.store()))
    }
}

impl FromPack for Tagger {
    fn from_pack(bytes: &[u8]) -> Result<Self> {
        let (vocabulary, weights): (StoredVocabulary, StoredWeights) = FORMAT.decode(bytes)?;
        let parts = Vocabulary::restore(&vocabulary).zip(Weights::restore(&weights));
        let (vocabulary, weights) = parts.ok_or_else(|| FORMAT.malformed())?;
        Ok(Self::new(vocabulary, weights))
    }
}

/// Tags a sentence, asking `choose` for each word's tag in turn.
pub fn tag_with<'a>(
    vocabulary: &Vocabulary,
    words: impl Iterator<Item = &'a str>,
    mut choose: impl FnMut(&Evidence) -> Tag,
) -> Vec<Tag> {
    let margin = [Word::default(); 2];
    let mut padded = Vec::with_capacity(words.size_hint().0 + 2 * margin.len());
    padded.extend(margin);
    padded.extend(words.map(|word| Word::new(word, vocabulary)));
    padded.extend(margin);
    let mut history = History::default();
    let windows = padded.windows(5).filter_map(<[Word]>::first_chunk);
    let mut tags = Vec::with_capacity(padded.len());
    for window in windows {
        let tag = choose(&Evidence {
            window,
            history: &history,
        });
        history.push(&window[2], tag);
        tags.push(tag);
    }
    tags
}
