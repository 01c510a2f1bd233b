//! Reads the tables in `data/transfer`: patterns that writers of each language tend to use.
//! The README beside them gives the notation.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use yomeru::nli::training::is_habit;
use yomeru::syntax::{Tag, sentences};

use crate::corpus::files_in;

const MAX_STRENGTH: f32 = 3.0;

/// For each pattern, its strength for each language that it says anything about.
#[derive(Debug, Clone, Default)]
pub struct Transfer(BTreeMap<String, BTreeMap<String, f32>>);

impl Transfer {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut paths = files_in(folder)?;
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
        let texts = paths.iter().map(|path| yomeru_tools::read_text(path));
        Self::parse(&texts.collect::<Result<Vec<_>>>()?.join("\n"))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let lines = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        let (classes, rules): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('@'));
        let classes = classes
            .iter()
            .filter_map(|line| line.split_once(" = "))
            .collect();
        let mut transfer = Self::default();
        for line in rules {
            let (heads, patterns) = line
                .split_once(": ")
                .with_context(|| format!("no \": \" in {line}"))?;
            for pattern in patterns.split("; ") {
                let pattern =
                    expand(pattern, &classes).with_context(|| format!("in \"{pattern}\""))?;
                for head in heads.split_whitespace() {
                    let (language, strength) =
                        head.split_at(head.trim_end_matches(|c: char| !c.is_alphabetic()).len());
                    transfer.add(
                        &pattern,
                        language,
                        strength.parse().with_context(|| format!("in {head}"))?,
                    );
                }
            }
        }
        Ok(transfer)
    }

    pub fn add(&mut self, pattern: &str, language: &str, strength: f32) {
        let sum = self
            .0
            .entry(pattern.into())
            .or_default()
            .entry(language.into())
            .or_default();
        *sum = (*sum + strength).clamp(-MAX_STRENGTH, MAX_STRENGTH);
    }

    pub fn patterns(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// For each pattern, how far each language's strength is above their mean.
    pub fn strengths(&self, languages: &[String]) -> Vec<Vec<f32>> {
        let centred = |strengths: &BTreeMap<String, f32>| {
            let row = languages
                .iter()
                .map(|language| strengths.get(language).copied().unwrap_or(0.0));
            let mean = row.clone().sum::<f32>() / languages.len() as f32;
            row.map(|strength| strength - mean).collect()
        };
        self.0.values().map(centred).collect()
    }
}

fn expand(pattern: &str, classes: &BTreeMap<&str, &str>) -> Result<String> {
    let mut slots = Vec::new();
    for slot in pattern.split_whitespace() {
        let mut fillers = Vec::new();
        for filler in slot.split('|') {
            match classes.get(filler) {
                Some(members) => fillers.extend(members.split('|')),
                None if filler.starts_with('@') => bail!("there is no class {filler}"),
                None => fillers.push(filler),
            }
        }
        fillers.iter().try_for_each(|filler| check(filler))?;
        slots.push(fillers.join("|"));
    }
    Ok(slots.join(" "))
}

/// Refuses what could never match, since nothing else would show the mistake.
fn check(filler: &str) -> Result<()> {
    if filler.starts_with('<') {
        ensure!(is_habit(filler), "there is no habit {filler}");
    } else if filler.contains(char::is_uppercase) {
        ensure!(Tag::from_name(filler).is_some(), "there is no tag {filler}");
    } else if !filler.contains('\'') {
        let tokens = sentences(filler.trim_start_matches('~')).concat().len();
        ensure!(tokens == 1, "{filler} is not one token");
    }
    Ok(())
}
