use super::*;

fn each_kind() -> [Learner; 3] {
    let scores = (0..20).map(|band| if band < 4 { 5 } else { 0 });
    [
        honest(4000),
        Learner::of_band_scores(scores),
        Learner::of_size(4000.0),
    ]
}

#[test]
fn cutoff_is_one_up_to_the_size_in_frequency_order_and_then_zero() {
    let words = [1, 4000, 4001, 25_000].map(head);
    for learner in each_kind() {
        assert_eq!(
            probabilities(&words, &learner, Model::Cutoff),
            [1.0, 1.0, 0.0, 0.0]
        );
    }
    let ends = |size| probabilities(&words, &Learner::of_size(size), Model::Cutoff);
    assert_eq!([ends(0.0), ends(25_000.0)], [[0.0; 4], [1.0; 4]]);
}

#[test]
fn band_share_is_the_share_of_correct_answers_in_the_band() {
    let words = [1, 1500, 2500, 19_999, 22_000].map(head);
    let mut scores = [5; 20];
    scores[..3].copy_from_slice(&[4, 0, 3]);
    let shares = |learner| probabilities(&words, &learner, Model::BandShare);
    assert_eq!(
        shares(Learner::of_band_scores(scores)),
        [0.8, 0.0, 0.6, 1.0, 0.0]
    );
    assert_eq!(shares(honest(1400)), [1.0, 0.4, 0.0, 0.0, 0.0]);
    assert_eq!(shares(Learner::of_size(2250.0)), [1.0, 1.0, 0.25, 0.0, 0.0]);
}

#[test]
fn band_share_fills_the_bands_that_an_adaptive_test_skipped() {
    let mut learner = honest(6000);
    learner.answers.as_mut().unwrap().drain(..15);
    assert!(probabilities(&["the"], &learner, Model::BandShare)[0] > 0.95);
}

#[test]
fn one_slip_in_band_one_barely_moves_a_perfect_scorer() {
    let perfect = readability(ARTICLE, &honest(20_000), Model::Calibrated).probability;
    assert!(perfect > 0.99);
    let mut scores = [5; 20];
    scores[0] = 4;
    let mut slipped = vec![Learner::of_band_scores(scores)];
    for slip in [100, 300, 500, 700, 900] {
        slipped.push(full_test(|rank| {
            if rank == slip {
                Outcome::Wrong
            } else {
                Outcome::Correct
            }
        }));
    }
    for learner in slipped {
        assert!(readability(ARTICLE, &learner, Model::Calibrated).probability > perfect - 0.05);
        assert!(readability(ARTICLE, &learner, Model::BandShare).probability < 0.1);
    }
}

#[test]
fn several_slips_on_easy_words_do_not_hide_a_large_vocabulary() {
    let slipping = |size| {
        full_test(|rank| match rank {
            100 | 500 | 1300 => Outcome::Wrong,
            _ if rank <= size => Outcome::Correct,
            _ => Outcome::Unknown,
        })
    };
    for size in [8000, 20_000] {
        let found = estimate(&slipping(size)).size;
        assert!(found as usize > size * 4 / 5, "{found} for {size}");
    }
}

#[test]
fn a_learner_of_8500_families_knows_98_percent_of_pride_and_prejudice() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/data/texts/pride-and-prejudice.txt"
    );
    let Ok(novel) = std::fs::read_to_string(path) else {
        // Written past the test harness, which would hide it.
        let notice = b"SKIPPED: Pride and Prejudice is not in ../shared/data\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    };
    let mean = readability(&novel, &Learner::of_size(8500.0), Model::Calibrated)
        .coverage
        .mean;
    assert!((0.98..0.99).contains(&mean), "{mean}");
}

