use std::sync::LazyLock;

use yomeru::{Packs, Reader};

/// One reader over the project's packs, for all the tests in a file.
pub static READER: LazyLock<Reader> = LazyLock::new(|| {
    Reader::new(Packs::new(|name| {
        std::fs::read(format!(
            "{}/data/packs/{name}.pack",
            env!("CARGO_MANIFEST_DIR")
        ))
        .ok()
    }))
});
