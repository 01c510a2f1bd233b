//! The first pass over a text: its running words, each with its spelling and how it is written.

use std::ops::Range;

use super::contractions::carrier;
use super::index::Key;
use super::joining::ZERO_WIDTH_SPACE;
use super::marks::{
    ADJOINS, ALL_CAPITALS, CAPITAL, CONTRACTED, IN_HEADLINE, INNER_CAPITAL, Marks, OPENS,
    case_marks,
};
use super::spellings::Spellings;
use super::{Lexicon, Spans, WordId};
use crate::text::{self, Class, Token, TokenKind, Utf16Cursor};

/// How many distinct unlisted spellings of one text are taken apart. A novel has a few thousand,
/// and a flood of nonsense would otherwise take many seconds.
const MOST_ANALYSED: usize = 30_000;

/// The running words of a text. Here `spans.word` holds numbers in `spellings`.
pub(super) struct RunningWords {
    pub spans: Spans,
    pub marks: Vec<Marks>,
    pub paragraphs: Vec<u32>,
    /// Folded, and without contractions.
    pub spellings: Spellings,
    /// The listed word that each spelling is a form of. It is filled in last.
    pub listed: Vec<Option<WordId>>,
    /// Unlisted spellings from this number on are not taken apart.
    pub analysed: usize,
    /// About how many words are in other scripts.
    pub foreign_words: usize,
}

impl RunningWords {
    pub fn read(lexicon: &Lexicon, text: &str) -> Self {
        // Room for ordinary prose, so that the tables seldom grow.
        let (spans, spellings) = (text.len() / 5 + 1, (text.len() / 8).min(1 << 14));
        let column = || Vec::with_capacity(spans);
        let mut pass = Pass {
            lexicon,
            text,
            cursor: Utf16Cursor::new(text),
            words: RunningWords {
                spans: Spans {
                    start: column(),
                    end: column(),
                    word: column(),
                },
                marks: Vec::with_capacity(spans),
                paragraphs: Vec::new(),
                spellings: Spellings::with_capacity(spellings),
                listed: Vec::new(),
                analysed: 0,
                foreign_words: 0,
            },
            folded: String::new(),
            last: 0..0,
            place: OPENS,
            starts_paragraph: false,
            may_join: false,
            stretch_start: 0,
        };
        for token in text::tokens(text) {
            pass.take(&token);
        }
        pass.end_stretch(text.len());
        let mut words = pass.words;
        words.listed = lexicon.find_all(words.spellings.keys());
        let mut unlisted = (0..words.listed.len()).filter(|&number| words.listed[number].is_none());
        words.analysed = unlisted.nth(MOST_ANALYSED).unwrap_or(usize::MAX);
        words
    }

    /// The spelling of the running word at `index`.
    pub fn spelling(&self, index: usize) -> &str {
        self.spellings.get(self.spans.word[index] as usize)
    }

    /// The listed word that the running word at `index` is a form of.
    pub fn listed_word(&self, index: usize) -> Option<WordId> {
        self.listed[self.spans.word[index] as usize]
    }
}

struct Pass<'a> {
    lexicon: &'a Lexicon,
    text: &'a str,
    cursor: Utf16Cursor<'a>,
    words: RunningWords,
    folded: String,
    /// The bytes of the last running word.
    last: Range<usize>,
    /// `OPENS` or `ADJOINS` for the next word, or neither.
    place: Marks,
    starts_paragraph: bool,
    /// The last word may be the first half of a broken one.
    may_join: bool,
    /// The first word of this sentence, or of this part of it between quotation marks.
    stretch_start: usize,
}

