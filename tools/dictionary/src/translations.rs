//! Picks a few translations for each use of a word, by agreement between the sources.

use std::collections::BTreeSet;

use yomeru::dictionary::building::write_translations;
use yomeru::dictionary::{PartOfSpeech, key_of};

use crate::Sources;
use crate::bilingual::{Bilingual, Offer, Weight};
use crate::clean::is_obscene;
use crate::english::Rankings;
use crate::senses::{Ranking, is_coarse_word, is_offensive};

const MAX_TRANSLATIONS: usize = 4;
/// Of the best score. Lower lets in rare senses and noise; higher leaves only one word.
const MIN_SHARE: f64 = 0.23;
const WORDNET_WEIGHT: f64 = 0.45;
const UNORDERED_WEIGHT: f64 = 0.3;

struct Candidate<'a> {
    word: &'a str,
    score: f64,
    /// The row that gave it most, and how much.
    main_row: (usize, f64),
    /// A dictionary leads a row with it, so it is not there by inversion or as a distant synonym.
    leads_a_row: bool,
    /// A dictionary gives it for this English word.
    is_direct: bool,
}

/// The rows of one language's dictionary.
pub fn rows(sources: &Sources, rankings: &Rankings, language: &Bilingual) -> Vec<Vec<String>> {
    let listed = language
        .offers
        .keys()
        .filter(|key| sources.is_listed_headword(key));
    let mut rows = Vec::new();
    for key in listed.chain(rankings.keys()).collect::<BTreeSet<_>>() {
        // Some nouns are listed only in the plural: "pyjamas".
        let plural = format!("{key}s");
        let is_plural_only = language.offers(key).is_empty()
            && !rankings.contains_key(&plural)
            && sources.headword(&plural).as_ref() == Some(key);
        let offers = language.offers(if is_plural_only { &plural } else { key });
        let unranked = Ranking::default();
        let mut uses: Vec<_> = rankings
            .get(key)
            .into_iter()
            .flatten()
            .map(|it| (it.0, &it.1))
            .collect();
        if uses.is_empty() {
            uses.extend(offers.first().map(|offer| (offer.parts[0], &unranked)));
        }
        let parts: Vec<_> = uses.iter().map(|it| it.0).collect();
        let mut chosen = Vec::new();
        for (part, ranking) in &uses {
            let own = offers
                .iter()
                .filter(|offer| assign(offer, &parts) == Some(*part));
            let words = choose(sources, language, key, ranking, own);
            if !words.is_empty() {
                chosen.push((*part, words));
            }
        }
        if !chosen.is_empty() {
            rows.push(vec![key.clone(), write_translations(&chosen)]);
        }
    }
    rows
}

/// Which of a word's parts of speech a source's row is for.
fn assign(offer: &Offer, parts: &[PartOfSpeech]) -> Option<PartOfSpeech> {
    let named = offer.parts.iter().find(|part| parts.contains(part));
    let is_guess = offer.parts == [PartOfSpeech::Other]
        || parts.len() == 1 && matches!(offer.weight, Weight::Ordered(_)) && offer.parts.len() > 3;
    named.or(parts.first().filter(|_| is_guess)).copied()
}

