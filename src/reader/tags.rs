//! Parts of speech.

use std::sync::Arc;

use super::Reader;
use crate::syntax::{self, Parser, Tag, Tagger};
use crate::text::{self, Utf16Cursor};
use crate::{Error, Result};

/// A text's Penn-style tokens, in order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TaggedText {
    /// UTF-16 offsets into the text.
    pub start: Vec<u32>,
    pub end: Vec<u32>,
    pub tags: Vec<Tag>,
    /// The index of each sentence's first token.
    pub sentences: Vec<u32>,
}

impl Reader {
    pub fn tagger(&self) -> Result<Arc<Tagger>> {
        self.packs.get("tagger")
    }

    pub fn parser(&self) -> Result<Arc<Parser>> {
        self.packs.get("parser")
    }

    /// The Penn tag of each token of a sentence.
    pub fn tag(&self, tokens: &[impl AsRef<str>]) -> Result<Vec<Tag>> {
        if let Some(blank) = tokens
            .iter()
            .position(|token| token.as_ref().trim().is_empty())
        {
            return Err(Error::bad_argument(format!("tokens[{blank}] is blank")));
        }
        Ok(self.tagger()?.tag(tokens))
    }

    /// Splits a text into sentences and tokens, and tags them.
    pub fn tag_text(&self, text: &str) -> Result<TaggedText> {
        text::check_length(text)?;
        let tagger = self.tagger()?;
        let (mut tagged, mut cursor) = (TaggedText::default(), Utf16Cursor::new(text));
        syntax::for_each_sentence(text, &mut |sentence| {
            tagged.sentences.push(tagged.tags.len() as u32);
            tagged.tags.extend(tagger.tag(sentence));
            for token in sentence {
                tagged.start.push(cursor.offset(token.start));
                tagged.end.push(cursor.offset(token.end));
            }
        });
        Ok(tagged)
    }
}
