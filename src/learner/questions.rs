//! Chooses the next item of a test. The same sitting always gives the same question.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::input::{self, Answer, Graded, Item, entries};
use super::profile::{Belief, GRAIN};
use super::scale::Scale;
use super::{BANDS, ITEMS_PER_BAND, TESTED_BANDS};
use crate::{Error, Result};

const FULL_LENGTH: usize = TESTED_BANDS * ITEMS_PER_BAND;
const QUICK_LONGEST: usize = 40;
/// Fewer items than this leave too much to one lucky guess, however tight the range looks.
const QUICK_SHORTEST: usize = 20;
/// The quick form stops when the range is no wider than this share of the size, plus
/// `TIGHT_FAMILIES`. Lower makes every test the longest; higher loses to the full form.
const TIGHT_SHARE: f64 = 0.4;
const TIGHT_FAMILIES: f64 = 250.0;
/// How far above the most informative difficulty the quick form aims, in logits: most families lie
/// above a learner's edge, so that side decides the size. Higher asks more that they can only guess.
const REACH: f64 = 0.8;
/// Items this near to the most informative one are as good, and the seed chooses among them.
const NEARLY_BEST: f64 = 0.95;
/// The first item is from this many bands, and the reach doubles with each answer, so that nobody
/// starts with a word that they have never seen.
const OPENING_BANDS: usize = 2;
/// An item beyond that, or from an earlier sitting, is asked only if every other tells less than
/// this share of what it would.
const UNWELCOME_WORTH: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// Adaptive: at most 40 items.
    Quick,
    /// 100 items, spread evenly over the bands that have any, from the first band to the last.
    Full,
}

/// A test in progress.
#[derive(Debug, Clone, Deserialize)]
#[serde(expecting = "an object")]
pub struct Sitting {
    pub form: Form,
    /// Any finite number.
    pub seed: f64,
    /// The word of each item that may be asked.
    pub words: Vec<String>,
    pub answers: Vec<Answer>,
    /// Words that earlier sittings asked, oldest first.
    pub seen: Option<Vec<String>>,
    pub l1: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    /// Into the sitting's `words`.
    pub index: usize,
    /// The four options, in the order to show them.
    pub option_order: [u8; 4],
    /// The share of the test that is done.
    pub progress: f64,
}

struct Candidate {
    index: usize,
    item: Item,
    /// 0 if never seen, and higher the more lately it was.
    recency: u32,
    /// Stands for a random draw.
    lot: u32,
    is_answered: bool,
}

impl Candidate {
    /// Orders items from the most to the least welcome, and keeps the position in the low bits.
    fn preference(&self, position: usize) -> u64 {
        u64::from(self.recency) << 44 | u64::from(self.lot >> 8) << 20 | position as u64
    }
}

fn position(preference: u64) -> usize {
    (preference & 0xf_ffff) as usize
}

impl Sitting {
    /// The next question, or `None` when the test is over.
    pub(crate) fn next_question(&self, scale: &Scale) -> Result<Option<Question>> {
        if !self.seed.is_finite() {
            return Err(Error::bad_argument("seed must be a finite number"));
        }
        let answers = input::grade(scale, &self.answers)?;
        let candidates = self.candidates(scale, &answers)?;
        let next = match self.form {
            Form::Full => next_in_full(&candidates, answers.len()),
            Form::Quick => next_in_quick(&candidates, &answers, scale),
        };
        Ok(next.map(|(item, length)| Question {
            index: item.index,
            option_order: shuffled_options(mix(item.lot.into())),
            progress: answers.len() as f64 / length as f64,
        }))
    }

