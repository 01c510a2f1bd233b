//! The Penn tokens, the tagger and the parser, with the packs that ship.

#[path = "../common/mod.rs"]
mod common;
mod packs;
mod properties;
mod snapshots;
mod tokens;

use common::READER;
use yomeru::syntax::Tree;

fn parse(words: &[impl AsRef<str>]) -> Tree {
    let tags = READER.tagger().unwrap().tag(words);
    READER.parser().unwrap().parse(words, &tags)
}
