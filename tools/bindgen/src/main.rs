//! Runs wasm-bindgen at the version in the lock file, with nothing to install.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut paths = std::env::args().skip(1);
    let mut next_path = || paths.next().context("usage: yomeru-bindgen WASM FOLDER");
    Bindgen::new()
        .input_path(next_path()?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(std::env::var_os("YOMERU_PROFILE").is_none())
        .remove_producers_section(true)
        .generate(next_path()?)
}
