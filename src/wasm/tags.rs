use js_sys::{Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::{Engine, object};
use crate::Result;
use crate::syntax::Tag;

#[wasm_bindgen]
impl Engine {
    /// Gives `{ tag, names }`, so that each name crosses to JavaScript once.
    pub fn tag(&self, tokens: Vec<String>) -> Result<JsValue> {
        let tags = self.reader.tag(&tokens)?;
        Ok(object([("tag", numbers(&tags)), ("names", names())]))
    }

    #[wasm_bindgen(js_name = tagText)]
    pub fn tag_text(&self, text: &str) -> Result<JsValue> {
        let tagged = self.reader.tag_text(text)?;
        let array = |values: &[u32]| Uint32Array::from(values).into();
        Ok(object([
            ("start", array(&tagged.start)),
            ("end", array(&tagged.end)),
            ("tag", numbers(&tagged.tags)),
            ("names", names()),
            ("sentences", array(&tagged.sentences)),
        ]))
    }
}

fn numbers(tags: &[Tag]) -> JsValue {
    let numbers: Vec<u8> = tags.iter().map(|&tag| tag as u8).collect();
    Uint8Array::from(&numbers[..]).into()
}

fn names() -> JsValue {
    let names = Tag::ALL.iter().map(|tag| JsValue::from(tag.as_str()));
    names.collect::<Array>().into()
}