    /// One candidate for each word. Of several items for one word, the seed chooses.
    fn candidates(&self, scale: &Scale, answers: &[Graded]) -> Result<Vec<Candidate>> {
        if self.words.is_empty() {
            return Err(Error::bad_argument("words: a test needs at least one item"));
        }
        let mut recencies = FxHashMap::<u32, u32>::default();
        for (recency, typed) in (1..).zip(entries("seen", self.seen.as_deref())?) {
            if let Some(item) = Item::find(scale, typed) {
                recencies.insert(item.word.0, recency);
            }
        }
        let mut positions = FxHashMap::<u32, u32>::default();
        let mut candidates: Vec<Candidate> = Vec::new();
        for (index, typed) in entries("words", Some(&self.words))?.iter().enumerate() {
            let item = Item::require(scale, "words", typed)?;
            let word = item.word;
            let candidate = Candidate {
                index,
                item,
                recency: recencies.get(&word.0).copied().unwrap_or(0),
                lot: mix(mix(self.seed.to_bits()) ^ index as u64) as u32,
                is_answered: answers
                    .binary_search_by_key(&word, |answer| answer.item.word)
                    .is_ok(),
            };
            match positions
                .get(&word.0)
                .map(|&at| &mut candidates[at as usize])
            {
                Some(rival) if candidate.lot < rival.lot => *rival = candidate,
                Some(_) => {}
                None => {
                    positions.insert(word.0, candidates.len() as u32);
                    candidates.push(candidate);
                }
            }
        }
        Ok(candidates)
    }
}

/// The next item, and the length of the test.
fn next_in_full(candidates: &[Candidate], answered: usize) -> Option<(&Candidate, usize)> {
    let mut queues: [Vec<u64>; BANDS] = Default::default();
    for (at, candidate) in candidates.iter().enumerate() {
        queues[candidate.item.band].push(candidate.preference(at));
    }
    // Dealing a place to each band in turn gives five each from a whole bank, and asks all of a
    // teacher's few items.
    let (mut places, mut left) = ([0; BANDS], FULL_LENGTH.min(candidates.len()));
    for band in (0..BANDS).cycle() {
        if left == 0 {
            break;
        }
        if places[band] < queues[band].len() {
            places[band] += 1;
            left -= 1;
        }
    }
    let mut waiting = Vec::new();
    for (queue, places) in queues.iter_mut().zip(places) {
        queue.sort_unstable();
        let chosen = queue[..places]
            .iter()
            .map(|&key| &candidates[position(key)]);
        waiting.extend(chosen.filter(|item| !item.is_answered));
    }
    let next = waiting.first().filter(|_| answered < FULL_LENGTH)?;
    Some((next, FULL_LENGTH.min(answered + waiting.len())))
}

/// The next item, and the most items that the test can have.
fn next_in_quick<'a>(
    candidates: &'a [Candidate],
    answers: &[Graded],
    scale: &Scale,
) -> Option<(&'a Candidate, usize)> {
    let belief = scale.responses.believe_answers(answers);
    if answers.len() >= QUICK_LONGEST || answers.len() >= QUICK_SHORTEST && is_tight(&belief, scale)
    {
        return None;
    }
    let mut open = Vec::new();
    for (at, candidate) in candidates
        .iter()
        .enumerate()
        .filter(|(_, item)| !item.is_answered)
    {
        let level = candidate.item.level;
        let information = (scale.responses.information).at(belief.middle.logit(level) + REACH);
        // An answer is worth more where the curve is less sure.
        let doubt = belief.high.logit(level) - belief.low.logit(level) + GRAIN;
        let is_too_soon = candidate.item.band >= OPENING_BANDS << answers.len().min(BANDS);
        let is_unwelcome = candidate.recency > 0 || is_too_soon;
        let worth = if is_unwelcome { UNWELCOME_WORTH } else { 1.0 };
        open.push((
            information * doubt * doubt * worth,
            candidate.preference(at),
        ));
    }
    let best = open.iter().fold(0.0, |best, item| item.0.max(best));
    let good = open.iter().filter(|item| item.0 >= NEARLY_BEST * best);
    let chosen = good.map(|item| item.1).min()?;
    Some((
        &candidates[position(chosen)],
        QUICK_LONGEST.min(answers.len() + open.len()),
    ))
}

fn is_tight(belief: &Belief, scale: &Scale) -> bool {
    let size = |profile| scale.size(profile, belief.doubt);
    size(&belief.high) - size(&belief.low) <= TIGHT_SHARE * size(&belief.middle) + TIGHT_FAMILIES
}

/// SplitMix64's output function: nearby inputs give unrelated outputs.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

fn shuffled_options(mut lot: u64) -> [u8; 4] {
    let mut order = [0, 1, 2, 3];
    for choices in 2..=4 {
        order.swap(choices - 1, (lot % choices as u64) as usize);
        lot /= choices as u64;
    }
    order
}
