//! The commands that work on any corpus.

use std::fmt::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use yomeru::nli::Model;
use yomeru::nli::training::{Calibration, Kind};

use crate::corpus;
use crate::example::{Example, analyse, split};
use crate::fit::{Fitted, Problem};
use crate::metrics::Results;
use crate::recipe::Recipe;
use crate::table::{percent, print_confusions, print_head, print_row};

/// The share of `confident` guesses that must be right on the calibration essays.
const CONFIDENT_ACCURACY: f64 = 0.9;
/// With fewer, that share says too little, and the model is never `confident`.
const MIN_CALIBRATION_ESSAYS: usize = 20;

fn read(path: &Path, kinds: &[Kind]) -> Result<Vec<Example>> {
    let mut documents = corpus::read(path)?;
    corpus::prepare(&mut documents)?;
    let test = documents.iter().filter(|document| document.is_test).count();
    println!(
        "{} essays to train on, {test} to test on",
        documents.len() - test
    );
    analyse(documents, kinds)
}

/// Trains, evaluates and writes a pack.
pub fn train(path: &Path, out: &Path, recipe: &Recipe) -> Result<()> {
    let is_other_file =
        std::fs::read(out).is_ok_and(|old| !old.is_empty() && !old.starts_with(b"YMRU"));
    ensure!(
        !is_other_file,
        "{} exists and is not a pack, so it was left alone",
        out.display()
    );
    let has_folder = std::path::absolute(out)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "the folder of {} does not exist", out.display());
    let examples = read(path, &recipe.kinds)?;
    let (training, test) = split(&examples);
    let mut parameters = Fitted::new(&training, recipe)?.quantised();
    parameters.calibration = calibrate(&training, recipe)?;
    let pack = parameters.to_pack();
    std::fs::write(out, &pack).with_context(|| format!("writing {}", out.display()))?;
    let results = Results::of(&Model::new(parameters)?, &test);
    print_confusions("Test set", &results);
    println!(
        "\nAccuracy {}, mean recall {}",
        percent(results.accuracy()),
        percent(results.mean_recall(1))
    );
    if !training.iter().any(|example| example.is_native()) {
        println!("No essay is labelled en, so this model cannot tell native writers from learners");
    }
    println!("Wrote {}, {} KB", out.display(), pack.len().div_ceil(1000));
    Ok(())
}

/// Calibrates on a fifth of the training essays, scored by a model that has not seen them.
fn calibrate(training: &[&Example], recipe: &Recipe) -> Result<Calibration> {
    let mut documents: Vec<_> = training
        .iter()
        .map(|example| example.document.clone())
        .collect();
    corpus::hold_out(&mut documents, corpus::HELD_OUT_ONE_IN);
    let mut marks = documents.iter().map(|document| document.is_test);
    let (held_out, rest): (Vec<&Example>, Vec<_>) =
        training.iter().partition(|_| marks.next() == Some(true));
    let results = Fitted::new(&rest, recipe)?.test(&held_out);
    let count: usize = results.tested().iter().map(|(_, count)| count).sum();
    let sharpness = if count > 0 {
        results.best_sharpness()
    } else {
        1.0
    };
    let is_sound = |&from: &f64| {
        let [_, _, right] = results.reliability(sharpness, from..f64::INFINITY);
        count >= MIN_CALIBRATION_ESSAYS && right >= CONFIDENT_ACCURACY
    };
    let confident_from = [0.7, 0.8, 0.9, 0.95]
        .into_iter()
        .find(is_sound)
        .unwrap_or(2.0) as f32;
    Ok(Calibration {
        sharpness,
        confident_from,
        native_from: 0.0,
    })
}

/// Prints the paper's tables 4, 5 and 7.
pub fn experiments(path: &Path) -> Result<()> {
    let paper = Recipe::paper();
    let examples = read(path, &paper.kinds)?;
    let (training, test) = split(&examples);
    let run = |recipe: &Recipe| Ok(Fitted::new(&training, recipe)?.test(&test));
    let accuracy =
        |recipe: &Recipe| run(recipe).map(|results: Results| percent(results.accuracy()));

    let bounds = [1.0, 2.0, 3.0, 4.0];
    let words = |length_filter| Recipe {
        length_filter,
        ..paper.with_kinds(&[Kind::Words(1, 2)])
    };
    print_head(
        "Length filter, word 1-2-grams (table 4)",
        "n2 \\ n1",
        bounds,
    );
    for above in bounds {
        let cells = bounds
            .iter()
            .map(|&below| accuracy(&words(Some([below, above]))));
        print_row(&above.to_string(), cells.collect::<Result<Vec<_>>>()?);
    }
    println!("\nWith no filter: {}", accuracy(&words(None))?);

    let results = run(&paper)?;
    print_head(
        "Phrase features (table 5)",
        "Word, tag and character n-grams",
        ["accuracy"],
    );
    print_row("with upper phrases", [percent(results.accuracy())]);
    let grams = paper
        .kinds
        .iter()
        .filter(|&&kind| kind != Kind::UpperPhrases);
    for (name, more) in [
        ("without upper phrases", &[][..]),
        ("with phrase rules instead", &[Kind::PhraseRules]),
        ("with lexical rules instead", &[Kind::LexicalRules]),
        (
            "with both kinds of rule instead",
            &[Kind::PhraseRules, Kind::LexicalRules],
        ),
    ] {
        let kinds: Vec<Kind> = grams.clone().chain(more).copied().collect();
        print_row(name, [accuracy(&paper.with_kinds(&kinds))?]);
    }
    print_confusions("Confusion matrix (table 7)", &results);
    Ok(())
}

/// Writes the training matrix in LIBSVM's format, then prints as JSON how long the SVM takes on it
/// and the objective that it reaches, summed over the outputs.
pub fn time_svm(path: &Path, out: &Path, recipe: &Recipe) -> Result<()> {
    let examples = analyse(corpus::read(path)?, &recipe.kinds)?;
    let problem = Problem::new(&Vec::from_iter(&examples), recipe)?;
    let mut matrix = String::new();
    for (row, targets) in problem.rows.iter().zip(&problem.targets) {
        write!(
            matrix,
            "{}",
            targets.iter().position(|&target| target > 0.0).unwrap_or(0)
        )?;
        row.iter()
            .try_for_each(|(column, value)| write!(matrix, " {}:{value}", column + 1))?;
        matrix.push('\n');
    }
    let file =
        std::fs::File::create_new(out).with_context(|| format!("creating {}", out.display()));
    std::io::Write::write_all(&mut file?, matrix.as_bytes())?;

    let start = Instant::now();
    let linear = problem.solve(recipe);
    let seconds = start.elapsed().as_secs_f64();
    let square = |value: f32| f64::from(value).powi(2);
    let mut objective = linear
        .weights
        .iter()
        .chain(&linear.biases)
        .map(|&w| square(w) / 2.0)
        .sum::<f64>();
    for (row, targets) in problem.rows.iter().zip(&problem.targets) {
        for (score, target) in linear.scores(row).iter().zip(targets) {
            objective += f64::from(recipe.cost) * square((1.0 - score * target).max(0.0));
        }
    }
    let (rows, columns) = (problem.rows.len(), problem.space.columns());
    println!(
        "{}",
        serde_json::json!({ "seconds": seconds, "objective": objective, "rows": rows, "columns": columns })
    );
    Ok(())
}
