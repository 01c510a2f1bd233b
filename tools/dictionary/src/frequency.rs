//! How common a word is in a language, and how often an English form has each part of speech.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use yomeru::dictionary::building::is_inflected;
use yomeru::dictionary::{PartOfSpeech, key_of};
use yomeru_tools::{read_text, read_wordfreq};

/// Zipf frequencies. Empty for Telugu, which wordfreq lacks.
#[derive(Default)]
pub struct Frequencies(HashMap<String, f64>);

impl Frequencies {
    pub fn read(wordfreq: &Path, language: &str) -> Result<Self> {
        let size = match language {
            "te" => return Ok(Self::default()),
            "hi" | "ko" | "tr" => "small",
            _ => "large",
        };
        let words = read_wordfreq(&wordfreq.join(format!("{size}_{language}.msgpack.gz")))?;
        Ok(Self(words.into_iter().collect()))
    }

    /// That of the rarest word, and less for each further word. 0 if unknown.
    pub fn zipf(&self, words: &str) -> f64 {
        let one = |word: &str| {
            let word = word.to_lowercase().replace('ß', "ss");
            // wordfreq counts Japanese and Korean stems apart from these endings.
            let endings = ["", "する", "な", "に", "하다", "다"].iter();
            let mut stems = endings.filter_map(|ending| word.strip_suffix(ending));
            stems
                .find_map(|stem| self.0.get(stem))
                .map_or(0.0, |&it| it)
        };
        let rarest = words.split(' ').map(one).fold(f64::MAX, f64::min);
        (rarest - 0.7 * words.matches(' ').count() as f64).max(0.0)
    }

    /// From 0.3 to 1: a translation far rarer than the English word is seldom its everyday one.
    pub fn fit(&self, translation: &str, english_zipf: f64) -> f64 {
        let shortfall = (english_zipf - self.zipf(translation)).clamp(0.0, 2.5);
        0.3_f64.powf(shortfall / 2.5)
    }
}

/// A sentence as forms with their Penn tags.
pub type Tagged = Vec<(String, String)>;

/// The rows of each sentence in a CoNLL-U file, without comments and multiword ranges.
pub fn conllu_sentences(text: &str) -> impl Iterator<Item = Vec<Vec<&str>>> {
    text.split("\n\n").map(|sentence| {
        let rows = sentence
            .lines()
            .map(|line| line.split('\t').collect::<Vec<_>>());
        rows.filter(|row| row.len() == 10 && row[0].parse::<u32>().is_ok())
            .collect()
    })
}

fn read_treebanks(folder: &Path) -> Result<Vec<Tagged>> {
    let mut sentences = Vec::new();
    for name in ["ewt-train.conllu", "gum-train.conllu"] {
        for rows in conllu_sentences(&read_text(&folder.join(name))?) {
            sentences.push(
                rows.iter()
                    .map(|row| (row[1].into(), row[4].into()))
                    .collect(),
            );
        }
    }
    for tree in read_text(&folder.join("masc.trees.tsv"))?.lines() {
        let leaves = tree
            .split('(')
            .filter_map(|node| node.split_once(')')?.0.split_once(' '));
        sentences.push(
            leaves
                .map(|(tag, form)| (form.into(), tag.into()))
                .collect(),
        );
    }
    Ok(sentences)
}

/// Treebank counts by form, part of speech and whether the tag is an inflected one.
pub struct TagCounts(HashMap<(String, PartOfSpeech, bool), f64>);

impl TagCounts {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut counts = HashMap::new();
        for (form, tag) in read_treebanks(folder)?.into_iter().flatten() {
            let parts = PartOfSpeech::from_tag(&tag);
            // A capitalised noun in a title or a name says little about the common noun.
            let shares = if tag.starts_with("NNP") {
                [1.0, 0.1]
            } else {
                [1.0, 0.9]
            };
            for (&part, share) in parts.iter().zip(shares) {
                *counts
                    .entry((key_of(&form), part, is_inflected(&tag)))
                    .or_default() += share;
            }
        }
        Ok(Self(counts))
    }

    pub fn count(&self, form: &str, part: PartOfSpeech, inflected: bool) -> f64 {
        self.0
            .get(&(form.into(), part, inflected))
            .map_or(0.0, |&it| it)
    }
}
