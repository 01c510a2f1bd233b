//! A word's meaning in its own sentence.

use serde::Serialize;

use super::phrase::{Term, locate};
use super::row::read_phrases;
use super::{Dictionary, Entry, Gloss, key_of};
use crate::syntax::{self, PennToken, Tagger};
use crate::text::Utf16Cursor;
use crate::{Error, Result};

/// How far a phrase can reach on each side of one of its words, in tokens.
const REACH: usize = 10;

/// UTF-16 offsets into the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PhraseInText {
    pub entry: Entry,
    /// Its words, without any object between them.
    pub words: Vec<Span>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Explanation {
    pub entry: Entry,
    /// The word's Penn tag.
    pub tag: &'static str,
    pub sentence: Span,
    pub phrase: Option<PhraseInText>,
}

struct Sentence<'a> {
    tokens: Vec<PennToken<'a>>,
    spans: Vec<Span>,
    tags: Vec<&'static str>,
}

/// A span's place in its sentence.
struct Place<'a> {
    written: &'a str,
    sentence: usize,
    token: usize,
    /// Empty if the span is not one word or one word with an ending such as "n't".
    tag: &'static str,
}

/// Finds and tags the sentences that hold these spans, and no others.
fn place<'a>(
    text: &'a str,
    spans: &[Span],
    tagger: &Tagger,
) -> Result<(Vec<Sentence<'a>>, Vec<Place<'a>>)> {
    let written = slices(text, spans)?;
    let (mut sentences, mut places, mut cursor) = (Vec::new(), Vec::new(), Utf16Cursor::new(text));
    syntax::for_each_sentence(text, &mut |tokens| {
        let Some(last) = tokens.last() else { return };
        let is_here = |index: usize| written.get(index).is_some_and(|it| it.0 < last.end);
        if !is_here(places.len()) {
            return;
        }
        let tags: Vec<_> = tagger.tag(tokens).iter().map(|tag| tag.as_str()).collect();
        let mut token = 0;
        while is_here(places.len()) {
            let (start, written) = written[places.len()];
            token += tokens[token..]
                .iter()
                .take_while(|it| it.end <= start)
                .count();
            let is_compound =
                written.contains(['-', ' ']) && tokens[token].end < start + written.len();
            let tag = if is_compound { "" } else { tags[token] };
            places.push(Place {
                written,
                sentence: sentences.len(),
                token,
                tag,
            });
        }
        let spans = (tokens.iter())
            .map(|it| Span {
                start: cursor.offset(it.start),
                end: cursor.offset(it.end),
            })
            .collect();
        sentences.push(Sentence {
            tokens: tokens.to_vec(),
            spans,
            tags,
        });
    });
    if places.len() < spans.len() {
        return Err(Error::bad_argument("a span holds no word"));
    }
    Ok((sentences, places))
}

/// Each span's first byte and its text.
fn slices<'a>(text: &'a str, spans: &[Span]) -> Result<Vec<(usize, &'a str)>> {
    let (mut characters, mut unit, mut slices) = (text.chars(), 0, Vec::new());
    let mut seek = |offset: u32| {
        while unit < offset {
            unit += characters.next()?.len_utf16() as u32;
        }
        (unit == offset).then(|| text.len() - characters.as_str().len())
    };
    for span in spans {
        match (seek(span.start), seek(span.end)) {
            (Some(start), Some(end)) if !text[start..end].trim().is_empty() => {
                slices.push((start, &text[start..end]))
            }
            _ => {
                let cause =
                    "each span must hold a word of the text, and come after the span before it";
                return Err(Error::bad_argument(cause));
            }
        }
    }
    Ok(slices)
}

