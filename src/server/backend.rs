//! Routes each message to its handler, and keeps the open files and the settings up to date.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::capabilities::{self, Abilities};
use super::requests::{
    board_moves, board_view, code_action, completion, formatting, hover, inlay_hints, navigation,
    on_type, outline, saved_file, semantic_tokens,
};
use super::session::{OpenFile, Session, in_background};
use super::settings::{self, Settings};
use super::{publisher, verdicts, watchdog};
use crate::render::svg::Theme;

pub struct Backend {
    session: Arc<Session>,
}

#[derive(Deserialize)]
pub struct ThemeParams {
    theme: Theme,
}

impl Backend {
    pub fn new(client: Client) -> Backend {
        let session = Arc::new(Session::new(client));
        tokio::spawn(publisher::run(session.clone()));
        tokio::spawn(verdicts::run(session.clone()));
        Backend { session }
    }

    pub async fn did_change_theme(&self, params: ThemeParams) {
        self.session.state().theme = Some(params.theme);
    }

    pub async fn cancel_progress(&self, params: WorkDoneProgressCancelParams) {
        self.session.state().cancelled_progress = Some(params.token);
    }

    pub async fn styled_hover(
        &self,
        params: TextDocumentPositionParams,
    ) -> Result<Option<hover::StyledHover>> {
        hover::styled(&self.session, params).await
    }

    pub async fn board(&self, params: board_view::BoardParams) -> Result<board_view::BoardView> {
        board_view::board(&self.session, params).await
    }

    pub async fn play(&self, params: board_moves::PlayParams) -> Result<board_moves::Played> {
        board_moves::play(&self.session, params).await
    }

    pub async fn new_board(
        &self,
        params: board_moves::NewBoardParams,
    ) -> Result<board_moves::Played> {
        board_moves::new_board(&self.session, params).await
    }

    pub async fn hint(&self, params: board_moves::Target) -> Result<board_moves::HintView> {
        board_moves::hint(&self.session, params).await
    }

    pub async fn convert_file(&self, params: saved_file::FileParams) -> Result<()> {
        let uri = params.text_document.uri.clone();
        in_background(move |_| saved_file::convert(&params.text_document.uri)).await??;
        self.update(uri, |file| file.saved.read());
        Ok(())
    }

    pub async fn file_encoding(
        &self,
        params: saved_file::FileParams,
    ) -> Result<Option<&'static str>> {
        in_background(move |_| saved_file::encoding(&params.text_document.uri)).await
    }

    fn update(&self, uri: Url, change: impl FnOnce(&mut OpenFile)) {
        let was_open = self.session.state().files.get_mut(&uri).map(change).is_some();
        if was_open {
            self.session.republish(uri);
        }
    }
}

/// Lays the workspace's settings over those given at the start.
async fn configure(session: &Session, workspace: &Value) {
    let (complaints, uris) = {
        let mut state = session.state();
        let settings = Settings::read(&[&state.initial_settings, workspace]);
        if settings == state.settings {
            return;
        }
        if settings.code_lens != state.settings.code_lens && state.abilities.refreshes_lenses {
            let client = session.client.clone();
            tokio::spawn(async move { client.code_lens_refresh().await });
        }
        state.settings = settings;
        (state.settings.complaints.clone(), state.files.keys().cloned().collect::<Vec<_>>())
    };
    uris.into_iter().for_each(|uri| session.republish(uri));
    for complaint in complaints {
        session.client.show_message(MessageType::WARNING, complaint).await;
    }
}

