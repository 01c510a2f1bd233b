//! A parse tree in one flat list, so that no depth of nesting can overflow the stack.

use std::ops::Range;

use super::{Label, Phrase, Tag};

/// A phrase over the words from `start` up to, but without, `end`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bracket {
    pub phrase: Phrase,
    pub start: usize,
    pub end: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Node {
    pub label: Label,
    /// An index into [`Tree::nodes`]. Only the root has none.
    pub parent: Option<usize>,
    /// The words that it covers.
    pub words: Range<usize>,
    children: Range<usize>,
}

/// Node `i` is word `i`, labelled with its tag. The phrases follow, each after its children, and
/// the last is a [`Phrase::Root`], which has several children when sentences run together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
    children: Vec<usize>,
}

impl Tree {
    /// `brackets` must nest, each coming after those inside it and those to its left.
    pub(super) fn new(tags: &[Tag], brackets: &[Bracket]) -> Self {
        let mut nodes = Vec::with_capacity(tags.len() + brackets.len() + 1);
        nodes.extend(tags.iter().enumerate().map(|(word, &tag)| Node {
            label: Label::Word(tag),
            parent: None,
            words: word..word + 1,
            children: 0..0,
        }));
        let root = Bracket {
            phrase: Phrase::Root,
            start: 0,
            end: tags.len(),
        };
        let mut children = Vec::with_capacity(nodes.capacity());
        let (mut orphans, mut next_word) = (Vec::new(), 0);
        for bracket in brackets.iter().chain([&root]) {
            orphans.extend(next_word..bracket.end);
            next_word = bracket.end;
            let outside = orphans
                .iter()
                .rposition(|&node| nodes[node].words.start < bracket.start);
            let (parent, first_child) = (nodes.len(), children.len());
            for child in orphans.drain(outside.map_or(0, |place| place + 1)..) {
                nodes[child].parent = Some(parent);
                children.push(child);
            }
            orphans.push(parent);
            nodes.push(Node {
                label: Label::Phrase(bracket.phrase),
                parent: None,
                words: bracket.start..bracket.end,
                children: first_child..children.len(),
            });
        }
        Self { nodes, children }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The index of the root.
    pub fn root(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The indices of a node's children, from left to right. A word has none.
    pub fn children(&self, node: usize) -> &[usize] {
        &self.children[self.nodes[node].children.clone()]
    }

    /// The tree on one line, as in `(ROOT (S (NP (PRP She)) (VP (VBD left))))`.
    pub fn bracketed(&self, words: &[impl AsRef<str>]) -> String {
        let mut text = String::new();
        // `None` stands for a bracket that is still to be closed.
        let mut pending = vec![Some(self.root())];
        while let Some(step) = pending.pop() {
            let Some(node) = step else {
                text.push(')');
                continue;
            };
            text.push_str(if text.is_empty() { "(" } else { " (" });
            text.push_str(self.nodes[node].label.as_str());
            if let (Label::Word(_), Some(word)) = (self.nodes[node].label, words.get(node)) {
                text.push(' ');
                text.push_str(&word.as_ref().replace('(', "-LRB-").replace(')', "-RRB-"));
            }
            pending.push(None);
            pending.extend(self.children(node).iter().rev().copied().map(Some));
        }
        text
    }
}
