//! Routes each request to its handler.

use std::sync::Arc;

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::abilities::Abilities;
use super::history::{Followers, Synced};
use super::requests::board_moves::{
    self, BoardTarget, HintView, NewBoardParams, PlayParams, Played,
};
use super::requests::board_view::{self, BoardParams, BoardView};
use super::requests::history::{self, History, SyncParams, VersionPage, VersionParams};
use super::requests::list::{self, BoardList, ListParams};
use super::requests::mend::{self, MendParams, Mended};
use super::requests::merge::{self, MergeParams, MergeResult};
use super::requests::print::{self, Page, PrintParams};
use super::requests::saved_file::{self, FileParams};
use super::requests::step::{self, StepParams, StepView};
use super::requests::typos::{self, TyposView};
use super::requests::{
    code_action, commands, completion, formatting, hover, inlay_hints, navigation, not_open,
    outline, semantic_tokens,
};
use super::session::{Session, in_background};
use super::snapshot::Snapshot;
use super::{capabilities, notifications, progress, publisher, settings, watchdog};

use crate::messages::{self, say};

pub struct Backend {
    pub session: Arc<Session>,
}

impl Backend {
    pub fn new(client: Client) -> Backend {
        let (followers, news) = Followers::new();
        let session = Arc::new(Session::new(client, followers));
        tokio::spawn(notifications::pass_on(session.clone(), news));
        tokio::spawn(publisher::run(session.clone()));
        Backend { session }
    }

    pub async fn styled_hover(
        &self,
        params: TextDocumentPositionParams,
    ) -> Result<Option<hover::StyledHover>> {
        Ok(self
            .session
            .answer_later(&params.text_document.uri, |file| hover::styled(file, params.position))
            .await?
            .flatten())
    }

    pub async fn mend(&self, MendParams { text_document, typed }: MendParams) -> Result<Mended> {
        let mended = self.session.answer_later(&text_document.uri, |file| mend::mend(file, typed));
        mended.await?.ok_or_else(not_open)?
    }

    pub async fn merge(
        &self,
        MergeParams { text_document, theirs, base }: MergeParams,
    ) -> Result<MergeResult> {
        let merged =
            self.session.answer_later(&text_document.uri, |file| merge::merge(file, theirs, base));
        progress::showing(&self.session, || say!("merging"), merged).await?.ok_or_else(not_open)?
    }

    pub async fn sync(&self, params: SyncParams) -> Result<Synced> {
        history::sync(&self.session, params).await
    }

    pub async fn history(&self, params: FileParams) -> Result<History> {
        in_background(move |_| history::history(&params.text_document.uri)).await?
    }

    pub async fn version(&self, params: VersionParams) -> Result<VersionPage> {
        in_background(move |_| history::version(params)).await?
    }

    pub async fn board(&self, params: BoardParams) -> Result<BoardView> {
        let uri = &params.text_document.uri;
        self.session
            .answer_later(uri, |file| board_view::board(file, &params))
            .await?
            .ok_or_else(not_open)
    }

    pub async fn play(&self, params: PlayParams) -> Result<Played> {
        let (wanted, target) = (params.checked_move()?, &params.target);
        let handler = |file: &Snapshot| board_moves::play(file, target, wanted);
        self.session.answer_later(&target.text_document.uri, handler).await?.ok_or_else(not_open)
    }

    pub async fn new_board(&self, params: NewBoardParams) -> Result<Played> {
        loop {
            let givens = in_background(board_moves::new_puzzle(params.difficulty)).await?;
            let played = self
                .session
                .answer(&params.text_document.uri, |file| board_moves::append(file, givens?))
                .await;
            if let Some(played) = played.ok_or_else(not_open)? {
                return Ok(played);
            }
        }
    }

    pub async fn hint(&self, target: BoardTarget) -> Result<HintView> {
        let uri = &target.text_document.uri;
        self.session
            .answer_later(uri, |file| board_moves::hint(file, &target))
            .await?
            .ok_or_else(not_open)
    }

    pub async fn step(&self, params: StepParams) -> Result<StepView> {
        let (struck, target) = (params.checked_struck()?, &params.target);
        let handler = |file: &Snapshot| step::step(file, target, struck);
        self.session.answer_later(&target.text_document.uri, handler).await?.ok_or_else(not_open)
    }

    pub async fn typos(&self, target: BoardTarget) -> Result<TyposView> {
        let handler = |file: &Snapshot| typos::typos(file, &target);
        self.session.answer_later(&target.text_document.uri, handler).await?.ok_or_else(not_open)
    }

    pub async fn list(&self, params: ListParams) -> Result<BoardList> {
        let handler = |file: &Snapshot| list::list(file, params.wait);
        self.session.answer_later(&params.text_document.uri, handler).await?.ok_or_else(not_open)
    }

