use super::*;

#[test]
fn the_size_is_the_expected_number_of_known_families() {
    let heads: Vec<String> = (1..=25_000).map(head).collect();
    for size in [0.0, 300.0, 4000.0, 8500.0, 20_000.0, 25_000.0] {
        let chances = probabilities(&heads, &Learner::of_size(size), Model::Calibrated);
        let expected: f64 = chances.iter().sum();
        assert!(
            (expected - size).abs() < 10.0 + size / 500.0,
            "{expected} for {size}"
        );
    }
}

#[test]
fn a_better_test_gives_a_larger_size_and_likelier_words() {
    assert!(estimate(&honest(3000)).size < estimate(&honest(8000)).low);
    for model in MODELS {
        let chance = |size| probabilities(&[head(6000)], &honest(size), model)[0];
        assert!(chance(3000) < 0.5 && chance(8000) > 0.5);
    }
}
