use std::path::Path;

use tempfile::TempDir;

use crate::corpus::{self, Document};

fn folder(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    root
}

/// Each essay's language, set and text, or the error.
fn summary(path: &Path) -> String {
    let line = |essay: &Document| {
        let set = if essay.is_test { "test" } else { "train" };
        format!("{} {set} {}", essay.l1, essay.text)
    };
    match corpus::read(path) {
        Ok(documents) => documents.iter().map(line).collect::<Vec<_>>().join("; "),
        Err(error) => format!("{error:#}"),
    }
}

fn jsonl(text: &str) -> String {
    summary(
        &folder(&[("essays.jsonl", text)])
            .path()
            .join("essays.jsonl"),
    )
}

#[test]
fn jsonl_is_read_as_windows_saves_it() {
    let text = "\u{feff}{\"text\": \"One\", \"l1\": \" JA\", \"writer\": 7}\r\n\r\n\
        {\"text\": \"Two\", \"l1\": \"French\", \"split\": \"Test\", \"writer\": null}\r\n";
    assert_eq!(jsonl(text), "ja train One; fr test Two");
}

#[test]
fn faults_in_jsonl_are_named() {
    for (text, cause) in [
        ("", "holds no essays"),
        ("{\"text\": \"One\"}", "missing field `l1` at line 1"),
        ("{\"text\": \"One\", \"l1\": \"\"}", "essay 1: l1 is empty"),
        (
            "{\"text\": \"One\", \"l1\": \"ja\", \"split\": \"tset\"}",
            "found \"tset\"",
        ),
    ] {
        assert!(jsonl(text).contains(cause), "{}", jsonl(text));
    }
}

#[test]
fn a_folder_names_its_essays_language() {
    let files = [
        ("Japanese/a.txt", "One"),
        ("de/b.TXT", "Two"),
        ("de/.DS_Store", ""),
        ("README", ""),
    ];
    assert_eq!(summary(folder(&files).path()), "ja train One; de train Two");
}

#[test]
fn an_essay_in_another_format_is_not_passed_over() {
    let root = folder(&[("de/a.txt", "One"), ("de/b.docx", "Two")]);
    assert!(summary(root.path()).contains("b.docx is not a .txt file"));
}

#[test]
fn toefl11_trains_on_its_training_and_development_sets() {
    let index = "\u{feff}Filename,Prompt,Language,Score Level\r\n\
        1.txt,P1,KOR,low\r\n2.txt,P2,ZHO,high\r\n,,,\r\n3.txt,P1,TEL,medium\r\n";
    let root = folder(&[
        ("data/text/index.csv", index),
        ("data/text/index-training.csv", "\u{feff}1.txt,P1,KOR,low\n"),
        ("data/text/index-dev.csv", "2.txt,P2,ZHO,high\n"),
        ("data/text/index-test.csv", "3.txt,P1\n"),
        ("data/text/responses/original/1.txt", "One"),
        ("data/text/responses/original/2.txt", "Two"),
        ("data/text/responses/original/3.txt", "Three"),
    ]);
    for path in [root.path().into(), root.path().join("data/text")] {
        assert_eq!(summary(&path), "ko train One; zh train Two; te test Three");
    }
}

#[test]
fn a_mistyped_toefl11_list_does_not_move_an_essay_to_the_test_set() {
    let root = folder(&[
        ("index.csv", "Filename,Language\n1.txt,KOR"),
        ("index-dev.csv", "1.TXT"),
    ]);
    assert!(summary(root.path()).contains("found \"1.TXT\""));
}

#[test]
fn a_writer_is_never_on_both_sides_of_the_split() {
    let essay = |n: usize| Document::new("", ["de", "ja"][n % 2], &format!("writer {}", n % 20));
    let mut documents: Vec<Document> = (0..60).map(essay).collect();
    corpus::prepare(&mut documents).unwrap();
    let (test, training): (Vec<_>, Vec<_>) = documents.iter().partition(|essay| essay.is_test);
    assert_eq!(test.len(), 12);
    assert!(
        test.iter()
            .all(|held| training.iter().all(|seen| seen.group != held.group))
    );
}

#[test]
fn a_corpus_that_cannot_be_trained_on_is_refused() {
    for (languages, count, cause) in [
        (["de", "en"], 20, "two first languages"),
        (
            ["de", "ja"],
            6,
            "de has 3 essays to train on and 0 to test on",
        ),
        (["de", "Klingon"], 20, "\"klingon\" is not a language code"),
    ] {
        let essay = |n: usize| Document::new("", languages[n % 2], &n.to_string());
        let error = corpus::prepare(&mut Vec::from_iter((0..count).map(essay))).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
