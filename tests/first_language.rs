mod common;

use std::sync::LazyLock;

use common::READER;
use yomeru::nli::training::{Block, Calibration, Essay, Extractor, Kind, Parameters, Weighting};
use yomeru::nli::{Analysers, Doubt, EvidenceKind, Guess, MAX_ESSAY_CHARACTERS, Model};
use yomeru::pack::FromPack;
use yomeru::{Error, Packs};

const FRENCH: &str = include_str!("fixtures/essays/fr.txt");
const JAPANESE: &str = include_str!("fixtures/essays/ja.txt");
const NATIVE: &str = include_str!("fixtures/essays/native.txt");
const SPANISH_PROSE: &str = include_str!("fixtures/essays/not-english.txt");

fn guess(essay: &str) -> Guess {
    READER.identify_language(essay).unwrap()
}

fn marked(essay: &str, start: u32, end: u32) -> String {
    let units: Vec<u16> = essay.encode_utf16().collect();
    String::from_utf16(&units[start as usize..end as usize]).unwrap()
}

/// The key and the tokens of each feature of one kind. Token 0 marks the start of the sentence.
fn features(text: &str, kind: Kind, patterns: &[&str]) -> Vec<(u32, std::ops::Range<usize>)> {
    static PACKS: LazyLock<Packs> =
        LazyLock::new(|| Packs::new(|name| std::fs::read(format!("data/packs/{name}.pack")).ok()));
    let essay = Essay::read(text, &Analysers::load(&PACKS, &[kind]).unwrap());
    let patterns: Vec<String> = patterns.iter().map(|&pattern| pattern.into()).collect();
    let mut found = Vec::new();
    Extractor::new(&patterns).extract(&essay, essay.whole(), kind, |key, at| found.push((key, at)));
    found
}

#[test]
fn typical_learners_are_recognised_with_confidence() {
    for (essay, l1) in [(FRENCH, "fr"), (JAPANESE, "ja")] {
        let Guess {
            ranking, confident, ..
        } = guess(essay);
        assert_eq!(
            (ranking[0].l1.as_str(), confident, ranking.len()),
            (l1, true, 13)
        );
        assert!(ranking.is_sorted_by(|a, b| a.probability >= b.probability));
        let total: f64 = ranking.iter().map(|candidate| candidate.probability).sum();
        assert!((total - 1.0).abs() < 1e-9);
    }
}

#[test]
fn says_why_it_cannot_tell() {
    let opening = FRENCH.split("\n\n").next().unwrap();
    for (essay, doubt) in [
        (opening, Doubt::TooShort),
        (
            &"Indeed, I am agree with you ! ".repeat(40),
            Doubt::TooShort,
        ),
        (NATIVE, Doubt::NativeLike),
        (&NATIVE.repeat(30), Doubt::NativeLike),
        (SPANISH_PROSE, Doubt::NotEnglish),
        (&SPANISH_PROSE.to_uppercase(), Doubt::NotEnglish),
        (&format!("{FRENCH} {SPANISH_PROSE}"), Doubt::NotEnglish),
        (
            &"私は毎日日記を書いています。".repeat(20),
            Doubt::NotEnglish,
        ),
    ] {
        let guess = guess(essay);
        assert_eq!(
            (guess.confident, guess.doubt),
            (false, Some(doubt)),
            "{essay}"
        );
    }
}

#[test]
fn other_languages_get_no_favourite_and_no_evidence() {
    let Guess {
        ranking, evidence, ..
    } = guess(SPANISH_PROSE);
    assert_eq!(ranking[0].probability, ranking[12].probability);
    assert_eq!(evidence, []);
}

#[test]
fn refuses_empty_and_overlong_essays() {
    for empty in ["", " \n", "12 ... !"] {
        assert_eq!(READER.identify_language(empty), Err(Error::EmptyText));
    }
    let error = READER.identify_language(&"a".repeat(MAX_ESSAY_CHARACTERS + 1));
    assert_eq!(error.unwrap_err().code(), "too-large");
}

#[test]
fn evidence_marks_telling_places_in_utf16() {
    let essay = format!("😀 {FRENCH}");
    let evidence = guess(&essay).evidence;
    let places = evidence.iter().filter(|place| place.l1 == "fr");
    let places: Vec<_> = places
        .map(|at| (marked(&essay, at.start, at.end), at.kind))
        .collect();
    for (text, kind) in [
        ("exemple", EvidenceKind::Spelling),
        ("Indeed,", EvidenceKind::Words),
        ("!", EvidenceKind::Punctuation),
    ] {
        assert!(places.contains(&(text.into(), kind)), "{places:?}");
    }
}

#[test]
fn the_way_a_text_was_saved_does_not_matter() {
    let clean = guess(FRENCH).ranking;
    for variant in [
        FRENCH.replace('\n', "\r\n"),
        FRENCH.replace('\'', "’"),
        FRENCH.replace(" !", "\u{a0}!").replace(". ", ".  "),
        format!("\u{feff}\n\n  {FRENCH}\n\n"),
    ] {
        assert_eq!(guess(&variant).ranking, clean, "{variant:?}");
    }
}

#[test]
fn a_long_essay_is_judged_like_its_parts() {
    let long = guess(&JAPANESE.repeat(100));
    assert_eq!((long.ranking[0].l1.as_str(), long.confident), ("ja", true));
}

