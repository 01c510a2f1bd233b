use crate::check_words;

#[test]
fn a_capital_inside_a_sentence_makes_a_name() {
    check_words(&[
        (
            "Yesterday Mr Thatcher met Heather in Derby. A thatcher cut the heather.",
            "yesterday mr Thatcher* meet Heather* in Derby* a thatcher+ cut the heather",
        ),
        (
            "We saw Zorblat's dog and O'Brien's iPhone.",
            "we see Zorblat* dog and O'brien* Iphone*",
        ),
        (
            "They told Dr. Moss and Mr Will.",
            "they tell dr Moss* and mr Will*",
        ),
        ("Yes, Heather.", "yes Heather*"),
        ("By Oksana Kowalczyk", "by Oksana* Kowalczyk*"),
        ("we met in london", "we meet in london*"),
    ]);
}

#[test]
fn a_name_is_known_where_any_word_would_have_a_capital() {
    check_words(&[
        (
            "Heather is here. I like Heather.",
            "Heather* be here i like Heather*",
        ),
        (
            "Heather smiled. Heather was glad.",
            "Heather* smile Heather* be glad",
        ),
        ("Heather Smith is here.", "Heather* Smith* be here"),
        (
            "Zorblat was tired. Zorblat slept.",
            "Zorblat* be tire Zorblat* sleep",
        ),
        ("Zorblat bought a car.", "Zorblat* buy a car"),
        ("Elizabeth is here.", "Elizabeth* be here"),
        (
            "ZORBLAT WINS\n\nWe met Zorblat.",
            "Zorblat* win we meet Zorblat*",
        ),
    ]);
}

#[test]
fn a_rare_word_stays_rare_at_a_start_in_a_title_or_in_capitals() {
    check_words(&[
        (
            "Ravines are deep. Heather grows there.",
            "ravine be deep heather grow there",
        ),
        (
            "Petrichor filled the air. Quokka numbers fell.",
            "petrichor? fill the air quokka? number fall",
        ),
        (
            "Quokkas are small. Zorbing is fun.",
            "quokka? be small zorbing? be fun",
        ),
        (
            "Sesquipedalian prose is dull.",
            "sesquipedalian? prose be dull",
        ),
        (
            "Quokka is the word. I saw a quokka.",
            "quokka? be the word i see a quokka?",
        ),
        (
            "He said, \"Ravines are deep.\" Note: Moss is soft.",
            "he say ravine be deep note moss be soft",
        ),
        (
            "Man Falls into Deep Ravine\nHe is safe.",
            "man fall into deep ravine he be safe",
        ),
        ("The Quokka and the Ravine", "the quokka? and the ravine"),
        (
            "QUOKKA FOUND IN RAVINE NEAR LONDON",
            "quokka? find in ravine near LONDON*",
        ),
        (
            "It was a RAVINE, not a QUOKKA.",
            "it be a ravine not a quokka?",
        ),
        (
            "We read “The Perilous Ravine” today.",
            "we read the perilous ravine today",
        ),
        (
            "Bring these:\n• Tarpaulin\n2. Trowel",
            "bring this tarpaulin trowel",
        ),
    ]);
}

#[test]
fn days_titles_and_the_like_are_vocabulary() {
    check_words(&[(
        "On Monday in January I met the Archbishop at Halloween.",
        "on monday in january i meet the archbishop at halloween",
    )]);
}

#[test]
fn acronyms_initials_and_exclamations_are_known() {
    check_words(&[
        (
            "The UN and ZQRA met in the U.S. at 9 a.m.",
            "the UN* and ZQRA* meet in the U.S.* at a.m.*",
        ),
        ("Wow, hmm, sooo good.", "wow* hmm* sooo* good"),
    ]);
}

#[test]
fn a_wrapped_line_does_not_hide_a_name() {
    check_words(&[(
        "It was late when we all got back and\r\nfound a long letter on the table from\r\nHeather in town.",
        "it be late when we all get back and find a long letter on the table from Heather* in town",
    )]);
}
