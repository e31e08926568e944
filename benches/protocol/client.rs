//! The least of an editor: it sends a message, and waits for diagnostics.

use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

pub struct Client {
    child: Child,
    output: BufReader<ChildStdout>,
    uri: Url,
    version: u64,
    /// The result of the last request.
    result: Value,
}

fn frame(mut message: Value) -> Vec<u8> {
    message["jsonrpc"] = "2.0".into();
    let body = message.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len()).into_bytes()
}

impl Client {
    pub fn start(command: &[&str], file: &Path) -> Option<Client> {
        let mut process = Command::new(command[0]);
        let mut child = process
            .args(&command[1..])
            .env("SUDOKU_LSP_HOME", file.with_file_name("store"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .ok()?;
        let output = BufReader::new(child.stdout.take()?);
        let mut client = Client {
            child,
            output,
            uri: Url::from_file_path(file).ok()?,
            version: 0,
            result: Value::Null,
        };
        let root = Url::from_file_path(file.parent()?).ok()?;
        let literals = json!({ "codeActionKind": { "valueSet": [] } });
        let capabilities =
            json!({ "textDocument": { "codeAction": { "codeActionLiteralSupport": literals } } });
        let params = json!({ "capabilities": capabilities, "rootUri": root, "workspaceFolders": [{ "uri": root, "name": "bench" }] });
        client.exchange(json!({ "id": 0, "method": "initialize", "params": params }), |reply| {
            reply["id"] == 0
        });
        client.send(&frame(json!({ "method": "initialized", "params": {} })));
        Some(client)
    }

    fn send(&mut self, frame: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(frame).unwrap();
    }

    /// The milliseconds from sending `message` to the arrival of one that is `awaited`.
    fn exchange(&mut self, message: Value, awaited: impl Fn(&Value) -> bool) -> f64 {
        let (frame, start) = (frame(message), Instant::now());
        self.send(&frame);
        loop {
            let body = sudoku_lsp::server::read_frame(&mut self.output)
                .unwrap()
                .expect("the server should go on");
            let elapsed = start.elapsed();
            let mut message = serde_json::from_slice(&body).unwrap();
            if awaited(&message) {
                self.result = message["result"].take();
                return elapsed.as_secs_f64() * 1e3;
            }
        }
    }

    fn until_diagnostics(
        &mut self,
        method: &str,
        mut params: Value,
        complete: impl Fn(&[Value]) -> bool,
    ) -> f64 {
        self.version += 1;
        let version = self.version;
        params["textDocument"]["uri"] = json!(self.uri);
        params["textDocument"]["version"] = version.into();
        self.exchange(json!({ "method": method, "params": params }), |message| {
            message["params"]["version"] == version
                && message["params"]["diagnostics"].as_array().is_some_and(|all| complete(all))
        })
    }

    pub fn open(&mut self, language: &str, text: &str, complete: impl Fn(&[Value]) -> bool) -> f64 {
        self.until_diagnostics(
            "textDocument/didOpen",
            json!({ "textDocument": { "languageId": language, "text": text } }),
            complete,
        )
    }

    /// Returns once the server has been handed the message.
    pub fn open_another(&mut self, uri: &str, text: &str) {
        let item = json!({ "uri": uri, "languageId": "sudoku", "version": 0, "text": text });
        self.send(&frame(
            json!({ "method": "textDocument/didOpen", "params": { "textDocument": item } }),
        ));
    }

    pub fn edit(&mut self, start: (usize, usize), end: (usize, usize), text: &str) -> f64 {
        let at = |(line, character)| json!({ "line": line, "character": character });
        let changes = json!([{ "range": { "start": at(start), "end": at(end) }, "text": text }]);
        self.until_diagnostics(
            "textDocument/didChange",
            json!({ "contentChanges": changes }),
            |_| true,
        )
    }

    pub fn hover(&mut self, line: usize) -> f64 {
        self.request("textDocument/hover", json!({ "position": { "line": line, "character": 0 } }))
    }

    pub fn board(&mut self, line: usize) {
        self.request("sudoku/board", json!({ "position": { "line": line, "character": 0 } }));
    }

    /// A move on the board of the last answer: the time until its view, and until the server has also
    /// taken its edits and stored the step. A request behind them shows when that is.
    pub fn play(&mut self, made: Value) -> (f64, f64) {
        let to_view =
            self.request("sudoku/play", json!({ "anchor": self.result["anchor"], "move": made }));
        let (played, start) = (self.result.take(), Instant::now());
        let change = |edit: &Value| json!({ "range": edit["range"], "text": edit["newText"] });
        let changes = Vec::from_iter(played["edits"].as_array().unwrap().iter().rev().map(change));
        if !changes.is_empty() {
            self.version += 1;
            let document = json!({ "uri": self.uri, "version": self.version });
            let params = json!({ "textDocument": document, "contentChanges": changes });
            self.send(&frame(json!({ "method": "textDocument/didChange", "params": params })));
            self.request(
                "textDocument/documentHighlight",
                json!({ "position": { "line": 0, "character": 0 } }),
            );
        }
        self.result = played;
        (to_view, to_view + start.elapsed().as_secs_f64() * 1e3)
    }

    pub fn result(&self) -> &Value {
        &self.result
    }

    pub fn format(&mut self) -> f64 {
        self.request(
            "textDocument/formatting",
            json!({ "options": { "tabSize": 4, "insertSpaces": true } }),
        )
    }

    /// This client resolves nothing, so the list comes with its edits.
    pub fn act_on_all(&mut self, kind: &str) -> f64 {
        let at = |line: u32| json!({ "line": line, "character": 0 });
        let (range, context) = (
            json!({ "start": at(0), "end": at(u32::MAX) }),
            json!({ "diagnostics": [], "only": [kind] }),
        );
        self.request("textDocument/codeAction", json!({ "range": range, "context": context }))
    }

    fn request(&mut self, method: &str, mut params: Value) -> f64 {
        params["textDocument"] = json!({ "uri": self.uri });
        self.exchange(json!({ "id": 1, "method": method, "params": params }), |reply| {
            reply["id"] == 1
        })
    }

    /// Known on Linux only.
    pub fn peak_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))
            .unwrap_or_default();
        let peak = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
        });
        peak.map_or(f64::NAN, |kibibytes| kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
