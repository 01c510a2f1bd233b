//! Reads every source for one language into one shape.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, de::DeserializeOwned};
use yomeru::dictionary::PartOfSpeech::{self, *};
use yomeru_tools::read_tsv;

use crate::clean::{mentions, tidy, wiktionary_items};
use crate::frequency::Frequencies;
use crate::wordnet::{Lemma, WordNet};
use crate::{ecdict, ejdict};

/// How much of a sense's weight a source's row carries.
#[derive(Clone)]
pub enum Weight {
    /// Depends on how many languages translate the Wiktionary sense with this description.
    OfSense(String),
    /// The source puts its best words first.
    Ordered(f64),
    /// The source is inverted, so its order means nothing.
    Unordered,
}

/// What one row of a source says about an English word.
#[derive(Clone)]
pub struct Offer {
    /// The parts of speech that it may be for, likeliest first.
    pub parts: &'static [PartOfSpeech],
    pub weight: Weight,
    pub words: Vec<String>,
}

pub struct Bilingual {
    pub language: &'static str,
    pub frequencies: Frequencies,
    pub offers: BTreeMap<String, Vec<Offer>>,
    /// By synset id; a word is repeated for each wordnet that has it.
    pub synsets: HashMap<String, Vec<String>>,
    /// Words that Wiktionary marks as vulgar, or gives for a vulgar sense.
    pub coarse: HashSet<String>,
}

#[derive(Deserialize)]
struct Row {
    #[serde(alias = "oewn_synset")]
    word: String,
    #[serde(default, alias = "l1_pos")]
    pos: String,
    #[serde(default)]
    sense: String,
    #[serde(alias = "translation", alias = "lemmas")]
    translations: String,
}

/// Sources draw the lines between kinds of function word in different places.
pub fn parts_named(name: &str) -> &'static [PartOfSpeech] {
    match name {
        "n" | "noun" | "pl" => &[Noun, Name],
        "prop" => &[Name],
        "v" | "verb" | "vt" | "vi" | "aux" => &[Verb],
        "a" | "adj" => &[Adjective, Determiner, Number],
        "adv" | "particle" => &[Adverb, Conjunction, Interjection],
        "prep" | "postp" => &[Preposition, Conjunction, Adverb],
        "conj" => &[Conjunction, Preposition, Adverb],
        "pron" => &[Pronoun, Determiner, Adverb],
        "determiner" | "det" | "article" | "art" => &[Determiner, Pronoun, Adjective],
        "num" => &[Number, Adjective, Noun],
        "interj" | "intj" | "int" => &[Interjection],
        _ => &[Other],
    }
}

fn read_if_present<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    if path.exists() {
        read_tsv(path)
    } else {
        Ok(Vec::new())
    }
}

impl Bilingual {
    pub fn read(
        folder: &Path,
        wordfreq: &Path,
        language: &'static str,
        wordnet: &WordNet,
    ) -> Result<Self> {
        let rows =
            |source: &str| read_if_present::<Row>(&folder.join(format!("{source}-{language}.tsv")));
        let listed = |cell: &str| {
            cell.split('|')
                .filter_map(|it| tidy(language, it))
                .collect::<Vec<_>>()
        };
        let mut offers: BTreeMap<String, Vec<Offer>> = BTreeMap::new();
        let mut coarse = HashSet::new();
        let mut add = |word: &str, new: Vec<Offer>| {
            // Capitals mark another word ("Polish", "AID") unless WordNet spells it so too.
            let key = wordnet.key(word);
            let lemmas = wordnet.lemmas.get(&key).map_or(&[][..], Vec::as_slice);
            let is_plain = !word.chars().any(char::is_uppercase);
            let has_plain = lemmas
                .iter()
                .any(|it| !it.spelling.chars().any(char::is_uppercase));
            let is_name = |offer: &Offer| {
                offer.parts.first() == Some(&Noun)
                    || offer.parts == [Name]
                    || offer.parts == [Other]
            };
            for mut offer in new {
                let is_acronym = word.len() > 2 && !word.chars().any(char::is_lowercase);
                if !is_plain && has_plain && word != "I" || is_acronym {
                    let is_adjective = |it: &Lemma| it.spelling == word && it.part == Adjective;
                    if is_name(&offer) {
                        offer.parts = &[Name];
                    } else if !lemmas.iter().any(is_adjective) {
                        continue;
                    }
                }
                offers.entry(key.clone()).or_default().push(offer);
            }
        };
        for row in rows("wiktionary-2015/en")? {
            let (words, labelled) = wiktionary_items(language, &row.translations);
            coarse.extend(labelled);
            let sense = row.sense.to_lowercase();
            if mentions(&sense, "vulgar offensive derogatory pejorative") {
                coarse.extend(words.iter().cloned());
            }
            let (parts, weight) = (parts_named(&row.pos), Weight::OfSense(sense));
            add(
                &row.word,
                vec![Offer {
                    parts,
                    weight,
                    words,
                }],
            );
        }
        for row in rows("wiktionary-2023-reversed/en")? {
            let (parts, words) = (parts_named(&row.pos), listed(&row.translations));
            add(
                &row.word,
                vec![Offer {
                    parts,
                    weight: Weight::Unordered,
                    words,
                }],
            );
        }
        for row in rows("ejdict/en")? {
            add(&row.word, ejdict::offers(&row.translations));
        }
        let chinese = rows("ecdict/en")?;
        for row in &chinese {
            add(&row.word, ecdict::offers(&row.translations));
        }
        let mut synsets: HashMap<String, Vec<String>> = HashMap::new();
        for source in ["wikt", "awn", "multiwordnet", "openwn"] {
            for row in rows(&format!("omw/{source}"))? {
                let mut words = listed(&row.translations);
                words.dedup();
                synsets.entry(row.word).or_default().extend(words);
            }
        }
        if !chinese.is_empty() {
            let simplified = ecdict::simplified(chinese.iter().map(|row| &*row.translations));
            let lists = offers.values_mut().flatten().map(|offer| &mut offer.words);
            for words in lists.chain(synsets.values_mut()) {
                words.retain(|word| word.chars().all(|it| it == '…' || simplified.contains(&it)));
            }
        }
        // Wiktionary files the article under either of its forms.
        let other_form = offers.get("an").cloned().unwrap_or_default();
        offers.entry("a".into()).or_default().extend(other_form);
        let frequencies = Frequencies::read(wordfreq, language)?;
        Ok(Self {
            language,
            frequencies,
            offers,
            synsets,
            coarse,
        })
    }

    pub fn offers(&self, key: &str) -> &[Offer] {
        self.offers.get(key).map_or(&[], Vec::as_slice)
    }

    pub fn synset(&self, id: &str) -> &[String] {
        self.synsets.get(id).map_or(&[], Vec::as_slice)
    }
}
