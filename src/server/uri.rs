//! From the URI that a client wrote to a `Url`, and from that to a path.
//!
//! The url crate refuses some names of network shares (`file://server@SSL/…`) and changes others
//! (`file://localhost/c$/…`, `file:////server/…`). Such a URI travels whole, inside a stand-in.

use std::borrow::Cow;
use std::path::PathBuf;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tower_lsp::lsp_types::Url;

const STAND_IN: &str = "sudoku-file";

pub fn parse(sent: &str) -> Option<Url> {
    Url::parse(stand_in(sent).as_deref().unwrap_or(sent)).ok()
}

/// `None` if the URI needs none.
pub fn stand_in(sent: &str) -> Option<String> {
    let authority = after_scheme(sent)?.strip_prefix("//")?;
    let share = authority.strip_prefix("//").map(|share| share.trim_start_matches('/'));
    let host = share.unwrap_or(authority).split('/').next()?;
    let keeps_host = |url: Url| url.host_str().unwrap_or_default().eq_ignore_ascii_case(host);
    (!Url::parse(sent).is_ok_and(keeps_host))
        .then(|| format!("{STAND_IN}:{}", utf8_percent_encode(sent, NON_ALPHANUMERIC)))
}

pub fn path_of(uri: &Url) -> Option<PathBuf> {
    let written = match uri.scheme() {
        "file" => uri.as_str().into(),
        STAND_IN => decoded(uri.path())?,
        _ => return None,
    };
    if cfg!(windows) {
        windows_path(&written).map(PathBuf::from)
    } else {
        Url::parse(&written).ok()?.to_file_path().ok()
    }
}

fn after_scheme(uri: &str) -> Option<&str> {
    uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file")).map(|it| it.1)
}

fn decoded(text: &str) -> Option<Cow<'_, str>> {
    percent_decode_str(text).decode_utf8().ok()
}

fn windows_path(uri: &str) -> Option<String> {
    let whole = decoded(after_scheme(uri)?.split(['?', '#']).next()?)?.replace('/', r"\");
    let path = whole.trim_start_matches('\\');
    let local = path.strip_prefix(r"localhost\").unwrap_or(path);
    if matches!(local.as_bytes(), [drive, b':', b'\\', ..] if drive.is_ascii_alphabetic()) {
        return Some(local.into());
    }
    // One slash, or three, start a path that has neither a drive nor a server.
    matches!(whole.len() - path.len(), 2 | 4..).then(|| format!(r"\\{path}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOWS_PATHS: [(&str, &str); 16] = [
        ("file:///c%3A/Moje%20gry/%C5%BC%C3%B3%C5%82w.data", r"c:\Moje gry\żółw.data"),
        ("file:///C:/Moje gry/żółw.data", r"C:\Moje gry\żółw.data"),
        ("file:///C:%5Cgry%5Cs.data", r"C:\gry\s.data"),
        ("file:/C:/s.data", r"C:\s.data"),
        ("file://C:/s.data", r"C:\s.data"),
        ("file://localhost/C:/s.data", r"C:\s.data"),
        ("file:///C:/100%25%23.data#line", r"C:\100%#.data"),
        ("file://nas/gry/s.data", r"\\nas\gry\s.data"),
        ("file:////nas/gry/s.data", r"\\nas\gry\s.data"),
        ("file://///nas/gry/s.data", r"\\nas\gry\s.data"),
        ("file://%5C%5Cnas%5Cgry%5Cs.data", r"\\nas\gry\s.data"),
        ("file:///%5c%5cnas/gry/s.data", r"\\nas\gry\s.data"),
        ("file://nas@SSL@443/gry/s.data", r"\\nas@SSL@443\gry\s.data"),
        ("file://nas%40ssl/gry/s.data", r"\\nas@ssl\gry\s.data"),
        ("file://localhost/c%24/s.data", r"\\localhost\c$\s.data"),
        ("file://%C5%BCaba/gry/s.data", r"\\żaba\gry\s.data"),
    ];

    #[test]
    fn each_spelling_gives_its_windows_path() {
        for (uri, path) in WINDOWS_PATHS {
            assert_eq!(windows_path(uri).as_deref(), Some(path), "{uri}");
            let parsed = parse(uri).expect(uri);
            if cfg!(windows) {
                assert_eq!(path_of(&parsed), Some(path.into()), "{uri}");
            }
        }
    }

    #[test]
    fn what_names_no_file_has_no_path() {
        assert_eq!(windows_path("file:///home/s.data"), None);
        assert_eq!(windows_path("file:///C:/%ff"), None);
        assert_eq!(path_of(&parse("untitled:Untitled-1").unwrap()), None);
        assert_eq!(parse("not a URI"), None);
    }

    #[cfg(unix)]
    #[test]
    fn only_this_computer_has_paths_on_unix() {
        let path = |uri| path_of(&parse(uri).unwrap());
        assert_eq!(path("file://localhost/a%20b/s.data"), Some("/a b/s.data".into()));
        assert_eq!(path("file://nas@SSL/gry/s.data"), None);
    }
}
