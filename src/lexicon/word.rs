/// A listed word: a lemma with its inflections and spelling variants.
///
/// Ids are dense, and the same whenever the pack is built from the same sources.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordId(pub u32);

/// Which of the BNC/COCA lists holds a word's family.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum List {
    /// 1 to 25, each of 1,000 families.
    Band(u8),
    Name,
    /// Exclamations, swear words and letters of the alphabet.
    Marginal,
    Compound,
    Acronym,
}

impl List {
    /// The list with this number in the BNC/COCA lists.
    pub fn from_number(number: u8) -> Option<Self> {
        Some(match number {
            1..=25 => Self::Band(number),
            31 => Self::Name,
            32 => Self::Marginal,
            33 => Self::Compound,
            34 => Self::Acronym,
            _ => return None,
        })
    }

    /// Whether a learner may not know its words. Those of the other lists count as known.
    pub fn is_vocabulary(self) -> bool {
        matches!(self, Self::Band(_) | Self::Compound)
    }
}

/// A unit of knowledge: a learner knows all its occurrences in a text, or none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    /// In small letters, except that a name keeps its capital.
    pub headword: String,
    pub kind: WordKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WordKind {
    /// In bands 1 to 25.
    Listed(WordId),
    /// Made of listed words and affixes. `root` is its hardest part, and is always in a band.
    Built { root: WordId, affixes: u8 },
    /// Unlisted, with no known parts.
    Rare,
    /// Looks like a broken paste. It is flagged, and never offered for study.
    Damaged,
    /// A name, an exclamation, an acronym or the like, which counts as known.
    Free,
}

/// The words of a text, and where they stand.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Counted {
    /// In order of first occurrence, each with its own headword.
    pub words: Vec<Word>,
    pub counts: Vec<u32>,
    /// The sum of `counts`, and the number of spans.
    pub token_count: u32,
    pub spans: Spans,
    /// The index of each paragraph's first span.
    pub paragraphs: Vec<u32>,
}

/// One entry for each running word, in order: its UTF-16 offsets and its index in `words`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Spans {
    pub start: Vec<u32>,
    pub end: Vec<u32>,
    pub word: Vec<u32>,
}
