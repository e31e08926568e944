//! Files that version 0.1.0 wrote. Never write them again with a later version.

use crate::boards::*;
use crate::command::Folder;
use crate::editor::Editor;

/// `generate --into`, once for each difficulty.
const GENERATED: &str = include_str!("data/generated.data");
/// `import` of `PUZZLE`.
const IMPORTED: &str = include_str!("data/imported.data");
/// `solve --write` on the generated boards.
const SOLVED: &str = include_str!("data/solved.data");
/// `hint --write` on the generated boards.
const HINTED: &str = include_str!("data/hinted.data");
/// `fmt` on a board in play, with zeros for spaces, a BOM and LF.
const FORMATTED: &str = include_str!("data/formatted.data");
/// `export` of the generated boards.
const EXPORTS: [(&str, &str); 3] = [
    ("line", include_str!("data/exported.txt")),
    ("sdk", include_str!("data/exported.sdk")),
    ("opensudoku", include_str!("data/exported.opensudoku")),
];

#[test]
fn a_line_is_three_fields_in_box_order_and_an_id() {
    let line = concat!(
        "  64    7      1  728         812       96 71  2 4 9      9    74    63  3    4  |",
        "uhwwppppwppppppwppwwwpppppppppwwwpppppppwwpwwppwpwpwppppppwppppwwppppwwppwppppwpp|",
        "1364    7      1  728         812       96 71  2 4 9      9    74    63  3    4  |",
        "7\r\n",
    );
    assert_eq!(played().with(1, 2, 'h', 3).line(7), line);
    assert_eq!(FORMATTED, line);
    assert_eq!(Folder::empty().pipe("fmt -", zeroed(line)).out, line);
    assert_eq!(Folder::empty().pipe("import -", PUZZLE).out, IMPORTED);
}

#[test]
fn each_file_opens_whole_and_is_left_as_it_is() {
    for text in [GENERATED, IMPORTED, SOLVED, HINTED, FORMATTED] {
        let boards = text.lines().count();
        let folder = Folder::with(text);
        assert_eq!(folder.run("check --strict").status, 0);
        assert_eq!(folder.run("export").out.lines().count(), boards);
        assert_eq!((folder.run("fmt").status, folder.text()), (0, text.into()));

        let mut editor = Editor::opened("vscode", text);
        assert!(editor.diagnostics().iter().all(|it| it["severity"].as_u64() > Some(2)));
        let symbols = editor.query("textDocument/documentSymbol", serde_json::json!({}));
        assert_eq!(symbols.as_array().unwrap().len(), boards);
    }
}

#[test]
fn progress_survives_an_import() {
    for text in [GENERATED, SOLVED, HINTED] {
        assert_eq!(Folder::with(text).run("import sudoku.data").out, text);
    }
}

#[test]
fn the_boards_have_the_same_solutions() {
    for text in [GENERATED, HINTED] {
        assert_eq!(Folder::with(text).run("solve").out, SOLVED);
    }
}

#[test]
fn old_and_new_exports_come_back_as_the_same_boards() {
    let folder = Folder::with(GENERATED);
    for (format, old) in EXPORTS {
        let new = folder.run(&format!("export --format {format}")).out;
        for exported in [old, &new] {
            let run = folder.pipe("import -", exported);
            assert_eq!((run.status, run.out), (0, GENERATED.into()), "{format}");
        }
    }
}
