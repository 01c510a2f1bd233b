use std::path::PathBuf;

use yomeru::nli::Model;
use yomeru::nli::training::Kind;
use yomeru::pack::FromPack;

use crate::commands;
use crate::corpus::{self, Document};
use crate::example::{analyse, filter_by_length, split};
use crate::fit::Fitted;
use crate::metrics::Results;
use crate::prior;
use crate::recipe::{Recipe, parse_kinds, parse_length_filter};
use crate::shipped::cognates::blends;
use crate::solver::{Linear, Loss, solve};
use crate::transfer::Transfer;

fn toy_corpus() -> PathBuf {
    yomeru_tools::data_folder().join("../tests/fixtures/essays/own-corpus.jsonl")
}

fn assert_close(found: &[f32], expected: &[f32]) {
    let gaps = found
        .iter()
        .zip(expected)
        .map(|(found, expected)| (found - expected).abs());
    assert!(
        found.len() == expected.len() && gaps.fold(0.0, f32::max) < 1e-3,
        "{found:?}"
    );
}

#[test]
fn the_svm_finds_the_weights_that_liblinear_does() {
    let (classes, rows): (Vec<usize>, Vec<_>) = [
        (0, vec![(0, 1.0), (1, 0.5)]),
        (0, vec![(0, 0.8), (2, 0.2)]),
        (0, vec![(0, 4.0)]),
        (1, vec![(1, 1.0), (2, 0.3)]),
        (1, vec![(0, 0.4), (1, 0.9)]),
        (1, vec![(2, 0.7)]),
        (2, vec![(2, 1.0)]),
        (2, vec![(1, 0.2), (2, 1.5)]),
    ]
    .into_iter()
    .unzip();
    let signs = |&own: &usize| {
        (0..3)
            .map(|class| if class == own { 1.0 } else { -1.0 })
            .collect()
    };
    let targets: Vec<Vec<f32>> = classes.iter().map(signs).collect();
    let linear = solve(&rows, &targets, 3, Loss::SquaredHinge, 2.0);
    // From LIBLINEAR 2.3.0: liblinear-train -s 1 -B 1 -c 2 -e 0.0000001
    let weights = [
        1.5005, -1.4927, -0.293, -0.8958, 0.6852, -0.3264, -0.5835, -0.9538, 1.1943,
    ];
    assert_close(&linear.weights, &weights);
    assert_close(&linear.biases, &[-0.3692, 0.5561, -0.9129]);
}

#[test]
fn ridge_matches_its_closed_form_for_any_number_of_outputs() {
    // With rows 1 and -1 and C = 1, the weight for targets t and -t is 0.8t.
    let targets =
        [1.0, -1.0].map(|sign| (0..20).map(|t| sign * t as f32 / 10.0).collect::<Vec<_>>());
    let linear = solve(
        &[vec![(0, 1.0)], vec![(0, -1.0)]],
        &targets,
        1,
        Loss::Squared,
        1.0,
    );
    assert_close(
        &linear.weights,
        &Vec::from_iter(targets[0].iter().map(|t| 0.8 * t)),
    );
}

#[test]
fn the_length_filter_measures_from_each_language_s_own_mean() {
    let lengths = [
        ("de", 2),
        ("de", 10),
        ("de", 10),
        ("de", 10),
        ("de", 18),
        ("ja", 90),
        ("ja", 90),
    ];
    let documents = lengths.map(|(l1, words)| Document::new(&"word ".repeat(words), l1, ""));
    let examples = analyse(documents.into(), &[]).unwrap();
    let kept = |bounds| {
        let kept = filter_by_length(&Vec::from_iter(&examples), bounds);
        Vec::from_iter(kept.iter().map(|example| example.essay.word_count()))
    };
    assert_eq!(kept([1.0, 2.0]), [10, 10, 10, 18, 90, 90]);
    assert_eq!(kept([2.0, 1.0]), [2, 10, 10, 10, 90, 90]);
}