impl Dictionary<'_> {
    pub fn explain(&self, text: &str, span: Span, tagger: &Tagger) -> Result<Explanation> {
        let (sentences, places) = place(text, &[span], tagger)?;
        let (sentence, place) = (&sentences[0], &places[0]);
        self.prepare(&mut [place.written].into_iter())?;
        Ok(Explanation {
            entry: self.entry(place.written, place.tag)?,
            tag: sentence.tags[place.token],
            sentence: Span {
                start: sentence.spans[0].start.min(span.start),
                end: sentence.spans[sentence.spans.len() - 1].end.max(span.end),
            },
            phrase: self.phrase(sentence, place.token)?,
        })
    }

    /// A word in a phrase gets the meaning of the phrase.
    pub fn glosses_in(
        &self,
        text: &str,
        spans: &[Span],
        tagger: &Tagger,
    ) -> Result<Vec<Option<Gloss>>> {
        let (sentences, places) = place(text, spans, tagger)?;
        self.prepare(&mut places.iter().map(|place| place.written))?;
        let mut glosses = Vec::new();
        for place in &places {
            let phrase = self.phrase(&sentences[place.sentence], place.token)?;
            let of_phrase = phrase.and_then(|phrase| phrase.entry.gloss(self.language));
            // A translation of the word helps more than an English definition of its phrase.
            let wanted = self.language.unwrap_or("en");
            glosses.push(match of_phrase {
                Some(gloss)
                    if gloss.language == wanted
                        || gloss.headword.contains(' ') && place.tag.starts_with("VB") =>
                {
                    Some(gloss)
                }
                other => self.gloss(place.written, place.tag)?.or(other),
            });
        }
        Ok(glosses)
    }

    /// The longest phrase that the token belongs to.
    fn phrase(&self, sentence: &Sentence, token: usize) -> Result<Option<PhraseInText>> {
        let from = token.saturating_sub(REACH);
        let mut terms = Vec::new();
        for (near, &tag) in sentence.tokens[from..]
            .iter()
            .zip(&sentence.tags[from..])
            .take(2 * REACH)
        {
            let form = key_of(near.text);
            terms.push(Term {
                base: self.base(&form),
                form,
                tag,
            });
        }
        let at = token - from;
        // The lexicon takes "left" for a word of its own. Asking the dictionary may load a piece, so
        // that is done only for verbs close enough to begin the phrase.
        for term in &mut terms[at.saturating_sub(5)..=at] {
            if term.base == term.form && matches!(term.tag, "VBD" | "VBG" | "VBN" | "VBZ") {
                term.base = self.verb_base(&term.form)?;
            }
        }
        let mut best: Option<(String, &str, Vec<usize>)> = None;
        for key in [&terms[at].form, &terms[at].base] {
            let piece = self.piece("en", key)?;
            for (shape, phrase) in read_phrases(piece.cells::<3>(key)[2]) {
                if let Some(places) = locate(&terms, at, shape, phrase)
                    && best.as_ref().is_none_or(|best| places.len() > best.2.len())
                {
                    best = Some((
                        phrase.into(),
                        if shape.is_verb() { "VB" } else { "" },
                        places,
                    ));
                }
            }
        }
        let Some((phrase, tag, places)) = best.or_else(|| hyphenated(sentence, token, from)) else {
            return Ok(None);
        };
        let entry = self.entry(&phrase, tag)?;
        let words = places
            .iter()
            .map(|place| sentence.spans[from + place])
            .collect();
        let is_found = entry.usages.first().is_some_and(|usage| !usage.related);
        Ok(is_found.then_some(PhraseInText { entry, words }))
    }
}

/// The compound, such as "well-known", that the token is a part of. Places count from `from`.
fn hyphenated(
    sentence: &Sentence,
    token: usize,
    from: usize,
) -> Option<(String, &'static str, Vec<usize>)> {
    let tokens = &sentence.tokens;
    let is_joined = |first: usize| matches!(tokens.get(first..first + 3), Some([a, hyphen, b]) if a.end == hyphen.start && hyphen.end == b.start && key_of(hyphen.text) == "-");
    let (mut first, mut last) = (token, token);
    while first >= from + 2 && is_joined(first - 2) {
        first -= 2;
    }
    while last < token + REACH && is_joined(last) {
        last += 2;
    }
    let written = tokens[first..=last]
        .iter()
        .map(|token| token.text)
        .collect();
    (first < last).then(|| (written, "", (first - from..=last - from).collect()))
}
