//! Whether the readability probability is calibrated, for simulated learners on real articles.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use yomeru::Reader;
use yomeru::learner::Form;

use super::population::{Bank, SHAPES, Vocabulary};
use super::{MODELS, heading, options, percent, plot, row, texts};
use crate::statistics::{brier_score, mean, share, standard_normal};

const LEARNERS: usize = 1200;
const ARTICLES_EACH: usize = 4;
const BINS: usize = 10;

/// One model's predictions for each reading, and whether its interval held the true coverage.
#[derive(Default)]
struct Forecasts {
    probabilities: Vec<f64>,
    intervals_hold: Vec<bool>,
}

pub fn run(reader: &Reader, sources: &Path) -> Result<()> {
    let (lexicon, bank) = (reader.lexicon()?, Bank::read()?);
    let articles = texts::articles(sources)?.concat();
    let mut random = Rng::with_seed(3);
    let (mut forecasts, mut readable) = (MODELS.map(|_| Forecasts::default()), Vec::new());
    for (shape, _) in SHAPES.into_iter().cycle().take(LEARNERS) {
        let size = 500.0 * (18_000.0_f64 / 500.0).powf(random.f64());
        let vocabulary = Vocabulary::new(reader, shape, size)?;
        let learner = bank.sit(reader, &vocabulary, Form::Full, random.f64(), &mut random)?;
        for _ in 0..ARTICLES_EACH {
            let text = &articles[random.usize(..articles.len())];
            let (counted, topic) = (lexicon.count(text)?, Some(standard_normal(&mut random)));
            let words = counted.words.iter().zip(&counted.counts);
            let known =
                words.filter(|(word, _)| random.f64() < vocabulary.chance(&lexicon, word, topic));
            let known_count: u32 = known.map(|(_, count)| count).sum();
            readable.push(known_count * 100 >= counted.token_count * 95);
            let truth = f64::from(known_count) / f64::from(counted.token_count);
            for ((model, _), forecasts) in MODELS.iter().zip(&mut forecasts) {
                let analysis = reader.analyze(text, &learner, &options(*model))?;
                forecasts.probabilities.push(analysis.probability);
                forecasts
                    .intervals_hold
                    .push(super::holds(analysis.coverage, truth));
            }
        }
    }
    let curves = forecasts
        .each_ref()
        .map(|forecasts| bins(&forecasts.probabilities, &readable));
    heading(
        "Simulated readability at 95%, after the full form",
        "Measure | cutoff | band-share | calibrated",
    );
    let brier =
        |forecasts: &Forecasts| format!("{:.3}", brier_score(&forecasts.probabilities, &readable));
    row("Brier score", forecasts.iter().map(brier));
    let gap = |bins: &Vec<plot::Point>| {
        bins.iter()
            .map(|bin| bin.weight * (bin.predicted - bin.observed).abs())
            .sum()
    };
    row(
        "Mean gap between prediction and outcome",
        curves.iter().map(gap).map(percent),
    );
    let held = |forecasts: &Forecasts| percent(share(forecasts.intervals_hold.iter().copied()));
    row("90% coverage interval holds", forecasts.iter().map(held));
    let path = yomeru_tools::data_folder().join("../docs/calibration.svg");
    Ok(std::fs::write(path, plot::calibration(&curves)?)?)
}

fn bins(probabilities: &[f64], truths: &[bool]) -> Vec<plot::Point> {
    let mut bins = vec![Vec::new(); BINS];
    for (&probability, &truth) in probabilities.iter().zip(truths) {
        bins[((probability * BINS as f64) as usize).min(BINS - 1)].push((probability, truth));
    }
    let point = |cases: &Vec<(f64, bool)>| plot::Point {
        predicted: mean(cases.iter().map(|case| case.0)),
        observed: share(cases.iter().map(|case| case.1)),
        weight: cases.len() as f64 / truths.len() as f64,
    };
    bins.iter()
        .filter(|cases| !cases.is_empty())
        .map(point)
        .collect()
}
