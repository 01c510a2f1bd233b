//! The writing that the shipped model is trained on, and the real writing that measures it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use yomeru::nli::MIN_WORDS;
use yomeru_tools::{read_jsonl, read_text};

use crate::corpus::{self, Document, NATIVE, files_in};

/// Real texts are cut to this many words.
pub const MAX_WORDS: usize = 400;
/// Native prose is cut at the first end of a sentence after this many, to match the essays.
const PASSAGE_WORDS: usize = 220;
/// The first languages that the real sets have more than a text or two of.
const MEASURED: [&str; 7] = ["ar", "de", "es", "fr", "ja", "ru", NATIVE];

/// Each language's writers are put in order and dealt out in turn. Settings are chosen on one half.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Half {
    Tuning,
    Test,
}

pub fn simulated() -> Result<Vec<Document>> {
    corpus::read(&yomeru_tools::data_folder().join("simulated-essays/essays.jsonl"))
}

pub fn real(sources: &Path, half: Half) -> Result<Vec<Document>> {
    let mut documents = Vec::new();
    for path in files_in(&sources.join("evaluation-only/essays"))? {
        documents.extend(corpus::read(&path)?);
    }
    documents.retain_mut(|document| {
        let text = without_placeholders(&document.text);
        let words = Vec::from_iter(text.split_whitespace());
        let cut = words.get(MAX_WORDS).map_or(text.len(), |word| {
            word.as_ptr().addr() - text.as_ptr().addr()
        });
        document.text = text[..cut].into();
        words.len() >= MIN_WORDS && MEASURED.contains(&document.l1.as_str())
    });
    corpus::hold_out(&mut documents, 2);
    documents.retain(|document| document.is_test == (half == Half::Test));
    Ok(documents)
}

/// One set has `{name}` where a name was.
fn without_placeholders(text: &str) -> String {
    let mut parts = text.split('{');
    let first = parts.next();
    let rest = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    first.into_iter().chain(rest).collect()
}

/// Web, academic, news and literary English, grouped by source. Whole books, articles and files
/// are held out, to test that native writing is not taken for a learner's.
pub fn native_prose(sources: &Path) -> Result<Vec<Document>> {
    let mut documents = Vec::new();
    let mut add = |source: &str, text: &str, one_in: usize, is_test: bool| {
        let document = |passage: &String| Document {
            is_test,
            ..Document::new(passage, NATIVE, source)
        };
        documents.extend(passages(text).iter().step_by(one_in).map(document));
    };
    for (name, is_test) in [
        ("ewt-train", false),
        ("gum-train", false),
        ("ewt-dev", true),
    ] {
        let file = read_text(&sources.join(format!("treebanks/{name}.conllu")))?;
        let sentences = Vec::from_iter(
            file.lines()
                .filter_map(|line| line.strip_prefix("# text = ")),
        );
        add("web", &sentences.join(" "), 1, is_test);
    }
    for path in files_in(&sources.join("texts/holmes"))? {
        add("fiction", &read_text(&path)?, 1, false);
    }
    add(
        "fiction",
        &read_text(&sources.join("texts/moby-dick.txt"))?,
        6,
        false,
    );
    add(
        "fiction",
        &read_text(&sources.join("texts/pride-and-prejudice.txt"))?,
        1,
        true,
    );

    #[derive(serde::Deserialize)]
    struct Version {
        article: String,
        level: String,
        text: String,
    }
    let versions: Vec<Version> = read_jsonl(&sources.join("texts/onestopenglish.jsonl"))?;
    let articles: BTreeSet<&String> = versions.iter().map(|version| &version.article).collect();
    for version in &versions {
        let number = articles.range::<&String, _>(..&version.article).count();
        let is_test = number % 2 == 1;
        // An article's three levels are much alike, so only one is trained on.
        if is_test || version.level == ["ele", "int", "adv"][number / 2 % 3] {
            add("news", &version.text, 1, is_test);
        }
    }
    Ok(documents)
}

fn passages(text: &str) -> Vec<String> {
    let (mut passages, mut words) = (Vec::new(), Vec::new());
    for word in text.split_whitespace() {
        words.push(word);
        if words.len() >= PASSAGE_WORDS && word.ends_with(['.', '?', '!']) {
            passages.push(std::mem::take(&mut words).join(" "));
        }
    }
    passages
}
