//! Lists the catalogues in `assets/languages`, so that adding a language takes one file.

use std::path::Path;
use std::{env, error, fs};

fn main() -> Result<(), Box<dyn error::Error>> {
    println!("cargo::rerun-if-changed=assets/languages");
    let mut sources = Vec::new();
    for entry in fs::read_dir("assets/languages")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(code) = name.strip_suffix(".ftl") {
            let file =
                format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages/{name}")"#);
            sources.push((code != "en", format!("({code:?}, include_str!({file})),")));
        }
    }
    sources.sort();
    let list: String = sources.into_iter().map(|(_, source)| source).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), format!("&[{list}]"))?)
}
