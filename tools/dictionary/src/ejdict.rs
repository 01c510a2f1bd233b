//! EJDict's cells: senses between slashes, core meanings in 『』, and no parts of speech.

use yomeru::dictionary::PartOfSpeech::{self, *};

use crate::bilingual::{Offer, Weight};
use crate::clean::{mentions, split_items, tidy};

pub fn offers(cell: &str) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for sense in cell.split(" / ") {
        let countability = mentions(sense, "〈C〉 〈U〉");
        // 〈家など〉を stands for an object, as …を does.
        let plain = sense
            .replace("〈C〉", "")
            .replace("〈U〉", "")
            .replace('〉', "〉…");
        let items = split_items(&plain, ",;、，；");
        let mut words: Vec<_> = items.iter().filter_map(|it| tidy("ja", &it.0)).collect();
        let Some(first) = words.first() else { continue };
        let parts = if countability {
            &[Noun, Name][..]
        } else {
            parts_by_ending(first)
        };
        if !matches!(parts[0], Preposition) {
            words = words
                .iter()
                .filter_map(|word| without_object(word))
                .collect();
        }
        let earlier = offers
            .iter()
            .filter(|offer| offer.parts[0] == parts[0])
            .count();
        let weight = match sense.contains('『') && items.iter().any(|it| it.0.contains('『')) {
            _ if mentions(sense, "《古 《俗 《卑 《まれ 《詩 《差別") => 0.15,
            true => 1.3 / (1.0 + 0.3 * earlier as f64),
            false => 0.9 / (1.0 + 0.6 * earlier as f64),
        };
        offers.push(Offer {
            parts,
            weight: Weight::Ordered(weight),
            words,
        });
    }
    offers
}

/// Japanese shows a word's class in its ending.
fn parts_by_ending(word: &str) -> &'static [PartOfSpeech] {
    let ends = |endings: &str| endings.split(' ').any(|ending| word.ends_with(ending));
    if word.starts_with('…') && ends("に で へ ら て が と ど ば も") {
        &[Preposition, Conjunction, Adverb]
    } else if ends("のある ている できる") {
        &[Adjective, Verb]
    } else if ends("しく なく") {
        &[Adverb, Verb]
    } else if ends("う く ぐ す つ ぬ ぶ む る") {
        &[Verb, Adverb, Adjective, Noun]
    } else if ends("こと もの") {
        &[Noun, Pronoun]
    } else if ends("い") {
        &[Adjective, Noun, Verb]
    } else if ends("な の た だ 的") {
        &[Adjective, Determiner]
    } else if ends("に て で と も") {
        &[Adverb, Conjunction, Preposition]
    } else {
        &[Number, Noun, Name, Pronoun, Adverb]
    }
}

/// "…を彩る" becomes "彩る". A word with a gap in its middle is of no use alone.
fn without_object(word: &str) -> Option<String> {
    let mut rest = word.trim_start_matches('…');
    if rest.len() < word.len() || rest.starts_with('を') {
        rest = rest
            .strip_prefix("から")
            .or(rest.strip_prefix(['を', 'に', 'が', 'と', 'の']))
            .unwrap_or(rest);
    }
    (!rest.is_empty() && !rest.contains('…')).then(|| rest.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn senses_get_a_part_of_speech_and_lose_their_markup() {
        let offers = offers("〈C〉『本』,書物 / 〈座席など〉を(前もって)『予約する』《+『名』》");
        let found: Vec<_> = offers
            .iter()
            .map(|it| (it.parts[0], it.words.join(" ")))
            .collect();
        assert_eq!(found, [(Noun, "本 書物".into()), (Verb, "予約する".into())]);
    }
}
