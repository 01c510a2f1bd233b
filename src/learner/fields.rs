//! Readers for the fields of a learner, whose errors name the field. Serde's own name only a type.

use serde::de::{Deserialize, Deserializer, Error};

macro_rules! readers {
    ($($field:ident: $message:literal,)*) => {$(
        pub fn $field<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Result<T, D::Error> {
            T::deserialize(from).map_err(|_| Error::custom($message))
        }
    )*};
}

readers! {
    answers: r#"answers must be a list of { word, result: "correct", "wrong" or "unknown" }"#,
    band_scores: "bandScores must be a list of numbers",
    vocabulary_size: "vocabularySize must be a number",
    size_range: "sizeRange must be a list of two numbers",
    curve: "curve must be a list of numbers",
    l1: "l1 must be a language code",
    known: "known must be a list of words",
    unknown: "unknown must be a list of words",
    marks: "marks must be a list of { word, known: true or false }",
}
