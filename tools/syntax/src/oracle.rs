//! The best actions from any state, even one that mistakes have led to.

use yomeru::syntax::Label;
use yomeru::syntax::training::{Action, Bracket, ClassSet, State};

pub struct Oracle {
    /// The treebank's brackets, by their first word, the innermost first.
    starting_at: Vec<Vec<Bracket>>,
    /// For each end, the start of the largest bracket that has it.
    widest_start: Vec<usize>,
}

impl Oracle {
    /// `brackets` are numbered without punctuation, each after those inside it.
    pub fn new(brackets: &[Bracket], word_count: usize) -> Self {
        let mut starting_at = vec![Vec::new(); word_count + 1];
        let mut widest_start = vec![usize::MAX; word_count + 1];
        for bracket in brackets {
            // Removing traces leaves some phrases directly over another of their kind.
            if starting_at[bracket.start].last() != Some(bracket) {
                starting_at[bracket.start].push(*bracket);
            }
            widest_start[bracket.end] = bracket.start;
        }
        Self {
            starting_at,
            widest_start,
        }
    }

    pub fn best_actions(&self, state: &State) -> ClassSet {
        self.start_phrase(state)
            .unwrap_or_else(|| self.join_phrase(state))
    }

    /// The action that begins the smallest missing phrase that starts with the current item.
    fn start_phrase(&self, state: &State) -> Option<ClassSet> {
        let (label, start, end) = state.current();
        let brackets = &self.starting_at[start];
        let is_current =
            |bracket: &Bracket| bracket.end == end && Label::Phrase(bracket.phrase) == label;
        let built = brackets
            .iter()
            .rposition(is_current)
            .map_or(0, |place| place + 1);
        let missing = brackets[built..]
            .iter()
            .filter(|bracket| bracket.end >= end);
        let actions = missing.map(|bracket| match bracket.end == end {
            true => Action::Wrap(bracket.phrase),
            false => Action::Open(bracket.phrase),
        });
        actions
            .map(|action| action.as_set() & state.allowed())
            .find(|&set| set != 0)
    }

    fn join_phrase(&self, state: &State) -> ClassSet {
        let (go_on, close) = (Action::Continue.as_set(), Action::Close.as_set());
        let Some((phrase, start)) = state.innermost() else {
            return go_on;
        };
        let end = state.current().2;
        let mut reachable = self.starting_at[start]
            .iter()
            .filter(|bracket| bracket.end >= end);
        let actions = match reachable.find(|bracket| bracket.phrase == phrase) {
            Some(bracket) if bracket.end > end => go_on,
            Some(_) => close,
            // The open phrase is wrong anyway, but it must not run past the end of a right one.
            None if self.widest_start[end] <= start => close,
            None => go_on | close,
        };
        match actions & state.allowed() {
            0 => close,
            allowed => allowed,
        }
    }
}

#[cfg(test)]
mod tests {
    use yomeru::syntax::training::parse_with;

    use super::*;
    use crate::masc::parse_tree;
    use crate::sentence::without_words;

    /// Follows the oracle, after first taking `mistakes`.
    fn follow(tree: &str, mistakes: &[Action]) -> String {
        let sentence = parse_tree(tree).unwrap();
        let tags: Vec<_> = sentence.tags.iter().flatten().copied().collect();
        let oracle = Oracle::new(
            &without_words(&sentence.brackets, sentence.punctuation()),
            tags.len(),
        );
        let mut mistakes = mistakes.iter().copied();
        let tree = parse_with(sentence.texts(), &tags, |state, _| {
            let best = oracle.best_actions(state).trailing_zeros() as usize;
            mistakes.next().unwrap_or(Action::from_class(best))
        });
        tree.bracketed(&sentence.words)
    }

    const TREE: &str =
        "(S (NP (DT The) (NN dog)) (, ,) (VP (VBD tried) (S (VP (VBG running)))) (. .))";

    #[test]
    fn rebuilds_the_tree_with_its_punctuation() {
        assert_eq!(follow(TREE, &[]), format!("(ROOT {TREE})"));
    }

    #[test]
    fn a_wrong_bracket_costs_no_other() {
        let mistake = Action::Wrap(yomeru::syntax::Phrase::Adverb);
        let expected = TREE.replace("(DT The)", "(ADVP (DT The))");
        assert_eq!(follow(TREE, &[mistake]), format!("(ROOT {expected})"));
    }
}
