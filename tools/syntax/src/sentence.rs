//! An annotated sentence, and edits that keep its annotation true.

use yomeru::syntax::Tag;
use yomeru::syntax::training::Bracket;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sentence {
    pub words: Vec<String>,
    /// `None` where the treebank's tag is not one of ours.
    pub tags: Vec<Option<Tag>>,
    /// Each after those inside it. Empty in a treebank that has only tags.
    pub brackets: Vec<Bracket>,
    /// Its document's place in its treebank.
    pub document: usize,
}

impl Sentence {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    /// Whether each word is punctuation, by the treebank's tags.
    pub fn punctuation(&self) -> impl Iterator<Item = bool> {
        self.tags
            .iter()
            .map(|tag| tag.is_some_and(Tag::is_punctuation))
    }

    pub fn append(&mut self, other: &Self) {
        let offset = self.words.len();
        self.words.extend_from_slice(&other.words);
        self.tags.extend_from_slice(&other.tags);
        self.brackets
            .extend(other.brackets.iter().map(|bracket| Bracket {
                start: bracket.start + offset,
                end: bracket.end + offset,
                ..*bracket
            }));
    }

    pub fn remove(&mut self, unwanted: &[bool]) {
        fn remove_from<T>(items: &mut Vec<T>, unwanted: &[bool]) {
            let mut unwanted = unwanted.iter();
            items.retain(|_| unwanted.next() == Some(&false));
        }
        remove_from(&mut self.words, unwanted);
        remove_from(&mut self.tags, unwanted);
        self.brackets = without_words(&self.brackets, unwanted.iter().copied());
    }
}

/// The brackets as they would be numbered without some words. Those left empty go.
pub fn without_words(brackets: &[Bracket], unwanted: impl Iterator<Item = bool>) -> Vec<Bracket> {
    let mut kept_before = vec![0];
    for is_unwanted in unwanted {
        kept_before.push(kept_before[kept_before.len() - 1] + usize::from(!is_unwanted));
    }
    let renumbered = brackets.iter().map(|bracket| Bracket {
        start: kept_before[bracket.start],
        end: kept_before[bracket.end],
        ..*bracket
    });
    renumbered
        .filter(|bracket| bracket.start < bracket.end)
        .collect()
}