#[test]
fn a_pruned_and_quantised_pack_learns_held_out_essays_with_every_kind_of_feature() {
    let kinds = parse_kinds("words:1-4, characters:3, upper-phrases, lexical-rules").unwrap();
    let mut documents = corpus::read(&toy_corpus()).unwrap();
    corpus::prepare(&mut documents).unwrap();
    let examples = analyse(documents, &kinds).unwrap();
    let (training, test) = split(&examples);
    for kind in kinds {
        let recipe = Recipe {
            keep: Some(12),
            ..Recipe::paper().with_kinds(&[kind])
        };
        let parameters = Fitted::new(&training, &recipe).unwrap().quantised();
        assert_eq!(parameters.blocks[0].idf.len(), 12);
        let model = Model::from_pack(&parameters.to_pack()).unwrap();
        assert_eq!(Results::of(&model, &test).accuracy(), 1.0, "{kind:?}");
    }
}

#[test]
fn training_gives_the_same_pack_twice_and_replaces_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("model.pack");
    let train = || commands::train(&toy_corpus(), &out, &Recipe::paper());
    let packs = [(); 2].map(|()| train().map(|()| std::fs::read(&out).unwrap()).unwrap());
    assert_eq!(packs[0], packs[1]);
    let model = Model::from_pack(&packs[0]).unwrap();
    assert_eq!(model.kinds(), Recipe::paper().kinds);
    assert!(
        model.parameters().calibration.confident_from > 1.0,
        "too few essays to be confident"
    );

    std::fs::write(&out, "my essays").unwrap();
    assert!(train().unwrap_err().to_string().contains("is not a pack"));
    assert_eq!(std::fs::read(&out).unwrap(), b"my essays");
}

#[test]
fn recall_weighs_languages_alike_and_gives_no_credit_for_a_tie() {
    let documents = [("a", "de"), ("a", "de"), ("a", "de"), ("a b", "ja")];
    let examples = analyse(
        documents
            .map(|(text, l1)| Document::new(text, l1, ""))
            .into(),
        &[],
    )
    .unwrap();
    let languages = ["de".into(), "ja".into()];
    let scores = |example: &crate::example::Example| vec![2.0, example.essay.word_count() as f32];
    let results = Results::new(&languages, &Vec::from_iter(&examples), scores);
    assert_eq!(
        [
            results.accuracy(),
            results.mean_recall(1),
            results.mean_recall(2)
        ],
        [0.75, 0.5, 1.0]
    );
}

#[test]
fn bad_options_are_refused() {
    assert_eq!(parse_kinds("tags:2").unwrap(), [Kind::Tags(2, 2)]);
    for list in ["words", "words:3-1", "characters:1-99", "tags:x", ""] {
        assert!(parse_kinds(list).is_err(), "{list}");
    }
    for bounds in ["3", "0,3", "NaN,3"] {
        assert!(parse_length_filter(bounds).is_err(), "{bounds}");
    }
}

#[test]
fn transfer_tables_expand_classes_and_centre_strengths() {
    let transfer = Transfer::parse("@of = of|from\n# A note\nes3 ja-1: ~depend @of").unwrap();
    assert_eq!(transfer.patterns(), ["~depend of|from"]);
    assert_eq!(
        transfer.strengths(&["es".into(), "ja".into()]),
        [[2.0, -2.0]]
    );
}

#[test]
fn a_pattern_that_could_never_match_is_refused() {
    for pattern in ["@nothing", "<nothing>", "NOUN", "part-time"] {
        assert!(
            Transfer::parse(&format!("es3: {pattern}")).is_err(),
            "{pattern}"
        );
    }
    let shipped = Transfer::read(&yomeru_tools::data_folder().join("transfer")).unwrap();
    assert!(shipped.patterns().len() > 1000);
}

#[test]
fn removing_genre_weakens_only_the_patterns_that_vary_with_the_prompt() {
    let mut table = Linear {
        weights: vec![3.0, 3.0],
        biases: vec![0.0],
    };
    prior::remove_genre(&mut table, &[vec![(0, 1.0)], vec![(0, -1.0)]]);
    assert!(
        table.weights[0] < 0.5 && table.weights[1] == 3.0,
        "{:?}",
        table.weights
    );
}

#[test]
fn a_cognate_lends_one_difference_at_a_time() {
    assert_eq!(blends("different", "diferente"), ["diferent", "differente"]);
    assert_eq!(blends("example", "exemple"), ["exemple"]);
    assert!(blends("window", "ventana").is_empty());
}
