use wasm_bindgen::prelude::*;

use super::{Engine, from_js, to_js};
use crate::Result;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = estimateVocabulary)]
    pub fn estimate_vocabulary(&self, learner: JsValue) -> Result<JsValue> {
        to_js(
            &self
                .reader
                .estimate_vocabulary(&from_js("learner", learner)?)?,
        )
    }

    #[wasm_bindgen(js_name = nextQuestion)]
    pub fn next_question(&self, sitting: JsValue) -> Result<JsValue> {
        to_js(&self.reader.next_question(&from_js("sitting", sitting)?)?)
    }

    #[wasm_bindgen(js_name = profileCode)]
    pub fn profile_code(&self, learner: JsValue) -> Result<String> {
        self.reader.profile_code(&from_js("learner", learner)?)
    }

    #[wasm_bindgen(js_name = readProfileCode)]
    pub fn read_profile_code(&self, code: JsValue) -> Result<JsValue> {
        to_js(
            &self
                .reader
                .read_profile_code(&from_js::<String>("code", code)?)?,
        )
    }
}
