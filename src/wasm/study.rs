use wasm_bindgen::prelude::*;

use super::analysis::read_options;
use super::{Engine, from_js, to_js};
use crate::Result;
use crate::learner::Learner;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = wordsToLearn)]
    pub fn words_to_learn(
        &self,
        text: &str,
        learner: JsValue,
        options: JsValue,
    ) -> Result<JsValue> {
        let (learner, options) = (from_js("learner", learner)?, read_options(&options)?);
        to_js(&self.reader.words_to_learn(text, &learner, &options)?)
    }

    #[wasm_bindgen(js_name = findPassages)]
    pub fn find_passages(&self, text: &str, learner: JsValue, options: JsValue) -> Result<JsValue> {
        let (learner, options) = (from_js("learner", learner)?, read_options(&options)?);
        to_js(&self.reader.find_passages(text, &learner, &options)?)
    }

    #[wasm_bindgen(js_name = rankTexts)]
    pub fn rank_texts(
        &self,
        texts: Vec<String>,
        learner: JsValue,
        options: JsValue,
    ) -> Result<JsValue> {
        let (learner, options) = (from_js("learner", learner)?, read_options(&options)?);
        to_js(&self.reader.rank_texts(&texts, &learner, &options)?)
    }

    #[wasm_bindgen(js_name = analyzeClass)]
    pub fn analyze_class(
        &self,
        texts: Vec<String>,
        learners: Vec<JsValue>,
        options: JsValue,
    ) -> Result<JsValue> {
        let (learners, options) = (read_learners(learners)?, read_options(&options)?);
        to_js(&self.reader.analyze_class(&texts, &learners, &options)?)
    }

    #[wasm_bindgen(js_name = wordsToTeach)]
    pub fn words_to_teach(
        &self,
        text: &str,
        learners: Vec<JsValue>,
        options: JsValue,
    ) -> Result<JsValue> {
        let (learners, options) = (read_learners(learners)?, read_options(&options)?);
        to_js(&self.reader.words_to_teach(text, &learners, &options)?)
    }
}

fn read_learners(learners: Vec<JsValue>) -> Result<Vec<Learner>> {
    (learners.into_iter().enumerate())
        .map(|(index, learner)| from_js(&format!("learners[{index}]"), learner))
        .collect()
}
