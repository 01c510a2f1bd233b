//! The tokeniser, the lexicon and the counting rules.

#[path = "../common/mod.rs"]
mod common;
mod counting;
mod english;
mod lexicon;
mod limits;
mod names;
mod properties;
mod tokens;

use std::sync::Arc;

use yomeru::lexicon::{Counted, Lexicon, Word, WordKind};

fn lexicon() -> Arc<Lexicon> {
    common::READER.lexicon().unwrap()
}

fn count(text: &str) -> Counted {
    (lexicon().count(text)).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// The headword, then `+` if it is built, `?` if rare, `!` if damaged and `*` if known for free.
fn notation(word: &Word) -> String {
    let sign = match word.kind {
        WordKind::Listed(_) => "",
        WordKind::Built { .. } => "+",
        WordKind::Rare => "?",
        WordKind::Damaged => "!",
        WordKind::Free => "*",
    };
    format!("{}{sign}", word.headword)
}

/// Checks what `read` makes of each input, and reports every row that differs.
#[track_caller]
fn check(rows: &[(&str, &str)], read: impl Fn(&str) -> String) {
    let differs = |&(input, expected): &(&str, &str)| {
        let found = read(input);
        (found != expected)
            .then(|| format!("{input:?}\n  expected {expected}\n  found    {found}\n"))
    };
    let failures: String = rows.iter().filter_map(differs).collect();
    assert!(failures.is_empty(), "\n{failures}");
}

/// Checks the running words of each text, in [`notation`].
#[track_caller]
fn check_words(rows: &[(&str, &str)]) {
    check(rows, |text| {
        let Counted { words, spans, .. } = count(text);
        let running = spans
            .word
            .iter()
            .map(|&word| notation(&words[word as usize]));
        running.collect::<Vec<_>>().join(" ")
    });
}
