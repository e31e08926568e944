//! Routes each request to its handler.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::abilities::Abilities;
use super::history::{Followers, Synced};
use super::requests::board::{self, Answer, BoardParams, Held, Look, NewBoard, Play, Step};
use super::requests::collection::{
    self, ArrangeParams, ArrangeResult, ListParams, Page, PrintParams, VersionedList,
};
use super::requests::history::{self, History, SyncParams, Version, VersionParams};
use super::requests::mend::{self, MendParams, Mended};
use super::requests::merge::{self, MergeParams, MergeResult};
use super::requests::saved_file::{self, FileParams};
use super::requests::{
    code_action, commands, completion, formatting, hover, inlay_hints, navigation, outline,
    refusal, semantic_tokens,
};
use super::session::{Session, in_background, in_turn};
use super::snapshot::{Snapshot, Work};
use super::{capabilities, notifications, progress, publisher, settings, watchdog};

use crate::disk::FormerMarks;
use crate::ide::session::BoardView;
use crate::ide::step::StepView;
use crate::ide::typos::TyposView;
use crate::messages::{self, say, words};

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
        self.work_out(&text_document.uri, |file| mend::mend(file, typed)).await?
    }

    pub async fn merge(
        &self,
        MergeParams { text_document, theirs, base }: MergeParams,
    ) -> Result<MergeResult> {
        let merged = self.work_out(&text_document.uri, |file| merge::merge(file, theirs, base));
        progress::showing(&self.session, || say!("merging"), merged).await?
    }

    pub async fn sync(&self, params: SyncParams) -> Result<Synced> {
        let is_repair = params.is_repair();
        let synced = history::sync(&self.session, params);
        if is_repair {
            progress::beside(&self.session, say!("repairing"), synced).await
        } else {
            synced.await
        }
    }

    pub async fn history(&self, params: FileParams) -> Result<History> {
        in_background(move |_| history::history(&params.text_document.uri)).await?
    }

    pub async fn version(&self, params: VersionParams) -> Result<Version> {
        in_background(move |_| history::version(params)).await?
    }

    pub async fn board(&self, params: BoardParams<Look>) -> Result<BoardView> {
        self.holding(params.text_document.uri.clone(), |held| board::look(held, params)).await
    }

    pub async fn play(&self, params: BoardParams<Play>) -> Result<Answer> {
        self.holding(params.text_document.uri.clone(), |held| board::play(held, params)).await
    }

    pub async fn new_board(&self, params: BoardParams<NewBoard>) -> Result<Answer> {
        let params = Arc::new(params);
        loop {
            let givens = in_background(board::new_puzzle(params.rest.difficulty)).await?;
            let (uri, params) = (params.text_document.uri.clone(), params.clone());
            if let Some(added) =
                self.holding(uri, move |it| board::add(it, &params, givens?)).await?
            {
                return Ok(added);
            }
        }
    }

    pub async fn step(&self, params: BoardParams<Step>) -> Result<StepView> {
        let uri = params.text_document.uri.clone();
        in_background(self.holding(uri, |held| board::step(held, params)).await?).await
    }

    pub async fn typos(&self, params: BoardParams<Look>) -> Result<TyposView> {
        self.work_out(&params.text_document.uri, |file| board::typos(file, &params)).await
    }

    pub async fn words(&self, params: Value) -> Result<Value> {
        let words = messages::words_of(params["of"].as_str().unwrap_or_default());
        Ok(json!(words.ok_or_else(|| Error::invalid_params("`of` is board, vscode or neovim"))?))
    }

    pub async fn list(&self, params: ListParams) -> Result<VersionedList> {
        self.work_out(&params.text_document.uri.clone(), |file| collection::list(file, params))
            .await
    }

    pub async fn print(&self, params: PrintParams) -> Result<Page> {
        let uri = params.text_document.uri.clone();
        let page = self.work_out(&uri, |file| collection::print(file, params));
        progress::showing(&self.session, || say!("printing"), page).await?
    }

    pub async fn arrange(&self, params: ArrangeParams) -> Result<ArrangeResult> {
        let uri = params.text_document.uri.clone();
        let arranged = self.work_out(&uri, |file| collection::arrange(file, params));
        progress::showing(&self.session, || say!("rating"), arranged).await?
    }

    pub async fn guide(&self, _: Value) -> Result<crate::ide::guide::Guide> {
        Ok(crate::ide::guide::guide())
    }

    /// For a file that is not open or not read, the error says why.
    async fn work_out<T: Send + 'static, W: Work<T>>(
        &self,
        uri: &Url,
        handler: impl FnOnce(&Snapshot) -> W,
    ) -> Result<T> {
        if let Some(answer) = self.session.answer_later(uri, handler).await? {
            return Ok(answer);
        }
        let cause = self.holding(uri.clone(), |held| held.file.refusal.as_ref().map(words)).await?;
        Err(refusal(cause.unwrap_or_else(|| say!("not-open"))))
    }

    /// The file's later messages wait for `work`, as they must for a move.
    async fn holding<T: Send + 'static>(
        &self,
        uri: Url,
        work: impl FnOnce(&Held) -> T + Send + 'static,
    ) -> Result<T> {
        let file = self.session.file(&uri).ok_or_else(|| refusal(say!("not-open")))?;
        let (mut file, rater) = (in_turn(file).await, self.session.rater.clone());
        file.judge_few();
        in_background(move |cancelled| work(&Held { file: &file, rater: &rater, cancelled })).await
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
        let former_storage: Option<PathBuf> =
            params["initializationOptions"]["formerStorage"].as_str().map(Into::into);
        let former_marks = Arc::new(FormerMarks::in_folder(former_storage.clone()));
        state.former_marks = former_marks.clone();
        tokio::task::spawn_blocking(move || former_marks.all().len());
        let is_neovim = params["clientInfo"]["name"] == "Neovim";
        state.door = match state.abilities.commands {
            Some(_) if is_neovim => "neovim",
            Some(_) => "vscode",
            None => "editor",
        };
        self.session.followers.configure(super::history::Client {
            syncs: state.abilities.syncs,
            reopens_to_reload: is_neovim,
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
