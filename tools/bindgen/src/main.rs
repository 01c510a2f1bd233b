//! Runs wasm-bindgen at the version in the lock file, with nothing to install. Then writes a
//! smaller copy of the wasm for the page's first load, which keeps only the named methods.

use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [wasm, folder, first_methods @ ..] = &arguments[..] else {
        bail!("usage: yomeru-bindgen WASM FOLDER METHOD...");
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(std::env::var_os("YOMERU_PROFILE").is_none())
        .remove_producers_section(true)
        .generate(folder)?;

    let folder = Path::new(folder);
    let mut module = walrus::ModuleConfig::new()
        .generate_producers_section(false)
        .parse_file(folder.join("yomeru_bg.wasm"))?;
    let is_later = |export: &&walrus::Export| {
        let method = export.name.strip_prefix("engine_");
        method.is_some_and(|method| !first_methods.iter().any(|first| first == method))
    };
    let later: Vec<_> = module
        .exports
        .iter()
        .filter(is_later)
        .map(walrus::Export::id)
        .collect();
    for export in later {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(&mut module);
    module.emit_wasm_file(folder.join("first.wasm"))
}
