//! The evidence for one word's tag. Any change here needs a new pack version.

use super::Vocabulary;
use crate::syntax::keys::{Key, feature_keys, mix};
use crate::syntax::spelling::Spelling;
use crate::syntax::{Label, Tag};

pub const FEATURES: usize = 30;

/// The default stands for no word, past either end of the sentence.
#[derive(Clone, Copy, Default)]
pub struct Word {
    spelling: Spelling,
    usual_tag: u32,
    /// Its two commonest tags.
    tags: u32,
    uses: u32,
}

impl Word {
    pub fn new(text: &str, vocabulary: &Vocabulary) -> Self {
        let spelling = Spelling::of(text);
        let entry = vocabulary.entry(spelling.key());
        // A word that no treebank has is better described by the dictionary than by nothing.
        let usual_tag = match entry.usual_tag {
            0 => 0x100 | u32::from(entry.uses),
            tag => tag.into(),
        };
        Self {
            spelling,
            usual_tag,
            tags: usual_tag << 8 | u32::from(entry.second_tag),
            uses: entry.uses.into(),
        }
    }
}

/// What has been decided about the words to the left.
#[derive(Default)]
pub struct History {
    /// The latest first.
    tags: [u32; 2],
    /// The latest verb, modal or "to", since the form of the next verb depends on it.
    verb_form: u32,
    verb_tag: u32,
    /// The latest tag that is not an adverb's.
    anchor_tag: u32,
    in_quotation: bool,
}

impl History {
    pub fn push(&mut self, word: &Word, tag: Tag) {
        let code = Label::Word(tag).code();
        self.tags = [code, self.tags[0]];
        if (Tag::Verb..=Tag::Modal).contains(&tag) || tag == Tag::To {
            (self.verb_form, self.verb_tag) = (word.spelling.form, code);
        }
        if tag != Tag::Adverb {
            self.anchor_tag = code;
        }
        self.in_quotation ^= word.spelling.is_double_quote();
    }
}

/// The features of the middle word of five.
#[inline]
pub fn features(window: &[Word; 5], history: &History) -> [Key; FEATURES] {
    let [second_last, last, word, next, second_next] = window;
    let [last_tag, second_last_tag] = history.tags;
    let spelling = &word.spelling;
    let (form, shape) = (spelling.form, spelling.shape);
    let is_first = u32::from(last_tag == 0);
    let closes_quotation = u32::from(history.in_quotation && spelling.is_double_quote());
    feature_keys([
        form,
        mix([form, shape, is_first, closes_quotation]),
        mix([word.tags, shape, is_first]),
        mix([word.uses, word.usual_tag]),
        spelling.prefix(1) ^ shape,
        spelling.prefix(3),
        spelling.suffix(1),
        spelling.suffix(2),
        spelling.suffix(3),
        spelling.suffix(4),
        mix([last.spelling.shape, shape, next.spelling.shape, is_first]),
        // To the left.
        last.spelling.form,
        second_last.spelling.form,
        mix([last_tag, second_last_tag]),
        mix([last_tag, form]),
        mix([last_tag, word.tags]),
        mix([history.anchor_tag, word.uses]),
        mix([last.spelling.form, form]),
        mix([last.spelling.form, word.usual_tag]),
        mix([history.verb_form, word.usual_tag]),
        mix([history.verb_tag, history.anchor_tag, spelling.suffix(1)]),
        // To the right.
        next.spelling.form,
        second_next.spelling.form,
        mix([next.tags, next.spelling.shape]),
        mix([next.usual_tag, second_next.usual_tag]),
        mix([form, next.spelling.form]),
        mix([form, next.usual_tag]),
        mix([word.tags, next.usual_tag]),
        mix([word.usual_tag, next.usual_tag, second_next.usual_tag]),
        // On both sides.
        mix([last_tag, word.usual_tag, next.usual_tag]),
    ])
}
