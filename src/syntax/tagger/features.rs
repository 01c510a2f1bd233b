//! The evidence for one word's tag. Any change here needs a new pack version.

use super::Vocabulary;
use crate::syntax::keys::{Key, feature_keys, mix};
use crate::syntax::spelling::Spelling;
use crate::syntax::{Label, Tag};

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

/// The middle word of five, with what came before.
pub struct Evidence<'a> {
    pub(super) window: &'a [Word; 5],
    pub(super) history: &'a History,
}

impl Evidence<'_> {
    /// Enough to settle most words.
    #[inline]
    pub fn first_features(&self) -> [Key; 7] {
        let [_, _, word, next, _] = self.window;
        let last_tag = self.history.tags[0];
        let (form, shape) = (word.spelling.form, word.spelling.shape);
        let is_first = u32::from(last_tag == 0);
        let closes_quotation =
            u32::from(self.history.in_quotation && word.spelling.is_double_quote());
        feature_keys(
            0,
            [
                form,
                mix([word.tags, shape, is_first, closes_quotation]),
                mix([word.uses, word.usual_tag]),
                word.spelling.suffix(2),
                mix([last_tag, word.tags]),
                mix([word.tags, next.usual_tag]),
                mix([self.history.anchor_tag, word.uses]),
            ],
        )
    }

    #[inline]
    pub fn further_features(&self) -> [Key; 23] {
        let [second_last, last, word, next, second_next] = self.window;
        let (history, spelling) = (self.history, &word.spelling);
        let [last_tag, second_last_tag] = history.tags;
        let (form, shape) = (spelling.form, spelling.shape);
        let is_first = u32::from(last_tag == 0);
        feature_keys(
            1,
            [
                mix([form, shape, is_first]),
                spelling.prefix(1) ^ shape,
                spelling.prefix(3),
                spelling.suffix(1),
                spelling.suffix(3),
                spelling.suffix(4),
                mix([last.spelling.shape, shape, next.spelling.shape, is_first]),
                // To the left.
                last.spelling.form,
                second_last.spelling.form,
                mix([last_tag, second_last_tag]),
                mix([last_tag, form]),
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
                mix([word.usual_tag, next.usual_tag, second_next.usual_tag]),
                // On both sides.
                mix([last_tag, word.usual_tag, next.usual_tag]),
            ],
        )
    }
}
