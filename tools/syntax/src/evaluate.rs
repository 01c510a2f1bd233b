//! Scores the models on documents that they were not trained on.

use fastrand::Rng;
use yomeru::syntax::training::Bracket;
use yomeru::syntax::{Label, Parser, Phrase, Tagger, Tree};

use crate::roughen::{RUN_ON_SENTENCES, add_mistakes, lower_case, run_together};
use crate::sentence::{Sentence, without_words};

/// The sentences as they are, and roughened in two ways.
fn conditions(sentences: &[Sentence]) -> [(&'static str, Vec<Sentence>); 3] {
    let mut rng = Rng::with_seed(4);
    let mut mistaken = sentences.to_vec();
    mistaken
        .iter_mut()
        .for_each(|sentence| add_mistakes(sentence, &mut rng));
    let mut run_on: Vec<Sentence> = sentences
        .chunks(RUN_ON_SENTENCES)
        .map(run_together)
        .collect();
    run_on.iter_mut().for_each(lower_case);
    [
        ("as written", sentences.to_vec()),
        ("with mistakes", mistaken),
        ("lower case, unpunctuated, run on", run_on),
    ]
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

pub fn print_tagging(treebank: &str, tagger: &Tagger, sentences: &[Sentence]) {
    for (condition, sentences) in conditions(sentences) {
        let (mut right, mut all) = (0, 0);
        for sentence in &sentences {
            let tags = tagger.tag(&sentence.words);
            right += tags
                .iter()
                .zip(&sentence.tags)
                .filter(|(tag, gold)| Some(**tag) == **gold)
                .count();
            all += tags.len();
        }
        println!(
            "{treebank}, {condition}: {:.2}% of {all} tags",
            percent(right, all)
        );
    }
}

pub fn print_parsing(tagger: &Tagger, parser: &Parser, sentences: &[Sentence]) {
    for (condition, sentences) in conditions(sentences) {
        let (mut matched, mut found, mut wanted) = (0, 0, 0);
        for sentence in &sentences {
            let tree = parser.parse(&sentence.words, &tagger.tag(&sentence.words));
            let [ours, gold] =
                [&brackets(&tree), &sentence.brackets].map(|brackets| scored(brackets, sentence));
            (found, wanted) = (found + ours.len(), wanted + gold.len());
            matched += matches(&ours, gold);
        }
        println!(
            "MASC, {condition}: bracket F1 {:.2} (precision {:.2}, recall {:.2}) in {} sentences",
            percent(2 * matched, found + wanted),
            percent(matched, found),
            percent(matched, wanted),
            sentences.len(),
        );
    }
}

fn brackets(tree: &Tree) -> Vec<Bracket> {
    let phrases = tree.nodes()[..tree.root()]
        .iter()
        .filter_map(|node| match node.label {
            Label::Phrase(phrase) => Some(Bracket {
                phrase,
                start: node.words.start,
                end: node.words.end,
            }),
            Label::Word(_) => None,
        });
    phrases.collect()
}

/// As evalb sees them: without the treebank's punctuation, and with `PRT` as `ADVP`.
fn scored(brackets: &[Bracket], sentence: &Sentence) -> Vec<Bracket> {
    let mut brackets = without_words(brackets, sentence.punctuation());
    for bracket in brackets
        .iter_mut()
        .filter(|bracket| bracket.phrase == Phrase::Particle)
    {
        bracket.phrase = Phrase::Adverb;
    }
    brackets
}

/// Each of the treebank's brackets matches once at most.
fn matches(ours: &[Bracket], mut gold: Vec<Bracket>) -> usize {
    let mut take = |bracket: &&Bracket| {
        let place = gold.iter().position(|other| other == *bracket);
        place.map(|place| gold.swap_remove(place)).is_some()
    };
    ours.iter().filter(&mut take).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::masc::parse_tree;

    fn matched(ours: &str, gold: &str) -> usize {
        let [ours, gold] = [ours, gold].map(|tree| parse_tree(tree).unwrap());
        matches(
            &scored(&ours.brackets, &gold),
            scored(&gold.brackets, &gold),
        )
    }

    #[test]
    fn where_punctuation_attaches_does_not_count() {
        let gold = "(S (VP (VB Get) (PRT (RP up))) (. !))";
        assert_eq!(matched("(S (VP (VB Get) (ADVP (RB up) (. !))))", gold), 3);
    }

    #[test]
    fn a_wrong_label_or_a_repeat_does_not_match() {
        assert_eq!(matched("(S (NP (NP (NN tea))))", "(FRAG (NP (NN tea)))"), 1);
    }
}
