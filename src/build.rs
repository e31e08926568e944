//! The build script. It builds in the messages and the page, so that a language or a screen is only its files.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    embed("languages.rs", &["src/messages"], &["ftl"])?;
    embed("words.rs", &["src/messages/words"], &["ftl"])?;
    embed("page.rs", &["editors/board", "editors/page"], &["html", "css", "js", "svg"])?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        let mut details = winresource::WindowsResource::new();
        details.set_icon("editors/page/icon.ico").set("OriginalFilename", "sudoku-lsp.exe");
        details
            .set("FileDescription", "Sudoku: napraw, graj, drukuj")
            .set("LegalCopyright", "MIT licence");
        if let Err(error) = details.compile() {
            println!("cargo::warning=the program gets no icon: {error}");
        }
    }
    Ok(())
}

/// Writes a list of names and texts. With several folders, a name has its folder and its extension.
fn embed(output: &str, folders: &[&str], extensions: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|it| extensions.iter().any(|wanted| it == *wanted)) {
                let name = match folders {
                    [_] => path.file_stem().unwrap_or_default().to_string_lossy().into(),
                    _ => path.strip_prefix("editors")?.to_string_lossy().replace('\\', "/"),
                };
                // The text, not its path: another checkout may reuse this output from a shared target folder.
                files.push(format!("{:?}", (name, fs::read_to_string(&path)?)));
            }
        }
    }
    files.sort();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join(output),
        format!("&[{}]", files.join(", ")),
    )?)
}
