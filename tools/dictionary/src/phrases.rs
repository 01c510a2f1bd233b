//! Chooses the phrases that are worth finding, and how each may vary.

use std::collections::BTreeMap;

use yomeru::dictionary::PartOfSpeech;
use yomeru::dictionary::building::Shape;

use crate::Sources;
use crate::bilingual::Weight;
use crate::senses::{is_coarse_word, is_offensive};

/// Adverbs, which make a phrase with a verb wherever they meet it.
const PARTICLES: &str = "up out off down away back together apart aside forth forward ahead";
/// Just as often prepositions.
const AMBIGUOUS: &str = "in on over around about through along by round across under behind";
const PREPOSITIONS: &str = "for into at to with upon after of against from onto";
/// After these, "up" and "down" before a noun are directions: "ran up the hill".
const MOTION: &str = "go come run walk climb move drive ride fall roll slide jump fly look step \
    swim sail march rush hurry race travel head wander float pour get live";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

pub fn shapes(sources: &Sources) -> BTreeMap<String, Shape> {
    let mut shapes = BTreeMap::new();
    for (key, lemmas) in sources
        .wordnet
        .lemmas
        .iter()
        .filter(|it| it.0.contains(' '))
    {
        let is_plain = key
            .chars()
            .all(|it| it.is_ascii_lowercase() || matches!(it, ' ' | '\''));
        let is_decent = |sense: &(usize, _)| !is_offensive(&sources.wordnet.synsets[sense.0]);
        // A verb goes first: "take off" is more than its noun.
        let found = [
            PartOfSpeech::Verb,
            PartOfSpeech::Adverb,
            PartOfSpeech::Adjective,
            PartOfSpeech::Noun,
        ]
        .iter()
        .filter_map(|&part| {
            lemmas
                .iter()
                .find(|it| it.part == part && it.spelling == *key)
        })
        .filter(|lemma| lemma.senses.iter().any(is_decent))
        .find_map(|lemma| shape(key, lemma.part, attesting_languages(sources, key)));
        if let Some(shape) = found.filter(|_| is_plain && !key.split(' ').any(is_coarse_word)) {
            shapes.insert(key.clone(), shape);
        }
    }
    for (key, shape) in &sources.written.shapes {
        match shape {
            Some(shape) => shapes.insert(key.clone(), *shape),
            None => shapes.remove(key),
        };
    }
    shapes
}

/// Wiktionary admits only phrases that mean more than their words, which WordNet does not ask.
fn attesting_languages(sources: &Sources, key: &str) -> usize {
    let attests = |offer: &crate::bilingual::Offer| matches!(offer.weight, Weight::OfSense(_));
    sources
        .languages
        .iter()
        .filter(|it| it.offers(key).iter().any(attests))
        .count()
}

fn shape(key: &str, part: PartOfSpeech, languages: usize) -> Option<Shape> {
    let words: Vec<_> = key.split(' ').collect();
    let ends_in_preposition = is_among(words[words.len() - 1], PREPOSITIONS);
    match (part, &words[..]) {
        (PartOfSpeech::Verb, ["be" | "have", _]) => None,
        (PartOfSpeech::Verb, [verb, last]) if is_among(last, PARTICLES) => {
            Some(if is_among(verb, MOTION) {
                Shape::Particle
            } else {
                Shape::Split
            })
        }
        (PartOfSpeech::Verb, [_, last]) if is_among(last, AMBIGUOUS) => {
            (languages >= 1).then_some(Shape::Particle)
        }
        (PartOfSpeech::Verb, [verb, _]) if ends_in_preposition => {
            (languages >= 1 && !is_among(verb, MOTION)).then_some(Shape::Whole)
        }
        (PartOfSpeech::Verb, _) => (languages >= 1 || words.len() > 2).then_some(Shape::Whole),
        (PartOfSpeech::Noun, _) => (languages >= 2).then_some(Shape::Noun),
        _ => (languages >= 1 || words.len() > 2 && !ends_in_preposition).then_some(Shape::Closed),
    }
}
