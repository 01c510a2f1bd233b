//! Measures the three models side by side, and prints Markdown tables.

mod first_language;
mod marks;
mod plot;
mod population;
mod raters;
mod readability;
mod sizes;
mod texts;

use std::path::Path;

use anyhow::{Result, bail};
use yomeru::learner::Model;
use yomeru::{Options, Packs, Reader};

const MODELS: [(Model, &str); 3] = [
    (Model::Cutoff, "cutoff"),
    (Model::BandShare, "band-share"),
    (Model::Calibrated, "calibrated"),
];

type Part = fn(&Reader, &Path) -> Result<()>;

const PARTS: [(&str, Part); 6] = [
    ("raters", raters::run),
    ("texts", texts::run),
    ("sizes", sizes::run),
    ("readability", readability::run),
    ("marks", marks::run),
    ("cognates", first_language::run),
];

/// Runs the named parts, or all of them.
pub fn run(sources: &Path, names: &[&str]) -> Result<()> {
    if let Some(name) = names
        .iter()
        .find(|name| PARTS.iter().all(|part| part.0 != **name))
    {
        bail!("the evaluation has no part called {name}");
    }
    let reader = yomeru_tools::reader();
    for (name, part) in PARTS {
        if names.is_empty() || names.contains(&name) {
            part(&reader, sources)?;
        }
    }
    Ok(())
}

/// A reader over the project's lexicon and another difficulty pack.
fn reader_with(difficulty: Vec<u8>) -> Reader {
    Reader::new(Packs::new(move |name| match name {
        "difficulty" => Some(difficulty.clone()),
        _ => std::fs::read(yomeru_tools::data_folder().join(format!("packs/{name}.pack"))).ok(),
    }))
}

fn options(model: Model) -> Options {
    Options {
        model,
        ..Options::default()
    }
}

/// Starts a table. `columns` is their names, with `|` between them.
fn heading(title: &str, columns: &str) {
    println!(
        "\n{title}\n\n| {columns} |\n|{}",
        "---|".repeat(columns.split('|').count())
    );
}

fn row(label: impl std::fmt::Display, cells: impl IntoIterator<Item = String>) {
    println!(
        "| {label} | {} |",
        cells.into_iter().collect::<Vec<_>>().join(" | ")
    );
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// A signed bias and a root-mean-square error, from relative errors.
fn bias_and_error(errors: &[f64]) -> String {
    let bias = crate::statistics::mean(errors.iter().copied());
    let error = crate::statistics::root_mean_square(errors.iter().copied());
    format!("{:+.0}% / {:.0}%", 100.0 * bias, 100.0 * error)
}

/// Whether the 90% interval holds a true coverage, allowing for rounding.
fn holds(coverage: yomeru::Coverage, truth: f64) -> bool {
    (coverage.low - 1e-9..=coverage.high + 1e-9).contains(&truth)
}
