use super::*;

#[test]
fn the_size_is_the_expected_number_of_known_families() {
    let heads: Vec<String> = (1..=25_000).map(head).collect();
    let mut learners = Vec::from([0.0, 300.0, 8500.0, 25_000.0].map(Learner::of_size));
    learners.push(Learner {
        l1: Some("es".into()),
        ..Learner::of_size(4321.0)
    });
    learners.extend([honest(3000), Learner::of_band_scores([3; 20])]);
    for learner in learners {
        let expected: f64 = probabilities(&heads, &learner, Model::Calibrated)
            .iter()
            .sum();
        let size = f64::from(estimate(&learner).size);
        assert_eq!(learner.vocabulary_size.unwrap_or(size), size);
        assert!(
            (expected - size).abs() < 6.0 + size / 1000.0,
            "{expected} for {size}"
        );
    }
}

#[test]
fn guessing_the_rest_does_not_inflate_the_size() {
    let mut random = Rng::with_seed(3);
    let mut guesser = || {
        let is_right = |rank, random: &mut Rng| rank <= 3000 || random.u8(..4) == 0;
        full_test(|rank| {
            if is_right(rank, &mut random) {
                Outcome::Correct
            } else {
                Outcome::Wrong
            }
        })
    };
    let mean = (0..100).map(|_| estimate(&guesser()).size).sum::<u32>() / 100;
    assert!((2700..3500).contains(&mean), "{mean}");
    let scores = (0..20).map(|band| {
        if band < 3 {
            5
        } else {
            1 + u8::from(band % 4 == 0)
        }
    });
    assert!((2500..3800).contains(&estimate(&Learner::of_band_scores(scores)).size));
}

#[test]
fn the_range_holds_the_size_and_is_wider_for_fewer_answers() {
    let (full, mut short) = (honest(5000), honest(5000));
    short.answers = short
        .answers
        .map(|answers| answers.into_iter().step_by(12).collect());
    let [full, short] = [full, short].map(|learner| {
        (
            estimate(&learner),
            (READER.knowledge(&learner, Model::Calibrated).unwrap()).spread(),
        )
    });
    assert!(full.0.low < 5000 && 5000 < full.0.high);
    assert!(short.0.high - short.0.low > full.0.high - full.0.low);
    assert!(short.1 > full.1);
}

#[test]
fn the_bands_show_the_answers_beside_the_expected_share() {
    let bands = estimate(&honest(2400)).bands;
    let rows: Vec<_> = bands
        .iter()
        .map(|band| (band.band, band.correct, band.asked))
        .collect();
    assert_eq!(
        (rows.len(), &rows[1..4]),
        (20, &[(2, 5, 5), (3, 2, 5), (4, 0, 5)][..])
    );
    assert!(bands[0].known > 0.9 && bands[19].known < 0.02);
}

#[test]
fn order_and_repeats_of_answers_change_nothing() {
    let mut random = Rng::with_seed(4);
    let learner = random_learner(&mut random);
    let mut answers = learner.answers.clone().unwrap();
    let shouted = |answer: &Answer| Answer {
        word: answer.word.to_uppercase(),
        ..*answer
    };
    let better = |answer: &Answer| Answer {
        result: Outcome::Correct,
        ..answer.clone()
    };
    let repeats: Vec<Answer> = answers
        .iter()
        .flat_map(|answer| [shouted(answer), better(answer)])
        .collect();
    answers.extend(repeats);
    random.shuffle(&mut answers);
    assert_eq!(estimate(&Learner::of_answers(answers)), estimate(&learner));
}

#[test]
fn extreme_and_contrary_answers_still_give_a_range_and_probabilities() {
    let every_word = |result: fn(usize) -> bool| {
        let result = |rank| {
            if result(rank) {
                Outcome::Correct
            } else {
                Outcome::Wrong
            }
        };
        Learner::of_answers(
            (1..=25_000)
                .map(|rank| Answer {
                    word: head(rank),
                    result: result(rank),
                })
                .collect(),
        )
    };
    let sizes = [|_| false, |rank| rank > 6000, |rank| rank < 6000, |_| true].map(
        |result: fn(usize) -> bool| {
            let learner = every_word(result);
            let (estimate, chances) = (
                estimate(&learner),
                probabilities(&spread_of_words(), &learner, Model::Calibrated),
            );
            assert!(
                estimate.low <= estimate.size
                    && estimate.size <= estimate.high
                    && estimate.high <= 25_000
            );
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
            estimate.size
        },
    );
    assert!(
        sizes[0] < 50 && (4000..8000).contains(&sizes[2]) && sizes[3] > 24_900,
        "{sizes:?}"
    );
}
