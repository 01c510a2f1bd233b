//! Makes a synset's definition, example and synonym fit for a learner.

use yomeru::dictionary::building::SEPARATORS;
use yomeru::dictionary::{Definition, PartOfSpeech, key_of};

use crate::Sources;
use crate::forms::inflections;
use crate::senses::{is_coarse_word, is_offensive};
use crate::wordnet::{Lemma, Synset};

/// Later clauses are dropped once a definition is this long.
const DEFINITION_BYTES: usize = 80;
const EXAMPLE_BYTES: usize = 90;

pub fn definition(synset: &Synset, lemma: &Lemma) -> Definition {
    Definition {
        text: shorten(&synset.definition.replace(SEPARATORS, " ")),
        example: example(synset, lemma),
        part_of_speech: lemma.part,
        model_written: false,
    }
}

fn shorten(definition: &str) -> String {
    let mut short = String::new();
    for clause in definition.split(';').map(str::trim) {
        let in_aside = short.matches('(').count() > short.matches(')').count();
        let is_spare = short.len() + clause.len() > DEFINITION_BYTES
            || !clause.starts_with(char::is_alphabetic);
        if !short.is_empty() {
            if is_spare && !in_aside {
                break;
            }
            short += "; ";
        }
        short += clause;
    }
    match short.rsplit_once(" (") {
        Some((main, _))
            if short.len() > DEFINITION_BYTES
                && short.ends_with(')')
                && main.len() > 25
                && !main.contains('(') =>
        {
            main.into()
        }
        _ => short
            .trim_start_matches(['>', '*'])
            .trim_end_matches([':', ',', ' '])
            .into(),
    }
}

/// The first example that uses this word and not one of its synonyms, and a sentence if possible.
fn example(synset: &Synset, lemma: &Lemma) -> Option<String> {
    let key = key_of(&lemma.spelling);
    let (first, rest) = key.split_once(' ').unwrap_or((&key, ""));
    let mut forms = inflections(first, lemma.part, &lemma.irregular_forms);
    forms.push(first.into());
    let suits = |example: &&str| {
        let folded = key_of(example);
        let words: Vec<_> = folded
            .split(|it: char| !it.is_alphanumeric() && it != '-')
            .collect();
        example.len() <= EXAMPLE_BYTES
            && !example.contains(SEPARATORS)
            && !example.contains("--")
            && forms
                .iter()
                .any(|form| words.contains(&form.split(' ').next().unwrap_or(form)))
            && folded.contains(rest)
            && !words.iter().any(|word| is_coarse_word(word))
    };
    let examples = synset.examples().map(str::trim).filter(suits);
    examples
        .min_by_key(|it| it.split(' ').count() < 4)
        .map(String::from)
}

/// A far commoner word of which this is a main sense, so that it is not taken in another.
pub fn synonym(sources: &Sources, key: &str, part: PartOfSpeech, index: usize) -> Option<String> {
    let synset = &sources.wordnet.synsets[index];
    let least = (sources.english.zipf(key) + 0.5).max(3.7);
    let suits = |member: &&str| {
        let lemmas = sources
            .wordnet
            .lemmas
            .get(*member)
            .map_or(&[][..], Vec::as_slice);
        let count = |part| sources.tags.count(member, part, false);
        let main = lemmas
            .iter()
            .max_by(|a, b| count(a.part).total_cmp(&count(b.part)));
        let seen = |index: usize| {
            let sense = sources
                .sense_counts
                .get(member, &sources.wordnet.synsets[index]);
            sense.map_or(0.0, |(place, count)| {
                count + f64::from(u8::from(place == 0))
            })
        };
        let is_main_sense =
            |main: &Lemma| 4.0 * seen(index) > main.senses.iter().map(|it| seen(it.0)).sum();
        main.is_some_and(|it| it.part == part && is_main_sense(it))
            && member.len() > 2
            && !member.contains(' ')
            && !is_coarse_word(member)
            && sources.english.zipf(member) >= least
    };
    synset
        .members()
        .find(suits)
        .filter(|_| !is_offensive(synset))
        .map(String::from)
}
