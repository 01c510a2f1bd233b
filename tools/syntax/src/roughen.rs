//! Turns edited sentences into the kind that learners type, keeping their annotation.

use fastrand::Rng;
use yomeru::syntax::Tag;

use crate::sentence::Sentence;

/// Longer run-ons teach nothing more: the models look only a few words and phrases around.
pub const RUN_ON_SENTENCES: usize = 3;

/// Some sentences from the start of `sentences`, most often just the first as it is.
pub fn sample(sentences: &[Sentence], rng: &mut Rng) -> Sentence {
    let mut sentence = match rng.u8(..100) {
        0..15 => run_together(&sentences[..rng.usize(1..=RUN_ON_SENTENCES).min(sentences.len())]),
        _ => sentences[0].clone(),
    };
    if rng.u8(..100) < 12 {
        lower_case(&mut sentence);
    }
    if rng.u8(..100) < 12 {
        add_mistakes(&mut sentence, rng);
    }
    sentence
}

/// One sentence with no punctuation.
pub fn run_together(sentences: &[Sentence]) -> Sentence {
    let mut joined = Sentence {
        document: sentences[0].document,
        ..Sentence::default()
    };
    sentences
        .iter()
        .for_each(|sentence| joined.append(sentence));
    joined.remove(&joined.punctuation().collect::<Vec<_>>());
    joined
}

pub fn lower_case(sentence: &mut Sentence) {
    for word in sentence
        .words
        .iter_mut()
        .filter(|word| !word.starts_with('-'))
    {
        *word = word.to_lowercase();
    }
}

/// Drops a third of articles, commas, apostrophes and -s endings, and a sixth of "is" and "are".
/// Misspells one long word in ten.
pub fn add_mistakes(sentence: &mut Sentence, rng: &mut Rng) {
    let mut unwanted = Vec::new();
    for (word, tag) in sentence.words.iter_mut().zip(&mut sentence.tags) {
        let slips = rng.u8(..3) == 0;
        unwanted.push(match word.as_str() {
            "a" | "an" | "the" | "," => slips,
            "is" | "are" => slips && rng.bool(),
            _ => false,
        });
        let plain = match tag {
            Some(Tag::PluralNoun) => Some(Tag::Noun),
            Some(Tag::ThirdPersonVerb) => Some(Tag::PresentVerb),
            _ => None,
        };
        if slips
            && plain.is_some()
            && word.len() > 3
            && word.ends_with('s')
            && !word.ends_with("es")
        {
            word.pop();
            *tag = plain;
        } else if slips && word.len() > 1 && word.contains('\'') {
            word.retain(|character| character != '\'');
        } else if word.len() >= 6
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && rng.u8(..10) == 0
        {
            misspell(word, rng);
        }
    }
    sentence.remove(&unwanted);
}

fn misspell(word: &mut String, rng: &mut Rng) {
    let place = rng.usize(1..word.len() - 2);
    let letter = word.remove(place);
    match rng.u8(..4) {
        0 => {}
        1 => word.insert(place + 1, letter),
        2 => word.insert_str(place, &letter.to_string().repeat(2)),
        _ => word.insert(place, char::from(b"aeiou"[rng.usize(..5)])),
    }
}
