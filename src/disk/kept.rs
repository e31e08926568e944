//! The copies that version 0.1.0 of the VS Code extension kept, in its `kept/v1`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;
use sha2::{Digest, Sha256};

use super::read::read_file;

pub struct KeptCopy {
    pub time: SystemTime,
    pub bytes: Vec<u8>,
    /// For one that its user had not yet merged or declined, the text that it grew from.
    pub undecided_base: Option<Vec<u8>>,
}

/// Oldest first. `storage` is the extension's folder.
pub fn copies_of(file: &Path, storage: &Path) -> Vec<KeptCopy> {
    let hash = Sha256::digest(file.to_string_lossy().as_bytes());
    let name: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let folder = storage.join("kept").join("v1").join(name);
    let read =
        |path: PathBuf| Some((path.metadata().ok()?.modified().ok()?, read_file(&path).ok()??));
    let json = |path| {
        read(path).and_then(|(time, it)| Some((time, serde_json::from_slice::<Value>(&it).ok()?)))
    };
    // Its texts have plain line ends.
    let text =
        |json: &Value, key| Some(json.pointer(key)?.as_str()?.replace('\n', "\r\n").into_bytes());
    let mut copies = Vec::new();
    if let Some((time, past)) = json(folder.join("past.json")) {
        let texts =
            ["/saves/start", "/saves/last", "/base"].into_iter().filter_map(|key| text(&past, key));
        copies.extend(texts.map(|bytes| KeptCopy { time, bytes, undecided_base: None }));
    }
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let Some((time, bytes)) = read(entry.path().join(file.file_name().unwrap_or_default()))
        else {
            continue;
        };
        let undecided = json(entry.path().join("undecided.json")).map(|it| it.1);
        let undecided_base = undecided.map(|it| text(&it, "/base").unwrap_or_default());
        copies.push(KeptCopy { time, bytes, undecided_base });
    }
    copies.sort_by_key(|copy| copy.time);
    copies
}
