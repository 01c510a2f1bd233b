//! The model-written definitions and model-labelled first senses in `data/dictionary`.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use serde::Deserialize;
use yomeru::dictionary::building::Shape;
use yomeru::dictionary::{Definition, PartOfSpeech, Usage};
use yomeru_tools::{data_folder, read_tsv};

use crate::wordnet::WordNet;

#[derive(Deserialize)]
struct Row {
    #[serde(alias = "phrase")]
    word: String,
    #[serde(alias = "kind")]
    pos: String,
    definition: String,
    example: Option<String>,
}

#[derive(Default)]
pub struct Written {
    /// These replace WordNet's senses for the same word and part of speech.
    pub usages: BTreeMap<String, Vec<Usage>>,
    /// `None` for a WordNet phrase that is literal more often than not.
    pub shapes: BTreeMap<String, Option<Shape>>,
    /// The synset that goes first, whatever the sources say.
    pub first_senses: HashMap<(String, PartOfSpeech), usize>,
    /// The part of speech of a word's first row, which goes first when there is no sentence.
    pub first_parts: HashMap<String, PartOfSpeech>,
}

impl Written {
    pub fn read(wordnet: &WordNet) -> Result<Self> {
        let read = |name: &str| read_tsv::<Row>(&data_folder().join("dictionary").join(name));
        let part_of = |row: &Row| {
            PartOfSpeech::from_name(&row.pos).with_context(|| format!("{}: {}?", row.word, row.pos))
        };
        let mut written = Self::default();
        for row in read("definitions.tsv")? {
            written.define(wordnet, part_of(&row)?, row);
        }
        for row in read("phrases.tsv")? {
            let (shape, part) = match &*row.pos {
                "literal" => (None, PartOfSpeech::Other),
                "split" => (Some(Shape::Split), PartOfSpeech::Verb),
                "particle" => (Some(Shape::Particle), PartOfSpeech::Verb),
                "whole" => (Some(Shape::Whole), PartOfSpeech::Verb),
                "closed" => (Some(Shape::Closed), PartOfSpeech::Adverb),
                _ => (Some(Shape::Open), part_of(&row)?),
            };
            written.shapes.insert(wordnet.key(&row.word), shape);
            if !row.definition.is_empty() {
                written.define(wordnet, part, row);
            }
        }
        for row in read("first-senses.tsv")? {
            let (key, part) = (wordnet.key(&row.word), part_of(&row)?);
            let senses = wordnet
                .lemma(&key, part)
                .into_iter()
                .flat_map(|it| &it.senses);
            let synset = (senses.map(|it| it.0))
                .find(|&it| wordnet.synsets[it].definition.contains(&row.definition))
                .with_context(|| format!("{key} has no sense with \"{}\"", row.definition))?;
            written.first_parts.entry(key.clone()).or_insert(part);
            written.first_senses.insert((key, part), synset);
        }
        Ok(written)
    }

    fn define(&mut self, wordnet: &WordNet, part: PartOfSpeech, row: Row) {
        let key = wordnet.key(&row.word);
        self.first_parts.entry(key.clone()).or_insert(part);
        let usages = self.usages.entry(key).or_default();
        let known = usages.iter().position(|it| it.part_of_speech == part);
        let index = known.unwrap_or_else(|| {
            usages.push(Usage::new(&row.word, part));
            usages.len() - 1
        });
        usages[index].definitions.push(Definition {
            text: row.definition,
            example: row.example,
            part_of_speech: part,
            model_written: true,
        });
    }

    pub fn usage(&self, key: &str, part: PartOfSpeech) -> Option<&Usage> {
        self.usages
            .get(key)?
            .iter()
            .find(|it| it.part_of_speech == part)
    }
}
