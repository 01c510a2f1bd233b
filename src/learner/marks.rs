//! Refines a learner's curve from words marked while reading.
//!
//! Learners choose what to mark, mostly by what was highlighted, so marks are no fair sample. The
//! Mantel-Haenszel ratio of surprises measures the error in ability under any choice that depends
//! on difficulty alone. Marks of one kind only say little, and there the limit stops the drift.

use super::curve::{self, LEVELS};
use super::profile::{Belief, Profile};
use super::scale::Scale;

/// How many logits the marks move a curve for each logit of error that they show. Higher trusts
/// them over the test.
const TRUST: f64 = 2.0;
/// Surprise that is added to both sides, so that a few marks move little.
const DAMPING: f64 = 30.0;
/// The furthest that marks move a curve, in logits. Lower leaves more of a test's error in place;
/// higher lets marks of one kind mislead more.
const LIMIT: f64 = 0.4;

/// `marks` holds each word's level, and whether it was known.
pub fn refine(belief: Belief, scale: &Scale, marks: &[(u8, bool)]) -> Belief {
    if marks.is_empty() {
        return belief;
    }
    let (mut known, mut unknown) = ([0.0; LEVELS], [0.0; LEVELS]);
    for &(level, is_known) in marks {
        (if is_known { &mut known } else { &mut unknown })[usize::from(level)] += 1.0;
    }
    let known_count: f64 = known.iter().sum();
    let pull = |profile: Profile| {
        let upward = known_count - scale.known_of(&known, &profile, belief.doubt);
        let downward = scale.known_of(&unknown, &profile, belief.doubt);
        TRUST * ((DAMPING + upward) / (DAMPING + downward)).ln()
    };
    // The marks are judged by the new curve, not the old, so that the move cannot overshoot.
    let [low, middle, high] = [belief.low, belief.middle, belief.high].map(|profile| {
        profile.shifted(curve::solve(LIMIT, &|shift| {
            shift - pull(profile.shifted(shift))
        }))
    });
    Belief {
        low,
        middle,
        high,
        ..belief
    }
}
