//! Refines ability from words marked while reading.
//!
//! Learners choose what to mark, mostly by what was highlighted, so marks are no fair sample. The
//! Mantel-Haenszel ratio of surprises measures the error in ability under any choice that depends
//! on difficulty alone. Marks of one kind only say little, and there the limit stops the drift.

use super::ability::Ability;
use super::curve::{self, POINTS};
use super::scale::Scale;
use crate::lexicon::WordId;

/// How many logits the marks move ability for each logit of error that they show. Higher trusts
/// them over the test.
const TRUST: f64 = 1.5;
/// Surprise that is added to both sides, so that a few marks move little.
const DAMPING: f64 = 30.0;
/// The furthest that marks move ability, in logits.
const LIMIT: f64 = 0.5;

/// `marks` holds each word and whether it was known.
pub fn refine(ability: Ability, scale: &Scale, marks: &[(WordId, bool)]) -> Ability {
    if marks.is_empty() {
        return ability;
    }
    let (mut upward, mut downward) = ([DAMPING; POINTS], [DAMPING; POINTS]);
    let mut known_count = 0.0;
    for &(word, is_known) in marks {
        let chances = scale.known.row(scale.listed_level(word));
        if is_known {
            known_count += 1.0;
            curve::add_scaled(&mut upward, chances, -1.0);
        } else {
            curve::add_scaled(&mut downward, chances, 1.0);
        }
    }
    let pull = |at| {
        let surprise = known_count + curve::interpolate(&upward, at);
        TRUST * (surprise / curve::interpolate(&downward, at)).ln()
    };
    // Judging the marks at the new ability, not the old, keeps a better test result ahead.
    ability.map(&|start| curve::solve(start - LIMIT, start + LIMIT, &|at| at - start - pull(at)))
}
