//! Which capitalised words are names, from the evidence of the whole text.

use super::marks::{
    ADJOINS, ALL_CAPITALS, CAPITAL, CONTRACTED, IN_HEADLINE, INNER_CAPITAL, Marks, OPENS,
};
use super::running::RunningWords;
use super::{Lexicon, List, WordId, WordKind};
use crate::text::is_among;

/// What stands before a name.
const TITLES: &str =
    "mr mrs ms miss mx dr sir prof professor captain lady lord aunt uncle dear hi hello thanks";
/// What people do and things do not.
const HUMAN_VERBS: &str = "said says asked asks replied answered smiled smiles laughed nodded \
    sighed shrugged whispered shouted cried told tells thought knew knows wrote walked ran sat \
    went looked loved loves liked likes wanted wants met saw who bought buys lives lived works worked \
    studies studied speaks spoke reads writes thinks believes believed explained explains added \
    agreed decided tried hopes hoped felt heard arrived waited watched played plays won scored";
const DETERMINERS: &str =
    "a an the this that these those my your his her its our their some no every";
/// Endings of common words that names seldom have.
const COMMON_ENDINGS: &str = "ing ed ly ous tion sion ism ity ness ment ful less ive able ible ical ic ology osis itis ist ize ise ate ence ance";

const LONG_FOR_A_NAME: usize = 12;

/// From this Zipf frequency up, a capital alone never makes a name: "The", "I", "Will".
const GRAMMAR_WORD: f32 = 5.95;

/// How a text writes one spelling.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    /// In small letters.
    pub small: u32,
    /// With a capital that its place does not explain.
    pub named: u32,
    /// With a capital at the start of a sentence.
    pub opening: u32,
    /// In capitals, or with one in a headline.
    pub displayed: u32,
    /// Its neighbours or its shape show a name, where its capital shows nothing.
    is_person: bool,
    /// It opens a sentence and another word follows it directly, as one would follow any noun.
    leads_on: bool,
    /// "the" or the like stands before it in a headline.
    is_thing: bool,
    /// It has both a capital and small letters somewhere.
    pub is_capitalised: bool,
}

impl Lexicon {
    /// The evidence for each spelling.
    pub(super) fn gather_evidence(&self, words: &RunningWords) -> Vec<Evidence> {
        let mut all = vec![Evidence::default(); words.spellings.len()];
        for (index, (&number, &marks)) in words.spans.word.iter().zip(&words.marks).enumerate() {
            let evidence = &mut all[number as usize];
            if marks & (CAPITAL | INNER_CAPITAL) == 0 {
                evidence.small += 1;
                continue;
            }
            evidence.is_capitalised |= marks & ALL_CAPITALS == 0;
            if is_unexplained(marks) {
                evidence.named += 1;
                continue;
            }
            if marks & (IN_HEADLINE | ALL_CAPITALS) == 0 {
                evidence.opening += 1;
            } else {
                evidence.displayed += 1;
            }
            // A common word is known either way, and is not worth the look.
            let is_common = words
                .listed_word(index)
                .is_some_and(|word| matches!(self.list(word), List::Band(..=3)));
            if !is_common {
                evidence.is_person |= self.stands_as_person(words, index);
                evidence.leads_on |= (words.marks.get(index + 1))
                    .is_some_and(|next| next & (ADJOINS | CAPITAL) == ADJOINS);
                evidence.is_thing |= follows(words, index, DETERMINERS);
            }
        }
        for (number, evidence) in all.iter_mut().enumerate() {
            if words.listed[number].is_none() && evidence.small + evidence.named == 0 {
                evidence.is_person =
                    evidence.is_person || self.looks_like_name(words, number, evidence);
            }
        }
        all
    }

