//! Misspellings that lean towards a word's cognate, such as "exemple" and "diferent", worked out
//! from bilingual dictionaries.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use yomeru::text::fold;

use crate::transfer::Transfer;

/// The model's languages that are written in Latin letters.
const LANGUAGES: [&str; 6] = ["de", "es", "fr", "it", "pt", "tr"];
/// Learners seldom write the families beyond this rank.
const COMMONEST_FAMILIES: u32 = 3000;
const MIN_LETTERS: usize = 5;
/// The share of their letters that two words must have in common.
const MIN_LIKENESS: f32 = 0.7;
const STRENGTH: f32 = 3.0;

/// Adds a pattern for each set of languages, of the misspellings that just those would give.
pub fn add_misspellings(transfer: &mut Transfer, sources: &Path) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct Sense {
        word: String,
        translations: String,
    }
    let lexicon = yomeru_tools::reader().lexicon()?;
    let is_plain = |word: &str| {
        word.len() >= MIN_LETTERS && word.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    let mut languages_of = BTreeMap::<String, BTreeSet<&str>>::new();
    for language in LANGUAGES {
        let path = sources.join(format!("dictionary/wiktionary-2015/en-{language}.tsv"));
        for Sense { word, translations } in yomeru_tools::read_tsv(&path)? {
            let rank = lexicon.find(&word).and_then(|word| lexicon.rank(word));
            if !is_plain(&word) || rank.is_none_or(|rank| rank > COMMONEST_FAMILIES) {
                continue;
            }
            for translation in translations.split([',', ';']) {
                let mut cognate = String::new();
                fold(
                    translation
                        .split(['{', '(', '['])
                        .next()
                        .unwrap_or_default()
                        .trim(),
                    &mut cognate,
                );
                let found = if is_plain(&cognate) {
                    blends(&word, &cognate)
                } else {
                    Vec::new()
                };
                for blend in found
                    .into_iter()
                    .filter(|blend| is_plain(blend) && lexicon.find(blend).is_none())
                {
                    languages_of.entry(blend).or_default().insert(language);
                }
            }
        }
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (blend, languages) in languages_of {
        groups.entry(languages).or_default().push(blend);
    }
    for (languages, blends) in groups {
        let pattern = blends.join("|");
        languages
            .iter()
            .for_each(|language| transfer.add(&pattern, language, STRENGTH));
    }
    Ok(())
}

/// The English word with each one of its differences from the cognate, if the two are alike.
pub fn blends(english: &str, cognate: &str) -> Vec<String> {
    let (ours, theirs) = (english.as_bytes(), cognate.as_bytes());
    // common[i][j] is the length of the longest common subsequence of ours[i..] and theirs[j..].
    let mut common = vec![vec![0; theirs.len() + 1]; ours.len() + 1];
    for i in (0..ours.len()).rev() {
        for j in (0..theirs.len()).rev() {
            let with_both = common[i + 1][j + 1] + usize::from(ours[i] == theirs[j]);
            common[i][j] = with_both.max(common[i + 1][j]).max(common[i][j + 1]);
        }
    }
    if ((2 * common[0][0]) as f32) < MIN_LIKENESS * (ours.len() + theirs.len()) as f32 {
        return Vec::new();
    }
    let (mut blends, mut i, mut j) = (Vec::new(), 0, 0);
    while i < ours.len() || j < theirs.len() {
        let (from_i, from_j) = (i, j);
        while ours.get(i) != theirs.get(j) {
            if j == theirs.len() || i < ours.len() && common[i + 1][j] >= common[i][j + 1] {
                i += 1;
            } else {
                j += 1;
            }
        }
        if (i, j) != (from_i, from_j) {
            blends.push([&english[..from_i], &cognate[from_j..j], &english[i..]].concat());
        }
        (i, j) = (i + 1, j + 1);
    }
    blends
}
