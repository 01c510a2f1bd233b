use wasm_bindgen::prelude::*;

use super::{Engine, to_js};
use crate::Result;
use crate::dictionary::Span;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = lookUp)]
    pub fn look_up(&self, word: &str, l1: Option<String>) -> Result<JsValue> {
        to_js(&self.reader.look_up(word, l1.as_deref())?)
    }

    pub fn explain(&self, text: &str, start: u32, end: u32, l1: Option<String>) -> Result<JsValue> {
        to_js(
            &self
                .reader
                .explain(text, Span { start, end }, l1.as_deref())?,
        )
    }

    pub fn glosses(&self, words: Vec<String>, l1: Option<String>) -> Result<JsValue> {
        to_js(&self.reader.glosses(&words, l1.as_deref())?)
    }

    /// `offsets` holds the start and the end of each span in turn.
    #[wasm_bindgen(js_name = glossesIn)]
    pub fn glosses_in(&self, text: &str, offsets: &[u32], l1: Option<String>) -> Result<JsValue> {
        let (pairs, _) = offsets.as_chunks();
        let spans: Vec<_> = pairs
            .iter()
            .map(|&[start, end]| Span { start, end })
            .collect();
        to_js(&self.reader.glosses_in(text, &spans, l1.as_deref())?)
    }
}
