//! The build script: it builds in the Fluent files beside it, so that a language is only a file.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/messages");
    let mut languages = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("src/messages"))? {
        let entry = entry?;
        if let Some(language) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
            // The text, not its path: another checkout may reuse this output from a shared target folder.
            languages.push(format!("{:?}", (language, fs::read_to_string(entry.path())?)));
        }
    }
    let list = format!("&[{}]", languages.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list)?)
}
