//! Builds the difficulty and cognate packs, and measures the learner models.

mod cognates;
mod evaluate;
mod fit;
mod sources;
mod statistics;

use std::path::Path;

use anyhow::{Result, bail};
use yomeru::learner::Cognates;

const USAGE: &str = "usage: yomeru-learner build SOURCES
       yomeru-learner evaluate SOURCES [raters|texts|sizes|readability|marks|cognates]...";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build", sources] => build(Path::new(sources)),
        ["evaluate", sources, parts @ ..] => evaluate::run(Path::new(sources), parts),
        _ => bail!(USAGE),
    }
}

fn build(sources: &Path) -> Result<()> {
    let lexicon = yomeru_tools::reader().lexicon()?;
    let trainer = fit::Trainer::read(sources, &lexicon)?;
    let difficulties = trainer.difficulties(None);
    write("difficulty", &fit::pack(&lexicon, &difficulties))?;
    for language in Cognates::LANGUAGES {
        let shifts = cognates::shifts(sources, &lexicon, language, &difficulties)?;
        write(
            &Cognates::pack_name(language),
            &Cognates::encode(&lexicon, &shifts),
        )?;
    }
    Ok(())
}

fn write(name: &str, pack: &[u8]) -> Result<()> {
    println!("{name}: {} bytes", pack.len());
    yomeru_tools::write_pack(name, pack)
}
