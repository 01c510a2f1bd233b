//! Versioned, checksummed data files.
//!
//! A pack is `YMRU`, a four-byte tag for its kind, its version and the Adler-32 of its body (both
//! little-endian `u32`), then the body: a postcard value, deflated.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Error, Result};

const MAGIC: [u8; 4] = *b"YMRU";
const HEADER_BYTES: usize = 16;
/// Far above any pack that we build, and low enough to stop one that inflates without end.
const MAX_BODY_BYTES: usize = 256 << 20;

/// One kind of pack, at the one version that this build reads and writes.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    /// What error messages call it.
    pub kind: &'static str,
    pub tag: [u8; 4],
    pub version: u32,
}

impl Format {
    /// Writes `value` as a pack. Equal values give equal bytes.
    pub fn encode(&self, value: &impl Serialize) -> Vec<u8> {
        let plain = postcard::to_allocvec(value).expect("pack contents have a known length");
        let body = miniz_oxide::deflate::compress_to_vec(&plain, 10);
        let checksum = adler2::adler32_slice(&body).to_le_bytes();
        let version = self.version.to_le_bytes();
        [&MAGIC[..], &self.tag, &version, &checksum, &body].concat()
    }

    /// Checks a pack and reads its value.
    pub fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        postcard::from_bytes(&self.open(bytes)?).map_err(|_| self.malformed())
    }

    /// The error for a pack whose checksum holds but whose contents make no sense.
    pub fn malformed(&self) -> Error {
        self.error("its contents are malformed".into())
    }

    fn open(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        let Some((header, body)) = bytes.split_at_checked(HEADER_BYTES) else {
            return Err(self.error("it is cut short".into()));
        };
        let (fields, _) = header.as_chunks::<4>();
        if fields[0] != MAGIC {
            return Err(self.error("it is not a Yomeru pack".into()));
        }
        if fields[1] != self.tag {
            let [expected, found] = [&self.tag, &fields[1]].map(|tag| tag.escape_ascii());
            return Err(self.error(format!("expected the kind {expected}, found {found}")));
        }
        for (field, expected, found) in [
            ("version", self.version, u32::from_le_bytes(fields[2])),
            (
                "checksum",
                u32::from_le_bytes(fields[3]),
                adler2::adler32_slice(body),
            ),
        ] {
            if expected != found {
                return Err(self.error(format!("expected {field} {expected}, found {found}")));
            }
        }
        miniz_oxide::inflate::decompress_to_vec_with_limit(body, MAX_BODY_BYTES)
            .map_err(|_| self.malformed())
    }

    fn error(&self, cause: String) -> Error {
        let kind = self.kind;
        Error::BadPack { kind, cause }
    }
}

/// Data that is stored as a pack.
pub trait FromPack: Sized + Send + Sync + 'static {
    /// Must return an error, never panic, whatever the bytes.
    fn from_pack(bytes: &[u8]) -> Result<Self>;
}

type Source = dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync;

/// Packs by name, each taken from a source and parsed on first use.
pub struct Packs {
    source: Box<Source>,
    parsed: Mutex<FxHashMap<String, Arc<dyn Any + Send + Sync>>>,
}

impl Packs {
    /// `source` gives the bytes of the pack with a name such as `lexicon`, if it has them.
    pub fn new(source: impl Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self {
            source: Box::new(source),
            parsed: Mutex::default(),
        }
    }

    pub fn get<T: FromPack>(&self, name: &str) -> Result<Arc<T>> {
        let pack = self.get_any(name, |bytes| Ok(Arc::new(T::from_pack(bytes)?)))?;
        pack.downcast()
            .map_err(|_| Error::bad_argument(format!("{name} is another kind of pack")))
    }

    /// Several packs of one kind. The error names all that are missing, so they can load together.
    pub fn get_all<T: FromPack>(&self, names: &[impl AsRef<str>]) -> Result<Vec<Arc<T>>> {
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        for name in names {
            match self.get(name.as_ref()) {
                Err(Error::MissingPacks(names)) => missing.extend(names),
                other => found.push(other?),
            }
        }
        if missing.is_empty() {
            Ok(found)
        } else {
            Err(Error::MissingPacks(missing))
        }
    }

    // Not generic, so that the wasm holds one copy.
    fn get_any(
        &self,
        name: &str,
        parse: fn(&[u8]) -> Result<Arc<dyn Any + Send + Sync>>,
    ) -> Result<Arc<dyn Any + Send + Sync>> {
        let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(pack) = parsed.get(name) {
            return Ok(pack.clone());
        }
        let bytes = (self.source)(name).ok_or_else(|| Error::MissingPacks(vec![name.into()]))?;
        let pack = parse(&bytes)?;
        parsed.insert(name.into(), pack.clone());
        Ok(pack)
    }
}
