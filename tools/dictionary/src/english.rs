//! Builds the English dictionary: which words, which senses, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use yomeru::dictionary::PartOfSpeech::{self, *};
use yomeru::dictionary::Usage;
use yomeru::dictionary::building::{Reading, Shape, write_phrases, write_readings};
use yomeru::lexicon::List;

use crate::forms::inflections;
use crate::senses::{Ranking, rank};
use crate::wordnet::Lemma;
use crate::{Sources, ipa, wording};

/// A word outside the lists is kept if it is at least this common. At 1.5 the pack is too large.
const MIN_UNLISTED_ZIPF: f64 = 2.0;
/// Capitalised nouns are kept for months, languages and peoples that are at least this common.
const MIN_NAME_ZIPF: f64 = 3.3;

/// Beside the first sense. Lower lets in "a person of French descent" for "frog".
const MIN_SENSE_WEIGHT: f64 = 0.07;

/// The parts of speech of every word that has a definition, commonest first.
pub type Rankings = BTreeMap<String, Vec<(PartOfSpeech, Ranking)>>;

pub fn rankings(sources: &Sources, phrases: &BTreeMap<String, Shape>) -> Rankings {
    let keys: BTreeSet<_> = sources
        .wordnet
        .lemmas
        .keys()
        .chain(sources.written.usages.keys())
        .collect();
    let mut all = Rankings::new();
    for key in keys {
        let written = sources.written.usages.get(key).into_iter().flatten();
        let mut parts: Vec<_> = written.map(|it| it.part_of_speech).collect();

        for lemma in sources.wordnet.lemmas.get(key).into_iter().flatten() {
            if !parts.contains(&lemma.part) && is_wanted(sources, key, lemma, phrases) {
                parts.push(lemma.part);
            }
        }
        let mut uses: Vec<_> = parts
            .iter()
            .map(|&part| (part, rank(sources, key, part)))
            .collect();
        let weight = |it: &(PartOfSpeech, Ranking)| {
            let pinned = sources.written.first_parts.get(key) == Some(&it.0);
            (if pinned { 1e9 } else { 0.0 }) + commonness(sources, key, it.0, &it.1)
        };
        uses.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        if !uses.is_empty() {
            all.insert(key.clone(), uses);
        }
    }
    all
}

fn is_wanted(
    sources: &Sources,
    key: &str,
    lemma: &Lemma,
    phrases: &BTreeMap<String, Shape>,
) -> bool {
    let written = sources
        .written
        .usages
        .get(key)
        .map_or(&[][..], Vec::as_slice);
    if key.contains(' ') {
        return written.is_empty()
            && lemma.part != Name
            && phrases
                .get(key)
                .is_some_and(|shape| shape.is_verb() == (lemma.part == Verb));
    }
    // WordNet's only "at" is astatine, and its "who" the World Health Organization.
    let is_function_word = written
        .iter()
        .any(|it| !matches!(it.part_of_speech, Noun | Verb | Adjective));
    let seen = times_seen(sources, key, lemma.part);
    if is_function_word && (lemma.part == Name || seen < 3.0 || key.len() < 4 && lemma.part == Noun)
    {
        return false;
    }
    if !written.is_empty() && (lemma.part == Name && key != "may" || key.len() < 3 && seen < 5.0) {
        return false;
    }
    let zipf = sources.english.zipf(key);
    let is_banded = matches!(sources.list(key), Some(List::Band(_)));
    if lemma.part == Name {
        let is_only_use = sources.wordnet.lemmas[key]
            .iter()
            .all(|it| it.spelling != key);
        let is_plain_name = lemma.senses.first().is_some_and(|sense| {
            let definition = &sources.wordnet.synsets[sense.0].definition;
            ["the month", "language", "native or inhabitant"]
                .iter()
                .any(|it| definition.contains(it))
        });
        let is_acronym = lemma.spelling.chars().skip(1).any(char::is_uppercase);
        return is_only_use && is_banded || is_plain_name && !is_acronym && zipf >= MIN_NAME_ZIPF;
    }
    let is_word = key.len() > 1 && key.chars().all(|it| it.is_ascii_lowercase() || it == '-')
        || key == "o'clock";
    let is_listed = is_banded || sources.list(key) == Some(List::Compound);
    // wordfreq splits words at hyphens, so the dictionaries must vouch for those.
    let is_translated = sources
        .languages
        .iter()
        .filter(|it| !it.offers(key).is_empty())
        .count()
        >= 3;
    let is_attested = lemma.senses.iter().any(|sense| {
        let seen = sources
            .sense_counts
            .get(key, &sources.wordnet.synsets[sense.0]);
        seen.is_some_and(|(_, count)| count >= 2.0)
    });
    is_word && (is_listed || is_attested || zipf >= MIN_UNLISTED_ZIPF || is_translated)
}

