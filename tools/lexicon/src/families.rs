//! From the rows of the lists to clean families of words.

use std::collections::HashSet;

use anyhow::Result;
use yomeru::text::fold;

use crate::lemmas;
use crate::sources::{FamilyRow, Sources};

pub const NAMES: u8 = 31;
const MARGINAL: u8 = 32;
pub const COMPOUNDS: u8 = 33;

/// Forms that the lists hold as halves of contractions, each with the family that it heads here.
const STUBS: [(&str, &str); 2] = [("don", "donned"), ("haven", "havens")];
/// These too are halves of contractions in the lists. Alone, they are letters like the rest.
const LETTERS: [&str; 4] = ["d", "m", "s", "t"];

pub struct Family {
    pub list: u8,

    /// The headword's own word comes first.
    pub words: Vec<Lemma>,
}

pub struct Lemma {
    /// The headword comes first.
    pub forms: Vec<String>,
    pub zipf: f64,
}

impl Lemma {
    pub fn headword(&self) -> &str {
        &self.forms[0]
    }
}

impl Family {
    pub fn headword(&self) -> &str {
        self.words[0].headword()
    }

    /// Whether a learner may or may not know it, unlike a name.
    pub fn is_vocabulary(&self) -> bool {
        self.list <= 25 || self.list == COMPOUNDS
    }
}

/// Every family: first the bands and compounds, then the other lists, each in alphabetical order.
pub fn gather(sources: &Sources) -> Result<Vec<Family>> {
    let mut taken: HashSet<String> = LETTERS.map(String::from).into();
    taken.extend(STUBS.map(|(stub, _)| stub.to_owned()));
    // A spelling that two families share once its accents are gone stays with the one it heads.
    let heads: Vec<_> = sources
        .families
        .iter()
        .map(|row| plain(&row.headword))
        .collect();
    let exact: HashSet<&str> = sources.families.iter().map(|row| &*row.headword).collect();
    let mut families = Vec::new();
    for (row, head) in sources.families.iter().zip(heads) {
        let stub = STUBS.iter().find(|(_, family)| *family == row.headword);
        let mut forms: Vec<String> = stub.iter().map(|(stub, _)| stub.to_string()).collect();
        for written in [&*row.headword].into_iter().chain(row.members.split('|')) {
            let Some(form) = plain(written) else { continue };
            let is_anothers =
                form != written && exact.contains(&*form) && Some(&form) != head.as_ref();
            if !is_anothers && !is_garbled(row, written) && taken.insert(form.clone()) {
                forms.push(form);
            }
        }
        if forms.is_empty() {
            continue;
        }
        families.push(family(sources, row.list, &forms));
    }
    for letter in LETTERS {
        families.push(family(sources, MARGINAL, &[letter.to_string()]));
    }
    families.sort_by_key(|family| (!family.is_vocabulary(), family.headword().to_owned()));
    Ok(families)
}

/// The folded form, unless it holds digits: the tokeniser reads those as numbers.
fn plain(written: &str) -> Option<String> {
    let mut form = String::new();
    fold(written, &mut form);
    (!form.is_empty() && form.bytes().all(|byte| byte.is_ascii_lowercase())).then_some(form)
}

/// Some names were cut off at a letter read in the wrong encoding: "josã", "brontä".
fn is_garbled(row: &FamilyRow, written: &str) -> bool {
    row.list == NAMES && written.ends_with(['ã', 'ä', 'å'])
}

fn family(sources: &Sources, list: u8, forms: &[String]) -> Family {
    let lemma = |forms: Vec<String>| {
        let per_billion: f64 = (forms.iter().map(|form| sources.zipf(form)))
            .filter(|&zipf| zipf > 0.0)
            .map(|zipf| 10_f64.powf(zipf))
            .sum();
        let zipf = per_billion.max(1.0).log10();
        Lemma { forms, zipf }
    };
    Family {
        list,

        words: lemmas::group(sources, forms)
            .into_iter()
            .map(lemma)
            .collect(),
    }
}
