//! Documents that have been tagged and parsed, and the paper's filter on their length.

use anyhow::{Result, ensure};
use yomeru::nli::training::{Essay, Kind};
use yomeru::nli::{Analysers, MAX_ESSAY_CHARACTERS};

use crate::corpus::{Document, NATIVE};

pub struct Example {
    pub document: Document,
    pub essay: Essay,
}

impl Example {
    pub fn l1(&self) -> &str {
        &self.document.l1
    }

    pub fn is_native(&self) -> bool {
        self.l1() == NATIVE
    }
}

/// Analyses documents as far as features of these kinds need.
pub fn analyse(documents: Vec<Document>, kinds: &[Kind]) -> Result<Vec<Example>> {
    let analysers = Analysers::load(&yomeru_tools::packs(), kinds)?;
    let example = |document: Document| {
        let (length, name) = (document.text.encode_utf16().count(), &document.group);
        ensure!(
            length <= MAX_ESSAY_CHARACTERS,
            "{name} has {length} characters, and the limit is {MAX_ESSAY_CHARACTERS}"
        );
        let essay = Essay::read(&document.text, &analysers);
        Ok(Example { document, essay })
    };
    documents.into_iter().map(example).collect()
}

/// Those to train on, and those to test on.
pub fn split(examples: &[Example]) -> (Vec<&Example>, Vec<&Example>) {
    examples
        .iter()
        .partition(|example| !example.document.is_test)
}

/// Keeps the essays from `below` standard deviations under their own language's mean length to
/// `above` over it: the paper's n1 and n2.
pub fn filter_by_length<'a>(
    examples: &[&'a Example],
    [below, above]: [f64; 2],
) -> Vec<&'a Example> {
    let length = |example: &Example| example.essay.word_count() as f64;
    let mut sums = rustc_hash::FxHashMap::<&str, [f64; 3]>::default();
    for example in examples {
        let [count, sum, squares] = sums.entry(example.l1()).or_default();
        *count += 1.0;
        *sum += length(example);
        *squares += length(example).powi(2);
    }
    let is_usual = |example: &&Example| {
        let [count, sum, squares] = sums[example.l1()];
        let mean = sum / count;
        let deviation = (squares / count - mean * mean).max(0.0).sqrt();
        (mean - below * deviation..=mean + above * deviation).contains(&length(example))
    };
    examples.iter().copied().filter(is_usual).collect()
}
