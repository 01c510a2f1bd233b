use super::spellings::Spellings;
use super::{Counted, Lexicon, List, Word, WordKind};
use crate::text::{self, TokenKind, Utf16Cursor};
use crate::{Error, Result};

impl Lexicon {
    /// One word as a person typed it, in any case or form.
    pub fn word(&self, typed: &str) -> Option<Word> {
        let token = text::tokens(typed).find(|token| token.kind == TokenKind::Word)?;
        let mut form = String::new();
        text::fold(token.text(typed), &mut form);
        let host = form.split(['\'', '-']).next().unwrap_or(&form);
        let Some(id) = self.find(host) else {
            let kind = WordKind::Rare;
            return Some(Word {
                headword: form,
                kind,
            });
        };
        let kind = match self.list(id) {
            List::Band(_) => WordKind::Listed(id),
            _ => WordKind::Free,
        };
        let headword = self.headword(id).into();
        Some(Word { headword, kind })
    }

    /// The running words of a text.
    pub fn count(&self, text: &str) -> Result<Counted> {
        text::check_length(text)?;
        let mut counted = Counted::default();
        let mut headwords = Spellings::with_capacity(256);
        let mut cursor = Utf16Cursor::new(text);
        let mut starts_paragraph = false;
        for token in text::tokens(text) {
            starts_paragraph |= token.starts_paragraph;
            let Some(word) = self.word(token.text(text)) else {
                continue;
            };
            if std::mem::take(&mut starts_paragraph) {
                counted.paragraphs.push(counted.token_count);
            }
            let index = headwords.add(&word.headword);
            if index == counted.words.len() {
                counted.words.push(word);
                counted.counts.push(0);
            }
            counted.counts[index] += 1;
            counted.token_count += 1;
            counted.spans.start.push(cursor.offset(token.start));
            counted.spans.end.push(cursor.offset(token.end));
            counted.spans.word.push(index as u32);
        }
        if counted.words.is_empty() {
            return Err(Error::EmptyText);
        }
        Ok(counted)
    }
}
