//! How well the two forms of the test find a simulated learner's vocabulary size.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use yomeru::Reader;
use yomeru::learner::{Form, Learner, Outcome};

use super::population::{Bank, SHAPES, Shape, Vocabulary};
use super::{bias_and_error, heading, row};
use crate::statistics::{mean, share};

const SIZES: [f64; 8] = [
    500.0, 1000.0, 2000.0, 3000.0, 5000.0, 10_000.0, 14_000.0, 18_000.0,
];
const LEARNERS_PER_CELL: usize = 400;

struct Sat {
    /// Relative errors of the estimate, and of the raw count that the other two models use.
    error: f64,
    raw_error: f64,
    range_holds: bool,
    items: f64,
}

pub fn run(reader: &Reader, _: &Path) -> Result<()> {
    let bank = Bank::read()?;
    let mut random = Rng::with_seed(2);
    let mut cell = |shape, size, form, guessing: Option<f64>| {
        let vocabulary = Vocabulary::new(reader, shape, size)?;
        let sit = |_| {
            let guessing = guessing.unwrap_or(random.f64());
            judge(
                reader,
                &bank.sit(reader, &vocabulary, form, guessing, &mut random)?,
                size,
            )
        };
        (0..LEARNERS_PER_CELL).map(sit).collect::<Result<Vec<_>>>()
    };
    let columns = format!(
        "Learners | {}",
        SIZES.map(|size| size.to_string()).join(" | ")
    );
    heading(
        "Simulated sizes: bias / root-mean-square error / 90% range holds",
        &columns,
    );
    for (shape, name) in SHAPES {
        for (form, form_name) in [(Form::Full, "full"), (Form::Quick, "quick")] {
            let cells = SIZES
                .iter()
                .map(|&size| cell(shape, size, form, None))
                .collect::<Result<Vec<_>>>()?;
            row(
                format!("{name}, {form_name}"),
                cells.iter().map(|sats| summary(sats)),
            );
            match (shape, form) {
                (Shape::Own, Form::Full) => row(
                    format!("{name}, raw count"),
                    cells.iter().map(|sats| raw_summary(sats)),
                ),
                (Shape::Own, Form::Quick) => {
                    let length =
                        |sats: &Vec<Sat>| format!("{:.0}", mean(sats.iter().map(|sat| sat.items)));
                    row(format!("{name}, items in quick"), cells.iter().map(length));
                }
                _ => {}
            }
        }
    }
    heading(
        "Simulated: knows the first 3,000 families, full form",
        "Unknown words | raw count | calibrated",
    );
    for (guessing, name) in [(1.0, "always guessed"), (0.0, "never guessed")] {
        let sats = cell(SHAPES[3].0, 3000.0, Form::Full, Some(guessing))?;
        row(name, [raw_summary(&sats), summary(&sats)]);
    }
    Ok(())
}

fn judge(reader: &Reader, learner: &Learner, size: f64) -> Result<Sat> {
    let estimate = reader.estimate_vocabulary(learner)?;
    let answers = learner.answers.as_deref().unwrap_or_default();
    let raw_count = 20_000.0
        * share(
            answers
                .iter()
                .map(|answer| answer.result == Outcome::Correct),
        );
    Ok(Sat {
        error: f64::from(estimate.size) / size - 1.0,
        raw_error: raw_count / size - 1.0,
        range_holds: (estimate.low.into()..=estimate.high.into()).contains(&size),
        items: answers.len() as f64,
    })
}

fn summary(sats: &[Sat]) -> String {
    let errors: Vec<f64> = sats.iter().map(|sat| sat.error).collect();
    let held = share(sats.iter().map(|sat| sat.range_holds));
    format!("{} / {:.0}%", bias_and_error(&errors), 100.0 * held)
}

fn raw_summary(sats: &[Sat]) -> String {
    bias_and_error(&sats.iter().map(|sat| sat.raw_error).collect::<Vec<_>>())
}
