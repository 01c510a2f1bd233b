use yomeru::learner::Mark;

use super::*;

fn marked(marks: impl IntoIterator<Item = (usize, bool)>) -> Learner {
    let mark = |(rank, known)| Mark {
        word: head(rank),
        known,
    };
    Learner {
        marks: Some(marks.into_iter().map(mark).collect()),
        ..Learner::of_size(4000.0)
    }
}

#[test]
fn marks_fix_their_words_and_move_the_others() {
    let words = [head(7000), head(5000)];
    let chances = |learner: &Learner| probabilities(&words, learner, Model::Calibrated);
    let (plain, more) = (
        chances(&marked([])),
        chances(&marked((7000..7005).map(|rank| (rank, true)))),
    );
    assert!(more[0] == 1.0 && more[1] > plain[1]);
    assert!(chances(&marked((1500..1505).map(|rank| (rank, false))))[1] < plain[1]);
    assert_eq!(
        probabilities(&words, &marked([(7000, true)]), Model::Cutoff),
        [1.0, 0.0]
    );
}

#[test]
fn marks_of_one_kind_cannot_run_away() {
    let size = |ranks: std::ops::Range<usize>, known| {
        estimate(&marked(ranks.map(|rank| (rank, known)))).size
    };
    assert!((4001..4600).contains(&size(5000..15_000, true)));
    assert!((3400..4000).contains(&size(500..4000, false)));
}

#[test]
fn truthful_marks_on_highlighted_words_leave_a_right_estimate_in_place() {
    let ranks: Vec<usize> = (2000..12_000).collect();
    let words: Vec<String> = ranks.iter().map(|&rank| head(rank)).collect();
    let chances = probabilities(&words, &marked([]), Model::Calibrated);
    let mut random = Rng::with_seed(5);
    let highlighted = ranks.into_iter().zip(chances).filter(|word| word.1 < 0.75);
    let size = estimate(&marked(
        highlighted.map(|(rank, chance)| (rank, random.f64() < chance)),
    ))
    .size;
    assert!(size.abs_diff(4000) < 120, "{size}");
}

#[test]
fn each_mark_moves_the_estimate_only_its_own_way() {
    let (mut random, mut marks) = (Rng::with_seed(6), Vec::new());
    for rank in (1..120).map(|step| step * 67) {
        let before = estimate(&marked(marks.clone())).size;
        let known = random.bool();
        marks.push((rank, known));
        let after = estimate(&marked(marks.clone())).size;
        assert!(if known {
            after >= before
        } else {
            after <= before
        });
    }
}

#[test]
fn the_last_mark_on_a_word_counts_once_and_a_list_overrides_it() {
    assert_eq!(
        estimate(&marked([(9000, false), (9000, true), (9000, true)])),
        estimate(&marked([(9000, true)]))
    );
    let studied = Learner {
        known: Some(vec![head(9000)]),
        ..marked([(9000, false)])
    };
    assert_eq!(
        probabilities(&[head(9000)], &studied, Model::Calibrated),
        [1.0]
    );
}
