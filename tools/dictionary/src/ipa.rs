//! Pronunciations: WordNet's where it has one, and else the CMU dictionary's, turned into IPA.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use yomeru::dictionary::PartOfSpeech;
use yomeru_tools::read_text;

const SOUNDS: &str = "AA ɑ AE æ AH ʌ AO ɔ AW aʊ AY aɪ EH ɛ ER ɝ EY eɪ IH ɪ IY i OW oʊ OY ɔɪ UH ʊ \
    UW u CH tʃ DH ð G ɡ HH h JH dʒ NG ŋ SH ʃ TH θ Y j ZH ʒ";
/// The groups of consonants that can begin a syllable, which is where a stress mark goes.
const ONSETS: &str = "pl pr pj bl br bj tr tw dr dw kl kr kw kj ɡl ɡr ɡw fl fr fj θr ʃr sl sm sn sp \
    st sk sw mj hj vj spl spr str skr skw skj spj";

pub struct Pronouncer(HashMap<String, Vec<String>>);

impl Pronouncer {
    pub fn read(cmudict: &Path) -> Result<Self> {
        let mut words: HashMap<String, Vec<String>> = HashMap::new();
        for line in read_text(cmudict)?.lines() {
            let line = line.split(" #").next().unwrap_or(line);
            if let Some((word, phones)) = line.split_once(' ') {
                let word = word.split('(').next().unwrap_or(word);
                words
                    .entry(word.into())
                    .or_default()
                    .push(from_arpabet(phones));
            }
        }
        Ok(Self(words))
    }

    /// In a pair such as "REcord" and "reCORD", the verb has the later stress.
    pub fn pronounce(&self, word: &str, part: PartOfSpeech) -> Option<String> {
        let variants = self.0.get(word)?;
        let wanted = match part {
            PartOfSpeech::Verb => variants.iter().find(|it| !it.starts_with('ˈ')),
            PartOfSpeech::Noun => variants.iter().find(|it| it.starts_with('ˈ')),
            _ => None,
        };
        wanted.or(variants.first()).cloned()
    }
}

fn from_arpabet(phones: &str) -> String {
    let table: Vec<_> = SOUNDS.split(' ').collect();
    let has_syllables = phones.matches(char::is_numeric).count() > 1;
    let (mut ipa, mut consonants) = (String::new(), Vec::<String>::new());
    for phone in phones.split(' ') {
        let (name, stress) = phone.split_at(phone.trim_end_matches(char::is_numeric).len());
        let listed = table
            .chunks(2)
            .find(|pair| pair[0] == name)
            .map(|pair| pair[1].into());
        let sound = match phone {
            "AH0" => "ə".into(),
            "ER0" => "ɚ".into(),
            _ => listed.unwrap_or(name.to_lowercase()),
        };
        if stress.is_empty() {
            consonants.push(sound);
            continue;
        }
        let begins = |from: &usize| {
            let onset = consonants[*from..].concat();
            ipa.is_empty()
                || consonants.len() - from == 1 && onset != "ŋ"
                || ONSETS.split(' ').any(|it| it == onset)
        };
        let split = (0..consonants.len())
            .find(begins)
            .unwrap_or(consonants.len());
        let mark = match stress {
            "1" if has_syllables => "ˈ",
            "2" if has_syllables => "ˌ",
            _ => "",
        };
        ipa += &[
            &consonants[..split].concat(),
            mark,
            &consonants[split..].concat(),
            &sound,
        ]
        .concat();
        consonants.clear();
    }
    ipa + &consonants.concat()
}

/// One of a WordNet cell's pronunciations, American if it says, in the symbols that learners'
/// dictionaries use.
pub fn from_wordnet(cell: &str) -> Option<String> {
    let labelled = |label: &str| cell.split('|').find_map(|it| it.strip_prefix(label));
    let plain = cell.split('|').find(|it| !it.contains(':'));
    let ipa = labelled("US:").or(plain).or(labelled("GB:"))?;
    let ipa = ipa
        .replace(['.', '\u{361}', '\u{35c}', '\u{32f}', '/'], "")
        .replace('ɹ', "r");
    // A hyphen marks a fragment: only the syllables that differ from another accent's. A tap or
    // a glottal stop marks a narrow transcription, which learners cannot read.
    (!ipa.is_empty() && !ipa.contains(['-', '^', 'ɾ', 'ʔ'])).then_some(ipa)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stress_is_marked_at_the_start_of_its_syllable() {
        assert_eq!(from_arpabet("B R IH1 JH"), "brɪdʒ");
        assert_eq!(from_arpabet("IH0 K S P L EY1 N"), "ɪkˈspleɪn");
        assert_eq!(from_arpabet("S T R AH1 K CH ER0"), "ˈstrʌktʃɚ");
    }
}
