//! The evidence for the parser's next action. Any change here needs a new pack version.

use super::state::{State, Word};
use crate::syntax::keys::{Key, feature_keys, mix};
use crate::syntax::spelling::Spelling;
use crate::syntax::{Label, Tag};

pub const FEATURES: usize = 78;

/// Describes each word that is not punctuation, and then the end of the sentence.
pub fn describe<'a>(texts: impl Iterator<Item = &'a str>, tags: &[Tag]) -> Vec<Word> {
    let mut words = Vec::with_capacity(tags.len() + 1);
    let mut pause = 0;
    for (text, &tag) in texts.zip(tags) {
        let spelling = Spelling::of(text);
        let (form, code) = (spelling.form, Label::Word(tag).code());
        if tag.is_punctuation() {
            let mark = if matches!(tag, Tag::Comma | Tag::Colon | Tag::Stop) {
                form
            } else {
                code
            };
            pause = mix([pause, mark]);
        } else {
            words.push(Word {
                form,
                tag: code,
                shape: spelling.shape,
                suffix: spelling.suffix(2),
                pause,
                outlook: 0,
            });
            pause = 0;
        }
    }
    words.push(Word {
        pause,
        ..Word::default()
    });
    look_ahead(&mut words, tags);
    words
}

/// Gives each word the next three landmarks from it on. A greedy parser cannot go back, so it needs
/// to know now whether a noun phrase is followed by its own verb, or a comma by "and".
fn look_ahead(words: &mut [Word], tags: &[Tag]) {
    let mut words = words.iter_mut().rev().skip(1);
    let mut outlook = 0u32;
    for &tag in tags.iter().rev() {
        let landmark = match tag {
            Tag::PastVerb | Tag::PresentVerb | Tag::ThirdPersonVerb | Tag::Modal => 1,
            Tag::Conjunction => 2,
            Tag::Comma => 3,
            Tag::Colon | Tag::Stop => 4,
            Tag::WhDeterminer | Tag::WhPronoun | Tag::WhAdverb => 5,
            Tag::Preposition | Tag::To => 6,
            Tag::Possessive => 7,
            _ => 0,
        };
        if landmark != 0 && landmark != outlook >> 8 {
            outlook = landmark << 8 | outlook >> 4;
        }
        if !tag.is_punctuation()
            && let Some(word) = words.next()
        {
            word.outlook = outlook;
        }
    }
}

