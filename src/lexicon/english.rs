//! Whether a text is English enough for its coverage to mean anything.

use super::index::{Index, Key};
use super::marks::ADJOINS;
use super::names::Evidence;
use super::running::RunningWords;
use super::{EVERYDAY, Lexicon, List, WordKind};

/// The commonest words of other languages in the Latin script, folded, but none that is common
/// in English. A line for each language or group.
const FOREIGN_WORDS: &str = "\
    de la el que en los las del se por una un con para es esta este estoy como pero muy mas su lo le al yo mi tu te hola gracias donde tengo gusta buenos bien soy \
    les des du une et est je ne il elle nous vous dans qui sur avec ce cette sont suis au aux mais tres c'est j'ai bonjour merci fait ou pas \
    der das und ist ich nicht ein eine einen dem zu mit sich auf fur von sie wir im auch sind wie sehr habe bitte danke guten heute mein \
    het een ik niet dat zijn voor op aan ook maar naar heb je hij wij zij er deze geen hoe mijn \
    di che non sono della gli ho nel questo io molto ciao sei da uma um nao em os dos eu voce muito com meu ao \
    yang dan ini itu dengan untuk tidak dari saya ke akan kami ada adalah anda apa aku dia sangat suka selamat kita mereka \
    och att jag det och ikke jeg og som har av pa til inte ett ja ei ole se tama mina \
    bir ve bu icin cok ben degil nie sie jest na ze czy jak jsem az egy nem hogy si cu este sunt \
    ang ng mga sa ako ay wa ya kwa ni toi khong cua va mot desu watashi ga wo masu sunt quod ut";
/// Common in English and in one of those languages, so evidence for neither.
const SHARED_WORDS: &str =
    "a i in is on an as no me so to do of we was war die man will also had her over come son hat";

/// The weights of evidence. A listed word that is not an everyday one weighs `WORD`.
const WORD: u32 = 2;
const EVERYDAY_WORD: u32 = 4;
const FOREIGN_WORD: u32 = 6;
/// A list has no grammar to show that it is English, so this many unknown words are let pass.
const UNKNOWN_IN_A_LIST: u32 = 6;

impl Lexicon {
    /// Weighs English words against foreign and unknown ones. Names weigh nothing.
    ///
    /// `kind` says how a spelling was judged, unless it only ever occurs as a name.
    pub(super) fn is_english(
        &self,
        text: &str,
        words: &RunningWords,
        evidence: &[Evidence],
        kind: &dyn Fn(usize) -> Option<WordKind>,
    ) -> bool {
        let total = words.marks.len();
        if words.foreign_words * 2 > total * 3 {
            return false;
        }
        let is_everyday =
            |number: usize| words.listed[number].is_some_and(|word| self.zipf(word) >= EVERYDAY);
        let is_plainly_english =
            |&number: &usize| is_everyday(number) && words.spellings.get(number).len() >= 3;
        let plainly_english: u32 = (0..evidence.len())
            .filter(is_plainly_english)
            .map(|number| evidence[number].small)
            .sum();
        if total >= 40 && plainly_english as usize * 3 >= total {
            return true;
        }
        let mut weights = Index::with_capacity(512);
        for (list, weight) in [(SHARED_WORDS, 0), (FOREIGN_WORDS, FOREIGN_WORD)] {
            for word in list.split(' ') {
                weights.add(Key::of(word), weight);
            }
        }

        let (mut english, mut foreign, mut unknown) = (0, 0, 0_u32);
        for (number, evidence) in evidence.iter().enumerate() {
            let spelling = words.spellings.get(number);
            let count = evidence.small + evidence.opening + evidence.displayed;
            let list = words.listed[number].map(|word| self.list(word));
            match (weights.get(Key::of(spelling)), kind(number)) {
                (Some(0), _) => {}
                // "Los" and "La" also start names.
                (Some(_), _) => {
                    foreign += FOREIGN_WORD * evidence.small + WORD * (count - evidence.small)
                }
                _ if list.is_none() && is_gibberish(spelling) => foreign += FOREIGN_WORD * count,
                (_, None) => {}
                _ if is_everyday(number) => english += EVERYDAY_WORD * count,
                _ if list.is_some_and(List::is_vocabulary) => {
                    english += count * if spelling.len() > 3 { WORD } else { 1 }
                }
                (_, Some(WordKind::Listed(_) | WordKind::Built { .. } | WordKind::Damaged)) => {
                    english += count
                }
                _ if list == Some(List::Marginal) => {}
                _ => {
                    unknown += if list.is_some() {
                        evidence.small
                    } else {
                        count
                    }
                }
            }
        }
        let allowed = if is_word_list(text, words) {
            UNKNOWN_IN_A_LIST
        } else {
            0
        };
        foreign += WORD * unknown.saturating_sub(allowed);
        // One foreign word beside an English one, as in "per se", proves nothing.
        foreign < FOREIGN_WORD + english.min(1) || foreign * 2 <= english * 3
    }
}

/// Whether most words stand alone, between commas or on their own lines.
fn is_word_list(text: &str, words: &RunningWords) -> bool {
    let adjoining = words
        .marks
        .iter()
        .filter(|&&marks| marks & ADJOINS != 0)
        .count();
    let line_breaks = text
        .trim_ascii()
        .bytes()
        .filter(|&byte| byte == b'\n')
        .count();
    adjoining.saturating_sub(line_breaks) * 4 <= words.marks.len()
}

/// Whether no English word could be spelt so: six consonants together, or no vowel among five.
fn is_gibberish(spelling: &str) -> bool {
    let mut runs = spelling
        .as_bytes()
        .split(|letter| b"aeiouy'-.".contains(letter));
    runs.any(|run| run.len() >= spelling.len().clamp(5, 6))
}
