use super::boundaries::{Lines, Sentence};
use super::characters::{Class, class, is_capital};
use super::scan::{Scanner, character_at};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    /// Latin letters, with any apostrophes and hyphens between them: "don't", "well-lit", "U.S.".
    Word,
    /// Digits, or a code that holds some: "1,000.5", "3rd", "mp3".
    Number,
    /// One mark or symbol, or a run such as "..." or "--".
    Punctuation,
    /// A web or mail address, a file name, an @handle or a #tag.
    Address,
    /// A footnote mark: `[12]`, or digits joined to the end of a word.
    Note,
    /// A run of letters in another script.
    Foreign,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    /// Byte offsets into the text.
    pub start: usize,
    pub end: usize,
    pub kind: TokenKind,
    /// True of a sentence's very first token, which may be a quotation mark.
    pub starts_sentence: bool,
    pub starts_paragraph: bool,
    /// A word known to be nothing but ASCII letters, which needs no folding but for its case.
    pub(crate) is_plain: bool,
}

impl Token {
    /// This token's part of the text that it came from.
    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        &text[self.start..self.end]
    }
}

/// Splits a text in linear time. Only white space and invisible characters fall between tokens.
pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens {
        scanner: Scanner::new(text),
        last_start: 0,
        last_end: 0,
        sentence: Sentence::Ended,
        lines: Lines::default(),
    }
}

/// The iterator that [`tokens`] returns.
pub struct Tokens<'a> {
    scanner: Scanner<'a>,
    last_start: usize,
    last_end: usize,
    sentence: Sentence,
    lines: Lines,
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        // Most tokens are a plain word after one space, or a comma, in the middle of a sentence.
        let start = self.last_end + 1;
        if self.sentence == Sentence::Open {
            let next = self.scanner.text.as_bytes().get(self.last_end);
            if next == Some(&b' ')
                && let Some(end) = self.scanner.plain_word(start)
            {
                return Some(self.inside_sentence(start, end, TokenKind::Word));
            }
            if next == Some(&b',') {
                return Some(self.inside_sentence(self.last_end, start, TokenKind::Punctuation));
            }
        }
        self.next_of_any_kind()
    }
}

impl Tokens<'_> {
    #[inline(always)]
    fn inside_sentence(&mut self, start: usize, end: usize, kind: TokenKind) -> Token {
        (self.last_start, self.last_end) = (start, end);
        Token {
            start,
            end,
            kind,
            starts_sentence: false,
            starts_paragraph: false,
            is_plain: kind == TokenKind::Word,
        }
    }

    #[inline(never)]
    fn next_of_any_kind(&mut self) -> Option<Token> {
        let text = self.scanner.text;
        let (start, line_breaks) = skip_space(text, self.last_end)?;
        let plain_end = self.scanner.plain_word(start);
        let (kind, end) = match plain_end {
            Some(end) => (TokenKind::Word, end),
            None => self.scanner.token(start),
        };
        let starts_paragraph = match line_breaks {
            0 if self.last_end > 0 => false,
            1 if self.last_end > 0 => self.lines.breaks_paragraph(text, self.last_end, start),
            _ => {
                self.lines.start_paragraph(start);
                true
            }
        };
        let mut token = Token {
            start,
            end,
            kind,
            starts_sentence: starts_paragraph,
            starts_paragraph,
            is_plain: plain_end.is_some(),
        };
        token.starts_sentence |= self.sentence != Sentence::Open && self.starts_sentence(&token);
        if token.starts_sentence {
            self.sentence = Sentence::Open;
        }
        self.sentence = match kind {
            TokenKind::Punctuation => {
                let before = &text[self.last_start..start];
                self.sentence.after(token.text(text), before)
            }
            TokenKind::Note => self.sentence,
            _ => Sentence::Open,
        };
        (self.last_start, self.last_end) = (start, end);
        Some(token)
    }

    /// Whether `token`, which comes after what may be the end of a sentence, starts another.
    fn starts_sentence(&self, token: &Token) -> bool {
        let text = self.scanner.text;
        let mut first = character_at(text, token.start);
        let is_joined = token.start == self.last_end;
        match token.kind {
            TokenKind::Note => return false,
            TokenKind::Foreign => return true,
            TokenKind::Punctuation => {
                // An opening mark stands apart from the sentence before and against its own.
                first = character_at(text, token.end);
                if is_joined || class(first) == Class::Space {
                    return false;
                }
            }
            _ => {}
        }
        is_capital(first) || self.sentence == Sentence::Ended && !is_joined
    }
}

/// The start of the next token, and how many lines end before it.
fn skip_space(text: &str, mut at: usize) -> Option<(usize, usize)> {
    let mut line_breaks = 0;
    while at < text.len() {
        let next = character_at(text, at);
        if !matches!(class(next), Class::Space | Class::Mark) {
            return Some((at, line_breaks));
        }
        at += next.len_utf8();
        line_breaks += match next {
            '\r' => usize::from(character_at(text, at) != '\n'),
            '\n' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' => 1,
            '\u{2029}' => 2,
            _ => 0,
        };
    }
    None
}
