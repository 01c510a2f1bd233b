//! The places in an essay that did most to raise a language's score.

use std::ops::Range;

use serde::Serialize;

use super::essay::Essay;
use super::model::{Hit, Model};
use crate::text::Utf16Cursor;

/// More marks than this would hide a short essay.
const PLACES_PER_LANGUAGE: usize = 8;
/// A feature over more tokens than this is credited to its first ones.
const LONGEST_PLACE: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum EvidenceKind {
    Words,
    Spelling,
    Punctuation,
    Capitals,
    /// The place is the end of the sentence.
    LongSentence,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Evidence {
    pub l1: String,
    /// UTF-16 offsets into the essay.
    pub start: u32,
    pub end: u32,
    pub kind: EvidenceKind,
    /// What the place adds to the language's score.
    pub weight: f32,
}

/// For each of `languages` in turn, places that do not overlap, strongest first.
pub(super) fn find(
    model: &Model,
    text: &str,
    essay: &Essay,
    hits: &[Hit],
    languages: &[usize],
) -> Vec<Evidence> {
    let mut evidence = Vec::new();
    let mut cursor = Utf16Cursor::new(text);
    for &language in languages {
        let mut pulls = vec![0.0_f32; essay.items.len() * LONGEST_PLACE];
        for hit in hits {
            let length = hit.items.len().min(LONGEST_PLACE);
            pulls[hit.items.start as usize * LONGEST_PLACE + length - 1] +=
                model.pull(hit, language);
        }
        let mut taken: Vec<Range<usize>> = Vec::new();
        for place in strongest_first(&pulls) {
            let start = place / LONGEST_PLACE;
            let Some((bytes, kind)) = describe(essay, start..start + place % LONGEST_PLACE + 1)
            else {
                continue;
            };
            if taken
                .iter()
                .any(|other| other.start < bytes.end && bytes.start < other.end)
            {
                continue;
            }
            evidence.push(Evidence {
                l1: model.languages()[language].clone(),
                start: cursor.offset(bytes.start),
                end: cursor.offset(bytes.end),
                kind,
                weight: pulls[place],
            });
            taken.push(bytes);
            if taken.len() == PLACES_PER_LANGUAGE {
                break;
            }
        }
    }
    evidence
}

/// The places of the positive values. Their bits sort as they do.
pub(super) fn strongest_first(values: &[f32]) -> impl Iterator<Item = usize> + use<> {
    let positive = (0..).zip(values).filter(|(_, value)| **value > 0.0);
    let mut order: Vec<u64> = positive
        .map(|(place, value)| u64::from(!value.to_bits()) << 32 | place)
        .collect();
    order.sort_unstable();
    order.into_iter().map(|entry| entry as u32 as usize)
}

/// The bytes of some items, unless they are only a sentence's marker.
fn describe(essay: &Essay, items: Range<usize>) -> Option<(Range<usize>, EvidenceKind)> {
    let mut tokens = essay.items[items]
        .iter()
        .filter(|item| !item.bytes.is_empty());
    let first = tokens.next()?;
    let (end, kind) = match (tokens.next_back(), first.habit) {
        (Some(last), _) => (last.bytes.end, EvidenceKind::Words),
        (None, Some(habit)) => (first.bytes.end, habit.kind),
        (None, None) if first.is_word => (first.bytes.end, EvidenceKind::Words),
        (None, None) => (first.bytes.end, EvidenceKind::Punctuation),
    };
    Some((first.bytes.start..end, kind))
}
