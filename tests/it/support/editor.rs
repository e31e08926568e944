//! A client that speaks to the real binary, as one of four real editors.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use serde_json::{Value, json};

use super::command::{bare_program, program};

pub const CLIENTS: [&str; 4] = ["vscode", "neovim", "helix", "eglot"];
/// Only so that a hang fails instead of lasting for ever.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn initialize_params(client: &str) -> Value {
    let path = format!("{}/tests/data/clients/{client}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

pub fn at(line: usize, character: usize) -> Value {
    json!({ "line": line, "character": character })
}

pub fn range(start: (usize, usize), end: (usize, usize)) -> Value {
    json!({ "start": at(start.0, start.1), "end": at(end.0, end.1) })
}

/// Each diagnostic as "line:code".
pub fn codes(diagnostics: &[Value]) -> Vec<String> {
    diagnostics
        .iter()
        .map(|it| format!("{}:{}", it["range"]["start"]["line"], it["code"].as_str().unwrap()))
        .collect()
}

/// The next message's body, or `None` when the server has closed its output.
fn read_frame(output: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut length = None;
    loop {
        let mut header = String::new();
        if output.read_line(&mut header).unwrap() == 0 {
            return None;
        }
        if header == "\r\n" {
            break;
        }
        if let Some(number) = header.strip_prefix("Content-Length: ") {
            length = number.trim_end().parse().ok();
        }
    }
    let mut body = vec![0; length.expect("a Content-Length header")];
    output.read_exact(&mut body).ok()?;
    Some(body)
}

pub struct Editor {
    pub child: Child,
    incoming: Receiver<Value>,
    unread: VecDeque<Value>,
    next_id: u64,
    /// The requests sent, by id.
    asked: HashMap<u64, Value>,
    /// What `initialize` said that the client can do.
    declared: Value,
    pub is_neovim: bool,
    pub capabilities: Value,
    /// The answer to `workspace/configuration`.
    pub settings: Value,
    pub uri: String,
    pub text: String,
    pub version: i64,
}

impl Editor {
    pub fn spawn() -> Editor {
        Editor::running(program())
    }

    fn running(mut server: Command) -> Editor {
        let mut child = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, incoming) = channel();
        std::thread::spawn(move || {
            while let Some(body) = read_frame(&mut stdout) {
                let _ = sender.send(serde_json::from_slice(&body).unwrap());
            }
        });
        let (capabilities, settings, uri) =
            (Value::Null, Value::Null, "untitled:Untitled-1".into());
        Editor {
            child,
            incoming,
            unread: VecDeque::new(),
            next_id: 0,
            asked: HashMap::new(),
            declared: Value::Null,
            is_neovim: false,
            capabilities,
            settings,
            uri,
            text: String::new(),
            version: 0,
        }
    }

    pub fn start(params: Value) -> Editor {
        // The flag that makes it English would overrule the client's locale.
        let server = if params["locale"].is_string() { bare_program() } else { program() };
        Editor::start_with(server, params)
    }

    pub fn start_with(server: Command, params: Value) -> Editor {
        let mut editor = Editor::running(server);
        editor.is_neovim = params["clientInfo"]["name"] == "Neovim";
        editor.capabilities = editor.request("initialize", params)["capabilities"].take();
        editor.notify("initialized", json!({}));
        editor
    }

    /// VS Code, saying that it implements these client commands.
    pub fn with_commands(commands: &[&str]) -> Editor {
        let mut params = initialize_params("vscode");
        params["capabilities"]["experimental"] = json!({ "sudoku": { "commands": commands } });
        Editor::start(params)
    }

    pub fn opened(client: &str, text: &str) -> Editor {
        let mut editor = Editor::start(initialize_params(client));
        editor.open(text);
        editor
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send_body(&mut self, body: &[u8]) {
        self.send_bytes(
            &[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat(),
        );
    }

    pub fn send(&mut self, mut message: Value) {
        if message["method"] == "initialize" && self.declared.is_null() {
            self.declared = message["params"]["capabilities"].clone();
        }
        if let (Some(id), true) = (message["id"].as_u64(), message["method"].is_string()) {
            self.asked.insert(id, message.clone());
        }
        message["jsonrpc"] = "2.0".into();
        self.send_body(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    pub fn ask(&mut self, method: &str, params: Value) -> u64 {
        self.next_id += 1;
        self.send(json!({ "id": self.next_id, "method": method, "params": params }));
        self.next_id
    }

    pub fn reply_to(&mut self, id: u64) -> Value {
        self.wait_for(|message| message["id"] == id && message.get("method").is_none())
    }

    pub fn try_request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        self.reply_to(id)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.try_request(method, params);
        assert_eq!(reply["error"], Value::Null, "{method}");
        reply["result"].take()
    }

    /// A request about the open document.
    pub fn query(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri });
        self.request(method, params)
    }

    /// Answers the server's requests meanwhile, unless one of them is what is wanted.
    pub fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.unread.iter().position(&wanted) {
            return self.unread.remove(index).unwrap();
        }
        loop {
            let message = self.incoming.recv_timeout(PATIENCE).expect("the server should answer");
            let answered = message["id"].as_u64().filter(|_| message.get("method").is_none());
            let asked = answered.and_then(|id| self.asked.get(&id));
            let unasked = super::conformance::violations(&self.declared, asked, &message);
            // An earlier release, which `SUDOKU_LSP` may name, did not keep to this.
            assert!(
                unasked.is_empty() || std::env::var_os("SUDOKU_LSP").is_some(),
                "{unasked:?}: {message}"
            );
            if wanted(&message) {
                return message;
            }
            if let (Some(id), Some(method)) = (message.get("id"), message["method"].as_str()) {
                let result = match method {
                    "workspace/configuration" => json!([self.settings]),
                    "workspace/applyEdit" => {
                        self.apply(&message["params"]["edit"]);
                        json!({ "applied": true })
                    }
                    _ => Value::Null,
                };
                self.send(json!({ "id": id, "result": result }));
            }
            self.unread.push_back(message);
        }
    }

    pub fn notification(&mut self, method: &str) -> Value {
        self.wait_for(|message| message["method"] == method)["params"].take()
    }

    /// The notifications that came while something else was awaited.
    pub fn take_unread(&mut self, method: &str) -> Vec<Value> {
        let (taken, rest) = self.unread.drain(..).partition(|message| message["method"] == method);
        self.unread = rest;
        taken.into_iter().map(|mut message: Value| message["params"].take()).collect()
    }

    pub fn exit_status(&mut self) -> i32 {
        while self
            .incoming
            .recv_timeout(PATIENCE)
            .inspect_err(|end| assert_eq!(*end, RecvTimeoutError::Disconnected))
            .is_ok()
        {}
        self.child.wait().unwrap().code().unwrap()
    }

    pub fn open(&mut self, text: &str) {
        (self.text, self.version) = (text.into(), self.version + 1);
        let document = json!({ "uri": self.uri, "languageId": "sudoku", "version": self.version, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    /// The first diagnostics for the current version that satisfy `wanted`.
    pub fn diagnostics_when(&mut self, wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let (uri, version) = (self.uri.clone(), self.version);
        let message = self.wait_for(|message| {
            let params = &message["params"];
            params["uri"] == uri
                && params["version"] == version
                && params["diagnostics"].as_array().is_some_and(|all| wanted(all))
        });
        self.unread.retain(|message| message["method"] != "textDocument/publishDiagnostics");
        message["params"]["diagnostics"].as_array().unwrap().clone()
    }

    pub fn diagnostics(&mut self) -> Vec<Value> {
        self.diagnostics_when(|_| true)
    }

    pub fn codes(&mut self) -> Vec<String> {
        codes(&self.diagnostics())
    }

    /// How many position units `text` takes.
    pub fn units(&self, text: &str) -> usize {
        match self.capabilities["positionEncoding"].as_str().unwrap() {
            "utf-8" => text.len(),
            "utf-16" => text.encode_utf16().count(),
            _ => text.chars().count(),
        }
    }

    fn offset(&self, position: &Value) -> usize {
        let number = |key: &str| position[key].as_u64().unwrap() as usize;
        let start: usize = self.text.split_inclusive('\n').take(number("line")).map(str::len).sum();
        let line = self.text[start..].lines().next().unwrap_or("");
        let mut ends = (0..=line.len()).filter(|&end| line.is_char_boundary(end));
        start
            + ends
                .find(|&end| self.units(&line[..end]) == number("character"))
                .expect("a position within its line")
    }

    pub fn covered(&self, range: &Value) -> &str {
        &self.text[self.offset(&range["start"])..self.offset(&range["end"])]
    }

    pub fn edit(&mut self, range: Value, text: &str) {
        self.text.replace_range(self.offset(&range["start"])..self.offset(&range["end"]), text);
        self.send_change(range, text);
    }

    pub fn send_change(&mut self, range: Value, text: &str) {
        self.version += 1;
        let document = json!({ "uri": self.uri, "version": self.version });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [{ "range": range, "text": text }] }));
    }

    pub fn apply_edits(&mut self, edits: &Value) {
        let mut edits = edits.as_array().unwrap().clone();
        edits.sort_by_key(|edit| self.offset(&edit["range"]["start"]));
        for edit in edits.iter().rev() {
            self.edit(edit["range"].clone(), edit["newText"].as_str().unwrap());
        }
    }

    pub fn apply(&mut self, edit: &Value) {
        let edits = edit.get("documentChanges").map_or(&edit["changes"][&self.uri], |changes| {
            assert_eq!(
                changes[0]["textDocument"],
                json!({ "uri": self.uri, "version": self.version })
            );
            &changes[0]["edits"]
        });
        self.apply_edits(edits);
    }

    pub fn actions(&mut self, range: Value, only: Option<&str>) -> Vec<Value> {
        let context = json!({ "diagnostics": [], "only": only.map(|kind| [kind]) });
        serde_json::from_value(
            self.query("textDocument/codeAction", json!({ "range": range, "context": context })),
        )
        .unwrap()
    }

    pub fn action(&mut self, line: usize, kind: &str) -> Value {
        self.actions(range((line, 0), (line, 0)), Some(kind)).remove(0)
    }

    pub fn perform(&mut self, mut action: Value) {
        if action.get("edit").is_none() && action.get("data").is_some() {
            action = self.request("codeAction/resolve", action);
        }
        if let Some(edit) = action.get("edit") {
            self.apply(edit);
        }
        if let Some(command) = action.get("command") {
            self.request("workspace/executeCommand", command.clone());
        }
    }

    pub fn hover(&mut self, line: usize, character: usize) -> String {
        let hover = self.query("textDocument/hover", json!({ "position": at(line, character) }));
        hover["contents"]["value"].as_str().unwrap_or_default().into()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
