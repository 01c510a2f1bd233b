//! Trains a model by a recipe, prunes it and quantises it.

use std::collections::BTreeSet;

use anyhow::Result;
use yomeru::nli::MIN_WORDS;
use yomeru::nli::training::{Kind, Parameters};

use crate::example::{Example, filter_by_length};
use crate::metrics::Results;
use crate::prior;
use crate::recipe::Recipe;
use crate::solver::{Linear, Loss, Row, solve};
use crate::space::Space;

/// The step between stored weights, as a share of their root mean square. At 0.5 rounding adds 2% to
/// their variance and a weight packs into three bits; each halving costs one more bit.
const COARSENESS: f32 = 0.5;

/// A training set as numbers.
pub struct Problem {
    pub space: Space,
    pub rows: Vec<Row>,
    pub targets: Vec<Vec<f32>>,
}

impl Problem {
    pub fn new(examples: &[&Example], recipe: &Recipe) -> Result<Self> {
        let learners = examples.iter().filter(|example| !example.is_native());
        let languages: BTreeSet<String> = learners.map(|example| example.l1().into()).collect();
        let languages = Vec::from_iter(languages);
        let space = Space::new(examples, &languages, recipe)?;
        let outputs = space.model.parameters().biases.len();
        let targets = |example: &&Example| {
            let sign = |is_so| if is_so { 1.0 } else { -1.0 };
            let target = |language: &String| match (recipe.loss, language == example.l1()) {
                (Loss::SquaredHinge, is_own) => sign(is_own),
                // Whatever native writers do too is thus no sign of any language.
                (Loss::Squared, _) if example.is_native() => 0.0,
                (Loss::Squared, is_own) => f32::from(is_own) - 1.0 / languages.len() as f32,
            };
            languages
                .iter()
                .map(target)
                .chain([sign(example.is_native())])
                .take(outputs)
                .collect()
        };
        Ok(Self {
            rows: examples
                .iter()
                .map(|example| space.row(&example.essay))
                .collect(),
            targets: examples.iter().map(targets).collect(),
            space,
        })
    }

    pub fn solve(&self, recipe: &Recipe) -> Linear {
        solve(
            &self.rows,
            &self.targets,
            self.space.columns(),
            recipe.loss,
            recipe.cost,
        )
    }

    /// Marks every pattern, and the `keep` other columns that move the training scores most.
    fn most_useful(&self, linear: &Linear, keep: usize) -> Vec<bool> {
        let mut uses = vec![0.0; self.space.columns()];
        for &(column, value) in self.rows.iter().flatten() {
            uses[column as usize] += value * value;
        }
        let patterns = self.space.columns_of(Kind::Patterns);
        let languages = self.space.model.languages().len();
        for (column, used) in uses.iter_mut().enumerate() {
            *used *= linear.column(column)[..languages]
                .iter()
                .map(|weight| weight * weight)
                .sum::<f32>();
        }
        uses[patterns.clone()].fill(f32::INFINITY);
        let mut order: Vec<usize> = (0..uses.len()).collect();
        order.sort_by(|&a, &b| uses[b].total_cmp(&uses[a]));
        let mut kept = vec![false; uses.len()];
        order
            .iter()
            .take(keep.saturating_add(patterns.len()))
            .for_each(|&column| kept[column] = true);
        kept
    }
}

pub struct Fitted {
    space: Space,
    linear: Linear,
    longest_essay: usize,
}

impl Fitted {
    pub fn new(examples: &[&Example], recipe: &Recipe) -> Result<Self> {
        let examples = recipe
            .length_filter
            .map_or(examples.into(), |bounds| filter_by_length(examples, bounds));
        let mut problem = Problem::new(&examples, recipe)?;
        let mut linear = problem.solve(recipe);
        if let Some(keep) = recipe.keep.filter(|&keep| keep < problem.space.columns()) {
            problem.space = problem
                .space
                .narrowed(&problem.most_useful(&linear, keep))?;
            problem.rows = examples
                .iter()
                .map(|example| problem.space.row(&example.essay))
                .collect();
            linear = problem.solve(recipe);
        }
        if recipe.transfer_weight > 0.0 {
            prior::add(&mut linear, &problem, &examples, recipe);
        }
        let lengths = examples.iter().map(|example| example.essay.word_count());
        let longest_essay = lengths.fold(MIN_WORDS, usize::max);
        Ok(Self {
            space: problem.space,
            linear,
            longest_essay,
        })
    }

    /// What is left without the weights of `part`, a model of the same features.
    pub fn without(mut self, part: &Self) -> Self {
        self.linear.subtract(&part.linear);
        self
    }

    pub fn test(&self, examples: &[&Example]) -> Results {
        let scores = |example: &Example| self.linear.scores(&self.space.row(&example.essay));
        Results::new(self.space.model.languages(), examples, scores)
    }

    /// The model as a pack holds it, still to be calibrated.
    pub fn quantised(&self) -> Parameters {
        let mut parameters = self.space.model.parameters().clone();
        let outputs = self.linear.biases.len();
        parameters.biases.clone_from(&self.linear.biases);
        parameters.window = self.longest_essay as u32;
        for (block, &start) in parameters.blocks.iter_mut().zip(&self.space.starts) {
            let exact = &self.linear.weights[start * outputs..][..block.weights.len()];
            // Patterns are few and weigh most, so they get every bit.
            let coarseness = if block.kind == Kind::Patterns {
                0.0
            } else {
                COARSENESS
            };
            for output in 0..outputs {
                let own = exact.iter().copied().skip(output).step_by(outputs);
                let largest = own.clone().map(f32::abs).fold(f32::MIN_POSITIVE, f32::max);
                let step =
                    (largest / f32::from(i8::MAX)).max(coarseness * root_mean_square(own.clone()));
                block.steps[output] = step * self.space.block_scale();
                let stored = block.weights.iter_mut().skip(output).step_by(outputs);
                stored
                    .zip(own)
                    .for_each(|(stored, exact)| *stored = (exact / step).round() as i8);
            }
        }
        parameters
    }
}

pub fn root_mean_square(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1) as f32;
    (values.map(|value| value * value).sum::<f32>() / count).sqrt()
}
