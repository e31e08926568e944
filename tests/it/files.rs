//! Files as they are really saved, and writing them without loss.

use std::io::Read;

use sudoku_lsp::record::Field;

use crate::support::boards::*;
use crate::support::command::Folder;

fn clean() -> String {
    file(&[line(played(), 1), line(other(), 2)])
}

fn damaged() -> String {
    clean().replace(' ', "0")
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_way_of_saving_is_named_and_undone() {
    let marked = format!("\u{feff}{}", clean());
    let saved = [
        (marked.clone().into_bytes(), "byte-order-mark"),
        (utf16(&marked, u16::to_le_bytes), "encoding"),
        (utf16(&marked, u16::to_be_bytes), "encoding"),
        (utf16(&clean(), u16::to_le_bytes), "encoding"),
        (utf16(&clean(), u16::to_be_bytes), "encoding"),
        (clean().replace('\n', "").into_bytes(), "line-ending"),
        (clean().replacen('\n', "", 1).replace("\r\n", "\n").into_bytes(), "line-ending"),
    ];
    for (bytes, code) in saved {
        let folder = Folder::with(&bytes);
        assert_eq!(folder.run("check --format json").codes(), [code]);
        assert_eq!(folder.run("show").out, Folder::with(clean()).run("show").out);
        assert_eq!((folder.run("fmt").status, folder.text()), (0, clean()));
    }
}

#[test]
fn windows_1250_is_read_as_such() {
    let bytes: Vec<u8> =
        line(played(), 1).bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect();
    assert_eq!(Folder::empty().pipe("fmt -", bytes).out, file(&[line(played(), 1)]));
    let mut bytes = file(&[line(played(), 1)]).into_bytes();
    bytes[column(Field::State, "r1c4")] = 0xb3;
    assert!(Folder::with(bytes).run("check").out.contains("State has 'ł' (U+0142) in r1c4"));
}

#[test]
fn bytes_that_are_not_understood_survive() {
    let with = |fields: String| {
        [b"\xaf\xf3\xb3te \x1b \x81\r\n", fields.as_bytes(), b"7\xb3\r\n"].concat()
    };
    let folder = Folder::with(with(fresh().fields().replace(' ', ".")));
    assert_eq!((folder.run("fmt").status, folder.bytes()), (1, with(fresh().fields())));
    assert_eq!(folder.run("solve").bytes, with(solved(fresh()).fields()));
    assert_eq!(
        (folder.run("solve --write").status, folder.bytes()),
        (1, with(solved(fresh()).fields()))
    );
}

#[test]
fn another_programs_file_is_named_and_left_whole() {
    let grid = PUZZLE.replace('.', "0").replace(['|', ' '], "");
    for (text, seems) in
        [(format!("{}\n", fresh().givens()), "bare puzzle"), (grid, "row of a sudoku grid")]
    {
        let folder = Folder::with(&text);
        let report = folder.run("check").out;
        assert!(report.contains(seems) && report.contains("sudoku-lsp import"), "{report}");
        for command in ["fmt", "solve --write"] {
            let run = folder.run(command);
            assert!(run.status == 1 && run.err.contains("sudoku-lsp import"), "{run:?}");
            assert_eq!(folder.text(), text);
        }
    }
}

#[test]
fn a_binary_file_gets_one_message_and_is_left_whole() {
    let bytes: Vec<u8> =
        (0..50_000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let folder = Folder::with(&bytes);
    assert_eq!(folder.run("check --format json").codes(), ["not-a-board"]);
    assert_eq!((folder.run("fmt").status, folder.bytes()), (1, bytes));
}

#[test]
fn a_stray_nul_does_not_make_a_file_binary() {
    let folder = Folder::with(clean().replacen(' ', "\0", 1));
    assert_eq!((folder.run("fmt").status, folder.text()), (0, clean()));
}

#[test]
fn past_a_limit_comes_one_too_large() {
    let folder = Folder::with("\n".repeat(1_000_001));
    assert_eq!(folder.run("check --format json").codes(), ["too-large"]);
    assert_eq!((folder.run("fmt").status, folder.bytes().len()), (1, 1_000_001));

    std::fs::File::create(folder.path("sudoku.data")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_eq!(folder.run("check --format json").codes(), ["too-large"]);

    let long = clean() + &file(&["1".repeat(64 * 1024 + 1)]);
    let folder = Folder::with(&long);
    assert_eq!(folder.run("check --format json").codes(), ["too-large"]);
    assert_eq!((folder.run("fmt").status, folder.text()), (1, long));
    assert!(
        folder
            .run("import sudoku.data")
            .err
            .contains(":3: not imported: this line is longer than 64 KiB")
    );
}

#[test]
fn a_clean_file_is_not_rewritten() {
    let folder = Folder::with(file(&[line(solved(fresh()), 1)]));
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    std::fs::File::options()
        .write(true)
        .open(folder.path("sudoku.data"))
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    assert_eq!((folder.run("fmt").status, folder.run("solve --write").status), (0, 0));
    assert_eq!(folder.path("sudoku.data").metadata().unwrap().modified().unwrap(), long_ago);
}

#[test]
fn a_read_only_file_is_left_whole() {
    let folder = Folder::with(damaged());
    let mut permissions = folder.path("sudoku.data").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("sudoku.data"), permissions).unwrap();
    let run = folder.run("fmt");
    assert!(run.status == 2 && run.err.contains("read-only"), "{run:?}");
    assert_eq!(folder.text(), damaged());
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let folder = Folder::with(file(&(0..3000).map(|id| line(fresh(), id)).collect::<Vec<_>>()));
    for command in ["check", "show", "solve", "export"] {
        let mut child = folder.command(command).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{command}");
    }
}

#[test]
fn file_text_stays_text_in_reports() {
    let folder =
        Folder::with(file(&[overtyped(&line(fresh(), "%0A"), Field::State, "r1c1", "\x1b")]));
    assert!(!folder.run("check").out.contains('\x1b'));
    std::fs::rename(folder.path("sudoku.data"), folder.path("a,b%.data")).unwrap();
    let annotations = folder.run("check --format github a,b%.data").out;
    assert!(
        annotations.contains("file=a%2Cb%25.data,") && annotations.contains("has '%25' in it"),
        "{annotations}"
    );
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;
    use crate::support::command::program_path;

    #[test]
    fn a_write_follows_a_link_and_keeps_the_permissions() {
        let folder = Folder::with(damaged());
        std::fs::set_permissions(folder.path("sudoku.data"), PermissionsExt::from_mode(0o640))
            .unwrap();
        symlink("sudoku.data", folder.path("link")).unwrap();
        assert_eq!((folder.run("fmt link").status, folder.text()), (0, clean()));
        assert!(folder.path("link").is_symlink());
        assert_eq!(
            folder.path("sudoku.data").metadata().unwrap().permissions().mode() & 0o777,
            0o640
        );
    }

    /// A limit on file size fails the write half way, or by its signal kills the writer there.
    #[test]
    fn a_full_disk_or_a_kill_leaves_the_original_whole() {
        let text = damaged().repeat(20);
        for (prelude, status) in [("trap '' XFSZ", Some(2)), ("ulimit -c 0", None)] {
            let folder = Folder::with(&text);
            let mut command = Command::new("sh");
            command
                .args(["-c", &format!("{prelude}; ulimit -f 2; exec \"$0\" fmt --language en")])
                .arg(program_path())
                .current_dir(folder.path(""));
            let output = command.output().unwrap();
            assert_eq!((output.status.code(), folder.text()), (status, text.clone()));
            if status.is_some() {
                assert!(
                    String::from_utf8_lossy(&output.stderr).contains("so it is left as it was")
                );
                assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
            }
        }
    }
}
