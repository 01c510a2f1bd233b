//! Trains and scores the tagger and the parser.

mod evaluate;
mod masc;
mod oracle;
mod parser;
mod perceptron;
mod roughen;
mod sentence;
mod tagger;
mod treebanks;
mod word_uses;

use std::path::PathBuf;

use anyhow::{Result, bail};
use treebanks::{Split, Treebanks};
use word_uses::WordUses;
use yomeru::syntax::{Parser, Tagger};

const USAGE: &str = "\
usage: yomeru-syntax COMMAND SOURCES

  tagger        train the tagger, write its pack and score it
  parser        the same for the parser
  evaluate      score the two packs on EWT dev and the held-out MASC documents
  try-tagger    train and score on a split of the training data, to choose settings
  try-parser    the same for the parser; neither writes anything";

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [command, sources] = &arguments[..] else {
        bail!(USAGE);
    };
    let sources = PathBuf::from(sources);
    let read = |split| anyhow::Ok((Treebanks::read(&sources, split)?, WordUses::read(&sources)?));
    let train_tagger = |treebanks: &Treebanks, word_uses: &WordUses| {
        tagger::train(
            &treebanks.tagged,
            &treebanks.parsed,
            word_uses,
            tagger::SETTINGS,
        )
    };
    let packs = yomeru_tools::packs();
    match command.to_str().unwrap_or_default() {
        "tagger" => {
            let (treebanks, word_uses) = read(Split::Final)?;
            yomeru_tools::write_pack("tagger", &train_tagger(&treebanks, &word_uses).to_pack())?;
            score_tagger(&*packs.get("tagger")?, &treebanks);
        }
        "parser" => {
            let tagger = packs.get("tagger")?;
            let (treebanks, word_uses) = read(Split::Final)?;
            yomeru_tools::write_pack("parser", &parser::train(&treebanks, &word_uses).to_pack())?;
            score_parser(&tagger, &*packs.get("parser")?, &treebanks);
        }
        "evaluate" => {
            let (tagger, treebanks) = (
                packs.get("tagger")?,
                Treebanks::read(&sources, Split::Final)?,
            );
            score_tagger(&tagger, &treebanks);
            score_parser(&tagger, &*packs.get("parser")?, &treebanks);
        }
        command @ ("try-tagger" | "try-parser") => {
            let (treebanks, word_uses) = read(Split::Trial)?;
            let tagger = train_tagger(&treebanks, &word_uses);
            score_tagger(&tagger, &treebanks);
            if command == "try-parser" {
                score_parser(&tagger, &parser::train(&treebanks, &word_uses), &treebanks);
            }
        }
        _ => bail!(USAGE),
    }
    Ok(())
}

fn score_tagger(tagger: &Tagger, treebanks: &Treebanks) {
    println!("tagger: {} bytes", tagger.to_pack().len());
    evaluate::print_tagging("EWT", tagger, &treebanks.held_out_tagged);
    evaluate::print_tagging("MASC", tagger, &treebanks.held_out_parsed);
}

fn score_parser(tagger: &Tagger, parser: &Parser, treebanks: &Treebanks) {
    println!("parser: {} bytes", parser.to_pack().len());
    evaluate::print_parsing(tagger, parser, &treebanks.held_out_parsed);
}