#[inline]
pub fn features(state: &State) -> [Key; FEATURES] {
    let (current, end) = (&state.current, state.end);
    let [parent, grandparent, ancestor] = [0, 1, 2].map(|depth| state.enclosing(depth));
    let [next, second, third, fourth] = [0, 1, 2, 3].map(|ahead| state.word(end + ahead));
    let [first, last, before] =
        [current.start, end - 1, current.start.wrapping_sub(1)].map(|at| state.word(at));
    let parent_first = state.word(parent.start);
    let (label, head, pause) = (current.label.code(), current.head, next.pause);
    let [parent_label, grandparent_label, ancestor_label] =
        [parent, grandparent, ancestor].map(|item| item.label.code());
    // An open phrase's label with that of its last child so far.
    let [slot, outer_slot, outermost_slot] = [parent, grandparent, ancestor]
        .map(|item| item.label.code() << 8 | item.last_children & 0xff);
    let length = (end - current.start).min(32).ilog2();
    let parent_length = (end - parent.start).min(32).ilog2();
    let words_left = state.words_left().min(6) as u32;
    let last_mark = state.word(end + state.words_left()).pause;
    let run_on = u32::from(state.is_run_on);
    let paused = u32::from(pause != 0);
    // The next word itself if it is one of the few that steer attachment, else its tag.
    let steers = [
        Tag::Preposition,
        Tag::Conjunction,
        Tag::WhAdverb,
        Tag::WhDeterminer,
    ]
    .map(|tag| Label::Word(tag).code());
    let cue = if steers.contains(&next.tag) {
        next.form
    } else {
        next.tag
    };
    feature_keys(
        0,
        [
            // The current item.
            mix([label, head.tag]),
            mix([label, head.form]),
            mix([current.rule, paused]),
            mix([label, first.form]),
            mix([label, last.form, paused]),
            mix([label, first.tag, last.tag, length]),
            mix([label, first.pause, pause]),
            // With what follows.
            mix([label, pause, next.tag]),
            mix([label, next.form]),
            mix([label, second.form]),
            mix([label, next.tag, second.tag, paused]),
            mix([label, next.tag, second.tag, third.tag]),
            mix([label, second.tag, third.tag, fourth.tag]),
            mix([label, next.form, second.tag]),
            mix([label, next.tag, second.form]),
            mix([label, next.tag, second.pause, third.pause]),
            mix([label, head.form, next.tag, paused]),
            mix([label, head.form, next.form]),
            mix([label, head.tag, cue, paused]),
            mix([label, head.tag, cue, second.tag]),
            mix([current.rule, cue]),
            mix([label, first.form, next.tag]),
            mix([label, last.tag, cue, paused]),
            mix([label, current.last_head.form, cue]),
            mix([label, next.outlook, pause]),
            mix([label, cue, second.outlook]),
            mix([next.form, second.form]),
            // With the phrase that it may join.
            mix([label, parent.rule]),
            mix([current.rule, slot]),
            mix([label, slot, head.form]),
            mix([label, slot, parent.head.form]),
            mix([label, slot, head.tag, parent.head.tag]),
            mix([label, head.form, parent.head.form]),
            mix([label, head.tag, parent.head.form]),
            mix([label, parent_label, parent.last_head.form]),
            mix([label, before.form, first.tag]),
            mix([label, before.tag, first.form]),
            mix([label, slot, first.pause, pause]),
            mix([label, parent_label, parent_first.pause, pause]),
            mix([label, parent_label, parent_first.form, paused]),
            // With both.
            mix([label, slot, next.tag, paused]),
            mix([label, slot, next.form]),
            mix([label, parent.rule, cue, paused]),
            mix([label, slot, next.tag, second.tag]),
            mix([label, parent_label, cue, second.tag, third.tag]),
            mix([label, parent.head.form, cue]),
            mix([
                label,
                parent_label,
                head.tag,
                parent.head.tag,
                cue,
                second.tag,
            ]),
            mix([label, slot, next.outlook >> 4, paused]),
            mix([label, parent_label, length, parent_length, next.tag]),
            mix([label, before.tag, last.tag, next.tag]),
            // With the phrases further out.
            mix([label, slot, outer_slot]),
            mix([label, parent_label, grandparent.rule, paused]),
            mix([label, slot, outer_slot, next.tag, paused]),
            mix([label, parent_label, grandparent_label, cue, second.tag]),
            mix([label, parent_label, grandparent.head.form]),
            mix([label, parent_label, grandparent.head.form, cue]),
            mix([label, parent.head.form, outer_slot]),
            mix([
                label,
                parent_label,
                grandparent.head.tag,
                head.tag,
                next.tag,
            ]),
            mix([label, slot, outer_slot, outermost_slot]),
            mix([
                label,
                parent_label,
                grandparent_label,
                ancestor_label,
                next.tag,
                paused,
            ]),
            mix([label, parent_label, outer_slot, next.outlook >> 8, pause]),
            mix([label, parent_label, ancestor.head.form]),
            // Spelling.
            mix([label, parent_label, last.shape, next.shape, pause]),
            mix([label, parent_label, next.suffix, next.tag]),
            mix([label, head.suffix, next.tag]),
            mix([label, first.shape, first.pause, before.tag]),
            mix([label, last.form, next.form]),
            mix([label, before.form, first.form]),
            // The sentence as a whole.
            mix([label, slot, last_mark, next.tag]),
            mix([label, parent_label, head.form, last_mark]),
            mix([label, parent_label, grandparent_label, words_left]),
            mix([current.rule, parent_label, next.outlook, last_mark]),
            mix([label, next.form, second.tag, third.outlook >> 8, paused]),
            // Where the next sentence may start with no mark.
            mix([run_on, label, slot]),
            mix([run_on, label, parent_label, next.form]),
            mix([run_on, parent_label, next.tag, second.tag, third.tag]),
            mix([run_on, last.form, next.tag, next.outlook >> 8]),
            mix([
                run_on,
                label,
                parent_label,
                grandparent_label,
                next.outlook >> 8,
            ]),
        ],
    )
}
