use super::*;

const ALPHABET: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn code(learner: &Learner) -> String {
    READER.profile_code(learner).unwrap()
}

fn sample_codes() -> [String; 3] {
    let spanish = Learner {
        l1: Some("es".into()),
        ..honest(3000)
    };
    [
        Learner::of_size(4321.0),
        Learner::of_band_scores([4; 20]),
        spanish,
    ]
    .map(|learner| code(&learner))
}

#[test]
fn a_code_restores_the_size_the_range_the_probabilities_and_the_language() {
    let (mut random, words) = (Rng::with_seed(7), spread_of_words());
    for number in 0..150 {
        let mut learner = match number % 5 {
            0 => Learner::of_size(random.u32(..=25_000).into()),
            1 => Learner::of_band_scores([0; 20].map(|_| random.u8(..=5))),
            _ => random_learner(&mut random),
        };
        learner.l1 = [None, Some("es"), Some("ja"), Some("fil")][number % 4].map(String::from);
        let restored = READER.read_profile_code(&code(&learner)).unwrap();
        assert_eq!(
            (&restored.l1, code(&restored)),
            (&learner.l1, code(&learner))
        );
        let [was, now] = [&learner, &restored].map(estimate);
        assert_eq!((now.size, now.low, now.high), (was.size, was.low, was.high));
        let [was_known, now_known] =
            [&learner, &restored].map(|who| probabilities(&words, who, Model::Calibrated));
        // The size is rounded to ten families, which matters more to the few who have almost none.
        let tolerance = 0.002 + 4.0 / f64::from(was.size.min(25_000 - was.size));
        assert!(
            was_known
                .iter()
                .zip(now_known)
                .all(|(was, now)| (was - now).abs() < tolerance)
        );
    }
}

#[test]
fn a_code_is_short_and_holds_no_words() {
    assert_eq!(
        sample_codes().map(|code| code.replace('-', "").len()),
        [7, 15, 20]
    );
    let busy = from_json(
        r#"{"known": ["ravine"], "unknown": ["bank"], "marks": [{"word": "ferry", "known": true}]}"#,
    );
    assert_eq!(
        code(&Learner {
            answers: honest(3000).answers,
            ..busy
        }),
        code(&honest(3000))
    );
}

#[test]
fn case_spacing_width_and_look_alike_letters_are_forgiven() {
    let wide = |letter: char| char::from_u32(letter as u32 + 0xfee0).unwrap();
    for code in sample_codes() {
        for typed in [
            code.to_lowercase(),
            code.replace('-', ""),
            format!(" \"{}\".\r\n", code.replace('-', " \u{a0}– ")),
            code.replace('0', "O").replace('1', "l").replace('V', "u"),
            code.replace('1', "I").chars().map(wide).collect(),
            code.replace('-', "ー"),
        ] {
            assert_eq!(
                READER.read_profile_code(&typed).unwrap(),
                READER.read_profile_code(&code).unwrap()
            );
        }
    }
}

#[test]
fn any_one_wrong_missing_extra_or_swapped_symbol_is_caught() {
    for code in sample_codes() {
        let symbols = code.replace('-', "").into_bytes();
        let check = |edit: &dyn Fn(&mut Vec<u8>)| {
            let mut typed = symbols.clone();
            edit(&mut typed);
            if typed != symbols {
                let typed = String::from_utf8(typed).unwrap();
                let error = READER.read_profile_code(&typed).expect_err(&typed);
                assert!(
                    error.to_string().contains("typing mistake"),
                    "{typed}: {error}"
                );
            }
        };
        for at in 0..symbols.len() {
            check(&|typed| _ = typed.remove(at));
            check(&|typed| typed.truncate(at + 1));
            (0..at).for_each(|other| check(&|typed| typed.swap(at, other)));
            for &symbol in ALPHABET {
                check(&|typed| typed[at] = symbol);
                check(&|typed| typed.insert(at, symbol));
            }
        }
    }
}

/// Adds the three check symbols, so that the fuzzer reaches the rest of the parser.
fn sealed(symbols: &[u8]) -> String {
    let check = symbols
        .iter()
        .fold(1, |sum, &symbol| (sum + u32::from(symbol)) * 1237 % 32_749);
    let all = symbols
        .iter()
        .copied()
        .chain([10, 5, 0].map(|shift| (check >> shift) as u8 & 31));
    all.map(|symbol| char::from(ALPHABET[usize::from(symbol)]))
        .collect()
}

#[test]
fn any_input_gives_an_error_or_a_usable_learner() {
    let (mut random, mut opened) = (Rng::with_seed(8), 0);
    for _ in 0..20_000 {
        let junk: String = (0..random.usize(..30))
            .map(|_| random.char(..'\u{3100}'))
            .collect();
        assert!(READER.read_profile_code(&junk).is_err(), "{junk}");
        let mut symbols = vec![[19, 22, 24, 31][random.usize(..4)]];
        symbols.extend((0..random.usize(..19)).map(|_| random.u8(..32)));
        if let Ok(learner) = READER.read_profile_code(&sealed(&symbols)) {
            assert!(estimate(&learner).high <= 25_000);
            opened += 1;
        }
    }
    assert!(opened > 100);
}

#[test]
fn a_refusal_names_its_cause() {
    for (typed, cause) in [
        (" - ".into(), "is empty"),
        ("K".repeat(1000), "too long"),
        ("K語".into(), "cannot hold \"語\""),
        (sealed(&[31, 1, 2, 3, 4]), "newer version"),
    ] {
        assert!(
            READER
                .read_profile_code(&typed)
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}

#[test]
fn codes_from_every_release_still_open() {
    for line in include_str!("../fixtures/profile-codes.jsonl").lines() {
        let (code, expected): (String, Learner) = serde_json::from_str(line).unwrap();
        let learner = READER.read_profile_code(&code).unwrap();
        assert_eq!(learner, expected);
        let estimate = estimate(&learner);
        if let (Some(size), Some(range)) = (expected.vocabulary_size, expected.size_range) {
            assert_eq!(
                [estimate.size, estimate.low, estimate.high].map(f64::from),
                [size, range[0], range[1]]
            );
        }
    }
}
