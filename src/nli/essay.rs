//! An essay as the features see it: one flat list of tokens, with a marker before each sentence.

use std::ops::Range;
use std::sync::Arc;

use super::features::Kind;
use super::habits::{self, Habit};
use super::key::{self, Key};
use crate::lexicon::{Lexicon, List, WordId};
use crate::syntax::{self, Parser, PennToken, Tagger, Tree};
use crate::text::{self, Class, class, is_capital};
use crate::{Error, Packs, Result};

/// The packs that some kinds of feature are read with. Only those that they need are loaded.
pub struct Analysers {
    lexicon: Arc<Lexicon>,
    tagger: Option<Arc<Tagger>>,
    parser: Option<Arc<Parser>>,
    finds_habits: bool,
}

impl Analysers {
    pub fn load(packs: &Packs, kinds: &[Kind]) -> Result<Self> {
        let any = |needs: fn(&Kind) -> bool| kinds.iter().any(needs);
        let lexicon = packs.get("lexicon");
        let tagger = any(Kind::needs_tags).then(|| packs.get("tagger"));
        let parser = any(Kind::needs_trees).then(|| packs.get("parser"));
        let (tagger, parser) = (tagger.transpose(), parser.transpose());
        // One error names them all, so that a browser fetches them together.
        let mut missing = Vec::new();
        for error in [
            lexicon.as_ref().err(),
            tagger.as_ref().err(),
            parser.as_ref().err(),
        ] {
            if let Some(Error::MissingPacks(names)) = error {
                missing.extend_from_slice(names);
            }
        }
        if !missing.is_empty() {
            return Err(Error::MissingPacks(missing));
        }
        Ok(Self {
            lexicon: lexicon?,
            tagger: tagger?,
            parser: parser?,
            finds_habits: kinds.contains(&Kind::Patterns),
        })
    }
}

/// A token, or the marker before a sentence. What no analyser filled in is 0.
#[derive(Default)]
pub(super) struct Item {
    /// Where it is in the text, in bytes. A marker is empty.
    pub bytes: Range<usize>,
    /// Where it starts in [`Essay::letters`].
    pub letter: usize,
    pub is_word: bool,
    pub form: Key,
    pub lemma: Key,
    pub tag: Key,
    /// The label two levels above the word.
    pub upper_phrase: Key,
    pub habit: Option<Habit>,
}

#[derive(Default)]
pub struct Essay {
    pub(super) items: Vec<Item>,
    /// The text folded, with single spaces and one kind of quotation mark.
    pub(super) letters: String,
    /// Each phrase's rule, such as `NP -> DT NN`, with the items that it covers, by sentence.
    pub(super) rules: Vec<(Key, Range<usize>)>,
    pub(super) word_count: usize,
    /// Words that are in the bands, and those that are neither that nor likely to be names.
    pub(super) english_words: usize,
    pub(super) strange_words: usize,
}

impl Essay {
    pub fn read(text: &str, analysers: &Analysers) -> Self {
        let mut essay = Self::default();
        essay.items.reserve(text.len() / 4);
        syntax::for_each_sentence(text, &mut |sentence| {
            essay.items.push(Item {
                bytes: sentence[0].start..sentence[0].start,
                letter: essay.letters.len(),
                form: key::of("^"),
                tag: key::of("^"),
                ..Item::default()
            });
            let first = essay.items.len();
            for place in 0..sentence.len() {
                essay.add_token(sentence, place, analysers);
            }
            essay.add_syntax(sentence, first, analysers);
        });
        essay
    }

    pub fn word_count(&self) -> usize {
        self.word_count
    }

    /// The places of all its tokens and markers.
    pub fn whole(&self) -> Range<usize> {
        0..self.items.len()
    }

    fn add_token(&mut self, sentence: &[PennToken], place: usize, analysers: &Analysers) {
        let token = &sentence[place];
        let previous = self.items.iter().rfind(|item| !item.bytes.is_empty());
        let is_joined = previous.is_some_and(|item| item.bytes.end == token.start);
        let is_clitic = is_joined && previous.is_some_and(|item| item.is_word);
        if !is_joined {
            self.letters.push(' ');
        }
        let letter = self.letters.len();
        match token.text {
            "“" | "”" | "„" | "«" | "»" | "``" | "''" => self.letters.push('"'),
            "…" => self.letters.push_str("..."),
            other => text::fold(other, &mut self.letters),
        }
        let form = &self.letters[letter..];
        let initial = token.text.chars().next().unwrap_or(' ');
        let is_word = matches!(class(initial), Class::Letter | Class::Foreign) && !is_clitic;
        let lexicon = &*analysers.lexicon;
        let listed = lexicon.find(form).filter(|_| is_word);
        let mut item = Item {
            bytes: token.start..token.end,
            letter,
            is_word,
            // This keeps "cannot" apart from "can not".
            form: key::of(if is_clitic && form == "not" {
                "n't"
            } else {
                form
            }),
            ..Item::default()
        };
        // The first part of "won't" is no word alone.
        let is_stem = (sentence.get(place + 1))
            .is_some_and(|next| next.start == token.end && next.text.starts_with(['n', 'N']));
        if analysers.finds_habits {
            let lemma = listed.map_or(form, |word| lexicon.headword(word));
            item.lemma = key::extend(key::of("~"), lemma);
            let is_unlisted = is_word && listed.is_none() && !is_stem;
            item.habit =
                habits::of_typing(sentence, place, is_joined, listed, lexicon).or_else(|| {
                    is_unlisted
                        .then(|| habits::of_spelling(token.text, lexicon))
                        .flatten()
                });
        }
        let is_common = |word: WordId| matches!(lexicon.list(word), List::Band(_) | List::Compound);
        if is_word {
            self.word_count += 1;
            if is_stem || listed.is_some_and(is_common) {
                self.english_words += 1;
            } else if class(initial) == Class::Foreign {
                // Some scripts have no spaces, and then a word is about two letters.
                self.strange_words += token.text.chars().count().div_ceil(2);
            } else if !is_capital(initial) {
                self.strange_words += 1;
            }
        }
        self.items.push(item);
    }

    fn add_syntax(&mut self, sentence: &[PennToken], first: usize, analysers: &Analysers) {
        let Some(tagger) = &analysers.tagger else {
            return;
        };
        let tags = tagger.tag(sentence);
        for (item, tag) in self.items[first..].iter_mut().zip(&tags) {
            item.tag = key::of(tag.as_str());
        }
        if let Some(parser) = &analysers.parser {
            self.add_tree(&parser.parse(sentence, &tags), first);
        }
    }

    fn add_tree(&mut self, tree: &Tree, first: usize) {
        let nodes = tree.nodes();
        let label = |node: usize| key::of(nodes[node].label.as_str());
        for (index, node) in nodes.iter().enumerate() {
            let words = first + node.words.start..first + node.words.end;
            match tree.children(index) {
                [] => self.items[words.start].upper_phrase = node.parent.map_or(0, label),
                children => {
                    let labels = children.iter().map(|&child| label(child));
                    self.rules
                        .push((labels.fold(label(index), key::join), words));
                }
            }
        }
    }
}
