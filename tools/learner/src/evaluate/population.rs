//! Simulated learners, who guess and slip as they take the real test.

use anyhow::Result;
use fastrand::Rng;
use serde::Deserialize;
use yomeru::Reader;
use yomeru::coverage::Risk;
use yomeru::learner::{
    Answer, FAMILIES, Form, Knowledge, Learner, Model, Outcome, Sitting, logistic,
};
use yomeru::lexicon::{Lexicon, Word, WordKind};

/// Each learner slips on known words at their own rate, from none to this.
const MOST_SLIPS: f64 = 0.04;
/// How far the edge of a vocabulary moves with a text's topic, as a deviation of its logarithm.
const TOPIC_SPREAD: f64 = 0.25;

/// The curve from which a learner's words are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// The calibrated model's own curve.
    Own,
    /// A logistic curve of this slope in the logarithm of frequency rank. It ignores our difficulties.
    ByRank(f64),
}

pub const SHAPES: [(Shape, &str); 4] = [
    (Shape::Own, "own curve"),
    (Shape::ByRank(3.0), "by rank"),
    (Shape::ByRank(2.0), "flat"),
    (Shape::ByRank(200.0), "sharp edge"),
];

/// The chance of knowing each word, for learners of one shape and size.
pub enum Vocabulary {
    Own(Box<Knowledge>),
    ByRank { slope: f64, edge: f64 },
}

impl Vocabulary {
    pub fn new(reader: &Reader, shape: Shape, size: f64) -> Result<Self> {
        let Shape::ByRank(slope) = shape else {
            return Ok(Self::Own(Box::new(
                reader.knowledge(&Learner::of_size(size), Model::Calibrated)?,
            )));
        };
        let mut edge = size;
        // Size grows about in proportion to the edge, so this soon settles.
        for _ in 0..30 {
            let ranks = (1..=FAMILIES).step_by(10).map(|rank| rank as f64 + 4.5);
            edge *= size
                / ranks
                    .map(|rank| 10.0 * logistic(slope * (edge / rank).ln()))
                    .sum::<f64>();
        }
        Ok(Self::ByRank { slope, edge })
    }

    /// The chance of knowing a word. `topic` is a normal score for one text, and `None` in a test.
    pub fn chance(&self, lexicon: &Lexicon, word: &Word, topic: Option<f64>) -> f64 {
        match (self, topic) {
            (Self::Own(knowledge), None) => knowledge.chance(word).known,
            (Self::Own(knowledge), Some(topic)) => {
                1.0 - Risk(knowledge.chance(word).risk).at((topic * knowledge.spread()).exp())
            }
            (Self::ByRank { slope, edge }, _) => {
                let rank = match word.kind {
                    WordKind::Listed(root) | WordKind::Built { root, .. } => {
                        lexicon.rank(root).unwrap_or(1)
                    }
                    WordKind::Rare => FAMILIES as u32,
                    WordKind::Damaged | WordKind::Free => return 1.0,
                };
                logistic(
                    slope * ((edge / f64::from(rank)).ln() + TOPIC_SPREAD * topic.unwrap_or(0.0)),
                )
            }
        }
    }
}

/// The project's item bank.
pub struct Bank {
    words: Vec<String>,
}

impl Bank {
    pub fn read() -> Result<Self> {
        #[derive(Deserialize)]
        struct File {
            items: Vec<Item>,
        }
        #[derive(Deserialize)]
        struct Item {
            word: String,
        }
        let text = yomeru_tools::read_text(&yomeru_tools::data_folder().join("items/bank.json"))?;
        let file: File = serde_json::from_str(&text)?;
        Ok(Self {
            words: file.items.into_iter().map(|item| item.word).collect(),
        })
    }

    /// One learner's answers. `guessing` is the share of unknown words on which they guess.
    pub fn sit(
        &self,
        reader: &Reader,
        vocabulary: &Vocabulary,
        form: Form,
        guessing: f64,
        random: &mut Rng,
    ) -> Result<Learner> {
        let lexicon = reader.lexicon()?;
        let slips = random.f64() * MOST_SLIPS;
        let mut sitting = Sitting {
            form,
            seed: random.u32(..).into(),
            words: self.words.clone(),
            answers: Vec::new(),
            seen: None,
            l1: None,
        };
        while let Some(question) = reader.next_question(&sitting)? {
            let word = self.words[question.index].clone();
            let chance = lexicon
                .word(&word)
                .map_or(0.0, |word| vocabulary.chance(&lexicon, &word, None));
            let marked = |is_right| {
                if is_right {
                    Outcome::Correct
                } else {
                    Outcome::Wrong
                }
            };
            let result = if random.f64() < chance {
                marked(random.f64() >= slips)
            } else if random.f64() < guessing {
                marked(random.u8(..4) == 0)
            } else {
                Outcome::Unknown
            };
            sitting.answers.push(Answer { word, result });
        }
        Ok(Learner::of_answers(sitting.answers))
    }
}