impl Pass<'_> {
    #[inline]
    fn take(&mut self, token: &Token) {
        if token.starts_sentence {
            self.end_stretch(token.start);
            self.starts_paragraph |= token.starts_paragraph;
            self.place = OPENS;
        }
        match token.kind {
            TokenKind::Word if token.is_plain && !self.may_join => self.plain_word(token),
            TokenKind::Word => self.word(token.start..token.end),
            TokenKind::Punctuation => self.punctuation(token),
            TokenKind::Foreign => {
                self.words.foreign_words += foreign_word_count(token.text(self.text));
                self.place &= OPENS;
            }
            _ => self.place &= OPENS,
        }
    }

    #[inline]
    fn plain_word(&mut self, token: &Token) {
        let (range, length) = (token.start..token.end, token.end - token.start);
        let bytes = &self.text.as_bytes()[token.start..];
        let marks = if bytes[0] < b'a' { CAPITAL } else { 0 };
        let is_drop_cap = self.starts_paragraph && length == 1;
        // Eight letters are folded and looked up at once, if only the first can be a capital.
        let seen = (bytes.first_chunk())
            .filter(|_| length <= 8 && !is_drop_cap)
            .map(|&block| Key::of_block(u64::from_le_bytes(block) | 0x20, length))
            .and_then(|key| self.words.spellings.find(key));
        match seen {
            Some(number) => self.push(range, number, marks),
            None if !is_drop_cap && bytes[1..length].iter().all(|&letter| letter >= b'a') => {
                let number = self.words.spellings.add_plain(token.text(self.text));
                self.push(range, number, marks);
            }
            None => self.part(range, false),
        }
    }

    /// Takes each part of a hyphenated word as a running word.
    #[inline(never)]
    fn word(&mut self, range: Range<usize>) {
        let mut start = range.start;
        for (offset, character) in self.text[range.clone()].char_indices() {
            if text::class(character) == Class::Hyphen {
                // Only the first hyphen of "day-to-day" could be the one in "to-day".
                let may_join = self.may_join && start == range.start;
                self.part(start..range.start + offset, may_join);
                self.may_join = start == range.start;
                start = range.start + offset + character.len_utf8();
            }
        }
        self.part(start..range.end, self.may_join);
    }

    fn part(&mut self, range: Range<usize>, may_join: bool) {
        let written = &self.text[range.clone()];
        let mut marks = case_marks(written);
        self.folded.clear();
        text::fold(written, &mut self.folded);
        let mut spelling = carrier(&self.folded);
        // The 'd of "lov'd" is not "would".
        if marks == 0 && self.folded.ends_with("'d") && self.lexicon.find(spelling).is_none() {
            spelling = &self.folded;
        }
        if spelling.len() != self.folded.len() {
            marks |= CONTRACTED;
        }
        if may_join && let Some(joined) = self.joined(range.start, spelling, marks) {
            let last = self.words.marks.len() - 1;
            self.words.spans.word[last] = self.words.spellings.add(&joined);
            self.words.spans.end[last] = self.cursor.offset(range.end);
            self.words.marks[last] |= marks & (CONTRACTED | ALL_CAPITALS);
            (self.last.end, self.place, self.starts_paragraph) = (range.end, ADJOINS, false);
            self.may_join = self.could_go_on(range.end);
            return;
        }
        let is_unusual = marks & INNER_CAPITAL != 0 || !written.is_ascii();
        if is_unusual && let Some(at) = self.lexicon.missing_space(written, spelling) {
            self.part(range.start..range.start + at, false);
            self.place = OPENS;
            let rest = self.text[range.start + at..].trim_start_matches(ZERO_WIDTH_SPACE);
            return self.part(self.text.len() - rest.len()..range.end, false);
        }
        let number = self.words.spellings.add(spelling);
        let is_drop_cap = self.starts_paragraph && marks == CAPITAL && spelling.len() == 1;
        self.push(range, number, marks);
        self.may_join |= is_drop_cap;
    }

    /// The spelling of the last word and this one together, if they are halves of one word.
    #[inline(never)]
    fn joined(&self, start: usize, second: &str, marks: Marks) -> Option<String> {
        let last = self.words.marks.len().checked_sub(1)?;
        let is_new_word = marks & (CAPITAL | ALL_CAPITALS) == CAPITAL;
        if is_new_word && start > self.last.end + 1 || self.words.marks[last] & CONTRACTED != 0 {
            return None;
        }
        let gap = &self.text[self.last.end..start];
        self.lexicon
            .join(self.words.spelling(last), gap, second, is_new_word)
    }

    #[inline(always)]
    fn push(&mut self, range: Range<usize>, number: u32, marks: Marks) {
        let words = &mut self.words;
        if self.starts_paragraph {
            self.starts_paragraph = false;
            words.paragraphs.push(words.marks.len() as u32);
        }
        words.spans.start.push(self.cursor.offset(range.start));
        words.spans.end.push(self.cursor.offset(range.end));
        words.spans.word.push(number);
        words.marks.push(marks | self.place);
        self.may_join = self.could_go_on(range.end);
        (self.last, self.place) = (range, ADJOINS);
    }

    /// Whether a hyphen follows the word that ends here, or it ends as a ligature does.
    #[inline]
    fn could_go_on(&self, end: usize) -> bool {
        let (word, rest) = self.text.as_bytes().split_at(end);
        matches!(
            rest,
            [b'-' | 0xC2 | 0xEF, ..] | [0xE2, 0x80, 0x90 | 0x91, ..]
        ) || matches!(word, [.., b'f', b'i' | b'l' | b'f'] | [.., 0xEF, 0xAC, _])
    }

    #[inline(never)]
    fn punctuation(&mut self, token: &Token) {
        let mark = token.text(self.text).chars().next().unwrap_or(' ');
        let follows_word = token.start == self.last.end;
        self.place = match mark {
            // Unless it ends the sentence, which the next token will say.
            '.' if follows_word && token.end == token.start + 1 => self.place,
            ',' | ';' | ')' | '/' | '&' | '-' | '_' | '–' | '—' | '%' => self.place & OPENS,
            '"' | '“' | '”' | '‘' | '’' | '\'' => {
                self.end_stretch(token.start);
                let opens =
                    self.text[token.end..].starts_with(|next| text::class(next) == Class::Letter);
                if opens { OPENS } else { self.place & OPENS }
            }
            _ => OPENS,
        };
    }

    /// Ends a sentence or a quoted part of one, and marks its words if it is a headline.
    fn end_stretch(&mut self, at: usize) {
        let stretch = self.stretch_start..self.words.marks.len();
        self.stretch_start = stretch.end;
        let (lexicon, words) = (self.lexicon, &mut self.words);
        let is_punctuated = self.text[self.last.end..at].starts_with(['.', ',']);
        if stretch.len() >= 2 && lexicon.is_headline(words, stretch.clone(), is_punctuated) {
            for marks in &mut words.marks[stretch] {
                *marks |= IN_HEADLINE;
            }
        }
    }
}

/// About how many words a run of foreign letters holds.
fn foreign_word_count(letters: &str) -> usize {
    // Thai, Chinese and Japanese have no spaces, and about six bytes to a word.
    let is_unspaced = |first| matches!(first, '\u{e00}'..='\u{eff}' | '\u{3000}'..);
    if letters.starts_with(is_unspaced) {
        letters.len().div_ceil(6)
    } else {
        1
    }
}
