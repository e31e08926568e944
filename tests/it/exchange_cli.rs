//! `import` and `export`.

use sudoku_lsp::record::Board;
use sudoku_lsp::sudoku::Grid;

use crate::support::boards::{file, fresh, line, other, played, solved};
use crate::support::command::Folder;

#[test]
fn what_is_exported_imports_again() {
    let text = file(&[line(fresh(), 1), line(other(), 2)]);
    let folder = Folder::with(&text);
    for format in ["line", "sdk", "opensudoku"] {
        let run = folder.pipe("import -", folder.run(&format!("export --format {format}")).out);
        assert_eq!((run.status, &run.out), (0, &text), "{format}");
        assert_eq!(run.err, "Puzzles read: 2. Skipped as repeats: 0. Not readable: 0.\n");
    }
    let run =
        Folder::with(file(&[line(other(), 1), line(played(), 2)])).run("export --id 2 --state");
    assert_eq!(run.out, file(&[played().state().to_string()]));
}

#[test]
fn into_skips_repeats_and_names_what_it_cannot_read() {
    let folder = Folder::with(line(played(), 41));
    let (old, new) = (fresh().givens().to_string(), other().givens().to_string());
    let run = folder.pipe("import - --into sudoku.data", file(&[&old[..], &new, &new, &new[1..]]));
    assert_eq!(folder.text(), file(&[line(played(), 41), line(other(), 42)]));
    assert_eq!(run.status, 1);
    for note in ["-:1: skipped", "-:3: skipped", "-:4: not imported", "repeats: 2. Not readable: 1"]
    {
        assert!(run.err.contains(note), "{run:?}");
    }
}

#[test]
fn a_puzzle_with_a_typo_comes_with_its_likely_fixes() {
    let sound = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let (mistyped, incomplete) = (sound.replacen("53.", "531", 1), sound.replace(['6', '7'], "."));
    let folder = Folder::empty();
    let run = folder.pipe("import - --into sudoku.data", file(&[&mistyped, &incomplete]));
    assert_eq!((run.status, folder.text().lines().count()), (0, 2));
    for note in
        ["-:1: imported, but it has no single", "r1c3", "-:2: imported, but it has no single"]
    {
        assert!(run.err.contains(note), "{run:?}");
    }
    assert!(folder.pipe("import -", &mistyped).err.contains("r1c3"));
    assert!(!folder.pipe("import - --into sudoku.data", sound).err.contains("imported, but"));
}

#[test]
fn the_games_own_boards_keep_their_progress_in_a_new_file() {
    let folder = Folder::empty();
    assert_eq!(folder.pipe("import - --into sudoku.data", line(played(), 9)).status, 0);
    assert_eq!(folder.text(), file(&[line(played(), 1)]));
}

#[test]
fn into_keeps_utf16_in_either_byte_order() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = |lines: &[String]| -> Vec<u8> {
            format!("\u{feff}{}", file(lines)).encode_utf16().flat_map(unit).collect()
        };
        let lines = [line(fresh(), 1), line(other(), 2)];
        let folder = Folder::with(saved(&lines[..1]));
        folder.pipe("import - --into sudoku.data", other().givens().to_string());
        assert_eq!(folder.bytes(), saved(&lines));
    }
}

#[test]
fn into_leaves_a_foreign_file_and_one_at_a_limit() {
    let highest = line(fresh(), "9".repeat(64 * 1024 - fresh().fields().len()));
    for (text, reason) in [("shopping list", "no board"), (&highest, "too-large")] {
        let folder = Folder::with(text);
        folder.write("new.txt", other().givens().to_string());
        let run = folder.run("import new.txt --into sudoku.data");
        assert_eq!((run.status, folder.text().as_str()), (1, text));
        assert!(run.err.contains(reason), "{run:?}");
    }
}

#[test]
fn an_export_for_opensudoku_comes_back_whole_however_odd_its_boards() {
    let grids = [*fresh().givens(), *played().state(), Grid::EMPTY, *solved(other()).state()];
    let lines: Vec<String> =
        (1..).zip(grids).map(|(id, grid)| line(Board::new(grid), id)).collect();
    let folder = Folder::with(file(&lines));
    let run = folder.pipe("import -", folder.run("export --format opensudoku").out);
    assert_eq!((run.status, run.out), (0, file(&lines)));
}

#[test]
fn each_named_format_gives_its_puzzle_and_its_progress() {
    let folder = format!("{}/tests/data/import/formats", env!("CARGO_MANIFEST_DIR"));
    for name in [
        "finished-with-mask.json",
        "forum-so-far.txt",
        "sdk-colours.sdk",
        "sdx-progress.sdx",
        "ss-moves.ss",
        "two-blank-marks.csv",
    ] {
        let path = std::path::Path::new(&folder).join(name);
        let grid =
            |ending| Grid::parse(std::fs::read_to_string(path.with_extension(ending)).ok()?.trim());
        let run = Folder::empty().pipe("import -", std::fs::read(&path).unwrap());
        let board = Board::read(run.out.as_bytes()).unwrap();
        let expected = (0, 1, grid("expect"), grid("state").or(grid("expect")));
        assert_eq!(
            (run.status, run.out.lines().count(), Some(*board.givens()), Some(*board.state())),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_source_may_be_utf16_with_its_mark() {
    let text = format!("\u{feff}Łatwe\r\n{}\r\n", fresh().givens());
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Folder::empty().pipe("import -", bytes).out, file(&[line(fresh(), 1)]));
}

/// Each `NAME.txt` in the folder with its exit status, its messages, and the puzzles read and expected.
fn cases(folder: &str) -> Vec<(i32, String, Vec<String>, Vec<String>)> {
    let folder = format!("{}/tests/data/import/{folder}", env!("CARGO_MANIFEST_DIR"));
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let case = |path: std::path::PathBuf| {
        let run = Folder::empty().pipe("import -", std::fs::read(&path).unwrap());
        let givens = |line: &str| Board::read(line.as_bytes()).unwrap().givens().to_string();
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        let (read, expected) = (run.out.lines().map(givens), expected.lines().map(String::from));
        (run.status, format!("{path:?}: {}", run.err), read.collect(), expected.collect())
    };
    let cases: Vec<_> = paths.filter(|it| it.extension().unwrap() == "txt").map(case).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn the_sample_files_are_read() {
    for (status, messages, read, expected) in cases("read") {
        assert_eq!((status, read), (0, expected), "{messages}");
    }
}

#[test]
fn the_harder_sample_files_are_read_or_named() {
    for (status, messages, read, expected) in cases("read-or-name") {
        let is_named = status == 1 && messages.contains(": not imported: ");
        assert!(is_named || (status, &read) == (0, &expected), "{messages}");
        assert!(read.iter().all(|puzzle| expected.contains(puzzle)), "{messages}");
    }
}
