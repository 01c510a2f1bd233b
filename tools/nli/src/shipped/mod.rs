//! The model that Yomeru ships: its recipe, its data and its figures.

pub mod cognates;
mod report;
mod sources;

use std::path::Path;

use anyhow::{Result, ensure};
pub use report::{ablation, evaluate};
pub use sources::Half;
use yomeru::nli::Model;
use yomeru::nli::training::{Calibration, Kind, Weighting};

use crate::example::{analyse, split};
use crate::fit::Fitted;
use crate::metrics::Results;
use crate::recipe::Recipe;
use crate::solver::Loss;
use crate::transfer::Transfer;

const PACK: &str = "first-language";
const MAX_PACK_BYTES: usize = 400_000;
/// Lower is confident more often, and wrong more often when it is.
const CONFIDENT_FROM: f32 = 0.65;
/// Higher lets native prose through, and lower doubts more of the advanced learners.
const NATIVE_FROM: f32 = 0.1;

fn transfer_table() -> Result<Transfer> {
    Transfer::read(&yomeru_tools::data_folder().join("transfer"))
}

fn recipe(sources: &Path) -> Result<Recipe> {
    let mut transfer = transfer_table()?;
    cognates::add_misspellings(&mut transfer, sources)?;
    Ok(Recipe {
        kinds: vec![
            Kind::Words(1, 2),
            Kind::Words(3, 3),
            Kind::Characters(3, 5),
            Kind::Patterns,
        ],
        weighting: Weighting::Binary,
        loss: Loss::Squared,
        cost: 1.0,
        length_filter: None,
        keep: Some(31_000),
        transfer,
        transfer_weight: 0.07,
        removes_genre: true,
    })
}

pub fn build(sources: &Path) -> Result<()> {
    let recipe = recipe(sources)?;
    let documents = [sources::simulated()?, sources::native_prose(sources)?].concat();
    let examples = analyse(documents, &recipe.kinds)?;
    let mut parameters = Fitted::new(&split(&examples).0, &recipe)?.quantised();
    parameters.window = sources::MAX_WORDS as u32;

    let tuning = analyse(sources::real(sources, Half::Tuning)?, &recipe.kinds)?;
    let results = Results::of(&Model::new(parameters.clone())?, &Vec::from_iter(&tuning));
    parameters.calibration = Calibration {
        sharpness: results.best_sharpness(),
        confident_from: CONFIDENT_FROM,
        native_from: NATIVE_FROM,
    };
    let pack = parameters.to_pack();
    ensure!(
        pack.len() <= MAX_PACK_BYTES,
        "the pack has grown to {} bytes",
        pack.len()
    );
    println!(
        "{} bytes, {} patterns, {:?}",
        pack.len(),
        parameters.patterns.len(),
        parameters.calibration
    );
    yomeru_tools::write_pack(PACK, &pack)
}