    pub async fn print(&self, params: PrintParams) -> Result<Page> {
        let handler = |file: &Snapshot| print::print(file, &params);
        let page = self.session.answer_later(&params.text_document.uri, handler);
        progress::showing(&self.session, || say!("printing"), page).await?.ok_or_else(not_open)?
    }

    pub async fn explain(&self, params: Value) -> Result<Value> {
        let code = params["code"].as_str().unwrap_or_default();
        let unknown = || Error::invalid_params(say!("unknown-code", code = format!("{code:?}")));
        Ok(json!({ "markdown": messages::explanation(code).ok_or_else(unknown)? }))
    }

    async fn format(&self, uri: &Url, range: Option<Range>) -> Result<Option<Vec<TextEdit>>> {
        let edits = self.session.answer_later(uri, |file| formatting::format(file, range));
        progress::showing(&self.session, || say!("formatting"), edits).await
    }

    pub async fn convert_file(&self, params: FileParams) -> Result<()> {
        let uri = params.text_document.uri.clone();
        in_background(move |_| saved_file::convert(&params.text_document.uri)).await??;
        if self.session.file(&uri).is_some() {
            self.session.update(uri, |_| true, |file| file.saved.read());
        }
        Ok(())
    }

    pub async fn file_encoding(&self, params: FileParams) -> Result<Option<&'static str>> {
        in_background(move |_| saved_file::encoding(&params.text_document.uri)).await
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
        let former_storage =
            params["initializationOptions"]["formerStorage"].as_str().map(Into::into);
        self.session.followers.configure(super::history::Client {
            syncs: state.abilities.syncs,
            reopens_to_reload: params["clientInfo"]["name"] == "Neovim",
            former_storage,
        });
        state.locale = state.locale.take().or(params["locale"].as_str().map(String::from));
        messages::speak(state.locale.as_deref());
        state.initial_settings = settings::section(&params["initializationOptions"]).clone();
        let version = Some(env!("CARGO_PKG_VERSION").into());
        Ok(InitializeResult {
            capabilities: capabilities::offered(&state.abilities),
            server_info: Some(ServerInfo { name: env!("CARGO_PKG_NAME").into(), version }),
        })
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let at = params.text_document_position_params;
        Ok(self
            .session
            .answer_later(&at.text_document.uri, |file| hover::hover(file, at.position))
            .await?
            .flatten())
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        self.session
            .answer_later(&params.text_document.uri, |file| {
                code_action::list(file, params.range, params.context)
            })
            .await
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        commands::resolve(&self.session, action).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        commands::execute(&self.session, params).await.map(|()| None)
    }

    async fn on_type_formatting(
        &self,
        params: DocumentOnTypeFormattingParams,
    ) -> Result<Option<Vec<TextEdit>>> {
        let at = params.text_document_position;
        Ok(self
            .session
            .answer(&at.text_document.uri, |file| mend::on_type(file, at.position))
            .await
            .flatten())
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        let at = params.text_document_position_params;
        Ok(self
            .session
            .answer(&at.text_document.uri, |file| navigation::highlights(file, at.position))
            .await)
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        let at = params.text_document_position_params;
        Ok(self
            .session
            .answer(&at.text_document.uri, |file| navigation::definition(file, at.position))
            .await
            .flatten())
    }

    async fn prepare_rename(
        &self,
        params: TextDocumentPositionParams,
    ) -> Result<Option<PrepareRenameResponse>> {
        Ok(self
            .session
            .answer(&params.text_document.uri, |file| {
                navigation::prepare_rename(file, params.position)
            })
            .await
            .flatten())
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        let at = params.text_document_position;
        let handler = |file: &Snapshot| navigation::rename(file, at.position, &params.new_name);
        self.session.answer(&at.text_document.uri, handler).await.transpose()
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        let at = params.text_document_position;
        Ok(self
            .session
            .answer(&at.text_document.uri, |file| completion::complete(file, at.position))
            .await)
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        Ok(self
            .session
            .answer(&params.text_document.uri, |file| semantic_tokens::in_range(file, params.range))
            .await)
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        self.session
            .answer_later(&params.text_document.uri, |file| {
                inlay_hints::in_range(file, params.range)
            })
            .await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.session.answer_later(&params.text_document.uri, outline::symbols).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        Ok(self.session.answer(&params.text_document.uri, outline::lenses).await)
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        self.format(&params.text_document.uri, None).await
    }

    async fn range_formatting(
        &self,
        params: DocumentRangeFormattingParams,
    ) -> Result<Option<Vec<TextEdit>>> {
        self.format(&params.text_document.uri, Some(params.range)).await
    }
}
