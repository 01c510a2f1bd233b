use std::collections::HashSet;

use yomeru::learner::{Form, Sitting};

use super::*;

/// Fifteen ranks from each of twenty bands.
fn bank() -> Vec<usize> {
    (0..300)
        .map(|item| item / 15 * 1000 + item % 15 * 66 + 40)
        .collect()
}

fn sitting(form: Form, seed: u32, ranks: &[usize], seen: &[usize]) -> Sitting {
    let words = |ranks: &[usize]| ranks.iter().map(|&rank| head(rank)).collect();
    Sitting {
        form,
        seed: seed.into(),
        words: words(ranks),
        answers: Vec::new(),
        seen: Some(words(seen)),
        l1: None,
    }
}

/// Takes a test as someone who knows the first `size` families, and gives the ranks that it asked.
fn take(sitting: &mut Sitting, ranks: &[usize], size: usize) -> Vec<usize> {
    let (mut asked, mut progress) = (Vec::new(), -1.0);
    while let Some(question) = READER.next_question(sitting).unwrap() {
        assert!(question.progress > progress && question.progress < 1.0);
        progress = question.progress;
        let rank = ranks[question.index];
        assert!(!asked.contains(&rank));
        asked.push(rank);
        let result = if rank <= size {
            Outcome::Correct
        } else {
            Outcome::Unknown
        };
        sitting.answers.push(Answer {
            word: head(rank),
            result,
        });
    }
    asked
}

fn asked(form: Form, seed: u32, ranks: &[usize], seen: &[usize], size: usize) -> Vec<usize> {
    take(&mut sitting(form, seed, ranks, seen), ranks, size)
}

#[test]
fn the_full_form_asks_five_items_from_each_band_in_order() {
    let bands: Vec<usize> = asked(Form::Full, 1, &bank(), &[], 5000)
        .iter()
        .map(|rank| rank / 1000)
        .collect();
    assert_eq!(bands, (0..100).map(|item| item / 5).collect::<Vec<_>>());
}

#[test]
fn the_quick_form_opens_with_a_common_word() {
    for seed in 0..20 {
        let first = asked(Form::Quick, seed, &bank(), &[], 20_000)[0];
        assert!(first <= 2000, "{first}");
    }
}

#[test]
fn the_seed_alone_decides_a_test() {
    for form in [Form::Full, Form::Quick] {
        let asked = |seed| asked(form, seed, &bank(), &[], 5000);
        assert_eq!(asked(1), asked(1));
        assert_ne!(asked(1), asked(2));
    }
}

#[test]
fn every_order_of_the_options_is_about_as_likely() {
    let mut counts = std::collections::HashMap::<[u8; 4], u32>::new();
    for seed in 0..2400 {
        let question = READER
            .next_question(&sitting(Form::Full, seed, &[500, 600], &[]))
            .unwrap();
        *counts.entry(question.unwrap().option_order).or_default() += 1;
    }
    assert!(counts.len() == 24 && counts.values().all(|count| (60..140).contains(count)));
}

#[test]
fn the_quick_form_finds_the_learner_within_forty_items() {
    for size in [1000, 3000, 10_000] {
        let mut sitting = sitting(Form::Quick, 3, &bank(), &[]);
        assert!((20..=40).contains(&take(&mut sitting, &bank(), size).len()));
        let found = estimate(&Learner::of_answers(sitting.answers)).size;
        assert!(
            (0.7..1.4).contains(&(f64::from(found) / size as f64)),
            "{found} for {size}"
        );
    }
}

#[test]
fn the_quick_form_stops_early_when_the_range_is_tight() {
    assert!(asked(Form::Quick, 4, &bank(), &[], 0).len() < 30);
    assert!(asked(Form::Quick, 4, &bank(), &[], 25_000).len() < 30);
}

#[test]
fn a_retake_avoids_seen_items_and_then_repeats_the_oldest() {
    let mut seen = Vec::new();
    for seed in 0..3 {
        seen.extend(asked(Form::Full, seed, &bank(), &seen, 5000));
    }
    assert_eq!(seen.iter().collect::<HashSet<_>>().len(), 300);
    assert_eq!(asked(Form::Full, 9, &bank(), &seen, 5000), seen[..100]);

    let first = asked(Form::Quick, 1, &bank(), &[], 5000);
    assert!(
        asked(Form::Quick, 1, &bank(), &first, 5000)
            .iter()
            .all(|rank| !first.contains(rank))
    );
}

#[test]
fn a_small_set_is_asked_once_through_whatever_its_bands() {
    let ranks = [2001, 2002, 2003, 2004, 2005, 2006, 2007, 2007, 300, 23_000];
    for form in [Form::Full, Form::Quick] {
        assert_eq!(asked(form, 1, &ranks, &ranks, 3000).len(), 9);
    }
}

#[test]
fn a_sitting_that_cannot_be_run_is_refused_with_the_cause() {
    let refusal = |sitting: &Sitting| READER.next_question(sitting).unwrap_err().to_string();
    let mut bad = sitting(Form::Quick, 1, &[], &[]);
    assert!(refusal(&bad).contains("at least one item"));
    bad.words = vec!["ravine".into(), "zorbing".into()];
    assert!(refusal(&bad).starts_with("words: \"zorbing\" is not listed"));
    bad.seed = f64::NAN;
    assert!(refusal(&bad).contains("seed"));
}
