//! Whether marks improve a simulated learner's estimate, or run away with it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use yomeru::Reader;
use yomeru::learner::{Answer, Form, Learner, Mark, Model, Outcome};
use yomeru::lexicon::{Counted, WordKind};

use super::population::{Bank, SHAPES, Vocabulary};
use super::{bias_and_error, heading, row, texts};
use crate::statistics::root_mean_square;

const LEARNERS: usize = 200;
/// After how many articles the estimate is read.
const CHECKPOINTS: [usize; 3] = [0, 5, 100];
/// Words less likely than this are highlighted.
const HIGHLIGHTED: f64 = 0.75;

/// The chance that a word is marked, from whether it is highlighted and whether it is known.
type Habit = fn(bool, bool) -> f64;

const HABITS: [(&str, Habit); 4] = [
    ("highlighted words, known or not", |is_highlighted, _| {
        if is_highlighted { 0.5 } else { 0.0 }
    }),
    ("wrong highlights, both ways", |is_highlighted, is_known| {
        if is_highlighted == is_known { 0.5 } else { 0.0 }
    }),
    (
        "only highlighted words that they know",
        |is_highlighted, is_known| if is_highlighted && is_known { 0.5 } else { 0.0 },
    ),
    ("only words that they do not know", |_, is_known| {
        if is_known { 0.0 } else { 0.5 }
    }),
];

pub fn run(reader: &Reader, sources: &Path) -> Result<()> {
    let (lexicon, bank) = (reader.lexicon()?, Bank::read()?);
    let texts = texts::articles(sources)?;
    let mut articles = texts
        .iter()
        .map(|versions| lexicon.count(&versions[2]))
        .collect::<Result<Vec<_>, _>>()?;
    let fresh = articles.split_off(CHECKPOINTS[2]);
    heading(
        "Simulated marks after the quick form: size bias / size error / error in coverage of new articles",
        "They mark | no marks | 5 articles | 100 articles | 100, with marks as test answers",
    );
    for (name, habit) in HABITS {
        let mut errors: [Vec<[f64; 2]>; CHECKPOINTS.len() + 1] = Default::default();
        for number in 0..LEARNERS {
            // Every habit meets the same learners, with the same test.
            let mut random = Rng::with_seed(number as u64);
            let size = 2000.0 * 4.0_f64.powf(random.f64());
            let vocabulary = Vocabulary::new(reader, SHAPES[number % 2].0, size)?;
            let mut learner =
                bank.sit(reader, &vocabulary, Form::Quick, random.f64(), &mut random)?;
            let mut reading = Reading {
                reader,
                vocabulary,
                size,
                habit,
                met: BTreeSet::new(),
            };
            random.shuffle(&mut articles);
            let mut read = 0;
            for (errors, checkpoint) in errors.iter_mut().zip(CHECKPOINTS) {
                for article in &articles[std::mem::replace(&mut read, checkpoint)..checkpoint] {
                    reading.mark(article, &mut learner, &mut random)?;
                }
                errors.push(reading.errors(&learner, &fresh)?);
            }
            errors[CHECKPOINTS.len()].push(reading.errors(&marks_as_answers(learner), &fresh)?);
        }
        let cell = |errors: Vec<[f64; 2]>| {
            let (sizes, coverages): (Vec<f64>, Vec<f64>) =
                errors.into_iter().map(Into::into).unzip();
            format!(
                "{} / {:.2} points",
                bias_and_error(&sizes),
                100.0 * root_mean_square(coverages)
            )
        };
        row(name, errors.map(cell));
    }
    Ok(())
}

struct Reading<'a> {
    reader: &'a Reader,
    vocabulary: Vocabulary,
    size: f64,
    habit: Habit,
    /// A word is judged, and perhaps marked, when it is first met.
    met: BTreeSet<u32>,
}

impl Reading<'_> {
    /// The relative error in size, and the error in mean coverage from the words that are not marked.
    fn errors(&self, learner: &Learner, articles: &[Counted]) -> Result<[f64; 2]> {
        let (lexicon, knowledge) = (
            self.reader.lexicon()?,
            self.reader.knowledge(learner, Model::Calibrated)?,
        );
        let marked: BTreeSet<&str> = learner
            .marks
            .iter()
            .flatten()
            .map(|mark| mark.word.as_str())
            .collect();
        let (mut excess, mut total) = (0.0, 0.0);
        for (word, &count) in articles
            .iter()
            .flat_map(|text| text.words.iter().zip(&text.counts))
        {
            total += f64::from(count);
            if !marked.contains(word.headword.as_str()) {
                excess += f64::from(count)
                    * (knowledge.chance(word).known - self.vocabulary.chance(&lexicon, word, None));
            }
        }
        Ok([
            f64::from(knowledge.estimate().size) / self.size - 1.0,
            excess / total,
        ])
    }

    fn mark(&mut self, article: &Counted, learner: &mut Learner, random: &mut Rng) -> Result<()> {
        let (lexicon, knowledge) = (
            self.reader.lexicon()?,
            self.reader.knowledge(learner, Model::Calibrated)?,
        );
        for word in &article.words {
            if matches!(word.kind, WordKind::Listed(id) if self.met.insert(id.0)) {
                let known = random.f64() < self.vocabulary.chance(&lexicon, word, None);
                if random.f64() < (self.habit)(knowledge.chance(word).known < HIGHLIGHTED, known) {
                    let word = word.headword.clone();
                    learner
                        .marks
                        .get_or_insert_default()
                        .push(Mark { word, known });
                }
            }
        }
        Ok(())
    }
}

fn marks_as_answers(mut learner: Learner) -> Learner {
    let answer = |Mark { word, known }| Answer {
        word,
        result: if known {
            Outcome::Correct
        } else {
            Outcome::Unknown
        },
    };
    let marks = learner.marks.take().unwrap_or_default();
    learner
        .answers
        .get_or_insert_default()
        .extend(marks.into_iter().map(answer));
    learner
}
