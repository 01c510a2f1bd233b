//! Leave one rater out: five of their labels a band stand in for the test, and the models predict
//! the rest, with difficulties that were fitted without them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use yomeru::Reader;
use yomeru::learner::{Answer, BAND_SIZE, ITEMS_PER_BAND, Learner, Model, Outcome, TESTED_BANDS};
use yomeru::lexicon::{Lexicon, WordId, WordKind};

use super::{MODELS, heading, options, percent, reader_with, row, texts};
use crate::fit::{self, Trainer};
use crate::sources::{HIGHEST_KNOWN_RATING, Rater};
use crate::statistics::{area_under_curve, brier_score, mean, share};

const TESTS_PER_RATER: usize = 22;

/// AUC, Brier score, and the share of articles on which the interval held the truth.
type Scores = [f64; 3];

pub fn run(reader: &Reader, sources: &Path) -> Result<()> {
    let lexicon = reader.lexicon()?;
    let trainer = Trainer::read(sources, &lexicon)?;
    let articles = texts::articles(sources)?.concat();
    let mut random = fastrand::Rng::with_seed(1);
    let mut all = Vec::new();
    heading(
        "Raters: AUC / Brier score / 90% interval holds",
        "Rater | cutoff | band-share | calibrated",
    );
    for rater in &trainer.raters {
        let reader = reader_with(fit::pack(
            &lexicon,
            &trainer.difficulties(Some(&rater.name)),
        ));
        let mut trials = Vec::new();
        for articles in articles.chunks(articles.len().div_ceil(TESTS_PER_RATER)) {
            let trial = Trial::draw(&lexicon, rater, &mut random);
            let scores = MODELS
                .iter()
                .map(|&(model, _)| trial.score(&reader, model, articles));
            trials.push(scores.collect::<Result<Vec<_>>>()?);
        }
        show(&rater.name, &trials);
        all.extend(trials);
    }
    show("Mean", &all);
    Ok(())
}

fn show(label: &str, trials: &[Vec<Scores>]) {
    let cell = |model: usize| {
        let [area, brier, held] =
            [0, 1, 2].map(|at| mean(trials.iter().map(|trial| trial[model][at])));
        format!("{area:.3} / {brier:.4} / {}", percent(held))
    };
    row(label, (0..MODELS.len()).map(cell));
}

struct Trial {
    learner: Learner,
    /// The rater's labels on the words of the tested bands that the test did not ask.
    rest: Vec<(WordId, bool)>,
}

impl Trial {
    fn draw(lexicon: &Lexicon, rater: &Rater, random: &mut fastrand::Rng) -> Self {
        let band = |word| (lexicon.rank(word).unwrap_or(1) as usize - 1) / BAND_SIZE;
        let tested = rater
            .ratings
            .iter()
            .filter(|rating| band(rating.0) < TESTED_BANDS);
        let mut rest: Vec<_> = tested
            .map(|&(word, rating)| (word, rating <= HIGHEST_KNOWN_RATING))
            .collect();
        random.shuffle(&mut rest);
        let (mut asked, mut counts) = (BTreeMap::new(), [0; TESTED_BANDS]);
        for &(word, is_known) in &rest {
            if counts[band(word)] < ITEMS_PER_BAND && !asked.contains_key(&word) {
                counts[band(word)] += 1;
                asked.insert(word, is_known);
            }
        }
        rest.retain(|label| !asked.contains_key(&label.0));
        let answer = |(word, is_known)| Answer {
            word: lexicon.headword(word).into(),
            result: if is_known {
                Outcome::Correct
            } else {
                Outcome::Unknown
            },
        };
        let learner = Learner::of_answers(asked.into_iter().map(answer).collect());
        Self { learner, rest }
    }

    fn score(&self, reader: &Reader, model: Model, articles: &[String]) -> Result<Scores> {
        let lexicon = reader.lexicon()?;
        let (words, truths): (Vec<&str>, Vec<bool>) = self
            .rest
            .iter()
            .map(|&(word, is_known)| (lexicon.headword(word), is_known))
            .unzip();
        let predicted = reader.word_probabilities(&words, &self.learner, model)?;
        let mut votes = BTreeMap::<WordId, i32>::new();
        for &(word, is_known) in &self.rest {
            *votes.entry(word).or_default() += if is_known { 1 } else { -1 };
        }
        let held = articles
            .iter()
            .map(|text| self.interval_holds(reader, model, &votes, text));
        Ok([
            area_under_curve(&predicted, &truths),
            brier_score(&predicted, &truths),
            share(held.collect::<Result<Vec<_>>>()?),
        ])
    }

    /// A word with no label counts as known, for the model and for the truth alike. One with several
    /// labels goes by most of them.
    fn interval_holds(
        &self,
        reader: &Reader,
        model: Model,
        votes: &BTreeMap<WordId, i32>,
        text: &str,
    ) -> Result<bool> {
        let counted = reader.lexicon()?.count(text)?;
        let (mut unlabelled, mut unknown_count) = (Vec::new(), 0);
        for (word, count) in counted.words.into_iter().zip(counted.counts) {
            match word.kind {
                WordKind::Listed(id) if votes.contains_key(&id) => {
                    unknown_count += count * u32::from(votes[&id] < 0)
                }
                WordKind::Free => {}
                _ => unlabelled.push(word.headword),
            }
        }
        let learner = Learner {
            known: Some(unlabelled),
            ..self.learner.clone()
        };
        let coverage = reader.analyze(text, &learner, &options(model))?.coverage;
        let truth = 1.0 - f64::from(unknown_count) / f64::from(counted.token_count);
        Ok(super::holds(coverage, truth))
    }
}
