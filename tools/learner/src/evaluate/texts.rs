//! Whether mean coverage orders graded articles, and what it gives for a novel. Neither is trained on.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use yomeru::Reader;
use yomeru::learner::Learner;

use super::{MODELS, heading, options, percent, row};
use crate::statistics::share;

/// Each OneStopEnglish article at its elementary, intermediate and advanced level.
pub fn articles(sources: &Path) -> Result<Vec<[String; 3]>> {
    #[derive(Deserialize)]
    struct Row {
        article: String,
        level: String,
        text: String,
    }
    let mut articles = BTreeMap::<String, [String; 3]>::new();
    for row in yomeru_tools::read_jsonl::<Row>(&sources.join("texts/onestopenglish.jsonl"))? {
        let level = ["ele", "int", "adv"]
            .iter()
            .position(|&level| level == row.level);
        articles.entry(row.article).or_default()[level.context("an unknown level")?] = row.text;
    }
    Ok(articles.into_values().collect())
}

pub fn run(reader: &Reader, sources: &Path) -> Result<()> {
    let articles = articles(sources)?;
    let coverage = |text: &str, size: u32, model| {
        let analysis = reader.analyze(text, &Learner::of_size(size.into()), &options(model))?;
        anyhow::Ok(analysis.coverage.mean)
    };
    heading("Texts", "Measure | cutoff | band-share | calibrated");
    for size in [2000, 3000, 4000, 6000] {
        let mut cells = Vec::new();
        for (model, _) in MODELS {
            let mut in_order = Vec::new();
            for versions in &articles {
                let [easy, middle, hard] =
                    versions.each_ref().map(|text| coverage(text, size, model));
                let middle = middle?;
                in_order.push(easy? > middle && middle > hard?);
            }
            cells.push(percent(share(in_order)));
        }
        row(
            format!(
                "Of {} articles, in order at {size} families",
                articles.len()
            ),
            cells,
        );
    }
    let novel = yomeru_tools::read_text(&sources.join("texts/pride-and-prejudice.txt"))?;
    let cells = MODELS.map(|(model, _)| coverage(&novel, 8500, model).map(percent));
    row(
        "Coverage of Pride and Prejudice at 8500",
        cells.into_iter().collect::<Result<Vec<_>>>()?,
    );
    Ok(())
}
