//! What the client can do, and what the server offers.

use serde_json::Value;
use tower_lsp::lsp_types::*;

use super::buffer::Encoding;
use super::requests::code_action::{APPLY_ACTION, SHOW_MESSAGE};
use super::requests::semantic_tokens;
use crate::ide::actions::Verb;

#[derive(Clone, Debug, Default)]
pub struct Abilities {
    pub encoding: Encoding,
    pub markdown_hover: bool,
    pub related_information: bool,
    pub action_literals: bool,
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
            "utf-8" => Some(Encoding::Utf8),
            "utf-16" => Some(Encoding::Utf16),
            "utf-32" => Some(Encoding::Utf32),
            _ => None,
        });
        let resolved = list("/textDocument/codeAction/resolveSupport/properties");
        let resolves =
            |property| flag("/textDocument/codeAction/dataSupport") && resolved.contains(&property);
        let commands =
            || list("/experimental/sudoku/commands").into_iter().map(String::from).collect();
        Abilities {
            encoding: encoding.unwrap_or_default(),
            markdown_hover: list("/textDocument/hover/contentFormat").first() == Some(&"markdown"),
            related_information: flag("/textDocument/publishDiagnostics/relatedInformation"),
            action_literals: capabilities["textDocument"]["codeAction"]["codeActionLiteralSupport"]
                .is_object(),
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
            commands: capabilities["experimental"]["sudoku"].is_object().then(commands),
        }
    }

    pub fn has_command(&self, command: &str) -> bool {
        self.commands.iter().flatten().any(|name| name == command)
    }
}

pub fn offered(client: &Abilities) -> ServerCapabilities {
    ServerCapabilities {
        position_encoding: Some(match client.encoding {
            Encoding::Utf8 => PositionEncodingKind::UTF8,
            Encoding::Utf16 => PositionEncodingKind::UTF16,
            Encoding::Utf32 => PositionEncodingKind::UTF32,
        }),
        text_document_sync: Some(TextDocumentSyncCapability::Options(TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            save: Some(TextDocumentSyncSaveOptions::Supported(true)),
            ..Default::default()
        })),
        hover_provider: Some(true.into()),
        code_action_provider: Some(CodeActionProviderCapability::Options(CodeActionOptions {
            code_action_kinds: Some(Verb::KINDS.map(CodeActionKind::new).into()),
            resolve_provider: Some(true),
            ..Default::default()
        })),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_range_formatting_provider: Some(OneOf::Left(true)),
        document_on_type_formatting_provider: Some(DocumentOnTypeFormattingOptions {
            first_trigger_character: " ".into(),
            more_trigger_character: Some(('0'..='9').map(String::from).collect()),
        }),
        document_highlight_provider: Some(OneOf::Left(true)),
        definition_provider: Some(OneOf::Left(true)),
        completion_provider: Some(CompletionOptions::default()),
        semantic_tokens_provider: Some(
            SemanticTokensOptions {
                legend: semantic_tokens::legend(),
                range: Some(true),
                ..Default::default()
            }
            .into(),
        ),
        inlay_hint_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        rename_provider: Some(OneOf::Right(RenameOptions {
            prepare_provider: Some(true),
            work_done_progress_options: Default::default(),
        })),
        code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(false) }),
        execute_command_provider: Some(ExecuteCommandOptions {
            commands: vec![SHOW_MESSAGE.into(), APPLY_ACTION.into()],
            ..Default::default()
        }),
        ..Default::default()
    }
}
