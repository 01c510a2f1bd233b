//! Reads MASC's trees, and brings their words and tags into line with the other treebanks'.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use yomeru::syntax::training::Bracket;
use yomeru::syntax::{Phrase, Tag};

use crate::sentence::Sentence;

#[derive(Deserialize)]
struct Row {
    doc: String,
    tree: String,
}

pub fn read(path: &Path) -> Result<Vec<Sentence>> {
    let rows: Vec<Row> = yomeru_tools::read_tsv(path)?;
    let mut sentences = Vec::new();
    for (document, rows) in rows.chunk_by(|a, b| a.doc == b.doc).enumerate() {
        for row in rows {
            let sentence = parse_tree(&row.tree)
                .with_context(|| format!("reading a tree of {} in {}", row.doc, path.display()))?;
            if !sentence.words.is_empty() {
                sentences.push(Sentence {
                    document,
                    ..sentence
                });
            }
        }
    }
    ensure!(!sentences.is_empty(), "{} has no trees", path.display());
    Ok(sentences)
}

/// Leaves out traces, markup, function tags and the phrases that are empty without them.
pub fn parse_tree(tree: &str) -> Result<Sentence> {
    let mut sentence = Sentence::default();
    let mut open: Vec<(&str, usize)> = Vec::new();
    for part in tree.split('(').skip(1) {
        let (content, closes) = part.split_at(part.find(')').unwrap_or(part.len()));
        let mut closes = closes.matches(')').count();
        if let Some((tag, word)) = content.trim().split_once(' ') {
            let parent = open.last().map_or("", |parent| parent.0);
            add_word(&mut sentence, word, bare(tag), parent);
            closes = closes
                .checked_sub(1)
                .context("a word's bracket is not closed")?;
        } else {
            open.push((bare(content.trim()), sentence.words.len()));
        }
        for _ in 0..closes {
            let (name, start) = open.pop().context("a bracket is closed twice")?;
            let end = sentence.words.len();
            if start < end && !name.is_empty() {
                let phrase = Phrase::from_name(name).unwrap_or(Phrase::Unknown);
                sentence.brackets.push(Bracket { phrase, start, end });
            }
        }
    }
    ensure!(open.is_empty(), "a bracket is not closed");
    Ok(sentence)
}

/// `NP-SBJ=2` is `NP`, and `-LRB-` stays as it is.
fn bare(label: &str) -> &str {
    match label.find(['-', '=']) {
        Some(end) if end > 0 => &label[..end],
        _ => label,
    }
}

fn add_word(sentence: &mut Sentence, word: &str, tag: &str, parent: &str) {
    let word = word.replace("RSQUO", "'").replace("&#39;", "'");
    let count = |tag| {
        sentence
            .tags
            .iter()
            .filter(|&&other| other == Some(tag))
            .count()
    };
    let tag = match (tag, word.as_str()) {
        // MASC files most brackets under markup, but people write them.
        (_, "-LRB-" | "-LSB-") => Some(Tag::OpeningBracket),
        (_, "-RRB-" | "-RSB-") => Some(Tag::ClosingBracket),
        ("-NONE-" | "CODE" | "SU", _) => return,
        ("\"" | "'" | "``" | "''", _) => {
            let in_quotation = count(Tag::OpeningQuote) > count(Tag::ClosingQuote);
            let after_stop = matches!(sentence.tags.last(), Some(Some(Tag::Stop)));
            let closes = word == "”" || (word != "“" && (in_quotation || after_stop));
            Some(if closes {
                Tag::ClosingQuote
            } else {
                Tag::OpeningQuote
            })
        }
        ("TO", _) if parent.ends_with("PP") => Some(Tag::Preposition),
        _ => Tag::from_name(tag),
    };
    sentence.words.push(word);
    sentence.tags.push(tag);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strips_traces_markup_and_function_tags() {
        let tree =
            "( (S (NP-SBJ (-NONE- *)) (CODE <b>) (VP (VB Go) (PP-DIR=2 (TO to) (NP (NN bed))))))";
        let sentence = parse_tree(tree).unwrap();
        assert_eq!(sentence.words, ["Go", "to", "bed"]);
        assert_eq!(sentence.tags[1], Some(Tag::Preposition));
        let brackets: Vec<_> = sentence
            .brackets
            .iter()
            .map(|b| (b.phrase.as_str(), b.start, b.end))
            .collect();
        assert_eq!(
            brackets,
            [("NP", 2, 3), ("PP", 1, 3), ("VP", 0, 3), ("S", 0, 3)]
        );
    }

    #[test]
    fn refuses_brackets_that_do_not_balance() {
        for tree in ["( (NP (NN bed))", "(NP (NN bed)))", "(NN bed"] {
            assert!(parse_tree(tree).is_err(), "{tree}");
        }
    }
}
