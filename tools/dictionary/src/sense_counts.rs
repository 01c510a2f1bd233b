//! How often each sense was met in SemCor, from Princeton WordNet 3.0's `index.sense`.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use yomeru_tools::read_text;

use crate::wordnet::Synset;

const PRINCETON_SYNSETS: usize = 117_659;

/// By lemma and interlingual id: the sense's place among the lemma's, from 0, and its count.
pub struct SenseCounts(HashMap<(String, String), (usize, f64)>);

impl SenseCounts {
    pub fn read(path: &Path) -> Result<Self> {
        let mut senses = Vec::new();
        for line in read_text(path)?.lines() {
            senses.push(parse(line).with_context(|| format!("{}: {line}", path.display()))?);
        }
        // Interlingual ids number WordNet 3.0's synsets by part of speech and then by offset.
        let synsets: BTreeSet<_> = senses.iter().map(|sense| sense.1).collect();
        ensure!(
            synsets.len() == PRINCETON_SYNSETS,
            "{} is not from WordNet 3.0",
            path.display()
        );
        let ids: HashMap<_, usize> = synsets.into_iter().zip(1..).collect();
        let by_id = |(lemma, synset, seen)| ((lemma, format!("i{}", ids[&synset])), seen);
        Ok(Self(senses.into_iter().map(by_id).collect()))
    }

    pub fn get(&self, spelling: &str, synset: &Synset) -> Option<(usize, f64)> {
        self.0
            .get(&(spelling.to_lowercase(), synset.ili.clone()))
            .copied()
    }
}

type Line = (String, (usize, u32), (usize, f64));

/// Reads `bank%1:17:01:: 09213565 1 25`.
fn parse(line: &str) -> Option<Line> {
    let (lemma, rest) = line.split_once('%')?;
    let [kind, offset, number, count] = rest.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let part = ["35", "4", "2", "1"]
        .iter()
        .position(|it| kind.starts_with(|digit| it.contains(digit)))?;
    let seen = (
        number.parse::<usize>().ok()?.checked_sub(1)?,
        count.parse().ok()?,
    );
    Some((lemma.replace('_', " "), (part, offset.parse().ok()?), seen))
}
