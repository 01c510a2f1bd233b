//! What the pack builders, trainers and evaluations share: reading sources and writing packs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use yomeru::{Packs, Reader};

/// The project's `data` folder.
pub fn data_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data")
}

fn pack_path(name: &str) -> PathBuf {
    data_folder().join(format!("packs/{name}.pack"))
}

/// The project's packs, each read on first use.
pub fn packs() -> Packs {
    Packs::new(|name| std::fs::read(pack_path(name)).ok())
}

/// A reader over the project's packs.
pub fn reader() -> Reader {
    Reader::new(packs())
}

/// Replaces one of the project's packs.
pub fn write_pack(name: &str, bytes: &[u8]) -> Result<()> {
    let path = pack_path(name);
    std::fs::create_dir_all(path.parent().context("a pack path has a folder")?)?;
    std::fs::write(&path, bytes).with_context(|| format!("writing {}", path.display()))
}

/// Reads a UTF-8 file, naming it in any error.
pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}

/// Reads a tab-separated file that has a header row and no quoting.
pub fn read_tsv<Row: DeserializeOwned>(path: &Path) -> Result<Vec<Row>> {
    csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .from_path(path)
        .and_then(|mut rows| rows.deserialize().collect())
        .with_context(|| format!("reading {}", path.display()))
}

/// Reads a file with one JSON value a line.
pub fn read_jsonl<Row: DeserializeOwned>(path: &Path) -> Result<Vec<Row>> {
    serde_json::Deserializer::from_str(read_text(path)?.trim_start_matches('\u{feff}'))
        .into_iter()
        .collect::<Result<_, _>>()
        .with_context(|| format!("reading {}", path.display()))
}

/// Reads wordfreq's `large_en.msgpack.gz` as words with their Zipf frequencies, commonest first.
pub fn read_wordfreq(path: &Path) -> Result<Vec<(String, f64)>> {
    #[derive(serde::Deserialize)]
    #[serde(untagged)]
    enum Entry {
        Words(Vec<String>),
        Header(serde::de::IgnoredAny),
    }
    let file = std::fs::File::open(path).with_context(|| format!("reading {}", path.display()))?;
    let entries: Vec<Entry> = rmp_serde::from_read(flate2::read::GzDecoder::new(file))?;
    let mut words = Vec::new();
    // After the header, entry i holds the words whose frequency is -i centibels.
    for (centibels, entry) in entries.into_iter().skip(1).enumerate() {
        if let Entry::Words(bucket) = entry {
            let zipf = 9.0 - centibels as f64 / 100.0;
            words.extend(bucket.into_iter().map(|word| (word, zipf)));
        }
    }
    Ok(words)
}
