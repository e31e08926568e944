//! The page that a diagnostic's code links to. There may be no network, so it is a file in the user's cache.

use std::fs;

use tower_lsp::lsp_types::Url;

use crate::messages::{explanation, language};

/// `None` if it cannot be written.
pub fn page(code: &str) -> Option<Url> {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    let folder = dirs::cache_dir()?.join(name).join(version).join(language());
    let (path, text) = (folder.join(format!("{code}.txt")), explanation(code)?);
    if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
        written.inspect_err(|error| tracing::warn!(%error, "no link for {code}")).ok()?;
    }
    Url::from_file_path(path).ok()
}
