use yomeru::lexicon::WordKind;

use crate::{check, check_words, count, lexicon};

#[test]
fn a_contraction_is_one_word_carried_by_its_first_part() {
    check_words(&[
        (
            "We'll see if she's ready; I can't wait.",
            "we see if she ready i can wait",
        ),
        (
            "They haven't called and we don't know why the harbour is a haven.",
            "they have call and we do know why the harbor be a haven",
        ),
        ("You shouldn't've paid.", "you should pay"),
        (
            "I won't go and I shan't ask who won.",
            "i will go and i shall ask who win",
        ),
        (
            "They were ill, so the shed and the well stayed shut.",
            "they be ill so the shed and the well stay shut",
        ),
        (
            "It ain't so, and I'd don a hat.",
            "it be so and i don a hat",
        ),
        ("DON'T GO, LET'S TALK", "do go let talk"),
        ("i dont think theyre walkin", "i do think they walk"),
        (
            "'Tis five o'clock, ma'am, and he ne'er lov'd it.",
            "be five oclock madam and he never love it",
        ),
    ]);
}

#[test]
fn every_kind_of_apostrophe_is_the_same() {
    for apostrophe in "'’‘´`ʼ′＇\u{92}\u{fffd}".chars() {
        let text = format!("I don{apostrophe}t think it{apostrophe}s far.");
        check_words(&[(&text, "i do think it far")]);
    }
}

#[test]
fn quotation_marks_and_punctuation_are_not_words() {
    check_words(&[
        (
            "'It's the girls' turn,' said Tom. 'Go home'",
            "it the girl turn say Tom* go home",
        ),
        ("She said, 'I like it.'", "she say i like it"),
        ("Well ... maybe * * * not.", "well maybe not"),
        (
            "It rained—hard—all day–and night.",
            "it rain hard all day and night",
        ),
        (
            "It was _very_ cold--and/or **wet** ― no − dry",
            "it be very cold and or wet no dry",
        ),
        ("It ended.Then it began", "it end then it begin"),
    ]);
}

#[test]
fn the_parts_of_a_hyphenated_compound_are_rated_separately() {
    check_words(&[
        (
            "A well-lit, child-friendly room.",
            "a well light child friendly room",
        ),
        ("He wore a moss-green cloak.", "he wear a moss green cloak"),
        (
            "a ten‐year‑old mother-in-law",
            "a ten year old mother in law",
        ),
        (
            "a 10-year-old on day-to-day work",
            "a year old on day to day work",
        ),
    ]);
}

#[test]
fn a_hyphen_inside_one_word_does_not_split_it() {
    check_words(&[
        (
            "We co-operate by e-mail to-day.",
            "we cooperate by email today",
        ),
        (
            "the anti-war ex-smokers re-examined it",
            "the anti-war+ ex-smoker+ re-examine+ it",
        ),
    ]);
}

#[test]
fn a_word_broken_at_a_line_end_is_joined_if_it_is_one_word() {
    check_words(&[
        (
            "The results were surpris-\ningly clear and the argu- ment held, in pre- and post-war years.",
            "the result be surprisingly clear and the argument hold in pre and post war year",
        ),
        (
            "a long-\nterm plan for the neigh-\nbours",
            "a long term plan for the neighbour",
        ),
        (
            "some-\r\n  thing on the car-\r\npet",
            "something on the carpet",
        ),
        (
            "the govern\u{ad}\nment's quok-\nkas",
            "the government quokka?",
        ),
        (
            "a well-\nknown two- or three-\nday trip",
            "a well know two or three day trip",
        ),
        ("THE GOVERN-\nMENT FELL", "the government fall"),
    ]);
}

#[test]
fn letters_are_read_in_any_dress() {
    check_words(&[
        ("The gov\u{ad}ern\u{ad}ment met.", "the government meet"),
        (
            "The oﬃce ﬂoor was ﬁnally clean.",
            "the office floor be finally clean",
        ),
        (
            "The ﬁ rst day was diffi cult.",
            "the first day be difficult",
        ),
        (
            "A naïve guest left the cafe\u{301} and the café.",
            "a naive guest left the cafe and the cafe",
        ),
        (
            "\u{feff}Ｔｈｅ　ｒａｖｉｎｅ ｉｓｎ＇ｔ 𝐝𝐞𝐞𝐩．",
            "the ravine be deep",
        ),
        (
            "the\u{a0}ra\u{200b}vine\u{200e} was\u{200b}deep",
            "the ravine be deep",
        ),
        ("an encyclopædia", "a encyclopedia"),
    ]);
}

