//! Which words to teach a whole class.

/// How sharply the stand-in for a learner's probability turns as their unknown words near the
/// limit. Much higher, and only those at the very edge count; much lower, and all count alike.
const SHARPNESS: i32 = 3;
/// A word is not worth a lesson if fewer learners than this are expected to lack it.
const LEAST_HELP: f64 = 0.02;

/// Up to `most` words, each the one that does most to raise the expected number of readers.
/// `known` holds each learner's probability for each word.
///
/// A learner's probability is taken to be `1 / (1 + (unknown / limit)^SHARPNESS)`, which unlike the
/// exact figure never lies flat, so that a text far too hard for everyone still gets its words.
pub fn teaching_order(counts: &[u32], known: &[Vec<f64>], limit: u64, most: usize) -> Vec<u32> {
    let missed = |known: &[f64], word: usize| f64::from(counts[word]) * (1.0 - known[word]);
    let mut unknown: Vec<f64> = (known.iter())
        .map(|known| (0..counts.len()).map(|word| missed(known, word)).sum())
        .collect();
    let mut open: Vec<bool> = (0..counts.len())
        .map(|word| known.iter().map(|known| 1.0 - known[word]).sum::<f64>() >= LEAST_HELP)
        .collect();

    let mut order = Vec::new();
    while order.len() < most {
        let mut gains = vec![0.0; counts.len()];
        for (known, unknown) in known.iter().zip(&unknown) {
            let load = unknown / (limit as f64 + 0.5);
            let slope = load.powi(SHARPNESS - 1) / (1.0 + load.powi(SHARPNESS)).powi(2);
            for (word, gain) in gains.iter_mut().enumerate() {
                *gain += slope * missed(known, word);
            }
        }
        let rivals = (0..counts.len()).rev().filter(|&word| open[word]);
        let Some(best) = rivals.max_by(|&a, &b| gains[a].total_cmp(&gains[b])) else {
            break;
        };
        for (known, unknown) in known.iter().zip(&mut unknown) {
            *unknown -= missed(known, best);
        }
        open[best] = false;
        order.push(best as u32);
    }
    order
}
