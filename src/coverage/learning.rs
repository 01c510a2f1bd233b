//! Which words to learn. The shortest list is a knapsack problem, so several orders compete, and
//! each is judged by its exact probabilities.

use super::{Vocabulary, sort_by_score};
use crate::Result;

/// Averages are exact only to about this, so a target of 1 can still be met.
const REACHED_WITHIN: f64 = 5e-10;
/// Word-by-word search tries this many words at each step.
const RIVALS: usize = 6;
/// It runs when list length × words in doubt × abilities is at most this: a few milliseconds.
const SEARCH_BUDGET: usize = 80_000;

/// Words to learn in order, each with the probability of staying within `limit` once it is known.
/// The list ends at the first word that reaches `target`. `known` is each word's probability now.
pub fn shortest_study_list(
    vocabulary: &Vocabulary,
    known: &[f64],
    limit: u64,
    target: f64,
) -> Result<Vec<(u32, f64)>> {
    let goal = Goal {
        vocabulary,
        limit,
        target: target - REACHED_WITHIN,
    };
    let by_gain = goal.order_by_gain();
    let mut best = goal.follow(&by_gain, goal.likely_length(&by_gain))?;
    if best.is_empty() {
        return Ok(best);
    }
    let mut is_in_order = false;
    if best.len() * by_gain.len() * vocabulary.mixture().weights.len() <= SEARCH_BUDGET
        && let Some(found) = goal.search(by_gain, best.len())?
    {
        (best, is_in_order) = (found, true);
    }

    let count = |word: usize| vocabulary.counts()[word] as f64;
    let most_missed = |word: usize| count(word) * (1.0 - known[word]);
    // The fraction only breaks ties between equal counts.
    let most_frequent = |word: usize| match known[word] {
        ..0.5 => count(word) + 0.5 - known[word],
        _ => 0.5 - known[word] / 2.0,
    };
    for score in [&most_missed as &dyn Fn(usize) -> f64, &most_frequent] {
        let mut order = vocabulary.in_doubt();
        sort_by_score(&mut order, score);
        let shorter = &order[..best.len().saturating_sub(1)];
        if goal.probability_after(shorter)? >= goal.target {
            (best, is_in_order) = (goal.follow(&order, shorter.len())?, false);
        }
    }
    if is_in_order {
        return Ok(best);
    }
    // The words were chosen for the end of the list, but its start should help most now.
    let mut words: Vec<u32> = best.iter().map(|step| step.0).collect();
    sort_by_score(&mut words, &most_missed);
    goal.follow(&words, words.len())
}

struct Goal<'a> {
    vocabulary: &'a Vocabulary,
    limit: u64,
    target: f64,
}

impl Goal<'_> {
    /// A word's share of the mean and variance of unknown running words. The target is met when a
    /// learner at the low end of the range can read the text, so that is the ability to use.
    fn burden(&self) -> impl Fn(usize) -> (f64, f64) {
        let odds = self.critical_ability().exp();
        move |word| {
            // One word past the limit fails the text, however far past it is.
            let count = self.vocabulary.counts()[word].min(self.limit + 1) as f64;
            let unknown = self.vocabulary.risks()[word].at(odds);
            (count * unknown, count * count * unknown * (1.0 - unknown))
        }
    }

    fn critical_ability(&self) -> f64 {
        self.vocabulary.mixture().quantile(1.0 - self.target)
    }

    /// By how far each word lowers the mean plus a margin. Unlike the gain in probability, this
    /// still tells words apart when the probability is nearly zero.
    fn order_by_gain(&self) -> Vec<u32> {
        let burden = self.burden();
        // Near the limit, the words left to chance mostly occur once or twice.
        let deviation = (self.limit as f64 + 1.0).sqrt();
        let margin = if self.vocabulary.mixture().weights.len() == 1 {
            0.5
        } else {
            0.1
        };
        let mut order = self.vocabulary.in_doubt();
        sort_by_score(&mut order, &|word| {
            let (mean, variance) = burden(word);
            mean + margin * variance / deviation
        });
        order
    }

    fn likely_length(&self, order: &[u32]) -> usize {
        let burden = self.burden();
        let (mut mean, mut variance) = (0.0, 0.0);
        let left_alone = order.iter().rev().take_while(|&&word| {
            let (more, spread) = burden(word as usize);
            (mean, variance) = (mean + more, variance + spread);
            mean + 1.5 * variance.sqrt() <= self.limit as f64
        });
        order.len() - left_alone.count()
    }

    /// Takes words in this order until the target is met. `length` is a guess at how many.
    fn follow(&self, order: &[u32], mut length: usize) -> Result<Vec<(u32, f64)>> {
        loop {
            let words = &order[..length.min(order.len())];
            let curve = (self.vocabulary).learning_curve(words, self.limit)?;
            let reached = curve.iter().position(|&after| after >= self.target);
            if reached.is_some() || words.len() == order.len() {
                let list = words.iter().copied().zip(curve[1..].iter().copied());
                return Ok(list.take(reached.unwrap_or(words.len())).collect());
            }
            length = 2 * length + 4;
        }
    }

    /// At each step takes the word that raises the probability most, if `most` steps are enough.
    fn search(&self, mut left: Vec<u32>, most: usize) -> Result<Option<Vec<(u32, f64)>>> {
        let (mut words, mut probabilities) = (Vec::new(), Vec::new());
        while words.len() < most {
            let mut best = (0, -1.0);
            let mut counts_tried = Vec::new();
            for (place, &word) in left.iter().enumerate() {
                // Of words with one count, the first in the order is the likeliest to be unknown.
                let count = self.vocabulary.counts()[word as usize];
                if counts_tried.len() < RIVALS && !counts_tried.contains(&count) {
                    counts_tried.push(count);
                    let after = self.probability_after(&[&words[..], &[word]].concat())?;
                    if after > best.1 {
                        best = (place, after);
                    }
                }
            }
            words.push(left.remove(best.0));
            probabilities.push(best.1);
            if best.1 >= self.target {
                return Ok(Some(words.into_iter().zip(probabilities).collect()));
            }
        }
        Ok(None)
    }

    fn probability_after(&self, words: &[u32]) -> Result<f64> {
        (self.vocabulary.after_learning(words)).probability(self.limit)
    }
}
