//! Huge and hostile texts. Work that was not linear would keep these from ever ending.

use yomeru::Error;
use yomeru::lexicon::WordKind;
use yomeru::text::MAX_CHARACTERS;

use crate::{count, lexicon};

#[test]
fn the_limit_is_in_utf16_units() {
    let mut text = "猫".repeat(MAX_CHARACTERS - 2) + "😀";
    assert_eq!(lexicon().count(&text), Err(Error::NotEnglish));
    text.push('a');
    assert!(
        matches!(lexicon().count(&text), Err(Error::TooLarge { found, .. }) if found == MAX_CHARACTERS + 1)
    );
}

#[test]
fn one_enormous_word_is_damaged_and_has_a_short_headword() {
    let counted = count(&format!("It is {} to me.", "lo".repeat(500_000)));
    assert_eq!(
        (counted.token_count, counted.words[2].kind),
        (5, WordKind::Damaged)
    );
    assert!(counted.words[2].headword.len() < 64);
}

#[test]
fn long_runs_of_one_thing_leave_the_words_around_them_alone() {
    let runs = [
        "-",
        "\u{301}",
        "\u{200b}",
        "'",
        ".",
        "\n",
        "[",
        "1,",
        "1.",
        "1-",
        "1a_",
        "a-",
        "a.",
        "ab.",
        "a'",
        "a's",
        "a@",
        "a:",
        "a\u{200b}",
        "re-",
        "a-\n",
        "A ",
        "A\n",
        "fi ",
        "a\u{301}",
        "goGo",
        "1Abc",
    ];
    for run in runs {
        let text = format!(
            "{} ravine {} ravine",
            "the ".repeat(100_000),
            run.repeat(100_000)
        );
        let counted = count(&text);
        assert_eq!(
            (&*counted.words[1].headword, counted.counts[1]),
            ("ravine", 2),
            "{run:?}"
        );
    }
}

#[test]
fn a_flood_of_distinct_nonsense_is_counted_or_refused() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut syllable = || {
        [random.choice(*b"bdgkmptz"), random.choice(*b"aiou")]
            .map(|letter| char::from(letter.unwrap()))
    };
    let words: Vec<String> = (0..40_000)
        .map(|_| (0..6).flat_map(|_| syllable()).collect())
        .collect();
    assert_eq!(lexicon().count(&words.join(" ")), Err(Error::NotEnglish));
    assert!(count(&words.join(" and the ")).words.len() > 39_000);
}
