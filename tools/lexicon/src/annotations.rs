//! What the lexicon records about some words, beyond what the lists say.

use std::collections::HashMap;

use crate::families::{Family, Lemma, NAMES};
use crate::lemmas::respell;
use crate::sources::Sources;

/// Words that often have a capital and are still vocabulary, though WordNet has them without one.
const CAPITALISED: &str = "mister mr mrs ms miss dr doctor sir madam lady lord king queen prince \
    princess duke duchess earl baron captain colonel major general lieutenant sergeant admiral \
    professor president senator governor minister chancellor mayor judge inspector reverend \
    bishop archbishop pope saint aunt uncle mother father mum dad god internet march earth \
    chapter bible catholic";

/// Words that always have a capital, but are more often somebody's name.
const PERSONAL_NAMES: [&str; 9] = [
    "oscar", "emmy", "sabine", "pullman", "geordie", "hoover", "bren", "miri", "taliban",
];

/// A name at least this frequent is too well known to be rare in small letters: "john", "turkey".
const WELL_KNOWN_NAME: f64 = 4.0;

/// Whether a word in a band has a capital without being a name, or a name is also a rare word.
pub fn has_misleading_capital(sources: &Sources, family: &Family, word: &Lemma) -> bool {
    let headword = word.headword();
    let in_small_letters = sources.wordnet.contains_key(headword);
    if family.list == NAMES {
        let is_numeral = headword.bytes().all(|letter| b"ivxlc".contains(&letter));
        let is_rare = sources.zipf(headword) < WELL_KNOWN_NAME;
        return in_small_letters && is_rare && headword.len() >= 4 && !is_numeral;
    }
    let capitalised = headword[..1].to_uppercase() + &headword[1..];
    let always_has_capital = !in_small_letters && sources.wordnet.contains_key(&capitalised);
    family.is_vocabulary()
        && !PERSONAL_NAMES.contains(&headword)
        && (always_has_capital
            || CAPITALISED
                .split_whitespace()
                .any(|listed| listed == headword))
}

/// Pairs of ids for spellings of one word that the lists keep in two families, such as "foetus"
/// and "fetus". The second of each pair is in the easier family.
pub fn twins(sources: &Sources, families: &[Family]) -> Vec<u32> {
    let words = families
        .iter()
        .flat_map(|family| family.words.iter().map(move |word| (family, word)));
    let mut words: Vec<_> = words.zip(0..).collect();
    words.sort_by_key(|((family, _), _)| (!family.is_vocabulary(), family.list));
    let mut easiest = HashMap::new();
    let mut pairs = Vec::new();
    for ((family, word), id) in words {
        let headword = word.headword();
        let (usual, usual_id, is_vocabulary) =
            *easiest
                .entry(respell(headword))
                .or_insert((headword, id, family.is_vocabulary()));
        if id != usual_id
            && is_vocabulary
            && sources.mean_the_same(headword, usual)
            && headword != "prise"
        {
            pairs.extend([id, usual_id]);
        }
    }
    pairs
}
