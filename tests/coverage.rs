//! The exact probability, against slower ways of finding it.

use fastrand::Rng;
use yomeru::coverage::{
    Mixture, Risk, Spread, Vocabulary, distribution, probability, shortest_study_list,
    unknown_limit,
};

/// Entry k is the probability of k known running words, by trying every set of words.
fn by_enumeration(counts: &[u64], known: &[f64]) -> Vec<f64> {
    let mut masses = vec![0.0; counts.iter().sum::<u64>() as usize + 1];
    for set in 0..1_u32 << counts.len() {
        let (mut total, mut chance) = (0, 1.0);
        for word in 0..counts.len() {
            let is_known = set >> word & 1 == 1;
            total += u64::from(is_known) * counts[word];
            chance *= if is_known {
                known[word]
            } else {
                1.0 - known[word]
            };
        }
        masses[total as usize] += chance;
    }
    masses
}

/// The paper's table, with nothing grouped or dropped.
fn by_plain_table(counts: &[u64], known: &[f64], limit: u64) -> f64 {
    let mut cells = vec![0.0; limit as usize + 1];
    cells[0] = 1.0;
    for (&count, &chance) in counts.iter().zip(known) {
        for cell in (0..cells.len()).rev() {
            let missed = cell
                .checked_sub(count as usize)
                .map_or(0.0, |from| cells[from]);
            cells[cell] = chance * cells[cell] + (1.0 - chance) * missed;
        }
    }
    cells.iter().sum()
}

fn random_words(rng: &mut Rng, most: usize) -> (Vec<u64>, Vec<f64>) {
    let word = |rng: &mut Rng| {
        let count = [1, 1, 2, rng.u64(1..9), rng.u64(1..200)][rng.usize(..5)];
        (
            count,
            [0.0, 1.0, rng.f64(), rng.f64(), 1.0 - rng.f64().powi(9)][rng.usize(..5)],
        )
    };
    (0..rng.usize(1..=most)).map(|_| word(rng)).unzip()
}

/// Counts that follow Zipf's law, with the frequent words the better known.
fn book(rng: &mut Rng, words: usize) -> (Vec<u64>, Vec<f64>) {
    let edge = words as f64 * (0.2 + rng.f64());
    let word = |rank: usize| {
        let hardness = (rank as f64 / edge).powi(2) * (4.0 * rng.f64() - 2.0).exp();
        ((words / rank) as u64, 1.0 / (1.0 + hardness))
    };
    (1..=words).map(word).unzip()
}

fn bell(step: f64, reach: f64) -> Mixture {
    let first = (-reach / step) as i32;
    let heights: Vec<_> = (first..=-first)
        .map(|at| (-(f64::from(at) * step * 3.0 / reach).powi(2)).exp())
        .collect();
    let weights = heights
        .iter()
        .map(|height| height / heights.iter().sum::<f64>())
        .collect();
    Mixture {
        first,
        step,
        weights,
    }
}

fn one_ability() -> Mixture {
    Mixture {
        first: 0,
        step: 1.0,
        weights: vec![1.0],
    }
}

fn vocabulary(counts: &[u64], known: &[f64], mixture: Mixture) -> Vocabulary {
    let risks = known.iter().map(|known| Risk(1.0 - known)).collect();
    Vocabulary::new(counts.to_vec(), risks, mixture)
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not {expected}"
    );
}

#[test]
fn gives_the_papers_example() {
    let found = probability(&[50, 41, 5, 4], &[0.9, 0.9, 0.4, 0.4], 0.95).unwrap();
    assert_near(found, 0.5184, 1e-15);
}

#[test]
fn agrees_with_enumeration() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let (counts, known) = random_words(&mut rng, 12);
        let expected = by_enumeration(&counts, &known);
        for (found, expected) in distribution(&counts, &known).unwrap().iter().zip(&expected) {
            assert_near(*found, *expected, 1e-12);
        }
        let percent = rng.usize(0..=100);
        let needed = (percent * (expected.len() - 1)).div_ceil(100);
        let found = probability(&counts, &known, percent as f64 / 100.0).unwrap();
        assert_near(found, expected[needed..].iter().sum(), 1e-12);
    }
}

