use yomeru::text::{Token, Utf16Cursor, fold, tokens};

use crate::check;

/// The text with `|` before each token that `starts` something, but for the first.
fn divided(text: &str, starts: fn(&Token) -> bool) -> String {
    let mut divided = text.to_owned();
    let cuts: Vec<_> = tokens(text).skip(1).filter(starts).collect();
    cuts.iter()
        .rev()
        .for_each(|token| divided.insert(token.start, '|'));
    divided
}

#[track_caller]
fn check_divisions(expected: &[&str], starts: fn(&Token) -> bool) {
    let rows: Vec<_> = expected.iter().map(|&text| (text, text)).collect();
    check(&rows, |text| divided(&text.replace('|', ""), starts));
}

#[test]
fn tokens_have_kinds() {
    let describe = |text: &str| {
        let described = tokens(text).map(|token| format!("{:?}:{}", token.kind, token.text(text)));
        described.collect::<Vec<_>>().join(" ")
    };
    let rows = [
        (
            "'don't well-lit'",
            "Punctuation:' Word:don't Word:well-lit Punctuation:'",
        ),
        ("e.g. U.S...", "Word:e.g. Word:U.S. Punctuation:.."),
        (
            "1,000.5, 3rd B2B",
            "Number:1,000.5 Punctuation:, Number:3rd Number:B2B",
        ),
        (
            "(see:http://a.b/c).",
            "Punctuation:( Word:see Punctuation:: Address:http://a.b/c Punctuation:) Punctuation:.",
        ),
        (
            "first.last-x@mail.example",
            "Address:first.last-x@mail.example",
        ),
        (
            "deep[3] 猫です。",
            "Word:deep Note:[3] Foreign:猫です Punctuation:。",
        ),
    ];
    check(&rows, describe);
}

#[test]
fn sentences_end_where_a_reader_would_end_them() {
    let texts = [
        "It rained. |We left! |Why? |Who knows.",
        "Mr. Smith met J. K. Jones at 3.30 in the U.S. today.",
        "\"Go!\" he said. |\"No.\" |She stayed.",
        "Oh! dear me... well, pens etc. and so on.[2] |Next.",
        "i went home. |it was late",
        "A headline\n|The text starts here.",
        "It ran on to the\nNorth Sea.",
    ];
    check_divisions(&texts, |token| token.starts_sentence);
}

#[test]
fn paragraphs_end_at_blank_lines_and_at_lines_that_are_not_wrapped() {
    let texts = [
        "One.\n\n|Two.\r\n \r\n|Three.\u{2029}|Four.",
        "One line.\n|Another line.\r\n|A third.\r|The last.",
        "This paragraph has been wrapped by hand at\r\nabout forty letters, as a mail program does.\r\nIt goes on after a full line and then it\r\nstops.\r\n|A new one starts here.",
        "The first line of this one ends a sentence.\nThe second is wrapped, which shows that the\nfirst was too.",
    ];
    check_divisions(&texts, |token| token.starts_paragraph);
}

#[test]
fn folding_leaves_plain_small_letters() {
    let folded = |text: &str| {
        let mut folded = String::new();
        fold(text, &mut folded);
        folded
    };
    let rows = [
        ("Naïve CAFE\u{301}", "naive cafe"),
        ("Œuvre ﬂow Straße", "oeuvre flow strasse"),
        ("Ｄｏｎ´ｔ re‑do", "don't re-do"),
        ("Łódź 猫", "lodz 猫"),
    ];
    check(&rows, folded);
}

#[test]
fn the_cursor_gives_utf16_offsets_in_any_order() {
    let text = "plain text, é猫😀 and a longer run of plain text ".repeat(20);
    let boundaries: Vec<usize> = text
        .char_indices()
        .map(|(byte, _)| byte)
        .chain([text.len()])
        .collect();
    let mut shuffled = boundaries.clone();
    fastrand::Rng::with_seed(1).shuffle(&mut shuffled);
    let mut cursor = Utf16Cursor::new(&text);
    for byte in boundaries.into_iter().chain(shuffled) {
        assert_eq!(
            cursor.offset(byte) as usize,
            text[..byte].encode_utf16().count()
        );
    }
}
