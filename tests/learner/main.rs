//! The learner models, the test's logic and the profile code.

#[path = "../common/mod.rs"]
mod common;

mod codes;
mod estimates;
mod input;
mod marks;
mod models;
mod questions;

use common::READER;
use fastrand::Rng;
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
    READER.word_probabilities(words, learner, model).unwrap()
}

fn readability(text: &str, learner: &Learner, model: Model) -> yomeru::Analysis {
    let options = yomeru::Options {
        model,
        ..Default::default()
    };
    READER.analyze(text, learner, &options).unwrap()
}

fn from_json(json: &str) -> Learner {
    serde_json::from_str(json).unwrap()
}

/// Heads from every part of the lists.
fn spread_of_words() -> Vec<String> {
    (1..=158).map(|step| head(step * step)).collect()
}

/// The answer of someone whose knowledge fades around `edge`, and who guesses at this rate.
fn noisy_answer(rank: usize, edge: f64, guessing: f64, random: &mut Rng) -> Outcome {
    if random.f64() < 0.98 / (1.0 + (rank as f64 / edge).powi(3)) {
        Outcome::Correct
    } else if random.f64() >= guessing {
        Outcome::Unknown
    } else if random.u8(..4) == 0 {
        Outcome::Correct
    } else {
        Outcome::Wrong
    }
}

/// Anyone from a beginner to an expert, with a test of any length.
fn random_learner(random: &mut Rng) -> Learner {
    let (edge, guessing) = (200.0 * 200.0_f64.powf(random.f64()), random.f64());
    let mut learner = full_test(|rank| noisy_answer(rank, edge, guessing, random));
    let answers = learner.answers.as_mut().unwrap();
    random.shuffle(answers);
    answers.truncate([100, 100, 40, 12, 6, 2][random.usize(..6)]);
    learner
}

const ARTICLE: &str = "The council has approved a plan to restore the old harbour, which was \
    abandoned after a storm wrecked its wall. Residents welcomed the decision, but some are sceptical \
    about the cost. The work will begin in spring, when engineers drain the basin and remove the mud. \
    A museum will occupy the warehouse, and a ferry will carry visitors to the island twice a day. \
    Local people say that they have waited a long time for this, and they hope that it will bring \
    new jobs to the town, so that young families do not have to move away to find work.";
