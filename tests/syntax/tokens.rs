use yomeru::syntax::sentences;

/// Tokens with spaces between them, and sentences with bars.
fn split(text: &str) -> String {
    let sentences = sentences(text).into_iter().map(|sentence| {
        let words: Vec<&str> = sentence.iter().map(|token| token.text).collect();
        words.join(" ")
    });
    sentences.collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(split(text), *expected);
    }
}

#[test]
fn contractions_are_two_words_with_any_apostrophe() {
    check(&[
        ("I don't, can't and won't", "I do n't , ca n't and wo n't"),
        ("She’s sure we’ll go", "She ’s sure we ’ll go"),
        ("I DON'T", "I DO N'T"),
        ("it`s Ana´s", "it `s Ana ´s"),
        ("I 'm here", "I 'm here"),
        ("the girls' bags", "the girls ' bags"),
        ("I shouldn't've", "I should n't 've"),
        ("O'Neill at six o'clock", "O'Neill at six o'clock"),
        ("the letter 's' is", "the letter ' s ' is"),
    ]);
}

#[test]
fn contractions_are_two_words_with_no_apostrophe() {
    check(&[
        ("im sure you dont", "i m sure you do nt"),
        ("We cannot, we're gonna", "We can not , we 're gon na"),
        ("I want a front tent", "I want a front tent"),
    ]);
}

#[test]
fn hyphens_split_words_except_after_a_prefix() {
    check(&[
        ("a well-lit room", "a well - lit room"),
        ("my co-worker's e-mail", "my co-worker 's e-mail"),
        ("her mother-in-law's", "her mother - in - law 's"),
    ]);
}

#[test]
fn a_short_form_keeps_its_stop() {
    check(&[
        ("Mr. Sato left. He ran.", "Mr. Sato left . | He ran ."),
        (
            "pens, ink, etc., and so on",
            "pens , ink , etc. , and so on",
        ),
        ("the U.S. team", "the U.S. team"),
        ("i like it.it is good", "i like it . it is good"),
    ]);
}

#[test]
fn a_run_of_marks_is_one_token() {
    check(&[(
        "What?! No!!! Well... ok :)",
        "What ?! | No !!! | Well ... ok :)",
    )]);
}

#[test]
fn a_blank_text_has_no_sentences() {
    assert!(sentences(" \n\u{feff}").is_empty());
}
