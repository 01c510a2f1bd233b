//! The learner models, the test's logic and the profile code.

#[path = "../common/mod.rs"]
mod common;

mod models;

use common::READER;
use yomeru::learner::{Answer, Estimate, Learner, Model, Outcome};

const MODELS: [Model; 3] = [Model::Cutoff, Model::BandShare, Model::Calibrated];

/// The head of the family with this rank.
fn head(rank: usize) -> String {
    let lexicon = READER.lexicon().unwrap();
    lexicon.headword(lexicon.families()[rank - 1]).into()
}

/// Answers to five words from each of twenty bands, by each word's rank.
fn full_test(mut result: impl FnMut(usize) -> Outcome) -> Learner {
    let answer = |rank| Answer {
        word: head(rank),
        result: result(rank),
    };
    Learner::of_answers((100..20_000).step_by(200).map(answer).collect())
}

/// Someone who knows the first `size` families, and says so of the rest.
fn honest(size: usize) -> Learner {
    full_test(|rank| {
        if rank <= size {
            Outcome::Correct
        } else {
            Outcome::Unknown
        }
    })
}

fn estimate(learner: &Learner) -> Estimate {
    READER.estimate_vocabulary(learner).unwrap()
}

fn probabilities(words: &[impl AsRef<str>], learner: &Learner, model: Model) -> Vec<f64> {
    let (lexicon, knowledge) = (
        READER.lexicon().unwrap(),
        READER.knowledge(learner, model).unwrap(),
    );
    let probability = |word: &str| knowledge.probability(&lexicon.word(word).unwrap());
    words
        .iter()
        .map(|word| probability(word.as_ref()))
        .collect()
}