#[test]
fn any_text_gives_sound_probabilities_and_places() {
    let mut pieces: Vec<&str> = FRENCH.split_inclusive(' ').collect();
    pieces.extend([
        "😀", "\u{301}", "\u{200b}", "\n\n", "-", "'", "n't", "ı", "，", "„", "^", "<", "\0",
    ]);
    let mut random = fastrand::Rng::with_seed(3);
    let mut essays: Vec<String> = (0..200)
        .map(|_| {
            (0..random.usize(1..150))
                .map(|_| *random.choice(&pieces).unwrap())
                .collect()
        })
        .collect();
    essays.extend([
        "a".repeat(99_000),
        "the cat and ".repeat(8000),
        "a-".repeat(40_000),
    ]);
    for essay in &essays {
        let result = READER.identify_language(essay);
        let Ok(Guess {
            ranking, evidence, ..
        }) = result
        else {
            assert_eq!(result, Err(Error::EmptyText));
            continue;
        };
        assert!(
            ranking
                .iter()
                .all(|candidate| (0.0..=1.0).contains(&candidate.probability))
        );
        for (index, place) in evidence.iter().enumerate() {
            assert!(!marked(essay, place.start, place.end).is_empty());
            let mut others = evidence[..index]
                .iter()
                .filter(|other| other.l1 == place.l1);
            assert!(others.all(|other| other.end <= place.start || place.end <= other.start));
        }
    }
}

#[test]
fn n_grams_cover_every_length_asked_for() {
    assert_eq!(
        features("Dogs bark", Kind::Words(1, 4), &[]).len(),
        3 + 2 + 1
    );
    assert_eq!(
        features("Dogs bark", Kind::Characters(2, 3), &[]).len(),
        9 + 8
    );
    let tags = |text| features(text, Kind::Tags(1, 3), &[]);
    assert_eq!(tags("The dog slept."), tags("A cat died."));
}

#[test]
fn upper_phrases_tell_apart_what_lexical_rules_cannot() {
    let feature = |text, kind, at| {
        features(text, kind, &[])
            .into_iter()
            .find(|(_, span)| span.start == at)
    };
    let (as_clause, as_phrase) = ("We left after he came.", "We left after the game.");
    let after = |kind| [as_clause, as_phrase].map(|text| feature(text, kind, 3).unwrap());
    let [lexical, upper] = [Kind::LexicalRules, Kind::UpperPhrases].map(after);
    assert_eq!(lexical[0], lexical[1]);
    assert_ne!(upper[0], upper[1]);
}

#[test]
fn phrase_rules_ignore_the_words() {
    let rules = |text| features(text, Kind::PhraseRules, &[]);
    assert_eq!(rules("The dog slept."), rules("A cat died."));
    assert_ne!(rules("The dog slept."), rules("The old dog slept."));
}

#[test]
fn patterns_match_forms_headwords_tags_and_habits() {
    for (pattern, with, without) in [
        (
            "~depend of|from",
            "It depended of him.",
            "It depended on him.",
        ),
        ("^ but ,", "But, no.", "Yes but, no."),
        ("the NNS", "See the dogs.", "See the dog."),
        ("can not", "We can not go.", "We cannot go."),
        ("<spaced-high-mark>", "Why ?", "Why?"),
        ("<no-space>", "Yes,we go.", "Yes, we go."),
        ("<small-i>", "So i left.", "So I left."),
        (
            "<capital>",
            "We saw the House there.",
            "We saw the house there.",
        ),
        ("<single>", "It is diferent.", "It is different."),
        ("<double>", "It is personnal.", "It is personal."),
        ("<r/l>", "It is a probrem.", "It is a problem."),
        ("<_/e>", "It is intrest.", "It is interest."),
        ("<swapped>", "My freind left.", "My friend left."),
        (
            "<compound>",
            "The schoolsystem is old.",
            "The school system is old.",
        ),
    ] {
        let count = |text| features(text, Kind::Patterns, &[pattern]).len();
        assert_eq!([with, without].map(count), [1, 0], "{pattern}");
    }
}

#[test]
fn a_pack_that_makes_no_sense_is_refused() {
    let block = Block {
        kind: Kind::Words(1, 2),
        key_gaps: vec![7],
        idf: vec![8],
        weights: vec![1, -1],
        steps: vec![0.1; 2],
    };
    let sound = Parameters {
        languages: vec!["nl".into(), "vi".into()],
        biases: vec![0.0; 2],
        weighting: Weighting::Binary,
        blocks: vec![block],
        patterns: Vec::new(),
        window: 400,
        calibration: Calibration {
            sharpness: 1.0,
            confident_from: 0.7,
            native_from: 0.0,
        },
    };
    assert!(Model::from_pack(&sound.to_pack()).is_ok());
    let faults: [fn(&mut Parameters); 8] = [
        |pack| pack.languages.truncate(1),
        |pack| pack.biases[0] = f32::NAN,
        |pack| pack.window = 0,
        |pack| pack.calibration.sharpness = f32::INFINITY,
        |pack| pack.blocks[0].weights.truncate(1),
        |pack| pack.blocks[0].idf.clear(),
        |pack| pack.blocks[0].kind = Kind::Characters(3, 200),
        |pack| pack.blocks = vec![pack.blocks[0].clone(); 1000],
    ];
    for fault in faults {
        let mut parameters = sound.clone();
        fault(&mut parameters);
        let error = Model::from_pack(&parameters.to_pack()).err();
        assert_eq!(error.map(|error| error.code()), Some("bad-pack"));
    }
}

#[test]
fn only_the_packs_that_the_features_need_are_asked_for() {
    let missing = |kind| match Analysers::load(&Packs::new(|_| None), &[kind]) {
        Err(Error::MissingPacks(names)) => names.join(" "),
        _ => String::new(),
    };
    assert_eq!(missing(Kind::Words(1, 4)), "lexicon");
    assert_eq!(missing(Kind::Patterns), "lexicon tagger");
    assert_eq!(missing(Kind::UpperPhrases), "lexicon tagger parser");
}
