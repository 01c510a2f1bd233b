//! What must hold for every word and any text. Examples are in `library/meanings.test.js`.

mod common;

use common::READER;
use yomeru::dictionary::{Entry, LANGUAGES, Span};

fn entries(l1: Option<&str>, count: usize) -> Vec<Entry> {
    let lexicon = READER.lexicon().unwrap();
    let heads = lexicon.families()[..count].iter();
    heads
        .map(|&head| READER.look_up(lexicon.headword(head), l1).unwrap())
        .collect()
}

#[test]
fn nearly_every_common_word_has_a_definition_and_a_pronunciation() {
    let entries = entries(None, 10_000);
    let complete = entries
        .iter()
        .filter(|it| it.ipa.is_some() && !it.definitions.is_empty());
    assert!(complete.count() > 9_800);
    assert!(
        entries
            .iter()
            .flat_map(|it| &it.definitions)
            .all(|it| !it.text.is_empty())
    );
}

#[test]
fn translations_are_short_and_hold_no_markup_or_romanisation() {
    for language in LANGUAGES {
        let is_latin = ["de", "es", "fr", "it", "pt", "tr"].contains(&language);
        let entries = entries(Some(language), 5_000);
        let translations: Vec<_> = entries.iter().flat_map(|it| &it.translations).collect();
        assert!(translations.len() > 5_000, "{language}");
        for translation in translations {
            let is_clutter = |it: char| {
                "{}[]()<>/《》〈〉『』,;:=+".contains(it)
                    || it.is_ascii_digit()
                    || !is_latin && it.is_ascii_alphabetic()
            };
            assert!(
                !translation.contains(is_clutter),
                "{language}: {translation}"
            );
            assert!(
                (1..=32).contains(&translation.chars().count()),
                "{language}: {translation}"
            );
        }
    }
}

#[test]
fn each_dictionary_keeps_to_its_size() {
    for language in LANGUAGES.into_iter().chain(["en"]) {
        let folder = format!(
            "{}/data/packs/dictionary/{language}",
            env!("CARGO_MANIFEST_DIR")
        );
        let files = std::fs::read_dir(folder).unwrap();
        let bytes: u64 = files
            .map(|file| file.unwrap().metadata().unwrap().len())
            .sum();
        assert!(
            bytes
                <= if language == "en" {
                    2_500_000
                } else {
                    1_500_000
                },
            "{language}: {bytes}"
        );
    }
}

#[test]
fn any_span_of_any_text_is_explained_within_its_sentence_or_refused() {
    let pieces: Vec<_> =
        "turned|it|down|in|spite|of|well|-|known|'s|n't|.|“|🦉|é|\u{ad}|\n\n| | | | |7|http://a.b"
            .split('|')
            .collect();
    let (mut random, mut explained) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..3_000 {
        let text: String = (0..random.usize(..14))
            .map(|_| random.choice(&pieces).unwrap().to_owned())
            .collect();
        let length = text.encode_utf16().count() as u32;
        let start = random.u32(..=length);
        let span = Span {
            start,
            end: start + random.u32(..8),
        };
        match READER.explain(&text, span, Some("es")) {
            Ok(found) => {
                explained += 1;
                let holds = |inner: &Span| {
                    found.sentence.start <= inner.start && inner.end <= found.sentence.end
                };
                assert!(
                    holds(&span) && found.sentence.end <= length,
                    "{text:?} {span:?}"
                );
                assert!(
                    found.phrase.iter().flat_map(|it| &it.words).all(holds),
                    "{text:?} {span:?}"
                );
            }
            Err(error) => assert_eq!(error.code(), "bad-argument", "{text:?} {span:?}"),
        }
    }
    assert!(explained > 1_000, "{explained}");
}
