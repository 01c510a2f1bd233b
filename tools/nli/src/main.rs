//! Trains and measures first-language models. `docs/first-language.md` describes the commands.

mod commands;
mod corpus;
mod example;
mod fit;
mod metrics;
mod prior;
mod recipe;
mod shipped;
mod solver;
mod space;
mod table;
#[cfg(test)]
mod tests;
mod transfer;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use pico_args::Arguments;
use recipe::Recipe;

const USAGE: &str = "\
usage: yomeru-nli COMMAND
  train CORPUS --out PACK [OPTIONS]       train, evaluate and write a pack
  experiments CORPUS                      print the paper's tables 4, 5 and 7
  time-svm CORPUS --out MATRIX [OPTIONS]  write the matrix for LIBLINEAR, and time the SVM on it
  build SOURCES                           rebuild data/packs/first-language.pack
  evaluate SOURCES [--tuning]             measure that pack on real learners' writing
  ablation SOURCES [--tuning]             measure other recipes on the same writing

CORPUS is a JSONL file, a folder with a folder for each language, or TOEFL11's folder.

options, whose defaults are the paper's recipe:
  --features LIST       words:1-4,tags:1-3,characters:2-4,upper-phrases (also phrase-rules, lexical-rules)
  --length-filter N1,N2 3,3 (or none)
  --cost C              1
  --keep N              prune to N features, of about 9 bytes each";

fn main() -> Result<()> {
    let mut arguments = Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    match arguments.subcommand()?.unwrap_or_default().as_str() {
        command @ ("train" | "time-svm") => {
            let out: PathBuf = arguments.value_from_str("--out")?;
            let recipe = read_recipe(&mut arguments)?;
            let run = if command == "train" {
                commands::train
            } else {
                commands::time_svm
            };
            run(&only_path(arguments)?, &out, &recipe)
        }
        "experiments" => commands::experiments(&only_path(arguments)?),
        "build" => shipped::build(&only_path(arguments)?),
        command @ ("evaluate" | "ablation") => {
            let half = if arguments.contains("--tuning") {
                shipped::Half::Tuning
            } else {
                shipped::Half::Test
            };
            let run = if command == "evaluate" {
                shipped::evaluate
            } else {
                shipped::ablation
            };
            run(&only_path(arguments)?, half)
        }
        _ => bail!("{USAGE}"),
    }
}

fn read_recipe(arguments: &mut Arguments) -> Result<Recipe> {
    let paper = Recipe::paper();
    let filter = arguments.opt_value_from_fn("--length-filter", recipe::parse_length_filter)?;
    let recipe = Recipe {
        kinds: arguments
            .opt_value_from_fn("--features", recipe::parse_kinds)?
            .unwrap_or(paper.kinds),
        length_filter: filter.unwrap_or(paper.length_filter),
        cost: arguments
            .opt_value_from_str("--cost")?
            .unwrap_or(paper.cost),
        keep: arguments.opt_value_from_str("--keep")?,
        ..paper
    };
    ensure!(
        (1e-6..=1e6).contains(&recipe.cost),
        "--cost must be from 0.000001 to 1000000"
    );
    ensure!(recipe.keep != Some(0), "--keep must be at least 1");
    Ok(recipe)
}

fn only_path(arguments: Arguments) -> Result<PathBuf> {
    let rest = arguments.finish();
    ensure!(
        rest.len() <= 1,
        "expected one path, found {rest:?}\n\n{USAGE}"
    );
    rest.first()
        .map(PathBuf::from)
        .with_context(|| format!("the path is missing\n\n{USAGE}"))
}
