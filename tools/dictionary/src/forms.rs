//! The inflected forms of a word, by the spelling rules and WordNet's exceptions.

use yomeru::dictionary::PartOfSpeech;

fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
}

/// The ways to add an ending that starts with a vowel: "hope" gives "hoping", "hop" "hopping".
fn with_ending(word: &str, ending: &str) -> Vec<String> {
    let doubled = || format!("{word}{}{ending}", &word[word.len() - 1..]);
    match *word.as_bytes() {
        [.., b'i', b'e'] if ending == "ing" => vec![format!("{}ying", &word[..word.len() - 2])],
        [.., b'e' | b'o' | b'y', b'e'] | [b'b', b'e'] if ending == "ing" => {
            vec![format!("{word}ing")]
        }
        [.., b'e'] => vec![format!("{}{ending}", &word[..word.len() - 1])],
        [.., before, b'y'] if !is_vowel(before) && ending != "ing" => {
            vec![format!("{}i{ending}", &word[..word.len() - 1])]
        }
        [ref start @ .., before, vowel, last]
            if (!is_vowel(before) || start.ends_with(b"q"))
                && is_vowel(vowel)
                && !b"aeiouwxy".contains(&last) =>
        {
            let one_syllable = !start.iter().any(|&it| is_vowel(it));
            if one_syllable {
                vec![doubled()]
            } else {
                vec![doubled(), format!("{word}{ending}")]
            }
        }
        _ => vec![format!("{word}{ending}")],
    }
}

fn with_s(word: &str) -> Vec<String> {
    match *word.as_bytes() {
        [.., b's' | b'x' | b'z'] | [.., b'c' | b's', b'h'] => vec![format!("{word}es")],
        [.., before, b'y'] if !is_vowel(before) => with_ending(word, "es"),
        [.., b'o'] => vec![format!("{word}s"), format!("{word}es")],
        _ => vec![format!("{word}s")],
    }
}

/// May include forms that nobody writes, such as "beautifuler".
pub fn inflections(word: &str, part: PartOfSpeech, irregular: &[String]) -> Vec<String> {
    let mut forms = irregular.to_vec();
    if word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase()) {
        // "Seed" is not from "see", nor "singed" from "sing".
        let has_own_past = irregular
            .iter()
            .any(|it| !it.ends_with("ing") && !it.ends_with('s'));
        let endings: &[_] = match part {
            PartOfSpeech::Verb if has_own_past => &["ing"],
            PartOfSpeech::Verb => &["ing", "ed"],
            PartOfSpeech::Adjective => &["er", "est"],
            _ => &[],
        };
        forms.extend(endings.iter().flat_map(|ending| with_ending(word, ending)));
        if matches!(part, PartOfSpeech::Noun | PartOfSpeech::Verb) {
            forms.extend(with_s(word));
        }
    }
    forms.sort();
    forms.dedup();
    forms.retain(|form| form != word);
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_follow_the_spelling_rules() {
        let forms = |verb| inflections(verb, PartOfSpeech::Verb, &[]).join(" ");
        assert_eq!(forms("hop"), "hopped hopping hops");
        assert_eq!(forms("hope"), "hoped hopes hoping");
        assert_eq!(forms("try"), "tried tries trying");
        assert_eq!(forms("tie"), "tied ties tying");
    }
}
