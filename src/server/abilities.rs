//! What the client can take. Nothing else reads its capabilities, and nothing goes out that they do not allow.

use serde_json::Value;

use super::buffer::PositionEncoding;

#[derive(Clone, Debug, Default)]
pub struct Abilities {
    pub encoding: PositionEncoding,
    pub markdown_hover: bool,
    pub related_information: bool,
    pub code_links: bool,
    pub action_literals: bool,
    pub preferred_actions: bool,
    pub applies_edits: bool,
    pub prepares_rename: bool,
    pub inserts_as_is: bool,
    pub object_symbols: bool,
    pub refreshes_inlay_hints: bool,
    pub disabled_actions: bool,
    pub resolves_edits: bool,
    pub resolves_commands: bool,
    pub versioned_edits: bool,
    pub nested_symbols: bool,
    pub refreshes_lenses: bool,
    pub shows_progress: bool,
    pub configuration: bool,
    pub registers_configuration: bool,
    pub registers_watchers: bool,
    pub syncs: bool,
    /// The commands that our own plugins implement; `None` for any other client.
    pub commands: Option<Vec<String>>,
}

impl Abilities {
    /// Anything missing or odd counts as not supported.
    pub fn read(capabilities: &Value) -> Abilities {
        let flag = |path: &str| capabilities.pointer(path) == Some(&Value::Bool(true));
        let list = |path: &str| -> Vec<&str> {
            capabilities
                .pointer(path)
                .and_then(Value::as_array)
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
                .collect()
        };
        let encoding = list("/general/positionEncodings").into_iter().find_map(|name| match name {
            "utf-8" => Some(PositionEncoding::Utf8),
            "utf-16" => Some(PositionEncoding::Utf16),
            "utf-32" => Some(PositionEncoding::Utf32),
            _ => None,
        });
        let resolved = list("/textDocument/codeAction/resolveSupport/properties");
        let has_number = |path: &str, number: u64| {
            capabilities
                .pointer(path)
                .and_then(Value::as_array)
                .is_some_and(|all| all.contains(&number.into()))
        };
        let action_literals =
            capabilities["textDocument"]["codeAction"]["codeActionLiteralSupport"].is_object();
        let resolves = |property| {
            action_literals
                && flag("/textDocument/codeAction/dataSupport")
                && resolved.contains(&property)
        };
        let commands =
            || list("/experimental/sudoku/commands").into_iter().map(String::from).collect();
        Abilities {
            encoding: encoding.unwrap_or_default(),
            markdown_hover: list("/textDocument/hover/contentFormat").first() == Some(&"markdown"),
            related_information: flag("/textDocument/publishDiagnostics/relatedInformation"),
            code_links: flag("/textDocument/publishDiagnostics/codeDescriptionSupport"),
            action_literals,
            preferred_actions: flag("/textDocument/codeAction/isPreferredSupport"),
            applies_edits: flag("/workspace/applyEdit"),
            prepares_rename: flag("/textDocument/rename/prepareSupport"),
            inserts_as_is: has_number(
                "/textDocument/completion/completionItem/insertTextModeSupport/valueSet",
                1,
            ),
            object_symbols: has_number("/textDocument/documentSymbol/symbolKind/valueSet", 19),
            refreshes_inlay_hints: flag("/workspace/inlayHint/refreshSupport"),
            disabled_actions: flag("/textDocument/codeAction/disabledSupport"),
            resolves_edits: resolves("edit"),
            resolves_commands: resolves("command"),
            versioned_edits: flag("/workspace/workspaceEdit/documentChanges"),
            nested_symbols: flag("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            refreshes_lenses: flag("/workspace/codeLens/refreshSupport"),
            shows_progress: flag("/window/workDoneProgress"),
            configuration: flag("/workspace/configuration"),
            registers_configuration: flag("/workspace/didChangeConfiguration/dynamicRegistration"),
            registers_watchers: flag("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            syncs: flag("/experimental/sudoku/sync"),
            commands: capabilities["experimental"]["sudoku"].is_object().then(commands),
        }
    }

    pub fn has_command(&self, command: &str) -> bool {
        self.commands.iter().flatten().any(|name| name == command)
    }
}
