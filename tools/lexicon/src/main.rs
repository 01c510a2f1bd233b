//! Builds `data/packs/lexicon.pack`, and shows what it makes of a text.

mod annotations;
mod evaluate;
mod families;
mod layout;
mod lemmas;
mod sources;

use std::path::PathBuf;

use anyhow::{Result, bail};
use yomeru::lexicon::columns::FORMAT;

const USAGE: &str = "usage: yomeru-lexicon build SOURCES WORDFREQ_FILE
       yomeru-lexicon evaluate CONLLU_FILE
       yomeru-lexicon list
       yomeru-lexicon words TEXT_FILE";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build", sources, wordfreq] => build(sources.into(), wordfreq.into()),
        ["evaluate", treebank] => evaluate::run(treebank.as_ref()),
        ["list"] => list(),
        ["words", file] => words(file.into()),
        _ => bail!(USAGE),
    }
}

fn build(sources: PathBuf, wordfreq: PathBuf) -> Result<()> {
    let sources = sources::Sources::read(&sources, &wordfreq)?;
    let families = families::gather(&sources)?;
    let pack = FORMAT.encode(&layout::columns(&sources, &families));
    println!("{} families in {} bytes", families.len(), pack.len());
    yomeru_tools::write_pack("lexicon", &pack)
}

/// Prints each word of the pack with its list, family, frequency and forms.
fn list() -> Result<()> {
    let lexicon = yomeru_tools::reader().lexicon()?;
    for word in (0..lexicon.word_count() as u32).map(yomeru::lexicon::WordId) {
        let (list, zipf) = (lexicon.list(word), lexicon.zipf(word));
        let family = lexicon.headword(lexicon.family(word));
        let forms: Vec<_> = lexicon.forms(word).collect();
        println!("{list:?}\t{family}\t{zipf:.1}\t{}", forms.join(" "));
    }
    Ok(())
}

/// Prints each word of a text with its count and how it was judged.
fn words(file: PathBuf) -> Result<()> {
    use yomeru::lexicon::WordKind;
    let lexicon = yomeru_tools::reader().lexicon()?;
    let counted = lexicon.count(&yomeru_tools::read_text(&file)?)?;
    for (word, count) in counted.words.iter().zip(&counted.counts) {
        let kind = match word.kind {
            WordKind::Listed(id) => format!("{:?}", lexicon.list(id)),
            WordKind::Built { root, affixes } => {
                format!("Built\t{}+{affixes}", lexicon.headword(root))
            }
            other => format!("{other:?}"),
        };
        println!("{}\t{count}\t{kind}", word.headword);
    }
    Ok(())
}
