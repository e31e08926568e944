//! Cutting the input into messages.

use std::io::{self, BufRead, Read};

/// Four times the largest file that is read, which leaves room for escapes.
const MAX_BODY_BYTES: u64 = 1 << 30;
const MAX_HEADER_BYTES: u64 = 8 * 1024;

/// The next body, or `None` at the end of the input. After an error, nobody knows where the next one starts.
pub fn read_frame(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length = None;
    for line in input.take(MAX_HEADER_BYTES).lines() {
        let line = line?;
        match line.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("content-length") => {
                let number = value.trim().parse().ok().filter(|&it| it <= MAX_BODY_BYTES);
                length = Some(number.ok_or_else(|| bad_header(&line))?);
            }
            Some(_) => {}
            None if line.is_empty() && length.is_some() => break,
            None => return Err(bad_header(&line)),
        }
    }
    let Some(length) = length else { return Ok(None) };
    let mut body = Vec::with_capacity((length as usize).min(64 << 20));
    input.take(length).read_to_end(&mut body)?;
    Ok((body.len() as u64 == length).then_some(body))
}

fn bad_header(line: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("bad header {line:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_any_spelling_of_the_headers() {
        let first =
            "content-length:2\nContent-Type: application/vscode-jsonrpc; charset=latin1\n\n[]";
        let input = format!("{first}Content-Length: 2\r\n\r\n{{}}");
        let mut input = io::BufReader::with_capacity(7, input.as_bytes());
        assert_eq!(
            Vec::from_iter(std::iter::from_fn(|| read_frame(&mut input).unwrap())),
            [b"[]", b"{}"]
        );
    }

    #[test]
    fn refuses_a_length_that_is_missing_or_no_number_or_too_great() {
        for header in
            ["Content-Type: x", "Content-Length: x", "Content-Length: 99999999999999", "{}"]
        {
            assert!(
                read_frame(&mut format!("{header}\r\n\r\n{{}}").as_bytes()).is_err(),
                "{header}"
            );
        }
    }
}
