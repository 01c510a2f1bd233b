//! Splits and joins plain tokens into the words that treebanks use: "don't" is "do" and "n't".

use crate::text::{self, Class, Token, TokenKind, class, is_among};

/// A hyphen after one of these stays inside its word.
const PREFIXES: &str =
    "e a co de ex bi un re pre pro non mid mis sub anti semi post multi inter over ultra";
const CLITICS: &str = "s m d re ve ll";
/// What "n't" may follow, for when its apostrophe is left out.
const AUXILIARIES: &str = "do does did is are was were has have had ca wo ai could would should";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PennToken<'a> {
    /// Byte offsets into the text.
    pub start: usize,
    pub end: usize,
    /// Exactly what the text has there.
    pub text: &'a str,
}

impl AsRef<str> for PennToken<'_> {
    fn as_ref(&self) -> &str {
        self.text
    }
}

/// The tokens of each sentence. No sentence is empty.
pub fn sentences(text: &str) -> Vec<Vec<PennToken<'_>>> {
    let mut sentences = Vec::new();
    for_each_sentence(text, &mut |sentence| sentences.push(sentence.to_vec()));
    sentences
}

/// The same as [`sentences`], holding only one sentence at a time.
pub fn for_each_sentence<'a>(text: &'a str, visit: &mut dyn FnMut(&[PennToken<'a>])) {
    let mut sentence = Sentence {
        text,
        tokens: Vec::new(),
    };
    let mut tokens = text::tokens(text).peekable();
    while let Some(token) = tokens.next() {
        let next = tokens.peek().filter(|next| !next.starts_sentence);
        sentence.add(&token, next);
        if next.is_none() {
            visit(&sentence.tokens);
            sentence.tokens.clear();
        }
    }
}

struct Sentence<'a> {
    text: &'a str,
    tokens: Vec<PennToken<'a>>,
}

impl Sentence<'_> {
    fn add(&mut self, token: &Token, next: Option<&Token>) {
        let mut start = token.start;
        if let Some(last) = self.tokens.last()
            && last.end == start
            && self.joins(last.text, token, next)
        {
            start = last.start;
            self.tokens.pop();
        } else if token.kind == TokenKind::Word {
            if !token.is_plain {
                start = self.add_hyphenated_parts(start, token.end);
                start = self.add_before_clitic(start, token.end);
            }
            if let Some(length) = before_unmarked_clitic(&self.text[start..token.end]) {
                self.push(start, start + length);
                start += length;
            }
        }
        self.push(start, token.end);
    }

    /// Whether `token` and `last`, which touch, are one word to the treebanks.
    fn joins(&self, last: &str, token: &Token, next: Option<&Token>) -> bool {
        match (last, token.text(self.text)) {
            (_, "!" | "?") => last.starts_with(['!', '?']),
            ("`", "`") | ("'", "'") | (":" | ";", ")") | (":", "(") => true,
            ("'" | "’", word) => {
                is_among(word, CLITICS) && !self.text[token.end..].starts_with(last)
            }
            // The sentence goes on, so this is the stop of a short form such as "Mr.".
            (_, ".") => {
                let goes_on = |next: &Token| match next.kind {
                    TokenKind::Punctuation => next.text(self.text) == ",",
                    _ => next.start > token.end,
                };
                last.ends_with(|last: char| last.is_ascii_alphabetic()) && next.is_some_and(goes_on)
            }
            _ => false,
        }
    }

    /// Adds all but the last part of a word with hyphens. Returns where that part starts.
    fn add_hyphenated_parts(&mut self, start: usize, end: usize) -> usize {
        let mut part = start;
        for (offset, character) in self.text[start..end].char_indices() {
            let hyphen = start + offset;
            if class(character) == Class::Hyphen && !is_among(&self.text[part..hyphen], PREFIXES) {
                self.push(part, hyphen);
                part = hyphen + character.len_utf8();
                self.push(hyphen, part);
            }
        }
        part
    }

    /// Adds what comes before a word's last clitic, if it has one. Returns where the rest starts.
    fn add_before_clitic(&mut self, start: usize, end: usize) -> usize {
        let stem_end = |end| before_clitic(&self.text[start..end]).map(|length| start + length);
        let last = stem_end(end).unwrap_or(start);
        // "shouldn't've" has two.
        let first = stem_end(last).unwrap_or(start);
        self.push(start, first);
        self.push(first, last);
        last
    }

    fn push(&mut self, start: usize, end: usize) {
        if start < end {
            let text = &self.text[start..end];
            self.tokens.push(PennToken { start, end, text });
        }
    }
}

/// The length of "she" in "she's".
fn before_clitic(word: &str) -> Option<usize> {
    let stem = word.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let ending = &word[stem.len()..];
    let stem = stem.strip_suffix(|mark| class(mark) == Class::Apostrophe)?;
    match ending {
        "t" | "T" => stem.strip_suffix(['n', 'N']).map(str::len),
        _ => is_among(ending, CLITICS).then_some(stem.len()),
    }
}

/// The length of "do" in "dont".
fn before_unmarked_clitic(word: &str) -> Option<usize> {
    let mut letters = [0; 8];
    for (small, byte) in letters.get_mut(..word.len())?.iter_mut().zip(word.bytes()) {
        *small = byte.to_ascii_lowercase();
    }
    match &letters[..word.len()] {
        b"im" | b"ive" => Some(1),
        b"cannot" | b"gonna" | b"wanna" | b"gotta" | b"youre" => Some(3),
        b"thats" | b"whats" | b"theyre" => Some(4),
        [stem @ .., b'n', b't'] => is_among(&word[..stem.len()], AUXILIARIES).then_some(stem.len()),
        _ => None,
    }
}
