//! The names of words' parts of speech and of phrases.

use std::fmt;

macro_rules! labels {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $name {
            $(#[doc = $text] $variant,)*
        }

        impl $name {
            /// Every value, at the index that `as usize` gives.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The treebank's name for it.
            pub fn as_str(self) -> &'static str {
                const NAMES: &[&str] = &[$($text),*];
                NAMES[self as usize]
            }

            /// The reverse of [`Self::as_str`].
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|label| label.as_str() == name)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.pad(self.as_str())
            }
        }
    };
}

labels! {
    /// A Penn part-of-speech tag, as the English Web Treebank uses them.
    Tag {
        Noun = "NN",
        PluralNoun = "NNS",
        ProperNoun = "NNP",
        PluralProperNoun = "NNPS",
        Verb = "VB",
        PastVerb = "VBD",
        Gerund = "VBG",
        PastParticiple = "VBN",
        PresentVerb = "VBP",
        ThirdPersonVerb = "VBZ",
        Modal = "MD",
        Adjective = "JJ",
        ComparativeAdjective = "JJR",
        SuperlativeAdjective = "JJS",
        Adverb = "RB",
        ComparativeAdverb = "RBR",
        SuperlativeAdverb = "RBS",
        Particle = "RP",
        Preposition = "IN",
        To = "TO",
        Conjunction = "CC",
        Determiner = "DT",
        Predeterminer = "PDT",
        Number = "CD",
        Pronoun = "PRP",
        PossessivePronoun = "PRP$",
        Possessive = "POS",
        Existential = "EX",
        WhDeterminer = "WDT",
        WhPronoun = "WP",
        WhPossessive = "WP$",
        WhAdverb = "WRB",
        Interjection = "UH",
        Foreign = "FW",
        WordPart = "GW",
        Address = "ADD",
        ListMarker = "LS",
        Symbol = "SYM",
        Currency = "$",
        Hyphen = "HYPH",
        Decoration = "NFP",
        Stop = ".",
        Comma = ",",
        Colon = ":",
        OpeningQuote = "``",
        ClosingQuote = "''",
        OpeningBracket = "-LRB-",
        ClosingBracket = "-RRB-",
    }
}

labels! {
    /// A kind of phrase. Those from `Quantity` on never have a lone child, but for `Root`.
    Phrase {
        Noun = "NP",
        Verb = "VP",
        Clause = "S",
        Prepositional = "PP",
        Subordinate = "SBAR",
        Adverb = "ADVP",
        Adjective = "ADJP",
        WhNoun = "WHNP",
        WhAdverb = "WHADVP",
        Nominal = "NML",
        Fragment = "FRAG",
        Interjection = "INTJ",
        Particle = "PRT",
        Question = "SQ",
        Parenthetical = "PRN",
        ListMarker = "LST",
        Speaker = "REF",
        FalseStart = "EDITED",
        Quantity = "QP",
        UnlikeCoordination = "UCP",
        WhQuestion = "SBARQ",
        Inverted = "SINV",
        Conjunction = "CONJP",
        WhPrepositional = "WHPP",
        WhAdjective = "WHADJP",
        ReducedRelative = "RRC",
        NotConstituent = "NAC",
        Unknown = "X",
        Root = "ROOT",
    }
}

impl Tag {
    /// Whether it marks a stop, comma, colon, dash, quotation mark or bracket.
    pub fn is_punctuation(self) -> bool {
        self >= Self::Stop
    }
}

/// What a node of a [`Tree`](super::Tree) is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Label {
    Word(Tag),
    Phrase(Phrase),
}

impl Label {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Word(tag) => tag.as_str(),
            Self::Phrase(phrase) => phrase.as_str(),
        }
    }

    /// A small number that no other label has, and that is never 0.
    pub fn code(self) -> u32 {
        match self {
            Self::Word(tag) => 1 + tag as u32,
            Self::Phrase(phrase) => 1 + Tag::ALL.len() as u32 + phrase as u32,
        }
    }
}
