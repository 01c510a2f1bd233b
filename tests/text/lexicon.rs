use yomeru::lexicon::{List, WordId, WordKind};

use crate::{check, lexicon, notation};

fn id(form: &str) -> WordId {
    lexicon().find(form).unwrap()
}

#[test]
fn there_are_25_bands_of_1000_families_each_in_order_of_frequency() {
    let lexicon = lexicon();
    assert_eq!(lexicon.families().len(), 25_000);
    for (index, &head) in lexicon.families().iter().enumerate() {
        assert_eq!(lexicon.rank(head), Some(index as u32 + 1));
        assert_eq!(lexicon.list(head), List::Band((index / 1000 + 1) as u8));
    }
    for band in lexicon.families().chunks(1000) {
        assert!(band.is_sorted_by(|&a, &b| lexicon.family_zipf(a) >= lexicon.family_zipf(b)));
    }
    assert_eq!(lexicon.headword(lexicon.families()[0]), "the");
}

#[test]
fn the_four_extra_lists_have_no_rank() {
    let rows = [
        ("london", List::Name),
        ("ouch", List::Marginal),
        ("backyard", List::Compound),
        ("cpu", List::Acronym),
    ];
    for (form, list) in rows {
        assert_eq!(
            (lexicon().list(id(form)), lexicon().rank(id(form))),
            (list, None)
        );
    }
}

#[test]
fn inflections_are_one_word_and_derived_forms_are_others_of_its_family() {
    let lexicon = lexicon();
    let word_and_family = |form: &str| {
        let word = id(form);
        [word, lexicon.family(word)]
            .map(|word| lexicon.headword(word))
            .join(" ")
    };
    let rows = [
        ("girls", "girl girl"),
        ("went", "go go"),
        ("children", "child child"),
        ("were", "be be"),
        ("them", "they they"),
        ("taller", "tall tall"),
        ("stopping", "stop stop"),
        ("teachers", "teacher teach"),
        ("inability", "inability able"),
        ("colorful", "colourful colour"),
        ("rebuilt", "rebuild build"),
        ("criteria", "criterion criterion"),
        ("haven", "haven haven"),
    ];
    check(&rows, word_and_family);
    assert!(lexicon.zipf(id("inability")) < lexicon.zipf(id("able")));
    assert!(lexicon.zipf(id("able")) < lexicon.family_zipf(id("inability")));
}

#[test]
fn a_typed_word_is_read_in_any_form() {
    let typed = |typed: &str| {
        lexicon()
            .word(typed)
            .map_or("none".into(), |word| notation(&word))
    };
    let rows = [
        ("RAVINES", "ravine"),
        (" “Ravine,” ", "ravine"),
        ("Heather", "heather"),
        ("London", "London*"),
        ("Quokkas", "quokka?"),
        ("won’t", "will"),
        ("moss-green", "moss"),
        ("E-mail", "email"),
        ("anti-war", "anti-war+"),
        ("Café", "cafe"),
        ("", "none"),
        ("42!", "none"),
        ("猫", "none"),
    ];
    check(&rows, typed);
}

#[test]
fn every_form_in_a_band_is_listed_and_every_headword_gives_itself() {
    let lexicon = lexicon();
    for id in (0..lexicon.word_count() as u32).map(WordId) {
        for form in lexicon.forms(id) {
            assert_eq!(lexicon.find(form), Some(id));
        }
        let word = lexicon.word(lexicon.headword(id)).unwrap();
        assert!(lexicon.rank(id).is_none() || matches!(word.kind, WordKind::Listed(_)));
        assert_eq!(lexicon.word(&word.headword).as_ref(), Some(&word));
    }
}
