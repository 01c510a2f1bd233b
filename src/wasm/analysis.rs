use js_sys::{Float64Array, Reflect, Uint8Array, Uint32Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{Engine, from_js, object, to_js};
use crate::lexicon::WordKind;
use crate::{Analysis, Error, Options, Result, coverage};

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = coverageProbability)]
    pub fn coverage_probability(
        &self,
        counts: &[f64],
        known: &[f64],
        threshold: f64,
    ) -> Result<f64> {
        coverage::probability(&whole_counts(counts)?, known, threshold)
    }

    #[wasm_bindgen(js_name = coverageDistribution)]
    pub fn coverage_distribution(&self, counts: &[f64], known: &[f64]) -> Result<Vec<f64>> {
        coverage::distribution(&whole_counts(counts)?, known)
    }

    pub fn analyze(&self, text: &str, learner: JsValue, options: JsValue) -> Result<JsValue> {
        let (learner, options) = (from_js("learner", learner)?, read_options(&options)?);
        analysis_to_js(&self.reader.analyze(text, &learner, &options)?)
    }

    #[wasm_bindgen(js_name = wordProbabilities)]
    pub fn word_probabilities(
        &self,
        words: Vec<String>,
        learner: JsValue,
        options: JsValue,
    ) -> Result<JsValue> {
        let (learner, options) = (from_js("learner", learner)?, read_options(&options)?);
        to_js(
            &self
                .reader
                .word_probabilities(&words, &learner, options.model)?,
        )
    }
}

/// An option that is missing, null or undefined keeps its default.
pub(super) fn read_options(given: &JsValue) -> Result<Options> {
    fn read<T: DeserializeOwned>(given: &JsValue, name: &str, option: &mut T) -> Result<()> {
        let value = Reflect::get(given, &name.into())
            .map_err(|_| Error::bad_argument("options must be an object"))?;
        if !value.is_undefined() && !value.is_null() {
            *option = from_js(name, value)?;
        }
        Ok(())
    }
    let mut options = Options::default();
    read(given, "threshold", &mut options.threshold)?;
    read(given, "model", &mut options.model)?;
    read(given, "thresholds", &mut options.thresholds)?;
    read(given, "distribution", &mut options.distribution)?;
    read(given, "target", &mut options.target)?;
    read(given, "breaks", &mut options.breaks)?;
    read(given, "limit", &mut options.limit)?;
    Ok(options)
}

fn whole_counts(counts: &[f64]) -> Result<Vec<u64>> {
    // Adding 2^52 rounds to a whole number, which is then the low bits. That is far quicker in wasm
    // than a cast.
    const SHIFT: f64 = (1_u64 << 52) as f64;
    let is_whole = |&count: &f64| (0.0..SHIFT).contains(&count) & (count + SHIFT - SHIFT == count);
    if counts.iter().fold(true, |all, count| all & is_whole(count)) {
        let whole = |count: &f64| (count + SHIFT).to_bits() - SHIFT.to_bits();
        return Ok(counts.iter().map(whole).collect());
    }
    let index = counts.iter().take_while(|count| is_whole(count)).count();
    let cause = format!("counts[{index}] must be a whole number, 0 or more and under 2^52");
    Err(Error::BadArgument(cause))
}

fn analysis_to_js(analysis: &Analysis) -> Result<JsValue> {
    let Analysis {
        counted, coverage, ..
    } = analysis;
    let mut headwords = String::new();
    for word in &counted.words {
        headwords.push_str(&word.headword);
        headwords.push('\0');
    }
    headwords.pop();
    let bands: Vec<_> = analysis
        .bands
        .iter()
        .map(|band| band.unwrap_or(0))
        .collect();
    // In the order of `WORD_KINDS` in www/lib/api/analysis.ts.
    let kinds: Vec<_> = (counted.words.iter())
        .map(|word| match word.kind {
            WordKind::Listed(_) => 0,
            WordKind::Built { .. } => 1,
            WordKind::Rare => 2,
            WordKind::Damaged => 3,
            WordKind::Free => 4,
        })
        .collect();
    let integers = |values: &[u32]| Uint32Array::from(values).into();
    let histogram = analysis.histogram.as_ref().map(|histogram| {
        let fields = [
            ("from", histogram.from.into()),
            ("step", histogram.step.into()),
            ("mass", Float64Array::from(&histogram.mass[..]).into()),
        ];
        ("distribution", object(fields))
    });
    let words = [
        ("headwords", headwords.into()),
        ("bands", Uint8Array::from(&bands[..]).into()),
        ("counts", integers(&counted.counts)),
        ("known", Float64Array::from(&analysis.known[..]).into()),
        ("kinds", Uint8Array::from(&kinds[..]).into()),
    ];
    let spans = [
        ("start", integers(&counted.spans.start)),
        ("end", integers(&counted.spans.end)),
        ("word", integers(&counted.spans.word)),
    ];
    let coverage = [
        ("mean", coverage.mean.into()),
        ("low", coverage.low.into()),
        ("high", coverage.high.into()),
    ];
    let fields = [
        ("probability", analysis.probability.into()),
        ("probabilities", to_js(&analysis.probabilities)?),
        ("coverage", object(coverage)),
        ("tokenCount", counted.token_count.into()),
        ("words", object(words)),
        ("spans", object(spans)),
    ];
    Ok(object(fields.into_iter().chain(histogram)))
}
