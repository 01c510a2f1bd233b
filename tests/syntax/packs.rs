//! Packs whose checksum holds but whose contents are wrong.

use fastrand::Rng;
use yomeru::pack::{Format, FromPack};
use yomeru::syntax::training::{CLASSES, Entry, Key, Vocabulary, Weights, form_key};
use yomeru::syntax::{Parser, Tag, Tagger};
use yomeru::{Error, Result};

use crate::properties::assert_well_formed;

const PARSER: Format = Format {
    kind: "parser",
    tag: *b"PRSR",
    version: 1,
};
const WORDS: [&str; 5] = ["The", "dog", ",", "it", "ran"];

/// A parser from the columns of its pack.
fn parser(
    gaps: (&[u8], &[u32]),
    row_lengths: &[u8],
    classes: &[u8],
    values: &[u8],
) -> Result<Parser> {
    Parser::from_pack(&PARSER.encode(&(gaps, row_lengths, classes, values)))
}

fn small_weights() -> Weights {
    let row = |key: Key| std::array::from_fn(|class| i8::from(class == key as usize % CLASSES));
    Weights::new(&[3, 70_000, 9_000_000].map(|key| (key, row(key))))
}

/// The pack with one byte of its contents changed, and a checksum to match.
fn damaged(pack: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut contents = miniz_oxide::inflate::decompress_to_vec(&pack[16..]).unwrap();
    let place = rng.usize(..contents.len());
    contents[place] = rng.u8(..);
    let body = miniz_oxide::deflate::compress_to_vec(&contents, 1);
    [
        &pack[..12],
        &adler2::adler32_slice(&body).to_le_bytes(),
        &body,
    ]
    .concat()
}

#[test]
fn the_shipped_packs_fit_their_budgets_and_survive_a_round_trip() {
    let read = |name| {
        std::fs::read(format!(
            "{}/data/packs/{name}.pack",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    };
    let (tagger, parser) = (read("tagger"), read("parser"));
    assert!(tagger.len() <= 600_000 && tagger.len() + parser.len() <= 2_500_000);
    assert!(Tagger::from_pack(&tagger).unwrap().to_pack() == tagger);
    assert!(Tagger::from_pack(&parser).is_err() && Parser::from_pack(&tagger).is_err());
}

#[test]
fn columns_that_disagree_are_refused() {
    assert!(parser((&[1], &[0]), &[1], &[47], &[5]).is_ok());
    for (fault, result) in [
        ("no such class", parser((&[1], &[0]), &[1], &[48], &[5])),
        ("too few weights", parser((&[1], &[0]), &[2], &[0], &[5])),
        (
            "too many weights",
            parser((&[1], &[0]), &[1], &[0], &[5, 5]),
        ),
        ("too few rows", parser((&[1], &[0]), &[], &[], &[])),
        ("half a key", parser((&[1], &[]), &[], &[], &[])),
        (
            "a key out of range",
            parser((&[1], &[u32::MAX]), &[0], &[], &[]),
        ),
    ] {
        assert_eq!(result.err(), Some(PARSER.malformed()), "{fault}");
    }
}

#[test]
fn a_parser_with_no_weights_still_gives_a_tree() {
    let parser = parser((&[], &[]), &[], &[], &[]).unwrap();
    assert_well_formed(&parser.parse(&WORDS, &[Tag::Noun; 5]), WORDS.len());
}

#[test]
fn a_damaged_pack_is_refused_or_works() {
    let entry = Entry {
        usual_tag: 1,
        second_tag: 5,
        uses: 3,
    };
    let tagger = Tagger::new(
        Vocabulary::new(&[(form_key("dog"), entry)]),
        small_weights(),
    )
    .to_pack();
    let parser = Parser::new(small_weights()).to_pack();
    let (mut rng, mut refused) = (Rng::with_seed(4), 0);
    for _ in 0..1000 {
        let used = Tagger::from_pack(&damaged(&tagger, &mut rng)).and_then(|tagger| {
            let tree =
                Parser::from_pack(&damaged(&parser, &mut rng))?.parse(&WORDS, &tagger.tag(&WORDS));
            assert_well_formed(&tree, WORDS.len());
            Ok(())
        });
        assert!(matches!(used, Ok(()) | Err(Error::BadPack { .. })));
        refused += usize::from(used.is_err());
    }
    assert!((1..1000).contains(&refused), "{refused}");
}
