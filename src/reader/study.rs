use serde::Serialize;

use super::reading::{self, Options, Reading};
use crate::coverage::{self, check_fraction, unknown_limit};
use crate::learner::Learner;
use crate::{Reader, Result};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct WordToLearn {
    pub headword: String,
    /// Readability once this word and those before it are known.
    pub probability: f64,
    pub count: u32,
    /// Where it first occurs, in UTF-16 offsets.
    pub start: u32,
    pub end: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RankedText {
    /// Into the texts that were given.
    pub index: u32,
    pub probability: f64,
    /// Mean coverage.
    pub coverage: f64,
    pub token_count: u32,
    /// The [code](crate::Error::code) of the reason why it has no figures.
    pub problem: Option<&'static str>,
}

impl Reader {
    /// A short list of words, best first, that takes readability to [`Options::target`].
    pub fn words_to_learn(
        &self,
        text: &str,
        learner: &Learner,
        options: &Options,
    ) -> Result<Vec<WordToLearn>> {
        check_fraction("target", options.target)?;
        let knowledge = self.knowledge(learner, options.model)?;
        let counted = self.lexicon()?.count(text)?;
        let limit = unknown_limit(counted.token_count.into(), options.threshold)?;
        let Reading { vocabulary, known } = Reading::new(&knowledge, &counted);
        let list = coverage::shortest_study_list(&vocabulary, &known, limit, options.target)?;
        let first_spans = reading::first_spans(&counted);
        let describe = |(word, probability): (u32, f64)| {
            let word = word as usize;
            WordToLearn {
                headword: counted.words[word].headword.clone(),
                probability,
                count: counted.counts[word],
                start: counted.spans.start[first_spans[word]],
                end: counted.spans.end[first_spans[word]],
            }
        };
        Ok(list.into_iter().map(describe).collect())
    }

    /// The texts from easiest to hardest for `learner`.
    pub fn rank_texts(
        &self,
        texts: &[impl AsRef<str>],
        learner: &Learner,
        options: &Options,
    ) -> Result<Vec<RankedText>> {
        let columns = self.analyze_class(texts, std::slice::from_ref(learner), options)?;
        let ranked: Vec<_> = (columns.into_iter().zip(0..))
            .map(|(column, index)| RankedText {
                index,
                probability: column.readers,
                coverage: column.coverage.first().copied().unwrap_or_default(),
                token_count: column.token_count,
                problem: column.problem,
            })
            .collect();
        let mut order: Vec<_> = (0..ranked.len() as u32).collect();
        // Coverage tells apart texts whose probabilities are all but equal, as at 0 and at 1.
        coverage::sort_by_score(&mut order, &|text| {
            ranked[text].probability + 1e-7 * ranked[text].coverage
        });
        Ok(order
            .iter()
            .map(|&text| ranked[text as usize].clone())
            .collect())
    }
}
