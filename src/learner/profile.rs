//! One learner's curve: the log-odds of knowing a word, as words get harder.

use super::curve::STEP;

/// The difficulties, in logits, at which a curve may bend: about those of the 1,000th, 2,500th,
/// 5,000th, 9,000th and 17,000th families.
pub const KNOTS: [f64; 5] = [9.5, 13.0, 15.5, 18.0, 20.5];
/// A tested learner's log-odds are multiples of this, so that a profile code can hold them.
pub const GRAIN: f64 = 1.0 / 16.0;

/// The log-odds at each knot, which never rise from one to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Profile(pub [f64; KNOTS.len()]);

impl Profile {
    /// The shape of a learner with one ability for all words: log-odds fall as difficulty rises.
    pub fn even() -> Self {
        Self(KNOTS.map(|difficulty| KNOTS[2] - difficulty))
    }

    /// The curve from an ability at each knot. Someone who knows hard words is taken to know easy
    /// ones at least as well, whatever a few slips say.
    pub fn of_abilities(abilities: [f64; KNOTS.len()]) -> Self {
        let (mut odds, mut highest) = (abilities, f64::NEG_INFINITY);
        for (odds, difficulty) in odds.iter_mut().zip(KNOTS).rev() {
            highest = highest.max(((*odds - difficulty) / GRAIN).round() * GRAIN);
            *odds = highest;
        }
        Self(odds)
    }

    /// The shape that falls by these amounts from each knot to the next.
    pub fn of_drops(drops: &[f64]) -> Self {
        let mut odds = [0.0; KNOTS.len()];
        for (knot, drop) in drops.iter().enumerate() {
            odds[knot + 1] = odds[knot] - drop;
        }
        Self(odds)
    }

    pub fn drops(&self) -> impl Iterator<Item = f64> {
        self.0.windows(2).map(|pair| pair[0] - pair[1])
    }

    pub fn shifted(self, logits: f64) -> Self {
        Self(self.0.map(|odds| odds + logits))
    }

    /// The log-odds of knowing a word of this level, on a text of ordinary topic.
    pub fn logit(&self, level: u8) -> f64 {
        let difficulty = f64::from(level) * STEP;
        let (knot, share) = place(difficulty);
        let inner = KNOTS[knot] + share * (KNOTS[knot + 1] - KNOTS[knot]);
        self.0[knot] + share * (self.0[knot + 1] - self.0[knot]) + inner - difficulty
    }
}

/// The knot at or below a difficulty, and the share of the way from it to the next.
pub fn place(difficulty: f64) -> (usize, f64) {
    let inner = &KNOTS[1..KNOTS.len() - 1];
    let knot = inner.iter().filter(|&&at| at <= difficulty).count();
    let share = (difficulty - KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot]);
    (knot, share.clamp(0.0, 1.0))
}

/// How far ability on one text strays from the learner's own, as a standard deviation in logits.
/// Lower gives coverage intervals that miss; higher keeps every probability near a half.
const TOPIC_SPREAD: f64 = 1.1;

/// How unsure a test leaves us of ability. It depends on the number of answers and not on what they
/// were, or a better answer could widen it and so lower a probability.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Doubt(pub usize);

impl Doubt {
    /// The fewest answers that earn each standard deviation, in logits.
    pub const CLASSES: [(usize, f64); 4] = [(20, 0.55), (10, 0.9), (5, 1.3), (0, 2.0)];
    /// That of a whole test, which a stated size is also given.
    pub const LEAST: Self = Self(0);

    pub fn after(answers: usize) -> Self {
        Self(
            Self::CLASSES
                .iter()
                .filter(|class| answers < class.0)
                .count(),
        )
    }

    pub fn spread(self) -> f64 {
        Self::CLASSES[self.0].1
    }

    /// The spread of ability on one text: this doubt and the topic together.
    pub fn on_one_text(self) -> f64 {
        (self.spread().powi(2) + TOPIC_SPREAD.powi(2)).sqrt()
    }
}

/// What we believe of a learner: their curve, and the two curves at the ends of its range.
#[derive(Debug, Clone, Copy)]
pub struct Belief {
    pub low: Profile,
    pub middle: Profile,
    pub high: Profile,
    pub doubt: Doubt,
}