fn forms_of(sources: &Sources, key: &str, part: PartOfSpeech) -> Vec<String> {
    let irregular = sources
        .wordnet
        .lemma(key, part)
        .map(|it| &it.irregular_forms[..]);
    inflections(key, part, irregular.unwrap_or_default())
}

fn times_seen(sources: &Sources, key: &str, part: PartOfSpeech) -> f64 {
    let inflected = forms_of(sources, key, part).into_iter().map(|form| {
        // Participles are often adjectives or nouns in all but their tag.
        let share = if part == Verb && !form.ends_with('s') {
            0.5
        } else {
            1.0
        };
        share * sources.tags.count(&form, part, true)
    });
    sources.tags.count(key, part, false) + inflected.sum::<f64>()
}

/// Treebank counts decide for common words, and Wiktionary's translators for the rest.
fn commonness(sources: &Sources, key: &str, part: PartOfSpeech, ranking: &Ranking) -> f64 {
    let seen = times_seen(sources, key, part);
    let prior = 0.4 * ranking.languages as f64 + 0.1 * ranking.synsets.len().min(5) as f64;
    (seen + prior)
        * if part == Name && key.len() < 8 {
            0.2
        } else {
            1.0
        }
}

fn usage(
    sources: &Sources,
    key: &str,
    part: PartOfSpeech,
    ranking: &Ranking,
    is_main: bool,
) -> Usage {
    let lemma = sources.wordnet.lemma(key, part);
    let written = sources.written.usage(key, part).cloned();
    let mut usage = written.unwrap_or_else(|| {
        let lemma = lemma.expect("a use is written or from WordNet");
        let keeps_spelling = lemma.spelling.to_lowercase() == key || !lemma.is_spelled_as_key;
        let mut usage = Usage::new(if keeps_spelling { &lemma.spelling } else { key }, part);
        let most = match sources.english.zipf(key.split(' ').next().unwrap_or(key)) {
            _ if part == Name => 1,
            4.3.. => 2 + 2 * usize::from(is_main),
            3.0.. => 2 + usize::from(is_main),
            _ => 2,
        };
        for &(synset, _) in ranking
            .synsets
            .iter()
            .take(most)
            .filter(|it| it.1 >= MIN_SENSE_WEIGHT)
        {
            usage
                .definitions
                .push(wording::definition(&sources.wordnet.synsets[synset], lemma));
        }
        usage.synonym =
            (ranking.synsets.first()).and_then(|it| wording::synonym(sources, key, part, it.0));
        usage
    });
    let first = ranking.synsets.first().map(|it| it.0);
    let sense = lemma.and_then(|it| it.senses.iter().find(|it| Some(it.0) == first));
    let mut spellings = [key].into_iter().chain(lemma.map(|it| &*it.spelling));
    usage.ipa = (sense.and_then(|it| ipa::from_wordnet(&it.1)))
        .or_else(|| spellings.find_map(|it| sources.pronouncer.pronounce(it, part)));
    usage
}

