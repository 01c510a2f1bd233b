//! From test answers to a belief about a learner's curve.
//!
//! Ability may differ from knot to knot, as a random walk, so that a learner with gaps among easy
//! words gets a flatter curve. Each answer adds evidence that rises with its result, and the walk's
//! steps are log-concave, so a better result can only move every quantile at every knot up. A
//! learner's own rate of guessing is never estimated, because that would break this rule.

use wide::f64x4;

use super::curve::{self, Curve, POINTS, Row, STEP};
use super::input::Graded;
use super::profile::{self, Belief, Doubt, KNOTS, Profile};
use super::scale::{self, ByLevel};
use super::{ITEMS_PER_BAND, TESTED_BANDS};

/// What a wrong answer scores when a right one scores 1 and "I don't know" scores 0. A blind guess
/// among four options then scores 0 on average, so guessing gains nothing.
const PENALTY: f64 = 1.0 / 3.0;
/// The floor under the chance of a right answer, which sets how far a right answer to a very hard
/// word is put down to luck. At 0.25 the estimate is steadiest for those who always guess; lower
/// serves the others, and learners who know many rare words.
const LUCK: f64 = 0.17;
/// The chance of a wrong answer to a known word. Lower lets slips sink a good learner; higher
/// forgives real gaps.
const SLIP: f64 = 0.004;
/// How far a word's difficulty for one person strays from ours, in logits. Lower lets one surprising
/// answer move the curve more.
const ITEM_SPREAD: f64 = 0.8;
/// The mean step up and down of the walk, for each logit of difficulty between two knots. More rise
/// allows flatter curves and more fall steeper ones; with less of both, every band counts for all.
const RISE: f64 = 0.6;
const FALL: f64 = 0.4;
/// The prior density of vocabulary size is `(size + PRIOR_FLOOR) ^ -PRIOR_POWER`. A higher power
/// pulls every estimate down.
const PRIOR_POWER: f64 = 0.55;
const PRIOR_FLOOR: f64 = 100.0;
/// The prior fades below this ability at the first knot, which is about a hundred families. Lower lets
/// five misses in the first band mean that "the" is unknown; higher flatters beginners.
const LEAST_ABILITY: f64 = 3.0;
/// The share of each knot's posterior that lies outside the range at each end. It is over 5%,
/// because the knots do not all err together.
const TAIL: f64 = 0.1;
/// The SIMD exponential is valid down to here.
const LEAST_LOG: f64 = -700.0;
const _: () = assert!(POINTS.is_multiple_of(4));

/// The log-likelihood of ability at each knot.
type Evidence = [Row; KNOTS.len()];

/// The log-likelihood of a score, given the chance that the word is known.
fn log_likelihood(score: f64, known: f64) -> f64 {
    let (credit, right) = (LUCK + (1.0 - LUCK) * score, expected_credit(known));
    credit * right.ln() + (1.0 - credit) * (1.0 - right).ln()
}

fn expected_credit(known: f64) -> f64 {
    LUCK + (1.0 - LUCK) * known * (1.0 - SLIP * (1.0 + PENALTY))
}

/// Tables that do not depend on the learner.
pub struct Responses {
    /// For a wrong answer, "I don't know" and a right answer.
    outcomes: [Curve; 3],
    /// For each tested band: its mean level, and the rows for a wrong and a right answer.
    bands: Vec<(u8, [Row; 2])>,
    prior: Evidence,
    /// How much one answer tells, for someone who may guess.
    pub information: Curve,
}

impl Responses {
    pub fn new(bands: &[ByLevel]) -> Self {
        let known = Curve::known(ITEM_SPREAD);
        let (mut sizes, mut rows) = ([0.0; POINTS], Vec::new());
        for shares in bands {
            let mut band_known = [0.0; POINTS];
            for (level, &share) in (0..=u8::MAX).zip(shares).filter(|(_, share)| **share > 0.0) {
                curve::add_scaled(&mut band_known, known.row(level), share);
            }
            curve::add_scaled(&mut sizes, &band_known, super::BAND_SIZE as f64);
            let row = |score| band_known.map(|known| log_likelihood(score, known));
            rows.push((scale::mean_level(shares), [-PENALTY, 1.0].map(row)));
        }
        let mut prior = [[0.0; POINTS]; KNOTS.len()];
        for (at, log) in prior[0].iter_mut().enumerate() {
            *log = 2.0 * (curve::ability_at(at as f64) - LEAST_ABILITY).min(0.0);
        }
        let log_prior = &mut prior[KNOTS.len() / 2];
        log_prior.fill(f64::NEG_INFINITY);
        for at in 1..POINTS - 1 {
            let width = (sizes[at + 1] - sizes[at - 1]).max(0.0);
            log_prior[at] = width.ln() - PRIOR_POWER * (sizes[at] + PRIOR_FLOOR).ln();
        }
        Self {
            outcomes: [-PENALTY, 0.0, 1.0].map(|score| known.map(&|p| log_likelihood(score, p))),
            bands: rows,
            prior,
            information: known.map(&|p| p * p * (1.0 - p) / (p + PENALTY)),
        }
    }

