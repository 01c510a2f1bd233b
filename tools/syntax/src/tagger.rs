//! Trains the tagger.

use fastrand::Rng;
use rustc_hash::FxHashMap;
use yomeru::syntax::training::{CLASSES, ClassSet, Entry, Key, Vocabulary, form_key, tag_with};
use yomeru::syntax::{Tag, Tagger};

use crate::perceptron::{Perceptron, Settings, TRAINING_ONLY};
use crate::roughen;
use crate::sentence::Sentence;
use crate::word_uses::WordUses;

pub const SETTINGS: Settings = Settings {
    epochs: [4, 8],
    margin: 20.0,
    dropout: 56,
    patience: 3.0,
    kept_features: 70_000,
    unit: 0.8,
};
/// Each document is tagged with a vocabulary made without its fold, so that training meets unknown
/// words as often as real use does.
const FOLDS: usize = 10;
const EVERY_TAG: ClassSet = (1 << CLASSES) - 1;
/// The first features name the word or its usual tags. MASC gets its own copy of them, which soaks
/// up the places where its conventions differ.
const COPIED_FEATURES: usize = 3;

pub fn train(
    tagged: &[Sentence],
    parsed: &[Sentence],
    word_uses: &WordUses,
    settings: Settings,
) -> Tagger {
    let vocabulary_without = |fold| {
        let sentences = tagged.iter().chain(parsed);
        vocabulary(
            sentences.filter(|sentence| Some(sentence.document % FOLDS) != fold),
            word_uses,
        )
    };
    let vocabularies: Vec<Vocabulary> = (0..FOLDS).map(Some).map(vocabulary_without).collect();
    let starts =
        |sentences: &[Sentence], is_masc| (0..sentences.len()).map(move |start| (is_masc, start));
    let mut order: Vec<_> = starts(tagged, false).chain(starts(parsed, true)).collect();
    let mut rng = Rng::with_seed(2);
    let mut keys = Vec::new();
    let weights = Perceptron::train(settings, |model, _| {
        rng.shuffle(&mut order);
        for &(is_masc, start) in &order {
            let sentence =
                roughen::sample(&(if is_masc { parsed } else { tagged })[start..], &mut rng);
            let mut tags = sentence.tags.iter();
            tag_with(
                &vocabularies[sentence.document % FOLDS],
                sentence.texts(),
                |evidence| {
                    let features = evidence.first_features();
                    keys.clear();
                    keys.extend(features);
                    if is_masc {
                        keys.extend(
                            features[..COPIED_FEATURES]
                                .iter()
                                .map(|key| key | TRAINING_ONLY),
                        );
                    }
                    let right = tags
                        .next()
                        .copied()
                        .flatten()
                        .map_or(EVERY_TAG, |tag| 1 << tag as usize);
                    // The first features must do well alone, as the tagger often stops at them.
                    model.learn(&keys, right, EVERY_TAG);
                    keys.extend(evidence.further_features());
                    // Going on from its own guess teaches it to recover from mistakes.
                    Tag::ALL[model.learn(&keys, right, EVERY_TAG).0]
                },
            );
        }
    });
    Tagger::new(vocabulary_without(None), weights)
}

fn vocabulary<'a>(
    sentences: impl Iterator<Item = &'a Sentence>,
    word_uses: &WordUses,
) -> Vocabulary {
    let mut counts: FxHashMap<Key, [u32; CLASSES]> = word_uses
        .common
        .iter()
        .map(|&key| (key, [0; CLASSES]))
        .collect();
    for sentence in sentences {
        for (word, tag) in sentence.texts().zip(&sentence.tags) {
            if let Some(tag) = tag {
                counts.entry(form_key(word)).or_insert([0; CLASSES])[*tag as usize] += 1;
            }
        }
    }
    let entry = |(&key, counts)| {
        (
            key,
            entry(counts, word_uses.uses.get(&key).copied().unwrap_or(0)),
        )
    };
    let mut words: Vec<(Key, Entry)> = counts.iter().map(entry).collect();
    words.sort_unstable_by_key(|word| word.0);
    Vocabulary::new(&words)
}

fn entry(counts: &[u32; CLASSES], uses: u8) -> Entry {
    let total: u32 = counts.iter().sum();
    let commonest_but = |taken| {
        let tags = (1..)
            .zip(counts)
            .filter(|&(tag, &count)| tag != taken && count * 25 > total);
        tags.max_by_key(|&(_, count)| count)
            .map_or(0, |(tag, _)| tag)
    };
    let usual_tag = commonest_but(0);
    Entry {
        usual_tag,
        second_tag: commonest_but(usual_tag),
        uses,
    }
}
