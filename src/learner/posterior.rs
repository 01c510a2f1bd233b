//! From test answers to a belief about ability.
//!
//! Every answer adds a term that rises with the result, so a better result can only shift the
//! posterior up. A learner's own rate of guessing is never estimated: that would break this rule.

use super::ability::Ability;
use super::curve::{self, Curve, POINTS, Row};
use super::input::{Graded, Outcome};
use super::scale::Scale;
use super::{ITEMS_PER_BAND, TESTED_BANDS};

/// The chance that a blind guess among four options is right.
const LUCK: f64 = 0.25;
/// The chance of a wrong answer to a known word. Lower lets one slip sink a good learner; higher
/// forgives real gaps.
const SLIP: f64 = 0.03;
/// The prior density of vocabulary size is `(size + PRIOR_FLOOR) ^ -PRIOR_POWER`. A higher power
/// pulls every estimate down; a lower floor lets a few wrong answers mean no vocabulary at all.
const PRIOR_POWER: f64 = 1.3;
const PRIOR_FLOOR: f64 = 100.0;

/// The chance of a right answer from someone who always answers.
fn right(known: f64) -> f64 {
    LUCK + known * (1.0 - SLIP - LUCK)
}

/// Tables that do not depend on the learner.
pub struct Responses {
    log_right: Curve,
    log_wrong: Curve,
    log_prior: Row,
    /// The Fisher information of one answer.
    pub information: Curve,
}

impl Responses {
    pub fn new(known: &Curve, sizes: &Row) -> Self {
        let mut log_prior = [f64::NEG_INFINITY; POINTS];
        for at in 1..POINTS - 1 {
            let width = (sizes[at + 1] - sizes[at - 1]).max(0.0);
            log_prior[at] = width.ln() - PRIOR_POWER * (sizes[at] + PRIOR_FLOOR).ln();
        }
        Self {
            log_right: known.map(|p| right(p).ln()),
            log_wrong: known.map(|p| (1.0 - right(p)).ln()),
            log_prior,
            information: known.map(|p| (p * (1.0 - p)).powi(2) / (right(p) * (1.0 - right(p)))),
        }
    }
}

pub fn from_answers(scale: &Scale, answers: &[Graded]) -> Ability {
    let responses = &scale.responses;
    let mut log_density = responses.log_prior;
    for answer in answers {
        let level = scale.listed_level(answer.word);
        // "I don't know" scores what a blind guess would on average, so guessing gains nothing.
        let credit = match answer.outcome {
            Outcome::Correct => 1.0,
            Outcome::Unknown => LUCK,
            Outcome::Wrong => 0.0,
        };
        curve::add_scaled(&mut log_density, responses.log_right.row(level), credit);
        curve::add_scaled(
            &mut log_density,
            responses.log_wrong.row(level),
            1.0 - credit,
        );
    }
    quantiles(log_density)
}

/// A paper test has no "I don't know", so every miss is a wrong answer.
pub fn from_band_scores(scale: &Scale, scores: &[u8; TESTED_BANDS]) -> Ability {
    let mut likelihood = [1.0; POINTS];
    for (shares, &score) in scale.bands.iter().zip(scores) {
        for item in 0..ITEMS_PER_BAND {
            for (product, &share) in likelihood.iter_mut().zip(shares) {
                let is_right = item < usize::from(score);
                *product *= if is_right {
                    right(share)
                } else {
                    1.0 - right(share)
                };
            }
        }
    }
    let mut log_density = scale.responses.log_prior;
    for (sum, product) in log_density.iter_mut().zip(likelihood) {
        *sum += product.ln();
    }
    quantiles(log_density)
}

fn quantiles(mut density: Row) -> Ability {
    let peak = density.iter().copied().fold(f64::MIN, f64::max);
    density
        .iter_mut()
        .for_each(|log| *log = (*log - peak).exp());
    let total: f64 = density.iter().sum();
    let [low, middle, high] = [0.05, 0.5, 0.95].map(|share| {
        let (mut left, mut at) = (share * total, 0);
        while at < POINTS - 1 && left > density[at] {
            left -= density[at];
            at += 1;
        }
        curve::ability_at(at as f64 - 0.5 + left / density[at])
    });
    Ability { low, middle, high }
}
