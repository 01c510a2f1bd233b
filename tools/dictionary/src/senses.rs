//! Orders a word's senses by how far the sources agree that each is an everyday one.

use std::collections::BTreeMap;

use yomeru::dictionary::PartOfSpeech;

use crate::Sources;
use crate::bilingual::{Bilingual, Offer, Weight};
use crate::wordnet::Synset;

/// What WordNet's counts alone are worth, in languages. At 0 one stray translation outvotes them;
/// at 50 nothing does.
const ORDER_VOTES: f64 = 6.0;

#[derive(Default)]
pub struct Ranking {
    /// Synsets with weights from 1 down.
    pub synsets: Vec<(usize, f64)>,
    /// Wiktionary's senses by description, with weights up to 1.
    pub described: BTreeMap<String, f64>,
    /// How many languages translate the best-known Wiktionary sense.
    pub languages: usize,
}

/// Senses that must not come up by surprise. They are kept only for a word that has no other.
pub fn is_offensive(synset: &Synset) -> bool {
    let definition = synset.definition.to_lowercase();
    let kinds = [
        "offensive",
        "obscene",
        "vulgar",
        "derogatory",
        "disparaging",
        "coarse",
        "insulting",
    ];
    let labelled = kinds.iter().any(|kind| {
        (["term", "name", "word", "slang"].iter())
            .any(|noun| definition.contains(&format!("{kind} {noun}")))
    });
    labelled
        || [
            "slur)",
            "street name",
            "slang for sex",
            "(vulgar",
            "(offensive",
            "(derogatory",
        ]
        .iter()
        .any(|label| definition.contains(label))
}

/// True of "intercourse", but a poor second sense for "know", "can" or "jazz".
fn is_indelicate(synset: &Synset) -> bool {
    synset
        .members()
        .any(|member| is_coarse_word(member) || member == "prostitute")
        || [
            "sex organ",
            "pubic",
            "male reproductive",
            "semen",
            "marijuana",
            "cocaine",
            "unpleasant woman",
            "unpleasant girl",
            "woman gossip",
            "French descent",
            "uncomplimentary",
            "sexual feelings",
        ]
        .iter()
        .any(|it| synset.definition.contains(it))
}

/// A term of one field, or the meat or wood of what the word mainly names.
fn is_narrow(synset: &Synset) -> bool {
    let label = synset
        .definition
        .strip_prefix('(')
        .and_then(|it| it.split_once(')'));
    label.is_some_and(|(label, _)| !label.contains(' ') || label.ends_with("science"))
        || [
            "sexual appeal",
            "flesh of any",
            "flesh of a ",
            "wood of any",
        ]
        .iter()
        .any(|it| synset.definition.contains(it))
}

pub fn is_coarse_word(word: &str) -> bool {
    let stems = [
        "fuck", "shit", "cunt", "nigg", "asshole", "whore", "slut", "fagg", "piss",
    ];
    stems.iter().any(|stem| word.starts_with(stem))
        || ["arse", "bitch", "tit", "wank"].contains(&word)
}

type Rows<'a> = Vec<(&'a Bilingual, &'a Offer)>;

pub fn rank(sources: &Sources, key: &str, part: PartOfSpeech) -> Ranking {
    let mut described: BTreeMap<&str, Rows> = BTreeMap::new();
    for language in &sources.languages {
        for offer in language
            .offers(key)
            .iter()
            .filter(|it| it.parts.contains(&part))
        {
            if let Weight::OfSense(description) = &offer.weight {
                described
                    .entry(description)
                    .or_default()
                    .push((language, offer));
            }
        }
    }
    let languages = described.values().map(Vec::len).max().unwrap_or(0);
    let candidates = candidates(sources, key, part);
    let links: Vec<_> = (described.iter())
        .map(|(description, rows)| link(sources, &candidates, key, description, rows))
        .collect();

    let zipf = sources.english.zipf(key);
    let mut synsets = Vec::new();
    for &(index, prior) in &candidates {
        let synset = &sources.wordnet.synsets[index];
        let confirmed: f64 = sources
            .languages
            .iter()
            .map(|it| vote(it, key, synset, zipf))
            .sum();
        let linked = described
            .values()
            .zip(&links)
            .filter(|it| *it.1 == Some(index));
        let translated = linked.map(|(rows, _)| {
            let fit = |(language, offer): &(&Bilingual, &Offer)| {
                offer
                    .words
                    .first()
                    .map_or(0.3, |word| language.frequencies.fit(word, zipf))
            };
            rows.iter().map(fit).sum::<f64>()
        });
        let votes = confirmed + translated.fold(0.0, f64::max);
        synsets.push((index, prior * (ORDER_VOTES + votes)));
    }
    let best = synsets.iter().map(|it| it.1).fold(0.0, f64::max);
    let pinned = sources.written.first_senses.get(&(key.into(), part));
    for (index, score) in &mut synsets {
        *score = match pinned {
            Some(first) if first == index => 1.0,
            Some(_) => 0.7 * *score / best,
            None => *score / best,
        };
    }
    synsets.sort_by(|a, b| b.1.total_cmp(&a.1));

    // A written definition need not match any synset, so there only a pinned one is trusted.
    let trusts_synsets = pinned.is_some() || sources.written.usage(key, part).is_none();
    let described = described
        .iter()
        .zip(links)
        .map(|((description, rows), link)| {
            let share = (rows.len() as f64 / languages as f64).powi(2);
            let linked = synsets
                .iter()
                .find(|it| trusts_synsets && Some(it.0) == link);
            let weight = linked.map_or(0.45 * share, |it| 0.3 * share + 0.7 * it.1.powi(2));
            let is_minor = !trusts_synsets && share < 0.2;
            (description.to_string(), if is_minor { 0.0 } else { weight })
        });
    let described = described.collect();
    if !trusts_synsets {
        synsets.truncate(usize::from(part != PartOfSpeech::Verb));
        synsets.iter_mut().for_each(|it| it.1 = 0.6);
    }
    Ranking {
        synsets,
        described,
        languages,
    }
}

