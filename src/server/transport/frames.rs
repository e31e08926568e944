//! Cutting the input into messages, and finding the next one after a bad header.

use std::io::{self, BufRead, Read};

const LENGTH_HEADER: &[u8] = b"content-length:";
/// Room for the largest file that is read, with every character escaped now and then.
const MAX_BODY_BYTES: u64 = 1 << 30;
const MAX_HEADER_BYTES: u64 = 8 * 1024;

/// The next body, or `None` at the end of the input.
pub fn read_frame(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length = None;
    let mut line = Vec::new();
    loop {
        if input.take(MAX_HEADER_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if !line.ends_with(b"\n") {
            // Junk without end; only its tail can be the start of a header.
            line.drain(..line.len().saturating_sub(64));
            continue;
        }
        line.make_ascii_lowercase();
        // After a wrong length, the rest of a body comes before the header on the same line.
        if let Some(at) = memchr::memmem::rfind(&line, LENGTH_HEADER) {
            let value = String::from_utf8_lossy(&line[at + LENGTH_HEADER.len()..]);
            length = value.trim().parse().ok().filter(|&length| length <= MAX_BODY_BYTES);
            if length.is_none() {
                tracing::warn!(length = value.trim(), "dropped a message: bad Content-Length");
            }
        } else if line.trim_ascii().is_empty()
            && let Some(length) = length
        {
            return read_body(input, length).map(Some);
        }
        line.clear();
    }
}

/// Stops short where the next header starts, so that a length which is too great swallows nothing.
fn read_body(input: &mut impl BufRead, length: u64) -> io::Result<Vec<u8>> {
    let length = length as usize;
    let mut body = Vec::with_capacity(length.min(64 << 20));
    let mut scanner = Scanner::default();
    while body.len() < length && !scanner.closed {
        let available = input.fill_buf()?;
        if available.is_empty() {
            break;
        }
        let taken = scanner.scan(&available[..available.len().min(length - body.len())]);
        body.extend_from_slice(&available[..taken]);
        input.consume(taken);
    }
    Ok(body)
}

/// Follows the nesting of JSON text, to see where its outermost object or array ends.
#[derive(Default)]
struct Scanner {
    depth: usize,
    in_string: bool,
    escaped: bool,
    closed: bool,
}

impl Scanner {
    /// How many of `bytes` belong to the text.
    fn scan(&mut self, bytes: &[u8]) -> usize {
        let mut at = 0;
        while at < bytes.len() && !self.closed {
            if self.in_string && !self.escaped {
                let Some(skipped) = memchr::memchr2(b'"', b'\\', &bytes[at..]) else {
                    return bytes.len();
                };
                at += skipped;
            }
            match bytes[at] {
                _ if self.escaped => self.escaped = false,
                b'\\' => self.escaped = self.in_string,
                b'"' => self.in_string = !self.in_string,
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' => {
                    self.closed = self.depth == 1;
                    self.depth = self.depth.saturating_sub(1);
                }
                _ => {}
            }
            at += 1;
        }
        at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(input: &str) -> Vec<String> {
        let mut input = io::BufReader::with_capacity(7, input.as_bytes());
        std::iter::from_fn(|| read_frame(&mut input).unwrap())
            .map(|body| String::from_utf8(body).unwrap())
            .collect()
    }

    const NEXT: &str = "Content-Length: 2\r\n\r\n{}";

    #[test]
    fn reads_any_spelling_of_the_headers() {
        let input = "content-length:9\nContent-Type: application/vscode-jsonrpc; charset=latin1\n\n{\"a\":\"}\"}";
        assert_eq!(frames(&format!("{input}{NEXT}")), ["{\"a\":\"}\"}", "{}"]);
    }

    #[test]
    fn finds_the_next_frame_after_a_bad_length() {
        assert_eq!(frames(&format!("Content-Length: x\r\n\r\n{{\"a\":1}}{NEXT}")), ["{}"]);
        assert_eq!(
            frames(&format!("Content-Length: 99999999999999\r\n\r\n{{\"a\":1}}{NEXT}")),
            ["{}"]
        );
        assert_eq!(frames(&format!("Content-Length: 3\r\n\r\n{{\"a\":1}}{NEXT}")), ["{\"a", "{}"]);
        assert_eq!(
            frames(&format!("Content-Length: 500\r\n\r\n{{\"a\":\"\\\"\"}}{NEXT}")),
            ["{\"a\":\"\\\"\"}", "{}"]
        );
        assert_eq!(frames(&format!("{}{NEXT}", "x".repeat(3 * 8192 - 5))), ["{}"]);
    }
}
