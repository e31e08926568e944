//! The user's settings.

use serde_json::Value;

use crate::rules::{BadSeverity, Severities};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub severities: Severities,
    pub code_lens: bool,
    /// `None` follows the client.
    pub language: Option<String>,
    /// What could not be understood, for the user to see.
    pub complaints: Vec<BadSeverity>,
}

impl Settings {
    /// Each layer is the value of `sudoku`; later ones win.
    pub fn read(layers: &[&Value]) -> Settings {
        let code_lens =
            layers.iter().rev().find_map(|layer| layer["codeLens"].as_bool()).unwrap_or(false);
        let language = layers.iter().rev().find_map(|layer| layer["language"].as_str());
        let language = language.filter(|name| !["", "auto"].contains(name)).map(String::from);
        let mut settings = Settings { code_lens, language, ..Settings::default() };
        for (code, level) in
            layers.iter().filter_map(|layer| layer["severity"].as_object()).flatten()
        {
            let level = level.as_str().map_or_else(|| level.to_string(), String::from);
            settings.complaints.extend(settings.severities.set(code, &level).err());
        }
        settings
    }
}

/// The value of `sudoku`, whether or not the client kept that wrapper.
pub fn section(value: &Value) -> &Value {
    value.get("sudoku").unwrap_or(value)
}

/// Some clients push an empty or unrelated object, and expect to be asked.
pub fn has_any(section: &Value) -> bool {
    ["severity", "codeLens", "language"].iter().any(|name| section.get(name).is_some())
}