/// The word's synsets, each with what WordNet's counts and order say for it.
fn candidates(sources: &Sources, key: &str, part: PartOfSpeech) -> Vec<(usize, f64)> {
    let Some(lemma) = sources.wordnet.lemma(key, part) else {
        return Vec::new();
    };
    let synset = |index: usize| &sources.wordnet.synsets[index];
    let mut found = Vec::new();
    for &(index, _) in &lemma.senses {
        let seen = [key, &lemma.spelling].map(|it| sources.sense_counts.get(it, synset(index)));
        // Senses added since WordNet 3.0 are mostly slang or jargon.
        let (place, count) = seen[1].or(seen[0]).unwrap_or((3, 0.0));
        // A synset is named first by the word that means it most plainly.
        let plainness = if synset(index).place_of(&lemma.spelling) == 0 {
            1.0
        } else {
            0.8
        };
        // The votes flatter a field's terms, which are easy to match across languages.
        let generality = if is_narrow(synset(index)) { 0.6 } else { 1.0 };
        let evidence = count + 2.0 / (1.0 + place as f64).powf(0.7);
        found.push((index, plainness * generality * evidence.powf(0.7)));
    }
    let pinned = sources.written.first_senses.get(&(key.into(), part));
    // "Prostitute" and "cannabis" do mean what is unwanted in other words.
    let likeliest = found
        .iter()
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|it| it.0);
    for (is_unwanted, spared) in [
        (is_offensive as fn(&Synset) -> bool, None),
        (is_indelicate, likeliest),
    ] {
        let is_wanted = |it: &(usize, f64)| {
            [pinned.copied(), spared].contains(&Some(it.0)) || !is_unwanted(synset(it.0))
        };
        if !is_coarse_word(key) && found.iter().any(is_wanted) {
            found.retain(is_wanted);
        }
    }
    found
}

/// Up to 1 if a language's wordnet has, for this synset, a word that its dictionaries also give.
fn vote(language: &Bilingual, key: &str, synset: &Synset, zipf: f64) -> f64 {
    let is_offered = |word: &&String| {
        language
            .offers(key)
            .iter()
            .any(|it| it.words.contains(word))
    };
    let agreed = language.synset(&synset.id).iter().filter(is_offered);
    agreed
        .map(|word| language.frequencies.fit(word, zipf))
        .fold(0.0, f64::max)
}

/// The synset that a Wiktionary sense means, by shared translations and shared wording.
fn link(
    sources: &Sources,
    candidates: &[(usize, f64)],
    key: &str,
    description: &str,
    rows: &Rows,
) -> Option<usize> {
    let stems = |text: &str| -> Vec<String> {
        let words = text.split(|it: char| !it.is_alphabetic());
        let telling =
            words.filter(|it| it.len() > 2 && *it != key && sources.english.zipf(it) < 5.7);
        telling.map(|it| it.chars().take(5).collect()).collect()
    };
    let wording = stems(description);
    let mut best = (None, 1.9);
    for &(index, prior) in candidates {
        let synset = &sources.wordnet.synsets[index];
        let shared = rows.iter().filter(|(language, offer)| {
            (language.synset(&synset.id).iter()).any(|word| offer.words.contains(word))
        });
        let mut own = stems(&synset.definition);
        own.extend(synset.members().flat_map(stems));
        let worded = wording.iter().filter(|stem| own.contains(stem)).count();
        let score = (shared.count() + 2 * worded) as f64 + prior / (1.0 + prior);
        if score > best.1 {
            best = (Some(index), score);
        }
    }
    best.0.or(candidates
        .first()
        .filter(|_| candidates.len() == 1)
        .map(|it| it.0))
}