#[test]
fn very_common_words_are_all_but_certain() {
    let words = [
        "the", "of", "and", "is", "which", "will", "would", "people", "because",
    ];
    let patchy = full_test(|rank| {
        if rank % 600 == 300 {
            Outcome::Unknown
        } else {
            Outcome::Correct
        }
    });
    for learner in [Learner::of_size(1000.0), honest(1000), patchy] {
        let chances = probabilities(&words, &learner, Model::Calibrated);
        assert!(chances.iter().all(|&chance| chance > 0.98), "{chances:?}");
    }
}

#[test]
fn a_test_with_no_right_answer_still_leaves_the_commonest_word_likely() {
    let learner = Learner::of_band_scores([0; 20]);
    assert!(estimate(&learner).size < 300);
    assert!(probabilities(&["the"], &learner, Model::Calibrated)[0] > 0.85);
}

#[test]
fn a_learner_probably_knows_nearly_every_family_in_the_first_half_of_their_size() {
    let lexicon = READER.lexicon().unwrap();
    let commonest = |&head: &yomeru::lexicon::WordId| {
        let members = (head.0..lexicon.word_count() as u32).map(yomeru::lexicon::WordId);
        let family = members.take_while(|&word| lexicon.family(word) == head);
        lexicon.headword(
            family
                .max_by(|&a, &b| lexicon.zipf(a).total_cmp(&lexicon.zipf(b)))
                .unwrap(),
        )
    };
    for size in [2000, 4500, 8000] {
        let words: Vec<&str> = lexicon.families()[..size / 2]
            .iter()
            .map(commonest)
            .collect();
        let chances = probabilities(&words, &Learner::of_size(size as f64), Model::Calibrated);
        let doubtful = chances.iter().filter(|&&chance| chance < 0.5).count();
        assert!(doubtful * 100 < words.len() * 3, "{doubtful} at {size}");
    }
}

#[test]
fn a_derived_word_is_harder_than_its_root() {
    let learner = Learner::of_size(1500.0);
    let chances = probabilities(&["able", "inability"], &learner, Model::Calibrated);
    assert!(chances[0] > 0.9 && chances[1] < 0.5, "{chances:?}");
}

#[test]
fn names_and_damaged_words_are_no_test_of_vocabulary_and_rare_words_are() {
    use yomeru::lexicon::{Word, WordKind};
    for model in MODELS {
        let knowledge = READER.knowledge(&Learner::of_size(3000.0), model).unwrap();
        let word = |kind| Word {
            headword: "qzx".into(),
            kind,
        };
        for kind in [WordKind::Free, WordKind::Damaged] {
            let chance = knowledge.chance(&word(kind));
            assert_eq!((chance.known, chance.risk), (1.0, 0.0));
        }
        assert!(knowledge.chance(&word(WordKind::Rare)).known < 0.05);
    }
}

#[test]
fn gaps_among_easy_words_lower_the_chance_of_other_easy_words() {
    let gaps = |rank| rank % 600 == 300;
    let patchy = full_test(|rank| {
        if gaps(rank) {
            Outcome::Unknown
        } else {
            Outcome::Correct
        }
    });
    let even = Learner::of_size(estimate(&patchy).size.into());
    let [patchy, even] = [patchy, even].map(|learner| estimate(&learner).bands[2].known);
    assert!(
        (0.5..0.85).contains(&patchy) && even > 0.9,
        "{patchy} {even}"
    );
}

/// Every figure that a learner is shown.
fn figures(learner: &Learner, words: &[String]) -> Vec<f64> {
    let estimate = estimate(learner);
    let mut figures = Vec::from([estimate.size, estimate.low, estimate.high].map(f64::from));
    figures.extend(estimate.bands.iter().map(|band| band.known));
    for model in MODELS {
        let analysis = readability(ARTICLE, learner, model);
        figures.extend([analysis.probability, analysis.coverage.mean]);
        figures.extend(probabilities(words, learner, model));
    }
    figures
}