#[test]
fn long_texts_agree_with_the_plain_table_at_the_middle_and_in_both_tails() {
    let mut rng = Rng::with_seed(2);
    for round in 0..24 {
        let (mut counts, known) = match round % 3 {
            0 => random_words(&mut rng, 300),
            _ => book(&mut rng, 400 + 100 * round),
        };
        if round % 6 == 1 {
            // Mostly even counts make the distribution a comb.
            counts.iter_mut().skip(round).for_each(|count| *count *= 2);
        }
        let total: u64 = counts.iter().sum();
        let (mean, variance) = vocabulary(&counts, &known, one_ability()).moments(0.0);
        for deviations in [-7.0, -2.0, 0.0, 0.7, 3.0, 9.0] {
            let limit = ((mean + deviations * variance.sqrt()) as u64).min(total);
            let found = probability(&counts, &known, (total - limit) as f64 / total as f64);
            assert_near(
                found.unwrap(),
                by_plain_table(&counts, &known, limit),
                1e-11,
            );
        }
    }
}

#[test]
fn agrees_with_r_on_a_page_a_story_and_a_novel() {
    let expected = [
        ("page", 0.61835679673671),
        ("story", 0.63901568561022),
        ("novel", 0.7241154922803),
    ];
    for (name, expected) in expected {
        let path = format!(
            "{}/../shared/data/coverage/{name}.tsv",
            env!("CARGO_MANIFEST_DIR")
        );
        let Ok(table) = std::fs::read_to_string(&path) else {
            return eprintln!("SKIPPED: {path} is not there");
        };
        let (counts, known): (Vec<u64>, Vec<f64>) = (table.lines().skip(1))
            .map(|row| row.split_once('\t').unwrap())
            .map(|(count, known)| (count.parse::<u64>().unwrap(), known.parse::<f64>().unwrap()))
            .unzip();
        assert_near(probability(&counts, &known, 0.95).unwrap(), expected, 1e-11);
    }
}

#[test]
fn exactly_the_threshold_passes_and_one_word_less_fails() {
    for total in (1..=1_000_u64).chain([211_610, 16_000_000]) {
        for permille in 0..=1_000 {
            let needed = (permille * total).div_ceil(1_000);
            assert_eq!(
                unknown_limit(total, permille as f64 / 1_000.0),
                Ok(total - needed)
            );
        }
    }
    assert_eq!(probability(&[95, 5], &[1.0, 0.0], 0.95), Ok(1.0));
    assert_eq!(probability(&[94, 6], &[1.0, 0.0], 0.95), Ok(0.0));
    assert_eq!(probability(&[7, 93], &[1.0, 0.0], 0.07), Ok(1.0));
}

#[test]
fn huge_counts_get_an_answer_or_a_refusal() {
    assert_eq!(probability(&[1 << 50, 5], &[0.75, 0.5], 0.95), Ok(0.75));
    let billions = [4_000_000_000, 3_000_000_000, 2_000_000_000, 1_000_000_000];
    assert_near(
        probability(&billions, &[0.5; 4], 0.8).unwrap(),
        3.0 / 16.0,
        1e-15,
    );
    let uneven: Vec<u64> = (0..200).map(|word| 1_000_000_007 + word).collect();
    assert_eq!(
        probability(&uneven, &[0.95; 200], 0.95).unwrap_err().code(),
        "too-large"
    );
    assert_eq!(
        probability(&[u64::MAX, 1], &[0.5; 2], 0.95)
            .unwrap_err()
            .code(),
        "bad-argument"
    );
}

