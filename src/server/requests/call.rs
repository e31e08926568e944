//! A request's parameters, and the ways to run its handler.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{Position, Range, Url};

use crate::messages::{say, words};
use crate::server::open_file::OpenFile;
use crate::server::progress::{self, Button};
use crate::server::rater::Rater;
use crate::server::session::{Session, in_background, lock_in_order};
use crate::server::snapshot::{Snapshot, Work};

#[derive(Deserialize)]
pub struct At {
    pub position: Position,
}

#[derive(Deserialize)]
pub struct Within {
    pub range: Range,
}

#[derive(Deserialize)]
pub struct WholeFile {}

/// An open file, on a thread that may wait for the store.
pub struct LockedFile<'a> {
    pub file: &'a OpenFile,
    pub rater: &'a Arc<Rater>,
    pub cancelled: &'a AtomicBool,
}

/// An error whose message is for the user.
pub fn refusal(message: String) -> Error {
    const REQUEST_FAILED: i64 = -32803;
    Error { code: ErrorCode::ServerError(REQUEST_FAILED), message: message.into(), data: None }
}

pub struct Call<'a> {
    session: &'a Session,
    params: Value,
    progress_title: Option<String>,
}

fn parsed<P: DeserializeOwned>(value: &Value) -> Result<P> {
    P::deserialize(value).map_err(|error| Error::invalid_params(error.to_string()))
}

impl<'a> Call<'a> {
    pub fn new(session: &'a Session, params: Value) -> Call<'a> {
        Call { session, params, progress_title: None }
    }

    pub fn with_progress(self, title: String) -> Call<'a> {
        Call { progress_title: Some(title), ..self }
    }

    pub fn params<P: DeserializeOwned>(&self) -> Result<P> {
        parsed(&self.params)
    }

    pub fn uri(&self) -> Result<Url> {
        parsed(&self.params["textDocument"]["uri"])
    }

    /// On the thread that serves messages. `None` for a file that is not open, or is not read.
    pub async fn at_once<P: DeserializeOwned, T>(
        &self,
        handler: impl FnOnce(&Snapshot, P) -> T,
    ) -> Result<Option<T>> {
        let params = self.params()?;
        Ok(self.session.with_snapshot(&self.uri()?, |file| handler(file, params)).await)
    }

    /// The same for a handler that leaves work to be done on another thread.
    pub async fn later<P: DeserializeOwned, T: Send + 'static, W: Work<T>>(
        &self,
        handler: impl FnOnce(&Snapshot, P) -> W,
    ) -> Result<Option<T>> {
        let Some(work) = self.at_once(handler).await? else { return Ok(None) };
        let work = in_background(work);
        let Some(title) = &self.progress_title else { return work.await.map(Some) };
        progress::showing(self.session, title.clone(), Button::Cancel, work).await.map(Some)
    }

    /// As `later`, but with an error that says why there is no answer.
    pub async fn or_refuse<P: DeserializeOwned, T: Send + 'static, W: Work<T>>(
        &self,
        handler: impl FnOnce(&Snapshot, P) -> W,
    ) -> Result<T> {
        if let Some(answer) = self.later(handler).await? {
            return Ok(answer);
        }
        let cause =
            self.with_file_locked(|locked, WholeFile {}| locked.file.refusal.as_ref().map(words));
        Err(refusal(cause.await?.unwrap_or_else(|| say!("not-open"))))
    }

    /// The file's later messages wait for `handler`, as they must for a move.
    pub async fn with_file_locked<P: DeserializeOwned + Send + 'static, T: Send + 'static>(
        &self,
        handler: impl FnOnce(&LockedFile, P) -> T + Send + 'static,
    ) -> Result<T> {
        let params = self.params()?;
        let file = self.session.file(&self.uri()?).ok_or_else(|| refusal(say!("not-open")))?;
        let (mut file, rater) = (lock_in_order(file).await, self.session.rater.clone());
        file.judge_few();
        in_background(move |cancelled| {
            handler(&LockedFile { file: &file, rater: &rater, cancelled }, params)
        })
        .await
    }

    /// For a file that need not be open.
    pub async fn on_disk<P: DeserializeOwned + Send + 'static, T: Send + 'static>(
        &self,
        handler: fn(&Url, P) -> T,
    ) -> Result<T> {
        let (uri, params) = (self.uri()?, self.params()?);
        in_background(move |_| handler(&uri, params)).await
    }
}