/// For each form that the lexicon alone would not lead to its word: the words, with counts.
fn links(sources: &Sources, rankings: &Rankings) -> BTreeMap<String, Vec<(f64, Reading)>> {
    let mut links: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut needed = BTreeSet::new();
    for (key, uses) in rankings.iter().filter(|it| !it.0.contains(' ')) {
        for &(part, _) in uses {
            let irregular = sources
                .wordnet
                .lemma(key, part)
                .map_or(&[][..], |it| &it.irregular_forms);
            for form in forms_of(sources, key, part)
                .into_iter()
                .filter(|it| !sources.wordnet.is_variant(it))
            {
                let seen = sources.tags.count(&form, part, true);
                let agrees = sources.headword(&form).as_deref() == Some(key);
                let is_participle = part == Verb && !form.ends_with('s') && key.len() > 2;
                let is_new = !rankings.contains_key(&form) && sources.list(&form).is_none();
                let is_comparison = part == Adjective
                    && !rankings.contains_key(&form)
                    && sources.english.zipf(key) >= 4.0
                    && uses.iter().all(|it| it.0 != Verb);
                let is_likely = is_comparison
                    || irregular.contains(&form)
                    || is_participle
                    || is_new && part != Adjective;
                if !(agrees
                    || key.len() > 2 && seen > 0.0
                    || is_likely && sources.english.zipf(&form) > 0.0)
                {
                    continue;
                }
                if !agrees
                    || rankings.contains_key(&form)
                    || irregular.contains(&form) && !is_participle
                {
                    needed.insert(form.clone());
                }
                let weight = match part {
                    // "Better" and "worse" say more as themselves than as "good" and "bad".
                    Adjective | Adverb
                        if sources.wordnet.lemma(&form, part).is_some()
                            && irregular.contains(&form) =>
                    {
                        0.0
                    }
                    // "Leaves" are more often of a tree than of absence.
                    Noun if irregular.contains(&form) => seen + 2.0,
                    _ => seen + f64::from(u8::from(agrees)),
                };
                links
                    .entry(form)
                    .or_default()
                    .push((weight, Reading::FormOf(part, key.clone())));
            }
        }
    }
    links.retain(|form, _| needed.contains(form));
    links
}

pub fn rows(
    sources: &Sources,
    rankings: &Rankings,
    phrases: &BTreeMap<String, Shape>,
) -> Vec<Vec<String>> {
    let mut readings = links(sources, rankings);
    for (key, uses) in rankings {
        let same_form = readings.entry(key.clone()).or_default();
        let is_headword =
            sources.is_listed_headword(key) || sources.written.usages.contains_key(key);
        // Own uses keep their order, and the links find their place among them.
        let mut ceiling = f64::MAX;
        for (place, (part, ranking)) in uses.iter().enumerate() {
            let seen = sources.tags.count(key, *part, false) + 0.4 * ranking.languages as f64;
            let weight = match (is_headword, key.ends_with('s')) {
                (true, true) => 1e9,
                (false, true) => 1.5,
                (true, false) => 2.0 * seen + 1.0,
                (false, false) => seen,
            };
            ceiling = ceiling.min(weight);
            same_form.push((
                ceiling,
                Reading::Own(usage(sources, key, *part, ranking, place == 0)),
            ));
        }
    }
    let mut phrases_by_word: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for (phrase, &shape) in phrases.iter().filter(|it| rankings.contains_key(it.0)) {
        for word in phrase.split(' ').collect::<BTreeSet<_>>() {
            phrases_by_word
                .entry(word.into())
                .or_default()
                .push((shape, phrase.clone()));
            readings.entry(word.into()).or_default();
        }
    }
    let row = |(key, mut readings): (String, Vec<(f64, Reading)>)| {
        readings.sort_by(|a, b| b.0.total_cmp(&a.0));
        let readings: Vec<_> = readings.into_iter().map(|it| it.1).collect();
        let [notes, senses] = write_readings(&key, &readings);
        let phrases = write_phrases(phrases_by_word.get(&key).map_or(&[], Vec::as_slice));
        vec![key, notes, senses, phrases]
    };
    readings.into_iter().map(row).collect()
}
