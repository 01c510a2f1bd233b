//! Trains the parser.

use fastrand::Rng;
use yomeru::syntax::training::{Action, parse_with};
use yomeru::syntax::{Parser, Tagger};

use crate::oracle::Oracle;
use crate::perceptron::{Perceptron, Settings};
use crate::sentence::{Sentence, without_words};
use crate::treebanks::Treebanks;
use crate::word_uses::WordUses;
use crate::{roughen, tagger};

const SETTINGS: Settings = Settings {
    epochs: [4, 8],
    margin: 30.0,
    dropout: 48,
    patience: 5.0,
    kept_features: 320_000,
    unit: 0.75,
};
/// How often in 100, after the first pass, it follows its own choice, right or wrong.
const EXPLORATION: u8 = 90;

pub fn train(treebanks: &Treebanks, word_uses: &WordUses) -> Parser {
    let taggers = [0, 1].map(|half| tagger_without(half, treebanks, word_uses));
    let mut order: Vec<usize> = (0..treebanks.parsed.len()).collect();
    let mut rng = Rng::with_seed(3);
    Parser::new(Perceptron::train(SETTINGS, |model, epoch| {
        rng.shuffle(&mut order);
        for &start in &order {
            let sentence = roughen::sample(&treebanks.parsed[start..], &mut rng);
            let tags = taggers[sentence.document % 2].tag(&sentence.words);
            let punctuation = tags.iter().map(|tag| tag.is_punctuation());
            let oracle = Oracle::new(&without_words(&sentence.brackets, punctuation), tags.len());
            parse_with(sentence.texts(), &tags, |state, features| {
                let (guess, right) =
                    model.learn(features, oracle.best_actions(state), state.allowed());
                // Following its own mistakes teaches it to make the best of them.
                let explores = epoch > 0 && rng.u8(..100) < EXPLORATION;
                Action::from_class(if explores { guess } else { right })
            });
        }
    }))
}

/// A tagger that has not seen half of the trees, and so makes realistic mistakes on them.
fn tagger_without(half: usize, treebanks: &Treebanks, word_uses: &WordUses) -> Tagger {
    let others = treebanks
        .parsed
        .iter()
        .filter(|sentence| sentence.document % 2 != half);
    let others: Vec<Sentence> = others.cloned().collect();
    let settings = Settings {
        epochs: [1, 2],
        ..tagger::SETTINGS
    };
    tagger::train(&treebanks.tagged, &others, word_uses, settings)
}
