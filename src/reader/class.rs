use serde::Serialize;

use super::reading::{self, Options, Reading};
use crate::coverage::{self, check_fraction, unknown_limit};
use crate::learner::{Knowledge, Learner};
use crate::lexicon::Counted;
use crate::{Error, Reader, Result};

/// The most learners in one call.
pub const MAX_LEARNERS: usize = 2_000;
/// The most texts in one call.
pub const MAX_TEXTS: usize = 10_000;
const MAX_WORDS_TO_TEACH: usize = 500;

/// One text as each learner of a class would find it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClassText {
    pub token_count: u32,
    pub probabilities: Vec<f64>,
    /// Mean coverage.
    pub coverage: Vec<f64>,
    /// How many are expected to know enough of its words.
    pub readers: f64,
    /// The [code](Error::code) of the reason why it has no figures.
    pub problem: Option<&'static str>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct WordToTeach {
    pub headword: String,
    pub count: u32,
    /// Where it first occurs, in UTF-16 offsets.
    pub start: u32,
    pub end: u32,
    /// How many learners are expected not to know it.
    pub learners: f64,
    /// Expected readers once this word and those before it are taught.
    pub readers: f64,
}

impl Reader {
    /// Every text for every learner.
    pub fn analyze_class(
        &self,
        texts: &[impl AsRef<str>],
        learners: &[Learner],
        options: &Options,
    ) -> Result<Vec<ClassText>> {
        Error::check_size("the number of texts", texts.len(), MAX_TEXTS)?;
        check_fraction("threshold", options.threshold)?;
        let class = self.class(learners, options)?;
        let lexicon = self.lexicon()?;
        let analyze = |text: &str| match lexicon.count(text) {
            // The other texts still get their figures.
            Err(problem @ (Error::EmptyText | Error::NotEnglish)) => Ok(ClassText {
                problem: Some(problem.code()),
                ..ClassText::default()
            }),
            counted => class_text(&counted?, &class, options.threshold),
        };
        texts.iter().map(|text| analyze(text.as_ref())).collect()
    }

    /// The words that help the most learners, until [`Options::target`] of them are expected to
    /// read the text or there are [`Options::limit`] words.
    pub fn words_to_teach(
        &self,
        text: &str,
        learners: &[Learner],
        options: &Options,
    ) -> Result<Vec<WordToTeach>> {
        check_fraction("target", options.target)?;
        Error::check_size("limit", options.limit, MAX_WORDS_TO_TEACH)?;
        let class = self.class(learners, options)?;
        let counted = self.lexicon()?.count(text)?;
        let limit = unknown_limit(counted.token_count.into(), options.threshold)?;

        let known: Vec<_> = (class.iter())
            .map(|learner| reading::chances(learner, &counted.words).0)
            .collect();
        let words = coverage::teaching_order(&counted.counts, &known, limit, options.limit);
        let mut readers = vec![0.0; words.len() + 1];
        for learner in &class {
            let reading = Reading::new(learner, &counted);
            let curve = reading.vocabulary.learning_curve(&words, limit)?;
            readers.iter_mut().zip(curve).for_each(|(sum, p)| *sum += p);
        }

        let enough = options.target * class.len() as f64;
        let first_spans = reading::first_spans(&counted);
        let steps = words.iter().zip(readers.windows(2));
        let describe = |(&word, readers): (&u32, &[f64])| {
            let word = word as usize;
            WordToTeach {
                headword: counted.words[word].headword.clone(),
                count: counted.counts[word],
                start: counted.spans.start[first_spans[word]],
                end: counted.spans.end[first_spans[word]],
                learners: known.iter().map(|known| 1.0 - known[word]).sum(),
                readers: readers[1],
            }
        };
        Ok(steps
            .take_while(|(_, readers)| readers[0] < enough)
            .map(describe)
            .collect())
    }

    fn class(&self, learners: &[Learner], options: &Options) -> Result<Vec<Knowledge>> {
        Error::check_size("the number of learners", learners.len(), MAX_LEARNERS)?;
        let knowledge = |(index, learner)| match self.knowledge(learner, options.model) {
            Err(Error::BadArgument(cause)) if learners.len() > 1 => {
                Err(Error::BadArgument(format!("learners[{index}]: {cause}")))
            }
            other => other,
        };
        learners.iter().enumerate().map(knowledge).collect()
    }
}

fn class_text(counted: &Counted, class: &[Knowledge], threshold: f64) -> Result<ClassText> {
    let mut text = ClassText {
        token_count: counted.token_count,
        ..ClassText::default()
    };
    for learner in class {
        let reading = Reading::new(learner, counted);
        let probability = reading.probability(threshold)?;
        text.probabilities.push(probability);
        text.coverage.push(reading.mean_coverage());
        text.readers += probability;
    }
    Ok(text)
}
