//! Reads labelled essays from JSONL, from a folder per language, or from TOEFL11's own layout.

mod toefl11;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;
use yomeru_tools::read_text;

/// The label of native writers, who are examples of no language.
pub const NATIVE: &str = "en";
/// One writer in this many is held out when a corpus has no test set of its own.
pub const HELD_OUT_ONE_IN: usize = 5;
/// A code, then TOEFL11's code and the English name, which are read as the same language.
const SYNONYMS: &str = "ar ara arabic, de deu german, en eng english native, es spa spanish, \
    fr fra french, hi hin hindi, it ita italian, ja jpn japanese, ko kor korean, \
    pt por portuguese, ru rus russian, te tel telugu, tr tur turkish, zh zho chinese";

#[derive(Debug, Clone, PartialEq)]
pub struct Document {
    pub text: String,
    pub l1: String,
    /// Documents of one group, such as one writer's, are never split between training and testing.
    pub group: String,
    /// Whether the corpus itself puts it in the test set.
    pub is_test: bool,
}

impl Document {
    pub fn new(text: &str, l1: &str, group: &str) -> Self {
        let l1 = l1.trim().to_lowercase();
        let names = SYNONYMS
            .split(", ")
            .find(|names| names.split(' ').any(|name| name == l1));
        let l1 = names.map_or(l1, |names| names[..2].into());
        Self {
            text: text.into(),
            l1,
            group: group.into(),
            is_test: false,
        }
    }
}

pub fn read(path: &Path) -> Result<Vec<Document>> {
    let roots = [path.join("data/text"), path.join("text"), path.into()];
    let documents = match roots
        .iter()
        .find(|folder| folder.join("index.csv").is_file())
    {
        Some(folder) => toefl11::read(folder)?,
        None if path.is_dir() => read_folders(path)?,
        None => read_jsonl(path)?,
    };
    ensure!(
        !documents.is_empty(),
        "{} holds no essays: expected JSONL, a folder of .txt files for each language, or TOEFL11",
        path.display()
    );
    Ok(documents)
}

/// A folder's entries in order of name, without hidden ones.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder
        .read_dir()
        .with_context(|| format!("reading {}", folder.display()))?;
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).starts_with('.') && name(path) != "__MACOSX");
    paths.sort();
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn read_jsonl(path: &Path) -> Result<Vec<Document>> {
    #[derive(Deserialize)]
    struct Row {
        text: String,
        l1: String,
        split: Option<String>,
        group: Option<Value>,
        writer: Option<Value>,
        id: Option<Value>,
    }
    let document = |(number, row): (usize, Row)| {
        let place = format!("{}, essay {number}", path.display());
        ensure!(!row.l1.trim().is_empty(), "{place}: l1 is empty");
        let is_test = match row.split.unwrap_or_default().trim().to_lowercase().as_str() {
            "test" => true,
            "" | "train" | "training" | "dev" | "validation" => false,
            other => bail!("{place}: split must be train, dev or test, found \"{other}\""),
        };
        let mut names = [row.group, row.writer, row.id]
            .into_iter()
            .flatten()
            .map(|value| match value {
                Value::String(name) => name.trim().to_owned(),
                other => other.to_string(),
            });
        let group = names
            .find(|name| !name.is_empty())
            .unwrap_or_else(|| format!("essay {number}"));
        Ok(Document {
            is_test,
            ..Document::new(&row.text, &row.l1, &group)
        })
    };
    (1..)
        .zip(yomeru_tools::read_jsonl(path)?)
        .map(document)
        .collect()
}

fn read_folders(root: &Path) -> Result<Vec<Document>> {
    let mut documents = Vec::new();
    for folder in files_in(root)?.iter().filter(|path| path.is_dir()) {
        for path in files_in(folder)? {
            if ["Thumbs.db", "desktop.ini"].contains(&name(&path).as_str()) {
                continue;
            }
            let is_text = path
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
            ensure!(
                is_text,
                "{} is not a .txt file: save it as one, or move it",
                path.display()
            );
            documents.push(Document::new(
                &read_text(&path)?,
                &name(folder),
                &name(&path),
            ));
        }
    }
    Ok(documents)
}

/// The learners' languages, in order of code.
pub fn languages(documents: &[Document]) -> Vec<String> {
    let labels = documents
        .iter()
        .map(|document| &document.l1)
        .filter(|l1| *l1 != NATIVE);
    labels
        .cloned()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// Puts the last of every `one_in` groups of each language, in order of name, in the test set.
pub fn hold_out(documents: &mut [Document], one_in: usize) {
    let mut groups = BTreeMap::<String, BTreeSet<String>>::new();
    for document in &*documents {
        groups
            .entry(document.l1.clone())
            .or_default()
            .insert(document.group.clone());
    }
    for names in groups.values_mut() {
        *names = names
            .iter()
            .skip(one_in - 1)
            .step_by(one_in)
            .cloned()
            .collect();
    }
    for document in documents {
        document.is_test = groups[&document.l1].contains(&document.group);
    }
}

/// Gives a corpus a test set if it has none, and checks that it can be trained on and measured.
pub fn prepare(documents: &mut [Document]) -> Result<()> {
    if !documents.iter().any(|document| document.is_test) {
        hold_out(documents, HELD_OUT_ONE_IN);
    }
    let languages = languages(documents);
    ensure!(
        languages.len() >= 2,
        "a corpus needs two first languages or more, found {languages:?}"
    );
    for language in &languages {
        // The guess becomes the learner's `l1`, which the rest of the library reads as a code.
        ensure!(
            matches!(language.len(), 2 | 3)
                && language.bytes().all(|byte| byte.is_ascii_lowercase()),
            "\"{language}\" is not a language code: use two or three letters, such as vi for Vietnamese"
        );
        let own = documents.iter().filter(|document| document.l1 == *language);
        let test = own.clone().filter(|document| document.is_test).count();
        let training = own.count() - test;
        ensure!(
            training >= 2 && test >= 1,
            "{language} has {training} essays to train on and {test} to test on: \
             each language needs at least {HELD_OUT_ONE_IN} writers, or a split of 2 and 1"
        );
    }
    Ok(())
}
