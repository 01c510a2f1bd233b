//! The vocabulary test's items are fair: well drawn, easy to read, and not open to tricks.

#[path = "../tools/items/src/bank.rs"]
mod bank;
mod common;

use std::collections::HashSet;
use std::sync::LazyLock;

use bank::{BANDS, Item};
use common::READER;
use serde_json::json;
use yomeru::learner::Sitting;
use yomeru::lexicon::{Lexicon, List, WordId};

static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| bank::items().unwrap());

/// Blind guessing scores 25%.
const MOST_A_TRICK_MAY_SCORE: f64 = 0.30;

const SKIP_REASONS: [&str; 7] = [
    "function word",
    "unfit for a school",
    "name",
    "abbreviation",
    "not an English word on its own",
    "no simple meaning",
    "given away by its parts",
];

fn words(text: &str) -> Vec<String> {
    (text.to_lowercase().replace("'s", ""))
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn listed(lexicon: &Lexicon, word: &str) -> WordId {
    (lexicon.find(word)).unwrap_or_else(|| panic!("{word} is in no list"))
}

/// The word in brackets, and the sentence without it.
fn target_and_context(item: &Item) -> (&str, String) {
    let parts: Vec<&str> = item.sentence.split(['[', ']']).collect();
    let [before, target, after] = parts[..] else {
        panic!("{:?} needs one pair of brackets", item.sentence);
    };
    (target, format!("{before} {after}"))
}

#[test]
fn the_first_eight_bands_have_thirty_items_and_the_rest_fifteen() {
    for band in BANDS {
        let count = ITEMS.iter().filter(|item| item.band == band).count();
        assert_eq!(count, if band <= 8 { 30 } else { 15 }, "band {band}");
    }
    assert!(ITEMS.iter().all(|item| BANDS.contains(&item.band)));
}

#[test]
fn each_word_is_in_its_band_and_marked_in_its_sentence() {
    let lexicon = READER.lexicon().unwrap();
    for item in ITEMS.iter() {
        let list = lexicon.list(listed(&lexicon, &item.word));
        assert_eq!(list, List::Band(item.band), "{}", item.word);
        assert_eq!(target_and_context(item).0.to_lowercase(), item.word);
    }
}

#[test]
fn the_words_follow_the_seeded_draw_but_for_skips_with_a_reason() {
    let skips = bank::skips();
    assert_eq!(
        bank::verify_draw(&READER.lexicon().unwrap(), &ITEMS, &skips),
        Ok(())
    );
    for skip in skips {
        assert!(SKIP_REASONS.contains(&skip.reason), "{}", skip.word);
    }
}

#[test]
fn a_word_passed_over_in_silence_or_skipped_out_of_turn_is_noticed() {
    let lexicon = READER.lexicon().unwrap();
    let mut skips = bank::skips();
    assert!(bank::verify_draw(&lexicon, &ITEMS[1..], &skips).is_err());
    skips.push(bank::Skip {
        word: "ravine",
        reason: "name",
    });
    assert!(bank::verify_draw(&lexicon, &ITEMS, &skips).is_err());
}

#[test]
fn sentences_and_options_use_easy_words_from_other_families() {
    let lexicon = READER.lexicon().unwrap();
    let mut faults = Vec::new();
    for item in ITEMS.iter() {
        let hardest_band = if item.band <= 2 { 1 } else { 2 };
        let family = lexicon.family(listed(&lexicon, &item.word));
        let text = format!(
            "{} {}",
            target_and_context(item).1,
            item.options().join(" ")
        );
        for word in words(&text) {
            let is_easy = lexicon
                .find(&word)
                .is_some_and(|id| match lexicon.list(id) {
                    List::Band(band) => band <= hardest_band && lexicon.family(id) != family,
                    // The list of names also holds words such as "bush": a name shows its capital.
                    List::Name => !text.contains(&word),
                    _ => false,
                });
            if !is_easy {
                faults.push(format!("{word} in {}", item.word));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_word_or_option_is_used_twice() {
    let mut seen = HashSet::new();
    for item in ITEMS.iter() {
        assert!(seen.insert(item.sentence.as_str()), "{}", item.sentence);
        for option in item.options() {
            assert!(seen.insert(option), "{option}");
        }
    }
    let tested: HashSet<&str> = ITEMS.iter().map(|item| item.word.as_str()).collect();
    assert_eq!(tested.len(), ITEMS.len());
}

/// Ranks each item's options by `measure`, and checks the score of always picking the lowest
/// and of always picking the highest. Ties are broken by chance.
fn assert_no_trick(name: &str, measure: impl Fn(&Item, &str) -> usize) {
    let mut scores = [0.0; 2];
    for item in ITEMS.iter() {
        let values = item.options().map(|option| measure(item, option));
        for (score, pick) in scores
            .iter_mut()
            .zip([values.iter().min(), values.iter().max()])
        {
            if pick == Some(&values[0]) {
                let ties = values.iter().filter(|&&value| value == values[0]).count();
                *score += 1.0 / (ties * ITEMS.len()) as f64;
            }
        }
    }
    let report = format!("{name}: least {:.3}, most {:.3}", scores[0], scores[1]);
    println!("{report}");
    assert!(
        scores.iter().all(|&score| score <= MOST_A_TRICK_MAY_SCORE),
        "{report}"
    );
}

fn shared_words(one: &str, other: &str) -> usize {
    let other = words(other);
    words(one)
        .iter()
        .filter(|word| other.contains(word))
        .count()
}

/// How many different runs of `length` letters are in both.
fn shared_runs(one: &str, other: &str, length: usize) -> usize {
    let [one, other] =
        [one, other].map(|text| text.as_bytes().windows(length).collect::<HashSet<_>>());
    one.intersection(&other).count()
}

fn summed_over_others(item: &Item, option: &str, measure: impl Fn(&str) -> usize) -> usize {
    let others = item.options().into_iter().filter(|&other| other != option);
    others.map(measure).sum()
}

#[test]
fn length_does_not_give_the_answer_away() {
    assert_no_trick("characters", |_, option| option.len());
    assert_no_trick("words", |_, option| words(option).len());
    assert_no_trick("commas", |_, option| option.matches(',').count());
    assert_no_trick("distance from the others' lengths", |item, option| {
        summed_over_others(item, option, |other| other.len().abs_diff(option.len()))
    });
}

#[test]
fn the_sentence_does_not_give_the_answer_away() {
    assert_no_trick("words shared with the sentence", |item, option| {
        shared_words(option, &item.sentence)
    });
}

#[test]
fn the_spelling_of_the_word_does_not_give_the_answer_away() {
    for length in 1..=3 {
        assert_no_trick(
            &format!("{length}-letter runs shared with the word"),
            |item, option| shared_runs(option, &item.word, length),
        );
    }
    assert_no_trick("same first letter as the word", |item, option| {
        usize::from(option.chars().next() == item.word.chars().next())
    });
}

#[test]
fn likeness_to_the_other_options_does_not_give_the_answer_away() {
    assert_no_trick("words shared with the others", |item, option| {
        summed_over_others(item, option, |other| shared_words(option, other))
    });
    assert_no_trick("3-letter runs shared with the others", |item, option| {
        summed_over_others(item, option, |other| shared_runs(option, other, 3))
    });
}

#[test]
fn rare_words_do_not_give_the_answer_away() {
    let lexicon = READER.lexicon().unwrap();
    let ranks = |option: &str| -> Vec<usize> {
        let rank = |word: &String| lexicon.rank(lexicon.find(word)?);
        words(option)
            .iter()
            .filter_map(rank)
            .map(|rank| rank as usize)
            .collect()
    };
    assert_no_trick("rank of the rarest word", |_, option| {
        ranks(option).into_iter().max().unwrap_or(0)
    });
    assert_no_trick("mean rank", |_, option| {
        ranks(option).iter().sum::<usize>() / words(option).len()
    });
}

#[test]
fn position_does_not_give_the_answer_away() {
    let words: Vec<&str> = ITEMS.iter().map(|item| item.word.as_str()).collect();
    for form in ["quick", "full"] {
        let mut keys_at = [0u32; 4];
        for seed in 0..40 {
            let sitting = json!({ "form": form, "seed": seed, "words": words, "answers": [] });
            let mut sitting: Sitting = serde_json::from_value(sitting).unwrap();
            while let Some(question) = READER.next_question(&sitting).unwrap() {
                let key_at = question.option_order.iter().position(|&option| option == 0);
                keys_at[key_at.unwrap()] += 1;
                let item = &ITEMS[question.index];
                let result = if item.band <= 6 { "correct" } else { "unknown" };
                let answer = json!({ "word": item.word, "result": result });
                sitting
                    .answers
                    .push(serde_json::from_value(answer).unwrap());
            }
        }
        let asked = f64::from(keys_at.iter().sum::<u32>());
        let best = f64::from(keys_at.into_iter().max().unwrap()) / asked;
        println!("best position in the {form} form: {best:.3}");
        assert!(best <= MOST_A_TRICK_MAY_SCORE, "{form}: {keys_at:?}");
    }
}
