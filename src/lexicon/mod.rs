//! From a written form to its word, family and band, and from a text to its counted words.
//!
//! A *word* is a lemma: "girls" is "girl", "went" is "go" and "color" is "colour". A derived form
//! such as "inability" is another word of the same *family*. `docs/counting.md` gives the rules.

pub mod columns;
mod contractions;
mod count;
mod english;
mod headlines;
mod index;
mod joining;
mod judge;
mod ligatures;
mod marks;
mod names;
mod parts;
mod running;
mod spellings;
mod word;

use std::hint::black_box;
use std::sync::OnceLock;

use index::{Index, Key};
pub use word::{Counted, List, Spans, Word, WordId, WordKind};

/// No listed form is longer, and nothing longer is taken for a word.
const LONGEST_FORM: usize = 48;
/// From this Zipf frequency up, a word is one of the few hundred that every text uses.
const EVERYDAY: f32 = 5.5;

/// The BNC/COCA word family lists, with frequencies.
///
/// Methods that take a [`WordId`] panic if it is not below [`word_count`](Self::word_count).
pub struct Lexicon {
    /// From each form to its word's id.
    index: Index,
    /// The forms of each word in turn, each with a space after it.
    forms: String,
    entries: Vec<Entry>,
    all_families: Vec<Family>,
    ranked: Vec<WordId>,
    fingerprint: u32,
    /// Forms without a ligature, indexed on first use.
    remains: OnceLock<Index>,
}

struct Entry {
    /// Where its headword starts in `forms`. Its other forms follow.
    start: u32,
    headword_length: u8,
    list: List,
    family: u32,
    /// Itself, unless the lists put another spelling of it in an easier family.
    usual_spelling: WordId,
    frequency: u8,
    /// In a band: it has a capital without being a name ("Monday", "Captain", "Jurassic").
    /// In the list of names: without its capital it is a rare word ("thatcher").
    has_misleading_capital: bool,
}

struct Family {
    head: WordId,
    /// 0 outside the bands.
    rank: u32,
    zipf: f32,
}

impl Lexicon {
    pub fn word_count(&self) -> usize {
        self.entries.len()
    }

    /// Changes whenever any id comes to mean another word. A pack that is indexed by [`WordId`]
    /// stores it, and refuses a lexicon with another.
    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// The word that a form belongs to. The form must be as [`fold`](crate::text::fold) gives it.
    #[inline(never)]
    pub fn find(&self, folded_form: &str) -> Option<WordId> {
        self.index.get(Key::of(folded_form)).map(WordId)
    }

    /// In small letters, even for a name.
    #[inline(never)]
    pub fn headword(&self, word: WordId) -> &str {
        let entry = self.entry(word);
        &self.forms[entry.start as usize..][..entry.headword_length.into()]
    }

    /// The headword, then the word's inflections and other spellings.
    pub fn forms(&self, word: WordId) -> impl Iterator<Item = &str> {
        let next = self.entries.get(word.0 as usize + 1);
        let end = next.map_or(self.forms.len(), |next| next.start as usize);
        self.forms[self.entry(word).start as usize..end].split_terminator(' ')
    }

    /// The head of the word's family. A family's words have consecutive ids, from its head on.
    pub fn family(&self, word: WordId) -> WordId {
        self.family_entry(word).head
    }

    pub fn list(&self, word: WordId) -> List {
        self.entry(word).list
    }

    /// The place of the word's family, from 1 to 25,000: by band, and then by frequency.
    pub fn rank(&self, word: WordId) -> Option<u32> {
        Some(self.family_entry(word).rank).filter(|&rank| rank > 0)
    }

    /// The heads of the 25,000 families, in order of rank.
    pub fn families(&self) -> &[WordId] {
        &self.ranked
    }

    /// Log10 of how often the word's forms occur in a billion words. It is 0 for a word too rare
    /// to have been measured, and for names, marginal words and acronyms.
    pub fn zipf(&self, word: WordId) -> f32 {
        f32::from(self.entry(word).frequency) * columns::ZIPF_STEP
    }

    /// As [`zipf`](Self::zipf), for all the words of the family together.
    pub fn family_zipf(&self, word: WordId) -> f32 {
        self.family_entry(word).zipf
    }

    /// Finds many forms, and brings their entries and headwords into the cache.
    ///
    /// Waiting for memory is most of the cost of a look-up, and in tight loops the waits overlap.
    fn find_all(&self, keys: &[Key]) -> Vec<Option<WordId>> {
        self.index.warm(keys);
        let words: Vec<_> = keys
            .iter()
            .map(|&key| self.index.get(key).map(WordId))
            .collect();
        let first_letter = |&word: &WordId| self.forms.as_bytes()[self.entry(word).start as usize];
        black_box(words.iter().flatten().map(first_letter).max());
        words
    }

    /// The word that a form belongs to, if that is in a band.
    #[inline(never)]
    fn find_in_bands(&self, form: &str) -> Option<WordId> {
        self.find(form)
            .filter(|&word| matches!(self.list(word), List::Band(_)))
    }

    /// Whether a form belongs to a word in a band that is at least this frequent.
    #[inline(never)]
    fn is_as_common_as(&self, form: &str, zipf: f32) -> bool {
        self.find(form).is_some_and(|word| self.zipf(word) >= zipf)
    }

    fn entry(&self, word: WordId) -> &Entry {
        &self.entries[word.0 as usize]
    }

    fn family_entry(&self, word: WordId) -> &Family {
        &self.all_families[self.entry(word).family as usize]
    }
}