    /// Whether the running word at `index`, which has a capital, is a name.
    pub(super) fn is_name(&self, words: &RunningWords, index: usize, evidence: &Evidence) -> bool {
        let marks = words.marks[index];
        let is_named_elsewhere = evidence.named > evidence.small;
        let is_acronym = |longest| {
            marks & (ALL_CAPITALS | IN_HEADLINE) == ALL_CAPITALS
                && words.spelling(index).len() <= longest
                && evidence.small == 0
        };
        let Some(word) = words.listed_word(index) else {
            return is_unexplained(marks)
                || is_named_elsewhere
                || is_acronym(5)
                || evidence.small == 0 && evidence.is_person;
        };
        let misleads = self.entry(word).has_misleading_capital;
        match self.list(word) {
            List::Marginal => false,
            List::Acronym => true,
            List::Name => {
                !misleads || is_unexplained(marks) || is_named_elsewhere || evidence.small == 0
            }
            _ if misleads => {
                marks & OPENS == 0 && self.rank(word) > Some(3000) && follows(words, index, TITLES)
            }
            List::Band(4..) if is_acronym(3) => true,
            _ if is_unexplained(marks) => {
                let is_usually_small = evidence.small > evidence.named.max(2);
                !is_usually_small && self.zipf(word) < GRAMMAR_WORD
                    || follows(words, index, TITLES) && words.spelling(index) != "i"
            }
            _ if self.zipf(word) >= GRAMMAR_WORD => false,
            _ => is_named_elsewhere || evidence.small == 0 && evidence.is_person,
        }
    }

    /// For an unlisted word that only ever has a capital, and only where any word would.
    fn looks_like_name(&self, words: &RunningWords, number: usize, evidence: &Evidence) -> bool {
        let spelling = words.spellings.get(number);
        // Opening one sentence is too little to go on. A name tends to open more, or to stand alone.
        let is_like_any_word =
            evidence.opening == 1 && (evidence.leads_on || spelling.ends_with('s'));
        let has_common_ending = COMMON_ENDINGS
            .split(' ')
            .any(|ending| spelling.len() > ending.len() + 3 && spelling.ends_with(ending));
        let is_derived = || {
            matches!(
                self.judge_in(words, number).kind,
                WordKind::Listed(_) | WordKind::Built { affixes: 1.., .. }
            )
        };
        evidence.opening > 0
            && !evidence.is_thing
            && spelling.len() <= LONG_FOR_A_NAME
            && !is_like_any_word
            && !has_common_ending
            && !is_derived()
    }

    /// "Mr Heather", "Heather Smith", "Heather smiled" or "Heather's".
    fn stands_as_person(&self, words: &RunningWords, index: usize) -> bool {
        if follows(words, index, TITLES) {
            return true;
        }
        let (spelling, marks) = (words.spelling(index), words.marks[index]);
        let listed = words.listed_word(index);
        let is_inflected = |word: WordId| {
            self.headword(word) != spelling || spelling.ends_with("ly") && spelling.len() > 6
        };
        if marks & IN_HEADLINE != 0 || listed.is_some_and(is_inflected) {
            return false;
        }
        let Some(&next_marks) = words
            .marks
            .get(index + 1)
            .filter(|&&next| next & ADJOINS != 0)
        else {
            return false;
        };
        let next_list = |index| words.listed_word(index).map(|word| self.list(word));
        if next_marks & CAPITAL != 0 {
            return matches!(next_list(index + 1), None | Some(List::Name));
        }
        match words.spelling(index + 1) {
            "and" => words
                .marks
                .get(index + 2)
                .is_some_and(|&after| is_unexplained(after)),
            next => marks & CONTRACTED != 0 && listed.is_none() || is_among(next, HUMAN_VERBS),
        }
    }
}

/// Whether a word has a capital that neither its place nor its neighbours explain.
fn is_unexplained(marks: Marks) -> bool {
    marks & INNER_CAPITAL != 0 || marks & (CAPITAL | ALL_CAPITALS | OPENS | IN_HEADLINE) == CAPITAL
}

fn follows(words: &RunningWords, index: usize, list: &str) -> bool {
    index > 0 && words.marks[index] & ADJOINS != 0 && is_among(words.spelling(index - 1), list)
}
