//! The JavaScript face of [`Reader`]. No other module knows about wasm.

mod analysis;
mod first_language;
mod learner;
mod meanings;
mod study;
mod tags;

use std::sync::{Arc, Mutex};

use js_sys::{Array, Object, Reflect};
use rustc_hash::FxHashMap;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::{Error, Packs, Reader, Result};

/// Does no I/O. A call that lacks data throws an error with the code `missing-packs` and the names
/// in `packs`; the caller adds them and calls again.
#[wasm_bindgen]
pub struct Engine {
    reader: Reader,
    inbox: Arc<Mutex<FxHashMap<String, Vec<u8>>>>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        console_error_panic_hook::set_once();
        let inbox = Arc::new(Mutex::new(FxHashMap::default()));
        let source = Arc::clone(&inbox);
        let reader = Reader::new(Packs::new(move |name| source.lock().ok()?.remove(name)));
        Self { reader, inbox }
    }

    #[wasm_bindgen(js_name = addPack)]
    pub fn add_pack(&self, name: String, bytes: Vec<u8>) {
        match self.inbox.lock() {
            Ok(mut inbox) => drop(inbox.insert(name, bytes)),
            Err(_) => web_sys::console::error_1(&"Yomeru cannot take more packs".into()),
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        set(&thrown, "code", error.code().into());
        if let Error::MissingPacks(names) = &error {
            let names: Array = names.iter().map(JsValue::from).collect();
            set(&thrown, "packs", names.into());
        }
        thrown.into()
    }
}

fn set(object: &Object, key: &str, value: JsValue) {
    // Setting a property of an object that we just made cannot fail.
    let _ = Reflect::set(object, &key.into(), &value);
}

/// An object with these fields, for results that hold typed arrays.
fn object(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        set(&object, key, value);
    }
    object.into()
}

/// Reads an argument, naming it in the error.
fn from_js<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        let cause = js_sys::Error::from(JsValue::from(error)).message();
        Error::bad_argument(format!("{name}: {}", String::from(cause)))
    })
}

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .map_err(|error| Error::bad_argument(error.to_string()))
}
