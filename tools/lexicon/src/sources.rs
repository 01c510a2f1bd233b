//! The outside data that the lexicon is made from.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use yomeru_tools::{read_tsv, read_wordfreq};

#[derive(Deserialize)]
pub struct FamilyRow {
    pub list: u8,
    pub headword: String,
    pub members: String,
}

#[derive(Deserialize)]
struct WordNetRow {
    lemma: String,
    pos: String,
    synsets: String,
    irregular_forms: String,
}

/// What WordNet says of one lemma, over all its parts of speech.
#[derive(Default)]
pub struct Senses {
    /// A letter for each part of speech: n, v, a or r.
    pub parts_of_speech: String,
    pub synsets: Vec<String>,
    pub irregular_forms: Vec<String>,
}

pub struct Sources {
    pub families: Vec<FamilyRow>,
    /// Keyed by lemma, with its capitals.
    pub wordnet: HashMap<String, Senses>,
    zipfs: HashMap<String, f64>,
}

impl Sources {
    pub fn read(folder: &Path, wordfreq: &Path) -> Result<Self> {
        let mut wordnet = HashMap::<String, Senses>::new();
        for row in read_tsv::<WordNetRow>(&folder.join("dictionary/wordnet/entries.tsv"))? {
            let senses = wordnet.entry(row.lemma).or_default();
            senses.parts_of_speech += &row.pos.replace('s', "a");
            (senses.synsets).extend(row.synsets.split(' ').map(String::from));
            (senses.irregular_forms).extend(row.irregular_forms.split('|').map(String::from));
        }
        Ok(Self {
            families: read_tsv(&folder.join("words/bnc-coca-families.tsv"))?,
            wordnet,
            zipfs: read_wordfreq(wordfreq)?.into_iter().collect(),
        })
    }

    /// The Zipf frequency of one spelling, or 0 if it has none.
    pub fn zipf(&self, form: &str) -> f64 {
        self.zipfs.get(form).copied().unwrap_or(0.0)
    }

    /// Whether WordNet gives one of them no meaning that the other lacks.
    pub fn mean_the_same(&self, one: &str, other: &str) -> bool {
        let [Some(one), Some(other)] = [one, other].map(|form| self.wordnet.get(form)) else {
            return false;
        };
        let within =
            |few: &[String], many: &[String]| few.iter().all(|synset| many.contains(synset));
        within(&one.synsets, &other.synsets) || within(&other.synsets, &one.synsets)
    }

    /// Whether WordNet has the lemma as any of these parts of speech.
    pub fn is_a(&self, lemma: &str, parts_of_speech: &[char]) -> bool {
        (self.wordnet.get(lemma))
            .is_some_and(|senses| senses.parts_of_speech.contains(parts_of_speech))
    }
}
