use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Preposition,
    Conjunction,
    Pronoun,
    Determiner,
    Number,
    Interjection,
    /// A noun with a capital letter: a place, a month, a language.
    Name,
    /// The source does not say.
    Other,
}

use PartOfSpeech::*;

/// Each with its letter in a pack and its name, in the order of the enum.
const TABLE: [(PartOfSpeech, char, &str); 12] = [
    (Noun, 'n', "noun"),
    (Verb, 'v', "verb"),
    (Adjective, 'a', "adjective"),
    (Adverb, 'r', "adverb"),
    (Preposition, 'p', "preposition"),
    (Conjunction, 'c', "conjunction"),
    (Pronoun, 'o', "pronoun"),
    (Determiner, 'd', "determiner"),
    (Number, 'm', "number"),
    (Interjection, 'i', "interjection"),
    (Name, 'N', "name"),
    (Other, 'x', "other"),
];

impl PartOfSpeech {
    pub fn letter(self) -> char {
        TABLE[self as usize].1
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        TABLE.iter().find(|row| row.1 == letter).map(|row| row.0)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.2 == name).map(|row| row.0)
    }

    /// What a Penn tag can stand for, likeliest first.
    pub fn from_tag(tag: &str) -> &'static [Self] {
        match tag {
            "NN" | "NNS" => &[Noun, Pronoun],
            "NNP" | "NNPS" => &[Name, Noun, Adjective],
            "MD" | "VB" | "VBD" | "VBG" | "VBN" | "VBP" | "VBZ" => &[Verb],
            "JJ" | "JJR" | "JJS" => &[Adjective, Determiner],
            "RB" | "RBR" | "RBS" | "RP" | "WRB" => &[Adverb, Conjunction],
            "IN" | "TO" => &[Preposition, Conjunction],
            "CC" => &[Conjunction],
            "PRP" | "WP" | "WDT" | "EX" => &[Pronoun, Determiner],
            "DT" | "PDT" | "PRP$" | "WP$" => &[Determiner, Pronoun],
            "CD" => &[Number, Adjective],
            "UH" => &[Interjection],
            _ => &[],
        }
    }
}

/// Whether a Penn tag marks a plural, a past or other verb ending, or a comparison.
pub fn is_inflected(tag: &str) -> bool {
    matches!(
        tag,
        "NNS" | "VBD" | "VBG" | "VBN" | "VBZ" | "JJR" | "JJS" | "RBR" | "RBS"
    )
}

impl From<PartOfSpeech> for &str {
    fn from(part: PartOfSpeech) -> Self {
        TABLE[part as usize].2
    }
}
