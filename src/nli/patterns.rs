//! Finds listed patterns, such as `~depend of|from`, in an essay.
//!
//! A pattern has a slot for each token, and a slot lists what may fill it: a folded form, a
//! `~headword`, a Penn tag, a `<habit>`, or `^` for the start of a sentence.

use std::ops::Range;

use super::essay::Item;
use super::key::{self, Key};

pub(super) struct Patterns {
    /// The slots of each pattern.
    slots: Vec<Vec<Vec<Key>>>,
    /// For each filler of a first slot, its key above the number of its pattern, in order.
    openings: Vec<u64>,
}

impl Patterns {
    pub fn new(sources: &[String]) -> Self {
        let slot = |source: &str| source.split('|').map(key::of).collect();
        let slots: Vec<Vec<Vec<Key>>> = sources
            .iter()
            .map(|source| source.split(' ').map(slot).collect())
            .collect();
        let mut openings = Vec::new();
        for (number, pattern) in (0..).zip(&slots) {
            openings.extend(
                pattern[0]
                    .iter()
                    .map(|&filler| u64::from(filler) << 32 | number),
            );
        }
        openings.sort_unstable();
        Self { slots, openings }
    }

    /// Gives the number of each pattern that starts in `part`, and the items that it covers.
    pub fn find(
        &self,
        items: &[Item],
        part: Range<usize>,
        mut visit: impl FnMut(Key, Range<usize>),
    ) {
        for start in part {
            let own = symbols(&items[start]);
            for (place, &symbol) in own.iter().enumerate() {
                // A comma is both its own form and its own tag.
                if own[..place].contains(&symbol) {
                    continue;
                }
                let from = self
                    .openings
                    .partition_point(|&entry| ((entry >> 32) as Key) < symbol);
                let entries = self.openings[from..].iter();
                for &entry in entries.take_while(|&&entry| (entry >> 32) as Key == symbol) {
                    let slots = &self.slots[entry as u32 as usize];
                    let span = start..start + slots.len();
                    if items
                        .get(span.clone())
                        .is_some_and(|run| fills(&run[1..], &slots[1..]))
                    {
                        visit(entry as Key, span);
                    }
                }
            }
        }
    }
}

fn symbols(item: &Item) -> [Key; 4] {
    [
        item.form,
        item.lemma,
        item.tag,
        item.habit.map_or(0, |habit| habit.name),
    ]
}

fn fills(items: &[Item], slots: &[Vec<Key>]) -> bool {
    items.iter().zip(slots).all(|(item, slot)| {
        let own = symbols(item);
        slot.iter().any(|filler| own.contains(filler))
    })
}
