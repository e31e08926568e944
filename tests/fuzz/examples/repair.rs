//! The safe repairs of every line, the repair of the file, and every action on the middle one.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // As in an editor, whose text is always Unicode.
    let text = String::from_utf8_lossy(bytes).replace('\r', "");
    let lines: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    bytes.split(|byte| b"\r\n".contains(byte)).for_each(invariants::tidying_loses_nothing);
    invariants::repairing_ends_sound(&lines);
    if !lines.is_empty() {
        invariants::actions_do_no_harm(&lines, lines.len() / 2);
    }
});
