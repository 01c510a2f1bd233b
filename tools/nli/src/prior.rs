//! Turns the transfer table's strengths into weights that can be added to learned ones.

use std::collections::BTreeMap;

use yomeru::nli::training::Kind;

use crate::example::Example;
use crate::fit::{Problem, root_mean_square};
use crate::recipe::Recipe;
use crate::solver::{Linear, Loss, Row, solve};

/// At 0 the table keeps all its leanings towards genres. Far above this, it also loses real signs
/// that happen to be common on one prompt.
const GENRE_COST: f32 = 1.7;

/// Adds the table to `linear`. The table says more about some languages than others, so each
/// language's sum is first given mean 0 and equal spread on native prose.
pub fn add(linear: &mut Linear, problem: &Problem, examples: &[&Example], recipe: &Recipe) {
    let languages = problem.space.model.languages();
    let columns = problem.space.columns_of(Kind::Patterns);
    let patterns_of = |row: &Row| -> Row {
        let cells = row
            .iter()
            .filter(|(column, _)| columns.contains(&(*column as usize)));
        cells
            .map(|&(column, value)| (column - columns.start as u32, value))
            .collect()
    };
    let rows = examples
        .iter()
        .copied()
        .zip(problem.rows.iter().map(patterns_of));
    let (native, learners): (Vec<_>, Vec<_>) = rows.partition(|(example, _)| example.is_native());
    let mut table = Linear {
        weights: recipe.transfer.strengths(languages).concat(),
        biases: vec![0.0; languages.len()],
    };
    if recipe.removes_genre {
        let scale = problem.space.block_scale().recip();
        remove_genre(&mut table, &prompt_means(&learners, columns.len(), scale));
    }

    let scores: Vec<Vec<f32>> = native.iter().map(|(_, row)| table.scores(row)).collect();
    let outputs = linear.biases.len();
    for language in 0..languages.len() {
        let own = scores.iter().map(|scores| scores[language]);
        let mean = own.clone().sum::<f32>() / scores.len() as f32;
        let scale = recipe.transfer_weight / root_mean_square(own.map(|score| score - mean));
        linear.biases[language] -= scale * mean;
        for (pattern, column) in columns.clone().enumerate() {
            linear.weights[column * outputs + language] += scale * table.column(pattern)[language];
        }
    }
}

/// For each prompt, how the mean of its essays differs from that of all prompts. Every language
/// answers every prompt, so this is genre and topic alone.
fn prompt_means(essays: &[(&Example, Row)], columns: usize, scale: f32) -> Vec<Row> {
    let mut prompts = BTreeMap::<&str, Vec<&Row>>::new();
    for (example, row) in essays {
        prompts
            .entry(&example.document.group)
            .or_default()
            .push(row);
    }
    let mut means = vec![vec![0.0; columns]; prompts.len()];
    let mut centre = vec![0.0; columns];
    for (mean, rows) in means.iter_mut().zip(prompts.values()) {
        for &(column, value) in rows.iter().copied().flatten() {
            let share = scale * value / rows.len() as f32;
            mean[column as usize] += share;
            centre[column as usize] += share / prompts.len() as f32;
        }
    }
    let centred = |mean: &Vec<f32>| {
        (0..)
            .zip(mean.iter().zip(&centre).map(|(own, all)| own - all))
            .collect()
    };
    means.iter().map(centred).collect()
}

/// Takes from the table the smallest weights that explain how it scores the prompts themselves.
pub fn remove_genre(table: &mut Linear, prompts: &[Row]) {
    let leanings: Vec<Vec<f32>> = prompts.iter().map(|prompt| table.scores(prompt)).collect();
    let columns = table.weights.len() / table.biases.len();
    table.subtract(&solve(
        prompts,
        &leanings,
        columns,
        Loss::Squared,
        GENRE_COST,
    ));
    table.biases.fill(0.0);
}
