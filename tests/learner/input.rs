use yomeru::learner::Difficulty;
use yomeru::{Packs, Reader};

use super::*;

fn refusal(learner: &Learner) -> String {
    let [first, rest @ ..] =
        MODELS.map(|model| READER.knowledge(learner, model).err().expect("a refusal"));
    assert!(rest.iter().all(|error| *error == first));
    first.to_string()
}

#[test]
fn a_bad_learner_is_refused_with_the_cause() {
    for (json, cause) in [
        ("{}", "give one of answers, bandScores or vocabularySize"),
        (r#"{"vocabularySize": 1, "bandScores": []}"#, "only one of"),
        (r#"{"vocabularySize": -1}"#, "from 0 to 25000"),
        (r#"{"vocabularySize": 25001}"#, "from 0 to 25000"),
        (
            r#"{"vocabularySize": 900, "sizeRange": [1000, 2000]}"#,
            "sizeRange",
        ),
        (
            r#"{"vocabularySize": 900, "curve": [1, 1, 1, 1, 4]}"#,
            "curve",
        ),
        (r#"{"vocabularySize": 900, "curve": []}"#, "curve"),
        (
            r#"{"vocabularySize": 900, "l1": "Japanese"}"#,
            "language code",
        ),
        (r#"{"vocabularySize": 900, "l1": "../de"}"#, "language code"),
        (r#"{"bandScores": [5, 5]}"#, "needs 20 scores, and has 2"),
        (r#"{"answers": []}"#, "answers is empty"),
        (
            r#"{"answers": [{"word": "qzxv", "result": "wrong"}]}"#,
            "\"qzxv\" is not listed",
        ),
        (
            r#"{"answers": [{"word": "", "result": "wrong"}]}"#,
            "\"\" is not listed",
        ),
    ] {
        let refusal = refusal(&from_json(json));
        assert!(refusal.contains(cause), "{json}: {refusal}");
    }
}

#[test]
fn a_number_that_is_no_score_or_size_is_refused() {
    for bad in [f64::NAN, f64::INFINITY, -1.0, 2.5, 6.0] {
        let mut learner = Learner::of_band_scores([5; 20]);
        learner.band_scores.as_mut().unwrap()[6] = bad;
        assert!(refusal(&learner).contains("band 7 must be a whole number from 0 to 5"));
    }
    assert!(refusal(&Learner::of_size(f64::NAN)).contains("vocabularySize"));
}

#[test]
fn a_list_past_the_limit_is_refused() {
    let learner = Learner {
        known: Some(vec![String::new(); 200_001]),
        ..Learner::of_size(1.0)
    };
    assert_eq!(
        refusal(&learner),
        "known is too large: 200001, and the limit is 200000"
    );
}

#[test]
fn any_form_of_a_listed_word_or_compound_can_be_an_answer() {
    let lexicon = READER.lexicon().unwrap();
    let words = (0..lexicon.word_count() as u32).map(yomeru::lexicon::WordId);
    let forms = words
        .filter(|&word| lexicon.rank(word).is_some())
        .flat_map(|word| lexicon.forms(word));
    let answer = |word: &str| Answer {
        word: word.into(),
        result: Outcome::Correct,
    };
    let learner = Learner::of_answers(forms.chain([" Ravines ", "homework"]).map(answer).collect());
    assert!(estimate(&learner).size > 24_000);
}

#[test]
fn a_difficulty_pack_for_another_lexicon_is_refused() {
    let other = Difficulty::encode(&READER.lexicon().unwrap(), &[0; 10]);
    let reader = Reader::new(Packs::new(move |name| match name {
        "difficulty" => Some(other.clone()),
        _ => Some(include_bytes!("../../data/packs/lexicon.pack").into()),
    }));
    let error = reader
        .estimate_vocabulary(&Learner::of_size(1.0))
        .unwrap_err();
    assert!(error.to_string().contains("another lexicon"));
}

#[test]
fn the_difficulty_pack_fits_the_first_load() {
    assert!(include_bytes!("../../data/packs/difficulty.pack").len() <= 25_000);
}
