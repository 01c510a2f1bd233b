//! A test result as people read it: a vocabulary size, its range and a row for each band.

use serde::Serialize;

use super::ability::Ability;
use super::curve;
use super::input::{Outcome, TestResult};
use super::scale::Scale;
use super::{BANDS, ITEMS_PER_BAND, TESTED_BANDS};

/// Estimated sizes are whole multiples of this many families.
pub const ROUNDING: u32 = 10;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Estimate {
    /// The expected number of known word families.
    pub size: u32,
    /// `low` to `high` is a 90% range.
    pub low: u32,
    pub high: u32,
    pub bands: Vec<BandEstimate>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct BandEstimate {
    /// From 1.
    pub band: u32,
    /// The expected share of the band's families that is known.
    pub known: f64,
    pub correct: u32,
    pub asked: u32,
}

/// Correct answers, and items asked, in each band.
pub(super) type Tallies = [(u32, u32); BANDS];

pub(super) fn tally(result: &TestResult) -> Tallies {
    let mut tallies = [(0, 0); BANDS];
    match result {
        TestResult::Answers(answers) => {
            for answer in answers {
                tallies[answer.band].0 += u32::from(answer.outcome == Outcome::Correct);
                tallies[answer.band].1 += 1;
            }
        }
        TestResult::BandScores(scores) => {
            for (tally, &score) in tallies.iter_mut().zip(scores) {
                *tally = (score.into(), ITEMS_PER_BAND as u32);
            }
        }
        TestResult::Size { .. } => {}
    }
    tallies
}

impl Estimate {
    /// `given` is a size that the learner stated, which is reported as it is.
    pub(super) fn new(
        scale: &Scale,
        ability: Ability,
        tallies: &Tallies,
        given: Option<f64>,
    ) -> Self {
        let round = |size: f64| (size / f64::from(ROUNDING)).round() as u32 * ROUNDING;
        let size = match given {
            Some(size) => size.round() as u32,
            None => round(ability.mean(&scale.sizes)),
        };
        let band = |at: usize| BandEstimate {
            band: at as u32 + 1,
            known: ability.mean(&scale.bands[at]),
            correct: tallies[at].0,
            asked: tallies[at].1,
        };
        Self {
            size,
            low: round(curve::interpolate(&scale.sizes, ability.low)).min(size),
            high: round(curve::interpolate(&scale.sizes, ability.high)).max(size),
            bands: (0..TESTED_BANDS).map(band).collect(),
        }
    }
}
