//! Finds a phrase in a tagged sentence, inflected or split by its object.

/// Longer objects go after the particle, so a longer gap is nearly always a chance meeting.
const MAX_OBJECT_WORDS: usize = 4;

/// How a phrase may vary, and what may follow it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Shape {
    /// A verb and words that an object may precede or follow: "turn (it) down", "put on (a hat)".
    Split = b's',
    /// The same, but as a preposition its last word is literal: "come in", not "come in a box".
    Particle = b'p',
    /// A verb and words that stay together: "look after", "make up one's mind".
    Whole = b'w',
    /// A compound whose last word may be plural: "traffic light".
    Noun = b'n',
    /// Ends its phrase: "at all", not "at all the doors".
    Closed = b'c',
    /// Leads into whatever follows: "in spite of".
    Open = b'o',
}

impl Shape {
    pub(super) fn from_letter(letter: char) -> Option<Self> {
        use Shape::*;
        [Split, Particle, Whole, Noun, Closed, Open]
            .into_iter()
            .find(|&shape| shape as u8 as char == letter)
    }

    pub fn is_verb(self) -> bool {
        matches!(self, Self::Split | Self::Particle | Self::Whole)
    }
}

/// One token of a sentence.
#[derive(Debug, Clone)]
pub struct Term {
    /// Folded.
    pub form: String,
    /// The form without its inflection.
    pub base: String,
    /// A Penn tag.
    pub tag: &'static str,
}

impl Term {
    fn is(&self, word: &str) -> bool {
        match word {
            "one's" | "someone's" => self.tag == "PRP$" || self.form == word,
            "oneself" => self.form.ends_with("self") || self.form.ends_with("selves"),
            _ => self.form == word,
        }
    }

    fn is_noun(&self) -> bool {
        self.tag.starts_with("NN")
    }

    fn is_in_noun_phrase(&self) -> bool {
        self.is_noun()
            || self.tag.starts_with("JJ")
            || matches!(self.tag, "DT" | "PDT" | "PRP" | "PRP$" | "CD" | "POS")
    }
}

/// The tokens of `phrase`, if it occurs in the sentence and the token `at` is one of them.
pub(super) fn locate(terms: &[Term], at: usize, shape: Shape, phrase: &str) -> Option<Vec<usize>> {
    let words: Vec<&str> = phrase.split(' ').collect();
    let max_gap = match shape {
        Shape::Split | Shape::Particle => MAX_OBJECT_WORDS,
        _ => 0,
    };
    for first in (at.saturating_sub(words.len() + max_gap)..=at).rev() {
        for gap in 0..=max_gap {
            let place = |word: usize| first + word + if word > 0 { gap } else { 0 };
            let places = (0..words.len()).map(place);
            let last = place(words.len() - 1);
            if last < terms.len()
                && places.clone().any(|it| it == at)
                && (places.clone().zip(&words).enumerate()).all(|(index, (place, word))| {
                    let inflects = match shape {
                        Shape::Noun => place == last,
                        _ => index == 0 && shape.is_verb(),
                    };
                    terms[place].is(word) || inflects && terms[place].base == *word
                })
                && fits(terms, shape, first, gap, last)
            {
                return Some(places.collect());
            }
        }
    }
    None
}

/// Whether the tags in and around the right words agree that they form the phrase.
fn fits(terms: &[Term], shape: Shape, first: usize, gap: usize, last: usize) -> bool {
    let (end, next) = (&terms[last], terms.get(last + 1));
    let runs_on = next.is_some_and(Term::is_in_noun_phrase);
    let before_of = next.is_some_and(|next| next.form == "of");
    // "Not at all cold" is the phrase, though the next word could be a noun.
    let is_negated = terms[..first]
        .last()
        .is_some_and(|before| matches!(&*before.form, "not" | "n't"));
    let modifies_next = end.is_in_noun_phrase()
        && end.tag != "PRP"
        && next.is_some_and(|next| {
            if end.tag.ends_with("DT") {
                runs_on && (!is_negated || next.tag == "NNS")
            } else {
                next.is_noun()
            }
        });
    if shape.is_verb() && !terms[first].tag.starts_with("VB") {
        return false;
    }
    match shape {
        Shape::Open => true,
        Shape::Noun => !end.tag.starts_with("VB") && !terms[first].tag.starts_with("PRP"),
        // "Make it" is not in "make it clear".
        Shape::Whole if end.form == "it" => {
            !runs_on && !next.is_some_and(|next| next.tag.starts_with(['R', 'V']))
        }
        Shape::Whole => !modifies_next,
        Shape::Closed => {
            let after_determiner = terms[..first].last().is_some_and(|before| {
                before.tag.starts_with('W') || before.is_in_noun_phrase() && before.tag != "PRP"
            });
            let literal_noun = terms[first].is_noun() && after_determiner;
            !(modifies_next || literal_noun || before_of && end.is_noun())
        }
        Shape::Split | Shape::Particle => {
            let object = &terms[first + 1..first + 1 + gap];
            let takes_object = runs_on
                || next.is_some_and(|next| {
                    next.tag.starts_with('W') || matches!(next.tag, "VBG" | "``" | "$")
                });
            // The tagger often takes the direction in "ran up the hill" for a particle.
            let is_direction =
                shape == Shape::Particle && gap == 0 && matches!(&*end.form, "up" | "down");
            let is_preposition =
                (end.tag == "IN" || is_direction) && takes_object || before_of && end.form == "out";
            // The object of a split verb cannot also follow it, unless that is a time: "next day".
            let two_objects = gap > 0 && next.is_some_and(|next| next.tag == "PRP");
            let is_particle =
                !end.is_noun() && !end.tag.starts_with("JJ") || last > first + gap + 1;
            (gap == 0 || object.split(|term| term.form == "of").all(is_object))
                && is_particle
                && !(is_preposition && (gap > 0 || shape == Shape::Particle))
                && !(two_objects && end.tag == "IN")
        }
    }
}

/// A pronoun, or one simple noun phrase.
fn is_object(terms: &[Term]) -> bool {
    let Some(head) = terms.last() else {
        return false;
    };
    let starts_anew = |term: &Term| matches!(term.tag, "DT" | "PRP" | "PRP$");
    let one_phrase = terms.windows(2).all(|pair| {
        !starts_anew(&pair[1]) || matches!(&*pair[0].form, "all" | "both") || pair[1].form == "all"
    });
    terms.iter().all(Term::is_in_noun_phrase)
        && one_phrase
        && (head.is_noun() || head.form == "her" || matches!(head.tag, "PRP" | "DT" | "CD"))
}
