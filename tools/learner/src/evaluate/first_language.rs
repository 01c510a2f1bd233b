//! Whether cognates help to order words as the Knowledge-based Vocabulary Lists do.

use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use yomeru::Reader;
use yomeru::learner::{Cognates, Difficulty};

use super::{heading, row};
use crate::fit::Trainer;
use crate::statistics::rank_correlation;
use crate::{cognates, sources};

/// Each language, and the lists' name for it.
const LANGUAGES: [(&str, &str); 4] = [("de", "de"), ("es", "es"), ("zh", "cn"), ("ja", "ja")];
const RESAMPLES: usize = 400;

/// The lists' prompt in the first language is never read: it would give the answer away.
#[derive(Deserialize)]
struct Row {
    split: String,
    l1: String,
    word: String,
    easiness: f64,
}

/// Hardness as measured, by rank, as fitted, and as fitted with cognates.
type Case = [f64; 4];

pub fn run(reader: &Reader, sources: &Path) -> Result<()> {
    let lexicon = reader.lexicon()?;
    let difficulties = Trainer::read(sources, &lexicon)?.difficulties(None);
    let rows: Vec<Row> = yomeru_tools::read_tsv(&sources.join("evaluation-only/kvl.tsv"))?;
    heading(
        "Rank correlation with KVL on its train split (and on its dev split)",
        "Language | words eased | frequency rank | fitted | with cognates | gain, 95% interval | shipped",
    );
    for (language, their_name) in LANGUAGES {
        let shifts = cognates::shifts(sources, &lexicon, language, &difficulties)?;
        let case = |row: &Row| {
            let word = sources::banded(&lexicon, &row.word)?;
            let (fitted, shift) = (
                difficulties[word.0 as usize],
                f64::from(shifts[word.0 as usize]),
            );
            Some([
                -row.easiness,
                Difficulty::of_rank(lexicon.rank(word)?),
                fitted,
                fitted + shift * Cognates::UNIT,
            ])
        };
        let [train, dev] = ["train", "dev"].map(|split| {
            let rows = rows
                .iter()
                .filter(|row| row.l1 == their_name && row.split == split);
            rows.filter_map(case).collect::<Vec<Case>>()
        });
        let mut cells = vec![
            shifts
                .iter()
                .filter(|&&shift| shift != 0)
                .count()
                .to_string(),
        ];
        if train.is_empty() {
            cells.resize(5, "no data".into());
        } else {
            cells.extend((1..4).map(|at| {
                format!(
                    "{:.3} ({:.3})",
                    correlation(&train, at),
                    correlation(&dev, at)
                )
            }));
            cells.push(gain_interval(&train));
        }
        cells.push(
            if Cognates::LANGUAGES.contains(&language) {
                "yes"
            } else {
                "no"
            }
            .into(),
        );
        row(language, cells);
    }
    Ok(())
}

fn correlation(cases: &[Case], column: usize) -> f64 {
    let (measured, predicted): (Vec<f64>, Vec<f64>) =
        cases.iter().map(|case| (case[0], case[column])).unzip();
    rank_correlation(&measured, &predicted)
}

/// By the paired bootstrap.
fn gain_interval(cases: &[Case]) -> String {
    let mut random = fastrand::Rng::with_seed(4);
    let gain = |_| {
        let sample: Vec<Case> = cases
            .iter()
            .map(|_| cases[random.usize(..cases.len())])
            .collect();
        correlation(&sample, 3) - correlation(&sample, 2)
    };
    let mut gains: Vec<f64> = (0..RESAMPLES).map(gain).collect();
    gains.sort_unstable_by(f64::total_cmp);
    format!(
        "{:+.3} to {:+.3}",
        gains[RESAMPLES / 40],
        gains[RESAMPLES - 1 - RESAMPLES / 40]
    )
}
