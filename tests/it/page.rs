//! Who gets in to the page's server. What the page does is tested in a browser, in `editors/page/test`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::support::boards::*;
use crate::support::command::Folder;

struct Program {
    process: Child,
    host: String,
    secret: String,
}

impl Program {
    fn open(folder: &Folder, flags: &str) -> Program {
        let mut process = folder.command(&format!("open --no-browser {flags}")).spawn().unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let [_, _, host, secret, _] = Vec::from_iter(address.split('/'))[..] else {
            panic!("{address}")
        };
        Program { process, host: host.into(), secret: secret.into() }
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.host).unwrap(), String::new());
        let message = format!("{request} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}");
        stream
            .write_all(
                message.replace("SECRET", &self.secret).replace("OURS", &self.host).as_bytes(),
            )
            .unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn ask(&self, name: &str, file: &str, body: &str) -> String {
        let headers =
            format!("Host: OURS\r\nSudoku-File: {file}\r\nContent-Length: {}\r\n", body.len());
        self.send(&format!("POST /SECRET/api/{name}"), &headers, body)
    }

    fn path(&self) -> String {
        let status: serde_json::Value =
            serde_json::from_str(self.ask("status", "", "{}").rsplit('\n').next().unwrap())
                .unwrap();
        status["path"].as_str().unwrap().into()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn status(response: &str) -> &str {
    &response[9..12]
}

#[test]
fn only_the_secret_gets_in_and_only_from_the_page_itself() {
    let folder = Folder::with(file(&[line(played(), 7)]));
    let (program, other) = (Program::open(&folder, ""), Program::open(&folder, ""));
    assert!(
        program.host.starts_with("127.0.0.1:")
            && program.secret.len() > 20
            && program.secret != other.secret
    );
    let others = format!("/{}/api/status", other.secret);
    for (path, headers, expected) in [
        ("/SECRET/api/status", "Host: OURS\r\nOrigin: http://OURS", "200"),
        ("/api/status", "Host: OURS", "403"),
        ("//api/status", "Host: OURS", "403"),
        (&others, "Host: OURS", "403"),
        ("/SECRET/api/status", "Host: example.com", "403"),
        ("/SECRET/api/status", "Host: OURS\r\nOrigin: http://example.com", "403"),
        ("/SECRET/api/status", "Host: OURS\r\nOrigin: null", "403"),
    ] {
        let response = program.send(
            &format!("POST {path}"),
            &format!("{headers}\r\nContent-Length: 2\r\n"),
            "{}",
        );
        assert_eq!(
            (status(&response), response.contains("sudoku.data")),
            (expected, expected == "200"),
            "{path} {headers}"
        );
    }
    let page = program.send("GET /SECRET/", "Host: OURS\r\n", "");
    assert!(
        page.contains("content-security-policy: default-src 'none'; script-src 'self';")
            && !page.contains("unsafe")
    );
    assert_eq!(status(&program.send("GET /SECRET/api/repair", "Host: OURS\r\n", "")), "405");
}

#[test]
fn it_reaches_no_file_but_the_chosen_one() {
    let folder = Folder::with(file(&[line(played(), 7)]));
    folder.write("diary.txt", "private");
    let program = Program::open(&folder, "");
    for path in ["sudoku.data", "page/../../diary.txt", "../diary.txt"] {
        assert_eq!(
            status(&program.send(&format!("GET /SECRET/{path}"), "Host: OURS\r\n", "")),
            "404"
        );
    }
    let (path, diary) =
        (program.path(), serde_json::json!({ "path": folder.path("diary.txt") }).to_string());
    assert_eq!(status(&program.ask("choose", &path, &diary)), "422");
    let listing = program.ask("browse", &path, "{}");
    assert!(listing.contains("sudoku.data") && !listing.contains("diary"));
    // A tab that still shows another file deletes nothing in this one.
    let removal = r#"{"query":"7","with":{"kind":"remove"}}"#;
    assert_eq!(status(&program.ask("arrange", "other.data", removal)), "422");
    assert_eq!(folder.text(), file(&[line(played(), 7)]));
    assert_eq!((status(&program.ask("arrange", &path, removal)), &*folder.text()), ("200", ""));
}

#[test]
fn an_upload_past_the_limit_is_refused_before_it_is_sent() {
    let folder = Folder::with("");
    let response = Program::open(&folder, "").send(
        "POST /SECRET/api/offer-copy",
        "Host: OURS\r\nContent-Length: 300000000\r\n",
        "",
    );
    assert!(status(&response) == "413" && response.contains("256 MiB"), "{response}");
}

#[test]
fn it_ends_when_no_tab_asks_and_names_a_port_that_is_taken() {
    let folder = Folder::empty();
    assert!(Program::open(&folder, "--idle-seconds 1").process.wait().unwrap().success());
    let program = Program::open(&folder, "");
    let second = folder
        .run(&format!("open --no-browser --port {}", program.host.split_once(':').unwrap().1));
    assert!(second.status == 2 && second.err.contains("cannot start"), "{second:?}");
}
