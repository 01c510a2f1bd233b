//! The settings that a model is trained with.

use anyhow::{Context, Result, bail, ensure};
use yomeru::nli::training::{Kind, Weighting};

use crate::solver::Loss;
use crate::transfer::Transfer;

#[derive(Clone)]
pub struct Recipe {
    pub kinds: Vec<Kind>,
    pub weighting: Weighting,
    pub loss: Loss,
    /// C: higher fits the training essays more closely.
    pub cost: f32,
    /// The paper's n1 and n2.
    pub length_filter: Option<[f64; 2]>,
    /// How many n-grams and rules to keep, if not all.
    pub keep: Option<usize>,
    /// What [`Kind::Patterns`] looks for.
    pub transfer: Transfer,
    /// What the table's own strengths add to a score, for each standard deviation of native prose.
    pub transfer_weight: f32,
    /// Whether the table is kept from scoring genre. The essays must be grouped by prompt.
    pub removes_genre: bool,
}

impl Recipe {
    /// The final system of Tanaka, Wang and Yamana.
    pub fn paper() -> Self {
        Self {
            kinds: vec![
                Kind::Words(1, 4),
                Kind::Tags(1, 3),
                Kind::Characters(2, 4),
                Kind::UpperPhrases,
            ],
            weighting: Weighting::Logarithmic,
            loss: Loss::SquaredHinge,
            cost: 1.0,
            length_filter: Some([3.0, 3.0]),
            keep: None,
            transfer: Transfer::default(),
            transfer_weight: 0.0,
            removes_genre: false,
        }
    }

    pub fn with_kinds(&self, kinds: &[Kind]) -> Self {
        Self {
            kinds: kinds.into(),
            ..self.clone()
        }
    }
}

/// Reads a list such as `words:1-4,tags:1-3,upper-phrases`.
pub fn parse_kinds(list: &str) -> Result<Vec<Kind>> {
    let kind = |name: &str| {
        let kind = match name.split_once(':') {
            None if name == "upper-phrases" => Kind::UpperPhrases,
            None if name == "phrase-rules" => Kind::PhraseRules,
            None if name == "lexical-rules" => Kind::LexicalRules,
            Some((gram @ ("words" | "tags" | "characters"), lengths)) => {
                let (least, most) = lengths.split_once('-').unwrap_or((lengths, lengths));
                let [least, most] = [least, most].map(|n| n.parse().unwrap_or(0));
                match gram {
                    "words" => Kind::Words(least, most),
                    "tags" => Kind::Tags(least, most),
                    _ => Kind::Characters(least, most),
                }
            }
            _ => bail!(
                "expected words:N-M, tags:N-M, characters:N-M, upper-phrases, phrase-rules or \
                 lexical-rules, found \"{name}\""
            ),
        };
        ensure!(
            kind.is_valid(),
            "{name} needs 1 <= N <= M <= {}",
            Kind::LONGEST_GRAM
        );
        Ok(kind)
    };
    list.split(',').map(str::trim).map(kind).collect()
}

/// Reads `3,3` or `none`.
pub fn parse_length_filter(text: &str) -> Result<Option<[f64; 2]>> {
    if text == "none" {
        return Ok(None);
    }
    // Below one deviation, a language could lose every essay.
    let bound = |bound: &str| {
        bound
            .trim()
            .parse()
            .ok()
            .filter(|bound| (1.0..1e3).contains(bound))
    };
    let bounds = text
        .split_once(',')
        .and_then(|(below, above)| Some([bound(below)?, bound(above)?]));
    bounds
        .map(Some)
        .context("expected none, or two numbers from 1 up, such as 3,3")
}