#[test]
fn a_broken_paste_is_mended_or_flagged() {
    check_words(&[
        (
            "It is dicult to dene the eect.",
            "it be dicult! to dene! the eect!",
        ),
        ("the rst sucient benet", "the rst! sucient! benet!"),
        (
            "W inter came early.\n\nA way out was found.",
            "winter come early a way out be find",
        ),
        (
            "T he end.\n\nA fter that.\n\nB and C left.",
            "the end after that b* and c* left",
        ),
        ("They walked homeNight fell", "they walk home night fall"),
        ("we recieve most ofthe mail", "we recieve! most ofthe! mail"),
    ]);
}

#[test]
fn numbers_addresses_notes_and_other_scripts_are_not_counted() {
    check_words(&[
        (
            "It cost $1,000.50 on the 3rd, in the 1990's, at 5pm.",
            "it cost on the in the at",
        ),
        (
            "See https://example.org/ravine?q=x, www.zorb.net or zorb@mail.example today.",
            "see or today",
        ),
        (
            "Ask @zorbfan about #zorbing and report.pdf",
            "ask about and",
        ),
        (
            "The ravine[12] was deep,³ wide.4 and long5 [citation needed].",
            "the ravine be deep wide and long",
        ),
        (
            "The word 峡谷 or ущелье means a ravine.",
            "the word or mean a ravine",
        ),
        ("an mp3 about H2O", "a about"),
    ]);
}

#[test]
fn british_and_american_spellings_are_one_word() {
    for pair in [
        "colour color",
        "organise organize",
        "centres centers",
        "travelled traveled",
        "foetus fetus",
        "grey gray",
        "programme program",
        "defence defense",
        "analysed analyzed",
        "calibre caliber",
        "sceptical skeptical",
    ] {
        assert_eq!(count(pair).counts, [2], "{pair}");
    }
}

#[test]
fn an_unlisted_word_is_as_hard_as_its_hardest_part() {
    let parts = |typed: &str| match lexicon().word(typed).unwrap().kind {
        WordKind::Built { root, affixes } => format!("{} {affixes}", lexicon().headword(root)),
        other => format!("{other:?}"),
    };
    let rows = [
        ("driverless", "driver 1"),
        ("unfriended", "friend 1"),
        ("ungraspable", "grasp 2"),
        ("ravinelike", "ravine 1"),
        ("mossiness", "mossy 1"),
        ("whaleboats", "whale 0"),
        ("backyard", "yard 0"),
        ("fisherman", "fish 0"),
        ("quokka", "Rare"),
        ("zorbing", "Rare"),
        ("spermaceti", "Rare"),
    ];
    check(&rows, parts);
}

#[test]
fn each_occurrence_counts_and_each_word_is_listed_once() {
    let counted = count("The quokka saw a quokka near the quokkas.");
    assert_eq!(
        (counted.token_count, counted.counts),
        (8, vec![2, 3, 1, 1, 1])
    );
}

#[test]
fn spans_point_into_the_untouched_text() {
    let spans = |text: &str| {
        let (units, spans): (Vec<u16>, _) = (text.encode_utf16().collect(), count(text).spans);
        let cut = |(&start, &end): (&u32, &u32)| {
            String::from_utf16(&units[start as usize..end as usize]).unwrap()
        };
        spans
            .start
            .iter()
            .zip(&spans.end)
            .map(cut)
            .collect::<Vec<_>>()
            .join("|")
    };
    let rows = [
        ("😀😀 The ravine was deep.", "The|ravine|was|deep"),
        ("‘She doesn’t,’ he said", "She|doesn’t|he|said"),
        (
            "the gov\u{ad}ern\u{ad}ment oﬃce cafe\u{301}",
            "the|gov\u{ad}ern\u{ad}ment|oﬃce|cafe\u{301}",
        ),
        ("a moss-green argu-\r\nment", "a|moss|green|argu-\r\nment"),
        ("𝐚 ravine[1]", "𝐚|ravine"),
    ];
    check(&rows, spans);
}

#[test]
fn paragraphs_start_at_their_first_word() {
    assert_eq!(
        count("One two.\n\n* * *\n\n“Three four.”\nFive.").paragraphs,
        [0, 2, 4]
    );
}
