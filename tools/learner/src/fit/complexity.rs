//! Each word's perceived complexity: a regression on its features, pulled towards its own ratings.

use crate::statistics::{covariance, mean, ridge};

/// How many ratings the regression is worth, for any one word.
const FEATURE_WEIGHT: f64 = 7.0;
const RIDGE_PENALTY: f64 = 3.0;
const ROUNDS: usize = 3;

/// One judge's opinions, on a scale of their own. The index is into the rows of features.
pub type Opinions = Vec<(usize, f64)>;

/// For each word, a weighted sum of opinions on the common scale, and the sum of the weights.
type Sums = Vec<(f64, f64)>;

/// `start` is a rough order of the words, which gives the scale its direction.
pub fn complexities(features: &[Vec<f64>], judges: &[Opinions], start: &[f64]) -> Vec<f64> {
    let mut consensus = vec![start.to_vec(); judges.len()];
    let mut complexities = Vec::new();
    for _ in 0..ROUNDS {
        let (parts, trusts): (Vec<Sums>, Vec<f64>) = judges
            .iter()
            .zip(&consensus)
            .map(|(judge, others)| rescale(judge, others))
            .unzip();
        let usual_trust = mean(trusts.iter().copied());
        let pool = |left_out: Option<usize>| {
            let mut sums = vec![(0.0, 0.0); features.len()];
            for judge in (0..judges.len()).filter(|&judge| Some(judge) != left_out) {
                let trust = trusts[judge] / usual_trust;
                for (sum, part) in sums.iter_mut().zip(&parts[judge]) {
                    *sum = (sum.0 + trust * part.0, sum.1 + trust * part.1);
                }
            }
            sums
        };
        let all = pool(None);
        let predicted = regress(features, &all);
        let blend = |sums: Sums| -> Vec<f64> {
            let blend = |((sum, weight), prior): ((f64, f64), &f64)| {
                (sum + FEATURE_WEIGHT * prior) / (weight + FEATURE_WEIGHT)
            };
            sums.into_iter().zip(&predicted).map(blend).collect()
        };
        consensus = (0..judges.len())
            .map(|judge| blend(pool(Some(judge))))
            .collect();
        complexities = blend(all);
    }
    complexities
}

/// Puts a judge on the others' scale, and trusts them as far as they agree with the others.
fn rescale(opinions: &Opinions, others: &[f64]) -> (Sums, f64) {
    let (theirs, own): (Vec<f64>, Vec<f64>) =
        opinions.iter().map(|&(at, own)| (others[at], own)).unzip();
    let slope = covariance(&theirs, &own) / covariance(&theirs, &theirs);
    let offset = mean(
        own.iter()
            .zip(&theirs)
            .map(|(own, theirs)| own - slope * theirs),
    );
    let rescaled = |opinion: f64| (opinion - offset) / slope;
    let mut sums: Sums = vec![(0.0, 0.0); others.len()];
    for &(at, opinion) in opinions {
        sums[at] = (sums[at].0 + rescaled(opinion), sums[at].1 + 1.0);
    }
    // One person's ratings of several forms of a word are not independent.
    for (sum, count) in sums.iter_mut().filter(|sums| sums.1 > 0.0) {
        (*sum, *count) = (*sum / count.sqrt(), count.sqrt());
    }
    let error = mean(
        own.iter()
            .zip(&theirs)
            .map(|(&own, theirs)| (rescaled(own) - theirs).powi(2)),
    );
    (sums, 1.0 / error)
}

fn regress(features: &[Vec<f64>], sums: &Sums) -> Vec<f64> {
    let judged = features.iter().zip(sums).filter(|(_, sums)| sums.1 > 0.0);
    let rows = judged
        .map(|(row, &(sum, weight))| (&row[..], sum / weight, weight / (weight + FEATURE_WEIGHT)));
    let weights = ridge(features[0].len(), RIDGE_PENALTY, rows);
    features
        .iter()
        .map(|row| row.iter().zip(&weights).map(|(x, w)| x * w).sum())
        .collect()
}