#[test]
fn a_mixture_is_the_weighted_mean_of_exact_results() {
    let mut rng = Rng::with_seed(3);
    // The widest reach is that of a learner with no answers.
    for (words, reach, part) in [(5, 3.0, 8), (60, 9.5, 8), (900, 5.0, 8), (1_500, 9.5, 20)] {
        let (counts, known) = book(&mut rng, words);
        let text = vocabulary(&counts, &known, bell(0.5, reach));
        let limit = text.total() / part;
        let at = |ability: f64| {
            let known: Vec<_> = text
                .risks()
                .iter()
                .map(|risk| 1.0 - risk.at(ability.exp()))
                .collect();
            by_plain_table(&counts, &known, limit)
        };
        let expected = (text.mixture())
            .nodes()
            .map(|(ability, weight)| weight * at(ability))
            .sum();
        assert_near(text.probability(limit).unwrap(), expected, 3e-10);
    }
}

#[test]
fn the_interval_holds_nine_tenths_of_the_exact_probability() {
    let mut rng = Rng::with_seed(4);
    for (words, step) in [(150, 0.25), (800, 0.125), (3_000, 0.0625)] {
        let (counts, known) = book(&mut rng, words);
        let text = vocabulary(&counts, &known, bell(step, 3.0));
        let spread = Spread::new(&text).unwrap();
        for share in [0.05, 0.95] {
            let unknown = ((1.0 - spread.quantile(share)) * text.total() as f64).round() as u64;
            let below = |limit| 1.0 - text.probability(limit).unwrap();
            assert!(below(unknown) < share + 0.003 && below(unknown - 1) > share - 0.003);
        }
        assert_near(spread.histogram().mass.iter().sum(), 1.0, 0.003);
    }
}

#[test]
fn a_study_list_is_exact_and_no_longer_than_the_most_frequent_unknown_words() {
    let mut rng = Rng::with_seed(5);
    for round in 0..40 {
        let (counts, known) = book(&mut rng, 10 + 8 * round);
        let mixture = if round % 2 == 0 {
            bell(0.25, 3.0)
        } else {
            one_ability()
        };
        let text = vocabulary(&counts, &known, mixture);
        let (limit, target) = (text.total() / 20, [0.5, 0.9, 0.99, 1.0][round / 2 % 4]);
        let after = |words: &[u32]| text.after_learning(words).probability(limit).unwrap();

        let list = shortest_study_list(&text, &known, limit, target).unwrap();
        let words: Vec<_> = list.iter().map(|step| step.0).collect();
        for (place, step) in list.iter().enumerate().step_by(5) {
            assert_near(step.1, after(&words[..=place]), 1e-9);
        }
        assert!(after(&words) >= target - 1e-9);
        if let Some(fewer) = words.len().checked_sub(1) {
            assert!(after(&words[..fewer]) < target);
            let mut frequent: Vec<_> = (0..counts.len() as u32)
                .filter(|&w| known[w as usize] < 0.5)
                .collect();
            frequent.truncate(fewer);
            assert!(after(&frequent) < target);
        }
    }
}

#[test]
fn a_long_study_list_starts_with_the_words_missed_most() {
    let (counts, known) = book(&mut Rng::with_seed(6), 600);
    let text = vocabulary(&counts, &known, bell(0.25, 3.0));
    let list = shortest_study_list(&text, &known, text.total() / 100, 0.9).unwrap();
    let missed =
        |&(word, _): &(u32, f64)| counts[word as usize] as f64 * (1.0 - known[word as usize]);
    assert!(list.len() > 50);
    assert!(list.iter().map(missed).is_sorted_by(|a, b| a >= b));
}

#[test]
fn the_papers_example_needs_only_two_words() {
    let known = [0.9, 0.9, 0.4, 0.4];
    let text = vocabulary(&[50, 41, 5, 4], &known, one_ability());
    let list = shortest_study_list(&text, &known, 5, 0.9).unwrap();
    assert_eq!(list.len(), 2);
    assert_near(list[0].1, 0.81, 1e-12);
}
