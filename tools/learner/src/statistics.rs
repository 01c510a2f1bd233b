//! Means, ranks and least squares.

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values
        .into_iter()
        .fold((0.0, 0.0), |(sum, n), value| (sum + value, n + 1.0));
    sum / count
}

pub fn root_mean_square(values: impl IntoIterator<Item = f64>) -> f64 {
    mean(values.into_iter().map(|value| value * value)).sqrt()
}

pub fn share(cases: impl IntoIterator<Item = bool>) -> f64 {
    mean(cases.into_iter().map(f64::from))
}

pub fn covariance(left: &[f64], right: &[f64]) -> f64 {
    let [a, b] = [left, right].map(|values| mean(values.iter().copied()));
    mean(left.iter().zip(right).map(|(x, y)| (x - a) * (y - b)))
}

/// Ranks from 0, with ties sharing their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_unstable_by(|&a, &b| values[a].total_cmp(&values[b]));
    let (mut ranks, mut below) = (vec![0.0; values.len()], 0);
    for tied in order.chunk_by(|&a, &b| values[a] == values[b]) {
        tied.iter()
            .for_each(|&at| ranks[at] = below as f64 + (tied.len() - 1) as f64 / 2.0);
        below += tied.len();
    }
    ranks
}

/// Spearman's correlation.
pub fn rank_correlation(left: &[f64], right: &[f64]) -> f64 {
    let [a, b] = [left, right].map(ranks);
    covariance(&a, &b) / (covariance(&a, &a) * covariance(&b, &b)).sqrt()
}

/// The chance that a true case scores above a false one, with ties counting half.
pub fn area_under_curve(scores: &[f64], truths: &[bool]) -> f64 {
    let true_count = truths.iter().filter(|&&truth| truth).count() as f64;
    let true_ranks = ranks(scores).into_iter().zip(truths).filter(|case| *case.1);
    (mean(true_ranks.map(|case| case.0)) - (true_count - 1.0) / 2.0)
        / (truths.len() as f64 - true_count)
}

/// The mean squared error of probabilities.
pub fn brier_score(probabilities: &[f64], truths: &[bool]) -> f64 {
    mean(
        probabilities
            .iter()
            .zip(truths)
            .map(|(p, &truth)| (p - f64::from(truth)).powi(2)),
    )
}

pub fn standard_normal(random: &mut fastrand::Rng) -> f64 {
    (-2.0 * (1.0 - random.f64()).ln()).sqrt() * (std::f64::consts::TAU * random.f64()).cos()
}

/// Ridge regression on rows of features, each with its target and weight.
pub fn ridge<'a>(
    width: usize,
    penalty: f64,
    rows: impl Iterator<Item = (&'a [f64], f64, f64)>,
) -> Vec<f64> {
    // The normal equations, with the right-hand side as the last column.
    let mut system = vec![vec![0.0; width + 1]; width];
    for (features, target, weight) in rows {
        for (equation, feature) in system.iter_mut().zip(features).filter(|(_, x)| **x != 0.0) {
            for (cell, other) in equation.iter_mut().zip(features.iter().chain([&target])) {
                *cell += weight * feature * other;
            }
        }
    }
    (0..width).for_each(|at| system[at][at] += penalty);
    // The matrix is positive definite, so elimination needs no pivoting.
    for at in 0..width {
        let pivot: Vec<f64> = system[at]
            .iter()
            .map(|cell| cell / system[at][at])
            .collect();
        for equation in &mut system {
            let factor = equation[at];
            equation
                .iter_mut()
                .zip(&pivot)
                .for_each(|(cell, p)| *cell -= factor * p);
        }
        system[at] = pivot;
    }
    system.iter().map(|equation| equation[width]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn area_under_curve_counts_ties_as_half() {
        let area = area_under_curve(&[0.1, 0.4, 0.4, 0.9], &[false, false, true, true]);
        assert_eq!(area, 3.5 / 4.0);
    }

    #[test]
    fn rank_correlation_ignores_scale() {
        assert!(
            (rank_correlation(&[1.0, 2.0, 3.0, 4.0], &[1.0, 50.0, 9.0, 900.0]) - 0.8).abs() < 1e-12
        );
    }

    #[test]
    fn ridge_recovers_a_line() {
        let rows = [[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]];
        let weights = ridge(
            2,
            1e-9,
            rows.iter().map(|row| (&row[..], 2.0 - 3.0 * row[1], 1.0)),
        );
        assert!((weights[0] - 2.0).abs() < 1e-6 && (weights[1] + 3.0).abs() < 1e-6);
    }
}