    pub fn believe_answers(&self, answers: &[Graded]) -> Belief {
        let mut evidence = self.prior;
        for &Graded { item, outcome } in answers {
            let row = self.outcomes[outcome as usize].row(item.level);
            add(&mut evidence, item.level, row, 1.0);
        }
        believe(evidence, Doubt::after(answers.len()))
    }

    /// A paper test has no "I don't know", so every miss is a wrong answer.
    pub fn believe_band_scores(&self, scores: &[u8; TESTED_BANDS]) -> Belief {
        let mut evidence = self.prior;
        for ((level, [wrong, right]), &score) in self.bands.iter().zip(scores) {
            add(&mut evidence, *level, right, score.into());
            add(
                &mut evidence,
                *level,
                wrong,
                ITEMS_PER_BAND as f64 - f64::from(score),
            );
        }
        believe(evidence, Doubt::LEAST)
    }
}

/// Shares a row of evidence between the two knots beside its level.
fn add(evidence: &mut Evidence, level: u8, row: &[f64], weight: f64) {
    let (knot, share) = profile::place(f64::from(level) * STEP);
    curve::add_scaled(&mut evidence[knot], row, weight * (1.0 - share));
    curve::add_scaled(&mut evidence[knot + 1], row, weight * share);
}

/// The forward-backward algorithm along the knots.
fn believe(mut evidence: Evidence, doubt: Doubt) -> Belief {
    for row in &mut evidence {
        let (fours, _) = row.as_chunks_mut::<4>();
        let peaks = (fours.iter()).fold(f64x4::splat(f64::MIN), |peaks, four| {
            peaks.fast_max(f64x4::from_array(*four))
        });
        let peak = peaks.to_array().into_iter().fold(f64::MIN, f64::max);
        for four in fours {
            let logs = f64x4::from_array(*four) - peak;
            *four = logs.fast_max(f64x4::splat(LEAST_LOG)).exp().to_array();
        }
    }
    let mut posteriors = evidence;
    let last = KNOTS.len() - 1;
    let (mut forward, mut backward) = ([1.0; POINTS], [1.0; POINTS]);
    for knot in 0..last {
        let gap = KNOTS[knot + 1] - KNOTS[knot];
        multiply(&mut forward, &evidence[knot]);
        spread(&mut forward, RISE * gap, FALL * gap);
        multiply(&mut posteriors[knot + 1], &forward);

        let knot = last - knot;
        let gap = KNOTS[knot] - KNOTS[knot - 1];
        multiply(&mut backward, &evidence[knot]);
        spread(&mut backward, FALL * gap, RISE * gap);
        multiply(&mut posteriors[knot - 1], &backward);
    }
    for row in &mut posteriors {
        for at in 1..POINTS {
            row[at] += row[at - 1];
        }
    }
    let at = |share| Profile::of_abilities(posteriors.each_ref().map(|row| quantile(row, share)));
    let [low, middle, high] = [TAIL, 0.5, 1.0 - TAIL].map(at);
    Belief {
        low,
        middle,
        high,
        doubt,
    }
}

fn multiply(product: &mut Row, factors: &Row) {
    product
        .iter_mut()
        .zip(factors)
        .for_each(|(product, factor)| *product *= factor);
}

/// Convolves a density with an exponential step up and an exponential step down, of these means.
fn spread(density: &mut Row, up: f64, down: f64) {
    let [keep_up, keep_down] = [up, down].map(|mean| (-STEP / mean).exp());
    for at in 1..POINTS {
        density[at] += keep_up * density[at - 1];
    }
    for at in (1..POINTS).rev() {
        density[at - 1] += keep_down * density[at];
    }
}

fn quantile(cumulative: &Row, share: f64) -> f64 {
    let target = share * cumulative[POINTS - 1];
    let at = cumulative.partition_point(|&sum| sum < target);
    let below = at.checked_sub(1).map_or(0.0, |before| cumulative[before]);
    curve::ability_at(at as f64 - 0.5 + (target - below) / (cumulative[at] - below))
}
