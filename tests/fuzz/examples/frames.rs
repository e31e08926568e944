//! Any bytes as the server's input.

#![no_main]

use std::io::BufReader;

use sudoku_lsp::server::read_frame;

fn frames(bytes: &[u8], chunk: usize) -> Vec<Vec<u8>> {
    let mut input = BufReader::with_capacity(chunk, bytes);
    std::iter::from_fn(|| read_frame(&mut input).ok()?).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let bodies = frames(bytes, 8192);
    assert_eq!(frames(bytes, 1), bodies, "it matters how the input arrives");
    assert_eq!(frames(bytes, 7), bodies, "it matters how the input arrives");

    let mut rest = bytes;
    for body in bodies.iter().filter(|body| !body.is_empty()) {
        let at = rest.windows(body.len()).position(|stretch| stretch == body);
        rest = &rest[at.expect("a body is a stretch of the input") + body.len()..];
    }

    let message = serde_json::json!({ "text": String::from_utf8_lossy(bytes) }).to_string();
    let framed = format!("Content-Length: {}\r\n\r\n{message}", message.len());
    assert_eq!(frames(framed.repeat(2).as_bytes(), 7), [message.as_bytes(); 2]);
});
