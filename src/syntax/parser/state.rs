//! A parse in progress.

use super::Action;
use super::heads::replaces_head;
use crate::syntax::keys::mix;
use crate::syntax::tree::Bracket;
use crate::syntax::weights::ClassSet;
use crate::syntax::{Label, Phrase, Tag};

/// Enough for `SBAR` over `S` over `VP` over one verb. It also makes every parse end.
const MAX_WRAPS: u8 = 3;
/// Edited prose seldom has more words than this to a mark.
const RUN_ON_WORDS: usize = 40;

/// A word that is not punctuation. The default stands for no word.
#[derive(Clone, Copy, Default)]
pub struct Word {
    pub form: u32,
    pub tag: u32,
    /// Its shape and its last two letters, which are evidence even when its tag is wrong.
    pub shape: u32,
    pub suffix: u32,
    /// A hash of the punctuation just before it.
    pub pause: u32,
    /// How far off the next finite verb is, roughly, and what comes between.
    pub outlook: u32,
}

/// A word or a phrase, open or finished, summed up in constant space.
#[derive(Clone, Copy)]
pub struct Item {
    pub label: Label,
    pub start: usize,
    /// Its head word, and the label of the child that holds it.
    pub head: Word,
    head_child: Label,
    /// A hash of its label and its children's labels.
    pub rule: u32,
    /// The labels of its last children, a byte each, the last lowest.
    pub last_children: u32,
    /// The head word of its last child.
    pub last_head: Word,
    wraps: u8,
}

impl Item {
    fn leaf(label: Label, start: usize, head: Word) -> Self {
        Self {
            label,
            start,
            head,
            head_child: label,
            rule: label.code(),
            last_children: 0,
            last_head: Word::default(),
            wraps: 0,
        }
    }

    fn above(child: &Self, phrase: Phrase) -> Self {
        let mut parent = Self::leaf(Label::Phrase(phrase), child.start, child.head);
        parent.head_child = child.label;
        parent.add(child);
        parent
    }

    fn add(&mut self, child: &Self) {
        if replaces_head(self.phrase(), self.head_child, child.label) {
            (self.head, self.head_child) = (child.head, child.label);
        }
        self.rule = mix([self.rule, child.label.code()]);
        self.last_children = self.last_children << 8 | child.label.code();
        self.last_head = child.head;
    }

    fn phrase(&self) -> Phrase {
        match self.label {
            Label::Phrase(phrase) => phrase,
            Label::Word(_) => Phrase::Unknown,
        }
    }
}

/// Positions count only the words that are not punctuation.
pub struct State<'a> {
    tags: &'a [Tag],
    /// One more than `tags`: the last holds the final punctuation.
    words: &'a [Word],
    /// Whether there is too little punctuation for it to say where clauses end.
    pub(super) is_run_on: bool,
    root: Item,
    /// The open phrases inside the root, the innermost last.
    open: Vec<Item>,
    pub(super) current: Item,
    /// Where the current item ends.
    pub(super) end: usize,
    pub(super) brackets: Vec<Bracket>,
}

impl<'a> State<'a> {
    pub(super) fn new(tags: &'a [Tag], words: &'a [Word]) -> Self {
        let root = Item::leaf(Label::Phrase(Phrase::Root), 0, Word::default());
        let pauses = words.iter().filter(|word| word.pause != 0).count();
        let mut state = Self {
            is_run_on: pauses * RUN_ON_WORDS < tags.len(),
            tags,
            words,
            root,
            open: Vec::new(),
            current: root,
            end: 0,
            brackets: Vec::with_capacity(tags.len()),
        };
        state.next_word();
        state
    }

    /// The current item's label, start and end.
    pub fn current(&self) -> (Label, usize, usize) {
        (self.current.label, self.current.start, self.end)
    }

    /// The kind and start of the innermost open phrase, unless that is the root.
    pub fn innermost(&self) -> Option<(Phrase, usize)> {
        self.open.last().map(|item| (item.phrase(), item.start))
    }

    /// The actions that may come next. There is always one.
    pub fn allowed(&self) -> ClassSet {
        let (more_words, in_root) = (self.end < self.tags.len(), self.open.is_empty());
        let only_if = |condition, actions| if condition { actions } else { 0 };
        only_if(more_words || in_root, Action::Continue.as_set())
            | only_if(!in_root, Action::Close.as_set())
            | only_if(more_words, Action::OPENS)
            | only_if(self.current.wraps < MAX_WRAPS, Action::WRAPS)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.end > self.tags.len()
    }

    /// The open phrase `depth` levels out from the innermost, or the root.
    pub(super) fn enclosing(&self, depth: usize) -> &Item {
        self.open.iter().nth_back(depth).unwrap_or(&self.root)
    }

    pub(super) fn words_left(&self) -> usize {
        self.tags.len() - self.end
    }

    pub(super) fn word(&self, position: usize) -> Word {
        self.words.get(position).copied().unwrap_or_default()
    }

    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Continue => {
                self.open
                    .last_mut()
                    .unwrap_or(&mut self.root)
                    .add(&self.current);
                self.next_word();
            }
            Action::Open(phrase) => {
                self.open.push(Item::above(&self.current, phrase));
                self.next_word();
            }
            Action::Close => {
                let mut parent = self.open.pop().expect("only an open phrase may be closed");
                parent.add(&self.current);
                self.finish(parent);
            }
            Action::Wrap(phrase) => {
                let mut parent = Item::above(&self.current, phrase);
                parent.wraps = self.current.wraps + 1;
                self.finish(parent);
            }
        }
    }

    fn next_word(&mut self) {
        if let Some(&tag) = self.tags.get(self.end) {
            self.current = Item::leaf(Label::Word(tag), self.end, self.words[self.end]);
        }
        self.end += 1;
    }

    fn finish(&mut self, item: Item) {
        self.brackets.push(Bracket {
            phrase: item.phrase(),
            start: item.start,
            end: self.end,
        });
        self.current = item;
    }
}
