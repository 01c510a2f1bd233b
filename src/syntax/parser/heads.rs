//! Which child's head word stands for a whole phrase.

use crate::syntax::{Label, Phrase, Tag};

/// Whether `child` takes over from `head`, a child to its left, as the head of `parent`.
pub fn replaces_head(parent: Phrase, head: Label, child: Label) -> bool {
    let (old, new) = (fitness(parent, head), fitness(parent, child));
    let ends_in_head = matches!(
        parent,
        Phrase::Noun
            | Phrase::WhNoun
            | Phrase::Nominal
            | Phrase::Adjective
            | Phrase::Adverb
            | Phrase::Quantity
    );
    new > old || (new == old && ends_in_head && matches!(child, Label::Word(_)))
}

fn fitness(parent: Phrase, child: Label) -> u8 {
    use Phrase as P;
    match child {
        Label::Word(tag) => match (parent, tag) {
            (P::Noun | P::WhNoun | P::Nominal, Tag::Possessive) => 4,
            (P::Noun | P::WhNoun | P::Nominal, _) if tag <= Tag::PluralProperNoun => 4,
            (P::Verb | P::Question | P::Inverted, _) if (Tag::Verb..=Tag::Modal).contains(&tag) => {
                4
            }
            (P::Verb, Tag::To) => 4,
            (
                P::Prepositional | P::WhPrepositional | P::Subordinate,
                Tag::Preposition | Tag::To,
            ) => 4,
            (P::Adjective, _) if (Tag::Adjective..=Tag::SuperlativeAdjective).contains(&tag) => 4,
            (P::Adverb, _) if (Tag::Adverb..=Tag::SuperlativeAdverb).contains(&tag) => 4,
            (P::Quantity, Tag::Number) => 4,
            _ => 1,
        },
        Label::Phrase(phrase) => match (parent, phrase) {
            (P::Clause | P::Question | P::Inverted, P::Verb) => 3,
            (P::Subordinate, P::WhNoun | P::WhAdverb | P::WhPrepositional | P::WhAdjective) => 3,
            (P::WhQuestion, P::Question) => 3,
            _ if parent == phrase => 2,
            _ => 0,
        },
    }
}
