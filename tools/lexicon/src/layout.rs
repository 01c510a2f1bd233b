//! Lays families out as the columns of the pack.

use std::collections::HashMap;

use yomeru::lexicon::columns::{Columns, HOMOGRAPH, ZIPF_STEP};

use crate::families::Family;

pub fn columns(families: &[Family]) -> Columns {
    let mut columns = Columns::default();
    let mut shapes = Vec::new();
    let mut previous = "";
    for family in families {
        let head = family.headword();
        let shared = shared_length(previous, head);
        columns.shared.push(shared as u8);
        columns.endings += &format!("{}\n", &head[shared..]);
        columns
            .lists
            .push(family.list + if family.is_homograph { HOMOGRAPH } else { 0 });
        previous = head;
        for word in &family.words {
            let headword = &word.forms[0];
            let mut edits: Vec<_> = word.forms[1..]
                .iter()
                .map(|form| edit(headword, form))
                .collect();
            edits.sort();
            edits.insert(
                0,
                if headword == head {
                    String::new()
                } else {
                    edit(head, headword)
                },
            );
            shapes.push(edits.join(" "));
            if family.is_vocabulary() {
                columns
                    .frequencies
                    .push((word.zipf / f64::from(ZIPF_STEP)).round() as u8);
            }
        }
    }
    columns.endings.pop();
    (columns.shapes, columns.words) = number_by_frequency(&shapes);
    columns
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
