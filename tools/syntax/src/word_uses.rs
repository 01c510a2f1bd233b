//! The parts of speech that WordNet allows a form, for words that the treebanks lack.

use std::path::Path;

use anyhow::Result;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use yomeru::syntax::training::{Key, form_key};
use yomeru_tools::read_tsv;

const NOUN: u8 = 1;
const VERB: u8 = 2;
const ADJECTIVE: u8 = 4;
const ADVERB: u8 = 8;
const NAME: u8 = 16;
const INFLECTED_NOUN: u8 = 32;
const INFLECTED_VERB: u8 = 64;
const INFLECTED_ADJECTIVE: u8 = 128;

/// Each band more adds about 8 KB to the pack, for words that are ever rarer.
const LAST_BAND: u8 = 9;

#[derive(Deserialize)]
struct Lemma {
    lemma: String,
    pos: String,
    irregular_forms: String,
}

#[derive(Deserialize)]
struct Family {
    list: u8,
    headword: String,
    members: String,
}

pub struct WordUses {
    /// For every form that WordNet has or could have.
    pub uses: FxHashMap<Key, u8>,
    /// The forms that are worth storing even if no treebank has them.
    pub common: Vec<Key>,
}

impl WordUses {
    pub fn read(sources: &Path) -> Result<Self> {
        let mut uses = FxHashMap::default();
        let mut allow = |form: &str, bit| *uses.entry(form_key(form)).or_default() |= bit;
        for entry in read_tsv::<Lemma>(&sources.join("dictionary/wordnet/entries.tsv"))? {
            let lemma = entry.lemma.as_str();
            let (plain, inflected, endings): (u8, u8, &[&str]) = match entry.pos.as_str() {
                _ if lemma.contains(' ') => continue,
                "n" if lemma.starts_with(char::is_uppercase) => (NAME, NAME, &[]),
                "n" => (NOUN, INFLECTED_NOUN, &["s"]),
                "v" => (VERB, INFLECTED_VERB, &["s", "ed", "ing"]),
                "r" => (ADVERB, ADVERB, &[]),
                _ => (ADJECTIVE, INFLECTED_ADJECTIVE, &["er", "est"]),
            };
            allow(lemma, plain);
            for form in entry.irregular_forms.split_terminator('|') {
                allow(form, inflected);
            }
            for ending in endings {
                allow(&inflect(lemma, ending), inflected);
            }
        }
        let mut common = Vec::new();
        for family in read_tsv::<Family>(&sources.join("words/bnc-coca-families.tsv"))? {
            if family.list <= LAST_BAND {
                let forms = family
                    .members
                    .split_terminator('|')
                    .chain([family.headword.as_str()]);
                common.extend(forms.map(form_key).filter(|key| uses.contains_key(key)));
            }
        }
        Ok(Self { uses, common })
    }
}

/// The regular spelling. WordNet lists doubled consonants among the irregular forms.
fn inflect(lemma: &str, ending: &str) -> String {
    let stem_before_y = lemma
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    let hisses = lemma.ends_with(['s', 'x', 'z']) || lemma.ends_with("ch") || lemma.ends_with("sh");
    match (ending, stem_before_y) {
        ("s", Some(stem)) => format!("{stem}ies"),
        ("s", None) => format!("{lemma}{}", if hisses { "es" } else { "s" }),
        ("ing", _) if lemma.ends_with("ee") || lemma.ends_with('y') => format!("{lemma}ing"),
        (_, Some(stem)) => format!("{stem}i{ending}"),
        _ => format!("{}{ending}", lemma.strip_suffix('e').unwrap_or(lemma)),
    }
}
