//! The sentences here are model-written, and are in no treebank.

use yomeru::syntax::sentences;

use crate::{READER, parse};

/// Each pair of lines is a sentence's tokens with their tags below them.
#[track_caller]
fn check_tags(snapshot: &str) {
    let lines: Vec<&str> = snapshot
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    for [sentence, expected] in lines.as_chunks().0 {
        let words: Vec<&str> = sentence.split_whitespace().collect();
        let tags = READER.tag(&words).unwrap();
        let tags: Vec<&str> = tags.iter().map(|tag| tag.as_str()).collect();
        assert_eq!(
            tags,
            expected.split_whitespace().collect::<Vec<_>>(),
            "{sentence}"
        );
    }
}

fn tree(text: &str) -> String {
    let words = sentences(text).concat();
    parse(&words).bracketed(&words)
}

#[test]
fn tags_edited_prose() {
    check_tags(
        r#"
        The ferry had already left when we  reached the harbour , so we  walked home .
        DT  NN    VBD RB      VBN  WRB  PRP VBD     DT  NN      , RB PRP VBD    RB   .

        Maria 's  brother does n't want to sell his  two oldest horses .
        NNP   POS NN      VBZ  RB  VB   TO VB   PRP$ CD  JJS    NNS    .

        "  Who gave you the key ? "  she asked ( quietly ) .
        `` WP  VBD  PRP DT  NN  . '' PRP VBD   -LRB- RB -RRB- .
        "#,
    );
}

#[test]
fn context_tells_a_noun_from_a_verb() {
    check_tags(
        "
        Please book a  room and bring the book .
        UH     VB   DT NN   CC  VB    DT  NN   .

        She leaves when the leaves are red .
        PRP VBZ    WRB  DT  NNS    VBP JJ  .
        ",
    );
}

#[test]
fn tags_words_that_it_has_never_seen() {
    check_tags(
        "
        The glorpish trandles were snarfing blithfully in Quarnville .
        DT  JJ       NNS      VBD  VBG      RB         IN NNP        .
        ",
    );
}

#[test]
fn tags_a_learners_typing() {
    check_tags(
        "
        yesterday i   stayed home becouse i   do  nt have computer
        NN        PRP VBD    RB   IN      PRP VBP RB VB   NN

        many studnets think english is  very dificult
        JJ   NNS      VBP   NNP     VBZ RB   JJ
        ",
    );
}

#[test]
fn curly_marks_get_the_tags_of_straight_ones() {
    let tags = |text| READER.tag_text(text).unwrap().tags;
    assert_eq!(
        tags("“It’s Tom’s café,” we said."),
        tags("\"It's Tom's cafe,\" we said.")
    );
}

#[test]
fn parses_clauses_within_clauses() {
    assert_eq!(
        tree("She said that the bus was late."),
        "(ROOT (S (NP (PRP She)) (VP (VBD said) (SBAR (IN that) (S (NP (DT the) (NN bus)) \
         (VP (VBD was) (ADJP (JJ late)))))) (. .)))"
    );
    assert_eq!(
        tree("If it rains, we will stay at the hotel."),
        "(ROOT (S (SBAR (IN If) (S (NP (PRP it)) (VP (VBZ rains)))) (, ,) (NP (PRP we)) \
         (VP (MD will) (VP (VB stay) (PP (IN at) (NP (DT the) (NN hotel))))) (. .)))"
    );
}

#[test]
fn finds_the_sentences_in_a_run_on() {
    assert_eq!(
        tree("i like my school it is very big"),
        "(ROOT (S (NP (PRP i)) (VP (VBP like) (NP (PRP$ my) (NN school)))) \
         (S (NP (PRP it)) (VP (VBZ is) (ADJP (RB very) (JJ big)))))"
    );
}

#[test]
fn punctuation_alone_hangs_from_the_root() {
    assert_eq!(tree(""), "(ROOT)");
    assert_eq!(tree("( )"), "(ROOT (-LRB- -LRB-) (-RRB- -RRB-))");
}
