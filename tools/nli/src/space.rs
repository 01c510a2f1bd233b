//! The features that a model knows, as the columns of a matrix.

use anyhow::Result;
use rustc_hash::FxHashMap;
use yomeru::nli::Model;
use yomeru::nli::training::{Block, Calibration, Essay, Extractor, Key, Kind, Parameters};

use crate::example::Example;
use crate::recipe::Recipe;
use crate::solver::Row;

/// A feature of one essay alone teaches nothing about the next.
const MIN_ESSAYS: u32 = 2;
const IDF_UNIT: f32 = 0.125;

/// A model with no weights yet, so that values come from the very code that will score essays.
pub struct Space {
    pub model: Model,
    /// The first column of each block, and then the number of columns.
    pub starts: Vec<usize>,
}

/// For each block, its keys in order, each with its IDF.
type Features = Vec<Vec<(Key, u8)>>;

impl Space {
    pub fn new(examples: &[&Example], languages: &[String], recipe: &Recipe) -> Result<Self> {
        let patterns = recipe.transfer.patterns();
        let extractor = Extractor::new(&patterns);
        let block = |&kind: &Kind| {
            // For each key, how many essays have it and the last that did.
            let mut essays = FxHashMap::<Key, (u32, u32)>::default();
            for (number, Example { essay, .. }) in (1..).zip(examples) {
                extractor.extract(essay, essay.whole(), kind, |key, _| {
                    let (count, last) = essays.entry(key).or_default();
                    *count += u32::from(std::mem::replace(last, number) != number);
                });
            }
            if kind == Kind::Patterns {
                (0..patterns.len() as Key).for_each(|key| _ = essays.entry(key).or_default());
            } else {
                essays.retain(|_, (count, _)| *count >= MIN_ESSAYS);
            }
            let idf = |count: u32| ((1 + examples.len()) as f32 / (1 + count) as f32).ln() + 1.0;
            let stored = |(key, (count, _))| (key, (idf(count) / IDF_UNIT).round() as u8);
            let mut features: Vec<_> = essays.into_iter().map(stored).collect();
            features.sort_unstable();
            features
        };
        let features = recipe.kinds.iter().map(block).collect();
        let outputs =
            languages.len() + usize::from(examples.iter().any(|example| example.is_native()));
        let parameters = Parameters {
            languages: languages.into(),
            biases: vec![0.0; outputs],
            weighting: recipe.weighting,
            blocks: Vec::new(),
            patterns,
            window: u32::MAX,
            calibration: Calibration {
                sharpness: 0.0,
                confident_from: 1.0,
                native_from: 0.0,
            },
        };
        Self::with_features(parameters, &recipe.kinds, features)
    }

    fn with_features(
        mut parameters: Parameters,
        kinds: &[Kind],
        features: Features,
    ) -> Result<Self> {
        let outputs = parameters.biases.len();
        let mut starts = vec![0];
        parameters.blocks.clear();
        for (&kind, features) in kinds.iter().zip(features) {
            let mut last = 0;
            starts.push(starts[starts.len() - 1] + features.len());
            parameters.blocks.push(Block {
                kind,
                key_gaps: features
                    .iter()
                    .map(|&(key, _)| key - std::mem::replace(&mut last, key))
                    .collect(),
                idf: features.iter().map(|&(_, idf)| idf).collect(),
                weights: vec![0; features.len() * outputs],
                steps: vec![0.0; outputs],
            });
        }
        Ok(Self {
            model: Model::new(parameters)?,
            starts,
        })
    }

    /// The same space with only the columns that are `kept`.
    pub fn narrowed(&self, kept: &[bool]) -> Result<Self> {
        let parameters = self.model.parameters();
        let features = |(block, &start): (&Block, &usize)| {
            let keys = block.key_gaps.iter().scan(0, |key, gap| {
                *key += gap;
                Some(*key)
            });
            let all = keys.zip(block.idf.iter().copied()).zip(&kept[start..]);
            all.filter_map(|(feature, kept)| kept.then_some(feature))
                .collect()
        };
        let features = parameters
            .blocks
            .iter()
            .zip(&self.starts)
            .map(features)
            .collect();
        Self::with_features(parameters.clone(), &self.model.kinds(), features)
    }

    pub fn columns(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// The columns of the first block of this kind.
    pub fn columns_of(&self, kind: Kind) -> std::ops::Range<usize> {
        let block = self.model.kinds().iter().position(|&other| other == kind);
        block.map_or(0..0, |block| self.starts[block]..self.starts[block + 1])
    }

    /// Each block has length 1, so this gives a whole row length 1.
    pub fn block_scale(&self) -> f32 {
        ((self.starts.len() - 1) as f32).sqrt().recip()
    }

    pub fn row(&self, essay: &Essay) -> Row {
        let scale = self.block_scale();
        let cell = |(block, row, value): (usize, u32, f32)| {
            (self.starts[block] as u32 + row, value * scale)
        };
        let mut row: Row = self.model.features(essay).map(cell).collect();
        row.sort_unstable_by_key(|&(column, _)| column);
        row
    }
}
