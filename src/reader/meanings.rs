//! What words mean. `l1` is the language of the translations, if any are wanted.

use super::Reader;
use crate::dictionary::{Dictionary, Entry, Explanation, Gloss, Span};
use crate::{Error, Result, text};

/// Several times the words of the largest word list.
const MAX_GLOSSES: usize = 200_000;

impl Reader {
    /// A word or phrase in any form. One that has no entry gets empty lists.
    pub fn look_up(&self, word: &str, l1: Option<&str>) -> Result<Entry> {
        if word.trim().is_empty() {
            return Err(Error::bad_argument("the word is blank"));
        }
        let dictionary = Dictionary::new(&self.packs, l1)?;
        dictionary.prepare(&mut [word].into_iter())?;
        dictionary.entry(word, "")
    }

    /// The word at `span` as its sentence uses it. Only that sentence is tagged.
    pub fn explain(&self, text: &str, span: Span, l1: Option<&str>) -> Result<Explanation> {
        text::check_length(text)?;
        Dictionary::new(&self.packs, l1)?.explain(text, span, &*self.tagger()?)
    }

    /// The likeliest meaning of each word, or `None` where it has no entry of its own.
    pub fn glosses(&self, words: &[String], l1: Option<&str>) -> Result<Vec<Option<Gloss>>> {
        Error::check_size("the list of words", words.len(), MAX_GLOSSES)?;
        let dictionary = Dictionary::new(&self.packs, l1)?;
        dictionary.prepare(&mut words.iter().map(String::as_str))?;
        words
            .iter()
            .map(|word| dictionary.gloss(word, ""))
            .collect()
    }

    /// As [`glosses`](Self::glosses), for words in their sentences. The spans must be in order.
    pub fn glosses_in(
        &self,
        text: &str,
        spans: &[Span],
        l1: Option<&str>,
    ) -> Result<Vec<Option<Gloss>>> {
        text::check_length(text)?;
        Error::check_size("the list of spans", spans.len(), MAX_GLOSSES)?;
        Dictionary::new(&self.packs, l1)?.glosses_in(text, spans, &*self.tagger()?)
    }
}
