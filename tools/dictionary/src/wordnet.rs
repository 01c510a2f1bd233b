//! Open English WordNet, keyed as the packs are: by folded spelling, with variants merged.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use yomeru::dictionary::{PartOfSpeech, key_of};
use yomeru::lexicon::Lexicon;
use yomeru_tools::read_tsv;

#[derive(Deserialize)]
pub struct Synset {
    #[serde(rename = "synset")]
    pub id: String,
    pub ili: String,

    members: String,
    pub definition: String,
    examples: String,
}

impl Synset {
    pub fn members(&self) -> impl Iterator<Item = &str> {
        self.members.split('|')
    }

    pub fn examples(&self) -> impl Iterator<Item = &str> {
        self.examples.split(" | ").filter(|it| !it.is_empty())
    }

    pub fn place_of(&self, spelling: &str) -> usize {
        self.members().position(|it| it == spelling).unwrap_or(0)
    }
}

#[derive(Deserialize)]
struct EntryRow {
    lemma: String,
    pos: String,
    synsets: String,
    irregular_forms: String,
    ipa: String,
}

/// One spelling as one part of speech.
pub struct Lemma {
    pub spelling: String,
    pub part: PartOfSpeech,
    /// Indexes into [`WordNet::synsets`], in WordNet's order, each with the pronunciations given.
    pub senses: Vec<(usize, String)>,
    pub irregular_forms: Vec<String>,
    /// False for the noun "practice", which is stored under the verb "practise".
    pub is_spelled_as_key: bool,
}

pub struct WordNet {
    pub synsets: Vec<Synset>,
    pub lemmas: BTreeMap<String, Vec<Lemma>>,
    /// From "color" to "colour", or whichever way the lexicon has it.
    variants: HashMap<String, String>,
}

impl WordNet {
    pub fn read(folder: &Path, lexicon: &Lexicon) -> Result<Self> {
        let synsets: Vec<Synset> = read_tsv(&folder.join("synsets.tsv"))?;
        let index: HashMap<_, _> = synsets.iter().map(|it| &*it.id).zip(0..).collect();
        let mut lemmas: BTreeMap<String, Vec<Lemma>> = BTreeMap::new();
        for row in read_tsv::<EntryRow>(&folder.join("entries.tsv"))? {
            let letter = row.pos.chars().next();
            let mut part = letter
                .and_then(PartOfSpeech::from_letter)
                .context("a part")?;
            if part == PartOfSpeech::Noun && row.lemma.chars().any(char::is_uppercase) {
                part = PartOfSpeech::Name;
            }
            let first = row.synsets.split(' ').next().and_then(|id| index.get(id));
            let is_digits = |member: &str| member.chars().all(|it| it.is_ascii_digit());
            if part == PartOfSpeech::Adjective
                && first.is_some_and(|&it: &usize| synsets[it].members().any(is_digits))
            {
                part = PartOfSpeech::Number;
            }
            let senses = (row.synsets.split(' ').filter_map(|id| index.get(id)))
                .map(|&synset| (synset, row.ipa.clone()));
            let forms = row.irregular_forms.split('|').filter(|it| !it.is_empty());
            let same_key = lemmas.entry(key_of(&row.lemma)).or_default();
            // Homographs such as the two nouns "bass" are separate rows.
            match (same_key.iter_mut()).find(|it| it.part == part && it.spelling == row.lemma) {
                Some(lemma) => lemma.senses.extend(senses),
                None => same_key.push(Lemma {
                    senses: senses.collect(),
                    irregular_forms: forms.map(key_of).collect(),
                    spelling: row.lemma,
                    is_spelled_as_key: true,
                    part,
                }),
            }
        }
        let variants = HashMap::new();
        let mut wordnet = Self {
            synsets,
            lemmas,
            variants,
        };
        wordnet.merge_variants(lexicon);
        Ok(wordnet)
    }

    /// The key under which a spelling's meanings are stored.
    pub fn key(&self, spelling: &str) -> String {
        let key = key_of(spelling);
        self.variants.get(&key).cloned().unwrap_or(key)
    }

    pub fn is_variant(&self, key: &str) -> bool {
        self.variants.contains_key(key)
    }

    pub fn lemma(&self, key: &str, part: PartOfSpeech) -> Option<&Lemma> {
        self.lemmas.get(key)?.iter().find(|it| it.part == part)
    }

    fn merge_variants(&mut self, lexicon: &Lexicon) {
        for key in self.lemmas.keys() {
            if let Some(headword) = lexicon.find(key).map(|word| lexicon.headword(word))
                && headword != key
                && self.is_other_spelling(key, headword)
            {
                self.variants.insert(key.clone(), headword.into());
            }
        }
        for (variant, headword) in self.variants.iter().collect::<BTreeMap<_, _>>() {
            let mut moved = self.lemmas.remove(variant).unwrap_or_default();
            moved.iter_mut().for_each(|it| it.is_spelled_as_key = false);
            self.lemmas
                .entry(headword.clone())
                .or_default()
                .extend(moved);
        }
        for lemmas in self.lemmas.values_mut() {
            // WordNet orders senses by frequency only for the spelling that it lists first.
            lemmas.sort_by_key(|lemma| {
                let places = (lemma.senses.iter())
                    .map(|&(synset, _)| self.synsets[synset].place_of(&lemma.spelling));
                let capital = lemma.spelling.chars().filter(char::is_ascii_uppercase);
                (
                    lemma.part,
                    capital.count(),
                    100 * places.sum::<usize>() / lemma.senses.len().max(1),
                )
            });
            lemmas.dedup_by(|later, first| {
                let same = later.part == first.part;
                if same {
                    later
                        .senses
                        .retain(|it| first.senses.iter().all(|own| own.0 != it.0));
                    first.senses.append(&mut later.senses);
                    first.is_spelled_as_key |= later.is_spelled_as_key;
                    first.irregular_forms.append(&mut later.irregular_forms);
                }
                same
            });
        }
    }

    fn is_other_spelling(&self, key: &str, headword: &str) -> bool {
        let synsets = |key: &str| -> Vec<usize> {
            let lemmas = self.lemmas.get(key).into_iter().flatten();
            let common = lemmas.filter(|it| it.part != PartOfSpeech::Name);
            common.flat_map(|it| &it.senses).map(|it| it.0).collect()
        };
        let (own, other) = (synsets(key), synsets(headword));
        let shared = own.iter().filter(|it| other.contains(it)).count();
        let inflected = (["s", "ed", "ing"].iter())
            .any(|ending| key.ends_with(ending) && !headword.ends_with(ending));
        let unknown_headword = other.is_empty() && key.len() > 3 && key[..1] == headword[..1];
        !inflected
            && !own.is_empty()
            && (unknown_headword || 2 * shared > own.len().min(other.len()))
    }
}
