use fastrand::Rng;
use yomeru::syntax::{Label, Phrase, Tag, Tree, sentences};

use crate::{READER, parse};

const PIECES: &[&str] = &[
    " ", " ", " ", " ", "\n\n", "the", "dog", "is", "that", "of", "and", "ran", "Mr", "I", "dont",
    "n", "t", "s", "re", "'", "’", "`", "\"", "-", "‐", ".", ",", "!", "?", ":", "(", ")", "7",
    "é", "\u{301}", "\u{ad}", "語", "😀", "a@b.com",
];

fn random_text(rng: &mut Rng) -> String {
    (0..rng.usize(..60))
        .map(|_| PIECES[rng.usize(..PIECES.len())])
        .collect()
}

#[track_caller]
pub fn assert_well_formed(tree: &Tree, word_count: usize) {
    let nodes = tree.nodes();
    let root = &nodes[tree.root()];
    assert_eq!(
        (root.label, root.parent, &root.words),
        (Label::Phrase(Phrase::Root), None, &(0..word_count))
    );
    for (index, node) in nodes.iter().enumerate() {
        assert_eq!(matches!(node.label, Label::Word(_)), index < word_count);
        assert_eq!(node.parent.is_none(), index == tree.root());
        let mut covered = node.words.start;
        for &child in tree.children(index) {
            assert!(child < index);
            assert_eq!(
                (nodes[child].parent, nodes[child].words.start),
                (Some(index), covered)
            );
            covered = nodes[child].words.end;
        }
        assert_eq!(covered + usize::from(index < word_count), node.words.end);
    }
}

#[test]
fn tokens_cover_just_what_plain_tokens_do() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let text = random_text(&mut rng);
        let tokens = sentences(&text).concat();
        assert!(
            tokens
                .iter()
                .all(|token| !token.text.is_empty() && token.text == &text[token.start..token.end])
        );
        let covered = tokens.iter().flat_map(|token| token.start..token.end);
        let plain = yomeru::text::tokens(&text).flat_map(|token| token.start..token.end);
        assert!(covered.eq(plain), "{text:?}");
    }
}

#[test]
fn a_whole_text_gets_the_tags_of_its_sentences_at_utf16_offsets() {
    let mut rng = Rng::with_seed(2);
    let tagger = READER.tagger().unwrap();
    for _ in 0..500 {
        let text = random_text(&mut rng);
        let units: Vec<u16> = text.encode_utf16().collect();
        let tagged = READER.tag_text(&text).unwrap();
        let mut index = 0;
        for (sentence, &first) in sentences(&text).iter().zip(&tagged.sentences) {
            assert_eq!(first as usize, index);
            for (token, tag) in sentence.iter().zip(tagger.tag(sentence)) {
                let span = &units[tagged.start[index] as usize..tagged.end[index] as usize];
                assert_eq!(
                    (
                        String::from_utf16(span).unwrap().as_str(),
                        tagged.tags[index]
                    ),
                    (token.text, tag)
                );
                index += 1;
            }
        }
        assert_eq!(index, tagged.tags.len());
    }
}

#[test]
fn any_words_with_any_tags_give_a_tree() {
    let mut rng = Rng::with_seed(3);
    let parser = READER.parser().unwrap();
    for _ in 0..1000 {
        let text = random_text(&mut rng);
        let words = sentences(&text).concat();
        assert_well_formed(&parse(&words), words.len());
        let tags: Vec<Tag> = (0..rng.usize(..40))
            .map(|_| Tag::ALL[rng.usize(..Tag::ALL.len())])
            .collect();
        assert_well_formed(&parser.parse(&words, &tags), words.len().min(tags.len()));
    }
}

#[test]
fn a_very_deep_sentence_does_not_overflow_the_stack() {
    let words = ["he", "said", "that"].repeat(40_000);
    let tree = parse(&words);
    assert_well_formed(&tree, words.len());
    let mut depths = vec![0; tree.nodes().len()];
    for (index, node) in tree.nodes().iter().enumerate().rev() {
        depths[index] = node.parent.map_or(0, |parent| depths[parent] + 1);
    }
    assert!(depths.iter().any(|&depth| depth > 50_000));
    assert_eq!(
        tree.bracketed(&words).matches('(').count(),
        tree.nodes().len()
    );
}

#[test]
fn enormous_tokens_are_tagged() {
    for piece in ["a", "!", "a-", "e-", "'s", "\u{301}a"] {
        let text = piece.repeat(200_000);
        let tagged = READER.tag_text(&text).unwrap();
        assert_eq!(
            tagged.end.last(),
            Some(&(text.chars().count() as u32)),
            "{piece}"
        );
    }
}
