//! A test result as people read it: a vocabulary size, its range and a row for each band.

use serde::Serialize;

use super::input::{Outcome, TestResult};
use super::profile::Belief;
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
                tallies[answer.item.band].0 += u32::from(answer.outcome == Outcome::Correct);
                tallies[answer.item.band].1 += 1;
            }
        }
        TestResult::BandScores(scores) => {
            for (tally, &score) in tallies.iter_mut().zip(scores) {
                *tally = (score.into(), ITEMS_PER_BAND as u32);
            }
        }
        TestResult::Size(_) => {}
    }
    tallies
}

impl Estimate {
    /// `given` is a size that the learner stated, which is reported as it is.
    pub(super) fn new(
        scale: &Scale,
        belief: &Belief,
        tallies: &Tallies,
        given: Option<f64>,
    ) -> Self {
        let tens = |profile| (scale.size(profile, belief.doubt) / f64::from(ROUNDING)).round();
        let size_of = |profile| tens(profile) as u32 * ROUNDING;
        let size = match given {
            Some(size) => size.round() as u32,
            None => size_of(&belief.middle),
        };
        let band = |at: usize| BandEstimate {
            band: at as u32 + 1,
            known: scale
                .known_of(&scale.bands[at], &belief.middle, belief.doubt)
                .min(1.0),
            correct: tallies[at].0,
            asked: tallies[at].1,
        };
        Self {
            size,
            low: size_of(&belief.low).min(size),
            high: size_of(&belief.high).max(size),
            bands: (0..TESTED_BANDS).map(band).collect(),
        }
    }
}
