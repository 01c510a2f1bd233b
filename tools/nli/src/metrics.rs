//! What a model made of a test set.

use yomeru::nli::Model;
use yomeru::nli::training::{Calibration, softmax};

use crate::example::Example;

/// The range in which to look for a sharpness.
const SHARPNESS: [f32; 2] = [0.01, 100.0];

struct Outcome {
    language: usize,
    scores: Vec<f32>,
    word_count: usize,
}

impl Outcome {
    /// How many other languages score as high as the right one.
    fn rivals(&self) -> usize {
        self.scores
            .iter()
            .filter(|&&score| score >= self.scores[self.language])
            .count()
            - 1
    }

    fn answer(&self) -> usize {
        let best =
            (0..self.scores.len()).max_by(|&a, &b| self.scores[a].total_cmp(&self.scores[b]));
        best.unwrap_or(0)
    }

    fn probabilities(&self, sharpness: f32) -> Vec<f64> {
        softmax(
            &self.scores,
            sharpness * Calibration::length_factor(self.word_count),
        )
    }
}

/// The scores of the essays whose language the model has.
pub struct Results {
    pub languages: Vec<String>,
    outcomes: Vec<Outcome>,
    counts: Vec<usize>,
}

impl Results {
    pub fn new(
        languages: &[String],
        examples: &[&Example],
        scores: impl Fn(&Example) -> Vec<f32>,
    ) -> Self {
        let mut counts = vec![0; languages.len()];
        let outcome = |example: &&Example| {
            let language = languages
                .iter()
                .position(|language| language == example.l1())?;
            counts[language] += 1;
            let scores = scores(example)[..languages.len()].into();
            Some(Outcome {
                language,
                scores,
                word_count: example.essay.word_count(),
            })
        };
        let outcomes = examples.iter().filter_map(outcome).collect();
        Self {
            languages: languages.into(),
            outcomes,
            counts,
        }
    }

    pub fn of(model: &Model, examples: &[&Example]) -> Self {
        Self::new(model.languages(), examples, |example| {
            model.scores(&example.essay)
        })
    }

    /// The languages that have essays, with their numbers of essays.
    pub fn tested(&self) -> Vec<(usize, usize)> {
        self.counts
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, count)| count > 0)
            .collect()
    }

    /// The share of all essays whose language comes first.
    pub fn accuracy(&self) -> f64 {
        let right = self.outcomes.iter().filter(|outcome| outcome.rivals() == 0);
        right.count() as f64 / self.outcomes.len() as f64
    }

    /// The share of a language's essays for which it is among the `top` likeliest.
    pub fn recall(&self, language: usize, top: usize) -> f64 {
        let own = self
            .outcomes
            .iter()
            .filter(|outcome| outcome.language == language);
        own.filter(|outcome| outcome.rivals() < top).count() as f64 / self.counts[language] as f64
    }

    pub fn mean_recall(&self, top: usize) -> f64 {
        self.mean(|outcome| f64::from(outcome.rivals() < top))
    }

    /// The binomial standard error of [`Self::mean_recall`].
    pub fn standard_error(&self, top: usize) -> f64 {
        let variance = |&(language, count): &(usize, usize)| {
            let recall = self.recall(language, top);
            recall * (1.0 - recall) / count as f64
        };
        self.tested().iter().map(variance).sum::<f64>().sqrt() / self.tested().len() as f64
    }

    /// A mean in which each language counts the same, however many essays it has.
    fn mean(&self, value: impl Fn(&Outcome) -> f64) -> f64 {
        let share = |outcome: &Outcome| value(outcome) / self.counts[outcome.language] as f64;
        self.outcomes.iter().map(share).sum::<f64>() / self.tested().len() as f64
    }

    /// How many of a language's essays were given to each language.
    pub fn confusions(&self, language: usize) -> Vec<usize> {
        let mut counts = vec![0; self.languages.len()];
        let own = self
            .outcomes
            .iter()
            .filter(|outcome| outcome.language == language);
        own.for_each(|outcome| counts[outcome.answer()] += 1);
        counts
    }

    /// The sharpness with the least log loss. As in Platt scaling, one essay's worth of doubt is
    /// spread over the labels, so that a few easy essays do not give certainty.
    pub fn best_sharpness(&self) -> f32 {
        let doubt = 1.0 / (self.outcomes.len() + 1) as f64;
        let loss = |sharpness| {
            self.mean(|outcome| {
                let losses: Vec<f64> = outcome
                    .probabilities(sharpness)
                    .iter()
                    .map(|p| -p.ln())
                    .collect();
                let spread = losses.iter().sum::<f64>() / losses.len() as f64;
                (1.0 - doubt) * losses[outcome.language] + doubt * spread
            })
        };
        let [mut low, mut high] = SHARPNESS;
        while high - low > 0.01 {
            let third = (high - low) / 3.0;
            if loss(low + third) <= loss(high - third) {
                high -= third;
            } else {
                low += third;
            }
        }
        low
    }

    /// For the essays whose first probability is in `range`: their share, the mean of that
    /// probability, and how often it was right.
    pub fn reliability(&self, sharpness: f32, range: std::ops::Range<f64>) -> [f64; 3] {
        let among = |value: &dyn Fn(&Outcome, f64) -> f64| {
            self.mean(|outcome| {
                let first = outcome.probabilities(sharpness)[outcome.answer()];
                if range.contains(&first) {
                    value(outcome, first)
                } else {
                    0.0
                }
            })
        };
        let share = among(&|_, _| 1.0);
        let right = among(&|outcome, _| f64::from(outcome.rivals() == 0));
        [share, among(&|_, first| first) / share, right / share]
    }
}
