//! ECDICT's cells: `n. 桥, 桥牌 / vt. 跨越 / [计] 网桥`, the commonest sense first.

use std::collections::{HashMap, HashSet};

use crate::bilingual::{Offer, Weight, parts_named};
use crate::clean::{split_items, tidy};

pub fn offers(cell: &str) -> Vec<Offer> {
    let offer = |group: &str| {
        let named = (group.split_once(". "))
            .filter(|(name, _)| name.chars().all(|it| it.is_ascii_lowercase()));
        let (name, words) = named.unwrap_or(("", group));
        let weight = match name {
            // A bracketed field such as medicine or computing.
            "" if group.starts_with('[') => 0.1,
            "vi" => 1.2,
            _ => 1.6,
        };
        Offer {
            parts: parts_named(name),
            weight: Weight::Ordered(weight),
            words: (split_items(words, ",;，；").iter())
                .filter_map(|(text, _)| tidy("zh", text))
                .collect(),
        }
    };
    cell.split(" / ").map(offer).collect()
}

/// The characters that ECDICT uses more than by accident. Wiktionary gives each word in both
/// scripts, and this tells the simplified one.
pub fn simplified<'a>(cells: impl Iterator<Item = &'a str>) -> HashSet<char> {
    let mut counts: HashMap<char, u32> = HashMap::new();
    for character in cells.flat_map(str::chars) {
        *counts.entry(character).or_default() += 1;
    }
    counts
        .into_iter()
        .filter(|it| it.1 >= 2)
        .map(|it| it.0)
        .collect()
}
