//! The start and the end of a session.

use std::path::PathBuf;
use std::sync::Arc;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{InitializeParams, InitializeResult, ServerInfo};
use tower_lsp::{Client, LanguageServer};

use super::abilities::Abilities;
use super::history::Followers;
use super::session::Session;
use super::transport::Output;
use super::{capabilities, notifications, publisher, settings, watchdog};
use crate::disk::FormerMarks;
use crate::messages;

pub struct Lifecycle {
    pub session: Arc<Session>,
}

impl Lifecycle {
    pub fn new(client: Client, output: Arc<Output>) -> Lifecycle {
        let (followers, news) = Followers::new();
        let session = Arc::new(Session::new(client, followers));
        tokio::spawn(notifications::pass_on(session.clone(), news));
        tokio::spawn(publisher::run(session.clone(), output));
        Lifecycle { session }
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Lifecycle {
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
}
