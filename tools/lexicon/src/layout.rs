//! Lays families out as the columns of the pack.

use std::collections::HashMap;

use yomeru::lexicon::columns::{Columns, ZIPF_STEP};

use crate::annotations;
use crate::families::{COMPOUNDS, Family, Lemma};
use crate::sources::Sources;

pub fn columns(sources: &Sources, families: &[Family]) -> Columns {
    let mut columns = Columns {
        medians: (0..=COMPOUNDS)
            .map(|list| median_frequency(families, list))
            .collect(),
        twins: annotations::twins(sources, families),
        ..Columns::default()
    };
    let mut shapes = Vec::new();
    let (mut previous, mut last_marked) = ("", 0);
    for family in families {
        let head = family.headword();
        let shared = shared_length(previous, head);
        columns.headwords.push(char::from(shared as u8));
        columns.headwords += &head[shared..];
        columns.lists.push(family.list);
        previous = head;
        for word in &family.words {
            if annotations::has_misleading_capital(sources, family, word) {
                columns
                    .misleading_capitals
                    .push((shapes.len() - last_marked) as u32);
                last_marked = shapes.len();
            }
            shapes.push(shape(head, word));
        }
        if family.is_vocabulary() {
            let median = columns.medians[usize::from(family.list)];
            columns
                .head_frequencies
                .push(frequency(&family.words[0]).wrapping_sub(median));
            columns
                .member_frequencies
                .extend(family.words[1..].iter().map(frequency));
        }
    }
    (columns.shapes, columns.words) = number_by_frequency(&shapes);
    columns
}

fn frequency(word: &Lemma) -> u8 {
    (word.zipf / f64::from(ZIPF_STEP)).round() as u8
}

fn median_frequency(families: &[Family], list: u8) -> u8 {
    let listed = families.iter().filter(|family| family.list == list);
    let mut frequencies: Vec<u8> = listed.map(|family| frequency(&family.words[0])).collect();
    frequencies.sort_unstable();
    frequencies.get(frequencies.len() / 2).copied().unwrap_or(0)
}

fn shape(family_head: &str, word: &Lemma) -> String {
    let headword = word.headword();
    let mut edits: Vec<_> = word.forms[1..]
        .iter()
        .map(|form| edit(headword, form))
        .collect();
    edits.sort();
    let derivation = (headword != family_head).then(|| edit(family_head, headword));
    edits.insert(0, derivation.unwrap_or_default());
    edits.join(" ")
}

/// The distinct shapes, commonest first so that their numbers are short, and each one's number.
fn number_by_frequency(shapes: &[String]) -> (String, Vec<u32>) {
    let mut counts = HashMap::<&str, usize>::new();
    for shape in shapes {
        *counts.entry(shape).or_default() += 1;
    }
    let mut distinct: Vec<&str> = counts.keys().copied().collect();
    distinct.sort_by_key(|shape| (usize::MAX - counts[shape], *shape));
    let numbers: HashMap<&str, u32> = distinct.iter().copied().zip(0..).collect();
    let words = shapes.iter().map(|shape| numbers[shape.as_str()]).collect();
    (distinct.join("\n"), words)
}

/// The shortest edit that makes `form` from `base`.
fn edit(base: &str, form: &str) -> String {
    let after_prefix = |length: usize| {
        let (prefix, rest) = form.split_at(length);
        let kept = shared_length(base, rest);
        let (cut, suffix) = (base.len() - kept, &rest[kept..]);
        match suffix.strip_prefix(&base[base.len() - 1..]) {
            Some(suffix) if cut == 0 && suffix.len() > 1 => Some(format!("{prefix}+{suffix}")),
            _ => (cut <= 9).then(|| format!("{prefix}{cut}{suffix}")),
        }
    };
    let shortest = (0..form.len())
        .filter_map(after_prefix)
        .min_by_key(String::len);
    shortest.unwrap_or_else(|| format!("={form}"))
}

pub fn shared_length(one: &str, other: &str) -> usize {
    one.bytes()
        .zip(other.bytes())
        .take_while(|(a, b)| a == b)
        .count()
}
