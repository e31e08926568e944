//! The build script: it builds in the Fluent files beside it, so that a language is only its files.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/messages");
    for (folder, output) in [("src/messages", "languages.rs"), ("src/messages/words", "words.rs")] {
        let mut files = Vec::new();
        for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder))? {
            let entry = entry?;
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
                // The text, not its path: another checkout may reuse this output from a shared target folder.
                files.push(format!("{:?}", (name, fs::read_to_string(entry.path())?)));
            }
        }
        let list = format!("&[{}]", files.join(", "));
        fs::write(Path::new(&env::var("OUT_DIR")?).join(output), list)?;
    }
    Ok(())
}