fn assert_no_figure_falls(before: &Learner, after: &Learner, words: &[String]) {
    for (at, (was, now)) in figures(before, words)
        .into_iter()
        .zip(figures(after, words))
        .enumerate()
    {
        assert!(
            now >= was - 1e-9,
            "figure {at} fell from {was} to {now}: {before:?} {after:?}"
        );
    }
}

#[test]
fn a_better_answer_never_lowers_any_figure() {
    let (mut random, words) = (Rng::with_seed(1), spread_of_words());
    for _ in 0..200 {
        let before = random_learner(&mut random);
        let mut after = before.clone();
        let answers = after.answers.as_mut().unwrap();
        if let Some(answer) = answers
            .iter_mut()
            .find(|answer| answer.result != Outcome::Correct)
        {
            answer.result = if random.bool() {
                Outcome::Correct
            } else {
                Outcome::Unknown
            };
        }
        assert_no_figure_falls(&before, &after, &words);
    }
}

#[test]
fn a_higher_score_or_size_never_lowers_any_figure() {
    let (mut random, words) = (Rng::with_seed(2), spread_of_words());
    let (mut scores, mut size) = ([0; 20], 0.0_f64);
    for _ in 0..100 {
        let (before, smaller) = (Learner::of_band_scores(scores), Learner::of_size(size));
        let open: Vec<usize> = (0..20).filter(|&band| scores[band] < 5).collect();
        scores[open[random.usize(..open.len()).min(random.usize(..open.len()))]] += 1;
        size = (size * 1.07 + 10.0).min(25_000.0);
        assert_no_figure_falls(&before, &Learner::of_band_scores(scores), &words);
        assert_no_figure_falls(&smaller, &Learner::of_size(size), &words);
    }
}

#[test]
fn known_and_unknown_fix_a_word_in_any_form_and_leave_the_rest_alone() {
    let fixed = [
        "ravine", "Ravines", "quokkas", "bank", "BANKS", "zorbing", "colour",
    ];
    let others = ["banker", "river", "gorge"];
    for (plain, model) in each_kind()
        .iter()
        .flat_map(|kind| MODELS.map(|model| (kind, model)))
    {
        let learner = Learner {
            known: Some(
                ["RAVINES", "quokka", "bank", "", "42"]
                    .map(String::from)
                    .into(),
            ),
            unknown: Some(["Banks", "Zorbing", "colors"].map(String::from).into()),
            ..plain.clone()
        };
        assert_eq!(
            probabilities(&fixed, &learner, model),
            [1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]
        );
        assert_eq!(
            probabilities(&others, &learner, model),
            probabilities(&others, plain, model)
        );
        assert_eq!(estimate(&learner), estimate(plain));
    }
}

#[test]
fn a_common_word_does_not_fix_the_name_that_is_spelled_like_it() {
    let name_is_known = |unknown: &str| {
        let learner = Learner {
            unknown: Some(vec![unknown.into()]),
            ..Learner::of_size(3000.0)
        };
        let analysis = readability(
            "We all went to the town with Heather today.",
            &learner,
            Model::Calibrated,
        );
        let name = analysis
            .counted
            .words
            .iter()
            .position(|word| word.headword == "Heather");
        analysis.known[name.unwrap()]
    };
    assert_eq!(
        [name_is_known("heather"), name_is_known("Heather")],
        [1.0, 0.0]
    );
}

#[test]
fn cognates_are_easier_only_for_languages_with_a_pack() {
    let chances = |l1: &str| {
        let learner = Learner {
            l1: Some(l1.into()),
            ..Learner::of_size(4000.0)
        };
        probabilities(&["catastrophe", "shudder"], &learner, Model::Calibrated)
    };
    let neutral = chances("");
    assert_eq!(chances("ko"), neutral);
    assert_eq!(chances("DE-at"), chances("de"));
    for language in yomeru::learner::Cognates::LANGUAGES {
        let eased = chances(language);
        assert!(
            eased[0] > neutral[0] + 0.1 && eased[1] < neutral[1],
            "{eased:?} {neutral:?}"
        );
    }
}