fn choose<'a>(
    sources: &Sources,
    language: &'a Bilingual,
    key: &str,
    ranking: &Ranking,
    offers: impl Iterator<Item = &'a Offer>,
) -> Vec<String> {
    let mut candidates = gather(sources, language, ranking, offers);
    let zipf = sources.english.zipf(key);
    let first_sense = ranking
        .synsets
        .first()
        .map(|it| &sources.wordnet.synsets[it.0]);
    if !first_sense.is_some_and(is_offensive) {
        candidates.retain(|it| it.leads_a_row || !language.coarse.contains(it.word));
        candidates.retain(|it| is_coarse_word(key) || !is_obscene(it.word));
    }
    for candidate in &mut candidates {
        candidate.score *= language.frequencies.fit(candidate.word, zipf);
        // The English word as a loan explains nothing, and it inflates its own frequency.
        if candidate.word.eq_ignore_ascii_case(key) && !candidate.is_direct {
            candidate.score *= 0.3;
        }
    }
    let floor = MIN_SHARE * candidates.iter().map(|it| it.score).fold(0.0, f64::max);
    candidates.retain(|it| it.score > floor);
    let mut chosen = Vec::new();
    while chosen.len() < MAX_TRANSLATIONS && !candidates.is_empty() {
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        let best = candidates.remove(0);
        // Makes room for a second sense ahead of a third synonym.
        for other in candidates
            .iter_mut()
            .filter(|it| it.main_row.0 == best.main_row.0)
        {
            other.score *= 0.7;
        }
        candidates.retain(|it| !is_same_word(it.word, best.word));
        chosen.push(best.word.into());
    }
    chosen
}

/// Two spellings of a word, or two of its forms: "délicieux" and "délicieuse", "失礼" and "失礼な".
fn is_same_word(first: &str, second: &str) -> bool {
    let stem = |word: &str| -> Vec<char> {
        let endings = ["する", "な", "の", "に", "的", "地", "하다", "한"];
        key_of(
            endings
                .iter()
                .find_map(|it| word.strip_suffix(it))
                .unwrap_or(word),
        )
        .chars()
        .collect()
    };
    let (first, second) = (stem(first), stem(second));
    let shared = first
        .iter()
        .zip(&second)
        .take_while(|(a, b)| a == b)
        .count();
    let is_latin = first.iter().all(char::is_ascii);
    first == second || is_latin && shared >= 3 && first.len().max(second.len()) - shared <= 2
}

fn gather<'a>(
    sources: &Sources,
    language: &'a Bilingual,
    ranking: &Ranking,
    offers: impl Iterator<Item = &'a Offer>,
) -> Vec<Candidate<'a>> {
    // Each with its weight, and how fast that falls along the row.
    let mut rows: Vec<(&[String], f64, f64)> = Vec::new();
    for offer in offers {
        let (weight, fall) = match &offer.weight {
            Weight::OfSense(sense) => (ranking.described.get(sense).map_or(0.5, |&it| it), 0.6),
            Weight::Ordered(weight) => (*weight, 0.6),
            Weight::Unordered => (UNORDERED_WEIGHT, 0.0),
        };
        rows.push((&offer.words, weight, fall));
    }
    let dictionary_rows = rows.len();
    for &(synset, weight) in ranking.synsets.iter().filter(|it| it.1 >= 0.3) {
        let words = language.synset(&sources.wordnet.synsets[synset].id);
        rows.push((words, WORDNET_WEIGHT * weight.powi(2), 0.0));
    }
    let mut candidates: Vec<Candidate> = Vec::new();
    for (row, (words, weight, fall)) in rows.into_iter().enumerate() {
        for (place, word) in words.iter().enumerate() {
            let known = candidates
                .iter()
                .position(|it| it.word.to_lowercase() == word.to_lowercase());
            // A later synset only confirms words, as its own may suit just a synonym.
            if known.is_none() && row > dictionary_rows && dictionary_rows > 0 {
                continue;
            }
            let index = known.unwrap_or_else(|| {
                candidates.push(Candidate {
                    word,
                    score: 0.0,
                    main_row: (row, 0.0),
                    leads_a_row: false,
                    is_direct: false,
                });
                candidates.len() - 1
            });
            let (candidate, score) = (&mut candidates[index], weight / (1.0 + fall * place as f64));
            candidate.score += score;
            candidate.is_direct |= fall > 0.0 && weight >= 0.5;
            candidate.leads_a_row |= fall > 0.0 && place == 0 && weight >= 0.5;
            if score > candidate.main_row.1 {
                candidate.main_row = (row, score);
            }
        }
    }
    candidates
}