/// The answer is dropped if the settings have changed again since `change`.
async fn pull_configuration(session: Arc<Session>, change: u64) {
    let item = ConfigurationItem { scope_uri: None, section: Some("sudoku".into()) };
    let answers = session.client.configuration(vec![item]).await;
    if let Some(answers) = answers.ok().filter(|_| session.state().settings_changes == change) {
        configure(&session, answers.first().map_or(&Value::Null, settings::section)).await;
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        // The transport passes the client's parameters through here, unparsed.
        let params = params.initialization_options.unwrap_or_default();
        params["processId"].as_i64().into_iter().for_each(watchdog::watch);
        let mut state = self.session.state();
        state.abilities = Arc::new(Abilities::read(&params["capabilities"]));
        state.initial_settings = settings::section(&params["initializationOptions"]).clone();
        let version = Some(env!("CARGO_PKG_VERSION").into());
        Ok(InitializeResult {
            capabilities: capabilities::offered(&state.abilities),
            server_info: Some(ServerInfo { name: env!("CARGO_PKG_NAME").into(), version }),
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        let abilities = self.session.state().abilities.clone();
        configure(&self.session, &Value::Null).await;
        if abilities.configuration {
            tokio::spawn(pull_configuration(self.session.clone(), 0));
        }
        let wanted = [
            (
                abilities.registers_watchers,
                "workspace/didChangeWatchedFiles",
                json!({ "watchers": [{ "globPattern": "**/*.data" }] }),
            ),
            (
                abilities.registers_configuration,
                "workspace/didChangeConfiguration",
                json!({ "section": "sudoku" }),
            ),
        ];
        for (_, method, options) in wanted.into_iter().filter(|(supported, ..)| *supported) {
            let registration = Registration {
                id: method.into(),
                method: method.into(),
                register_options: Some(options),
            };
            let client = self.session.client.clone();
            tokio::spawn(async move { client.register_capability(vec![registration]).await });
        }
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        let (can_pull, change) = {
            let mut state = self.session.state();
            state.settings_changes += 1;
            (state.abilities.configuration, state.settings_changes)
        };
        let pushed = settings::section(&params.settings);
        if can_pull && !settings::has_any(pushed) {
            tokio::spawn(pull_configuration(self.session.clone(), change));
        } else {
            configure(&self.session, pushed).await;
        }
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let uri = params.text_document.uri.clone();
        let encoding = self.session.state().abilities.encoding;
        let file = OpenFile::new(params.text_document, encoding);
        self.session.state().files.insert(uri.clone(), file);
        self.session.republish(uri);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.update(uri, |file| file.change(version, params.content_changes));
    }

    async fn did_save(&self, params: DidSaveTextDocumentParams) {
        self.update(params.text_document.uri, |file| file.saved.read());
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.session.state().files.remove(&params.text_document.uri);
        self.session.republish(params.text_document.uri);
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        // A watcher may spell a URI differently from the editor, so every open file is looked at.
        let changed =
            |(uri, file): (&Url, &mut OpenFile)| file.saved.read_if_changed().then(|| uri.clone());
        let uris: Vec<Url> = self.session.state().files.iter_mut().filter_map(changed).collect();
        uris.into_iter().for_each(|uri| self.session.republish(uri));
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        hover::hover(&self.session, params.text_document_position_params).await
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        code_action::list(&self.session, params).await
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        code_action::resolve(&self.session, action).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        code_action::execute(&self.session, params).await.map(|()| None)
    }

    async fn on_type_formatting(
        &self,
        params: DocumentOnTypeFormattingParams,
    ) -> Result<Option<Vec<TextEdit>>> {
        Ok(on_type::format(&self.session, params.text_document_position))
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        Ok(navigation::highlights(&self.session, params.text_document_position_params))
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        Ok(navigation::definition(&self.session, params.text_document_position_params))
    }

    async fn prepare_rename(
        &self,
        params: TextDocumentPositionParams,
    ) -> Result<Option<PrepareRenameResponse>> {
        Ok(navigation::prepare_rename(&self.session, params))
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        navigation::rename(&self.session, params)
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        Ok(completion::complete(&self.session, params.text_document_position))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        Ok(semantic_tokens::in_range(&self.session, params))
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        inlay_hints::in_range(&self.session, params).await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        outline::symbols(&self.session, params.text_document.uri).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        Ok(outline::lenses(&self.session, &params.text_document.uri))
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        formatting::format(&self.session, &params.text_document.uri, None).await
    }

    async fn range_formatting(
        &self,
        params: DocumentRangeFormattingParams,
    ) -> Result<Option<Vec<TextEdit>>> {
        formatting::format(&self.session, &params.text_document.uri, Some(params.range)).await
    }
}
