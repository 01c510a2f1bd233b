use wasm_bindgen::prelude::*;

use super::{Engine, to_js};
use crate::Result;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = identifyLanguage)]
    pub fn identify_language(&self, essay: &str) -> Result<JsValue> {
        to_js(&self.reader.identify_language(essay)?)
    }
}
