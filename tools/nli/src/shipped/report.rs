//! Measures the shipped model, and other recipes beside it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use yomeru::nli::Model;
use yomeru::nli::training::Kind;

use super::sources::{self, Half};
use crate::corpus::{self, Document, NATIVE};
use crate::example::{Example, analyse, split};
use crate::fit::Fitted;
use crate::metrics::Results;
use crate::recipe::Recipe;
use crate::table::{percent, print_confusions, print_head, print_row};

pub fn evaluate(sources: &Path, half: Half) -> Result<()> {
    let model = yomeru_tools::packs().get::<Model>(super::PACK)?;
    let documents = sources::real(sources, half)?;
    let examples = analyse(documents.clone(), &model.kinds())?;
    let results = Results::of(&model, &Vec::from_iter(&examples));
    print_confusions(&format!("Real writing, {half:?} half"), &results);
    for top in [1, 3] {
        let [mean, error] = [results.mean_recall(top), results.standard_error(top)].map(percent);
        println!("\nMean top-{top} recall {mean}, standard error {error}");
    }

    print_head(
        "Calibration",
        "first probability",
        ["share of texts", "mean probability", "right"],
    );
    for range in [0.0..0.4, 0.4..0.7, 0.7..0.9, 0.9..1.01] {
        let name = format!("from {}", range.start);
        print_row(
            &name,
            results
                .reliability(model.parameters().calibration.sharpness, range)
                .map(percent),
        );
    }

    let mut held_out = sources::native_prose(sources)?;
    held_out.retain(|document| document.is_test);
    print_confidence(&documents, &held_out)
}

fn print_confidence(real: &[Document], native_prose: &[Document]) -> Result<()> {
    let reader = yomeru_tools::reader();
    let named = real.iter().map(|document| (document.l1.clone(), document));
    let native = native_prose
        .iter()
        .map(|document| (format!("{NATIVE}, {}", document.group), document));
    let mut tallies = BTreeMap::<String, [usize; 3]>::new();
    for (name, document) in named.chain(native) {
        let guess = reader.identify_language(&document.text)?;
        let [texts, confident, right] = tallies.entry(name).or_default();
        *texts += 1;
        *confident += usize::from(guess.confident);
        *right += usize::from(guess.confident && guess.ranking[0].l1 == document.l1);
    }
    print_head("Confidence", "writer", ["texts", "confident", "right"]);
    tallies
        .iter()
        .for_each(|(name, tally)| print_row(name, tally));
    tallies.retain(|name, _| !name.starts_with(NATIVE));
    let [confident, right] = [1, 2].map(|column| {
        let shares = tallies
            .values()
            .map(|tally| tally[column] as f64 / tally[0] as f64);
        shares.sum::<f64>() / tallies.len() as f64
    });
    println!(
        "\nEach language counting the same: confident on {}, and right on {} of those",
        percent(confident),
        percent(right / confident)
    );
    Ok(())
}

pub fn ablation(sources: &Path, half: Half) -> Result<()> {
    let (paper, shipped) = (Recipe::paper(), super::recipe(sources)?);
    let kinds = [&paper.kinds[..], &shipped.kinds].concat();
    let mut simulated = sources::simulated()?;
    corpus::hold_out(&mut simulated, corpus::HELD_OUT_ONE_IN);
    let simulated = analyse(simulated, &kinds)?;
    let native = analyse(sources::native_prose(sources)?, &kinds)?;
    let real = analyse(sources::real(sources, half)?, &kinds)?;
    let (essays, real, native) = (
        Vec::from_iter(&simulated),
        Vec::from_iter(&real),
        split(&native).0,
    );
    let learners: Vec<&Example> = essays
        .iter()
        .copied()
        .filter(|essay| !essay.is_native())
        .collect();
    let all = [&essays[..], &native].concat();

    let print = |name: &str, results: Results| {
        let recalls = results
            .tested()
            .into_iter()
            .map(|(language, _)| results.recall(language, 1));
        let means = [1, 3].map(|top| results.mean_recall(top));
        print_row(name, means.into_iter().chain(recalls).map(percent));
    };
    let run = |name: &str, training: &[&Example], recipe: &Recipe| {
        Fitted::new(training, recipe).inspect(|fitted| print(name, fitted.test(&real)))
    };
    let full = Recipe {
        keep: None,
        ..shipped.clone()
    };
    let learned = Recipe {
        transfer_weight: 0.0,
        ..full.clone()
    };
    let grams = learned.with_kinds(&shipped.kinds[..shipped.kinds.len() - 1]);
    let plus = |more: &[Kind]| full.with_kinds(&[&full.kinds[..], more].concat());

    let columns = ["top-1", "top-3", "ar", "de", "es", "fr", "ja", "ru"];
    print_head(&format!("Real writing, {half:?} half"), "Recipe", columns);
    run("The paper's", &learners, &paper)?;
    run(
        "The paper's, without upper phrases",
        &learners,
        &paper.with_kinds(&paper.kinds[..3]),
    )?;
    run("Ridge, binary word and character n-grams", &essays, &grams)?;
    run("+ native prose", &all, &grams)?;
    let learned = run("+ patterns, with learned weights", &all, &learned)?;
    let raw = Recipe {
        removes_genre: false,
        ..full.clone()
    };
    let transfer = super::transfer_table()?;
    run(
        "+ the table's strengths",
        &all,
        &Recipe {
            transfer,
            ..raw.clone()
        },
    )?;
    run("+ cognate misspellings", &all, &raw)?;
    let whole = run(
        "+ genre taken out of the table (the full model)",
        &all,
        &full,
    )?;
    let model = yomeru_tools::packs().get::<Model>(super::PACK)?;
    print(
        "+ pruning and quantising (shipped)",
        Results::of(&model, &real),
    );
    print(
        "The table's strengths alone",
        whole.without(&learned).test(&real),
    );
    run(
        "The full model + tag 1-3-grams",
        &all,
        &plus(&[Kind::Tags(1, 3)]),
    )?;
    run(
        "The full model + upper phrases",
        &all,
        &plus(&[Kind::UpperPhrases]),
    )?;
    run(
        "The full model + both kinds of rule",
        &all,
        &plus(&[Kind::PhraseRules, Kind::LexicalRules]),
    )?;

    let (seen, unseen) = split(&simulated);
    let fitted = Fitted::new(&[seen, native].concat(), &shipped)?;
    print_confusions(
        "Simulated essays on held-out prompts",
        &fitted.test(&unseen),
    );
    Ok(())
}
