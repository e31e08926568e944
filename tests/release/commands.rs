//! Every command and flag, and the exit statuses.

use serde_json::json;

use crate::boards::*;
use crate::command::Folder;
use crate::shape::assert_has;

#[track_caller]
fn printed(folder: &Folder, arguments: &str) -> String {
    let run = folder.run(arguments);
    assert_eq!(run.status, 0, "{arguments}: {run:?}");
    run.out
}

fn two_boards() -> String {
    played().line(1) + &other().line(7)
}

#[test]
fn help_and_version() {
    let folder = Folder::empty();
    let commands = "check fmt repair merge list show solve import export hint rate generate explain completions";
    for command in commands.split(' ') {
        for arguments in ["--help", "-h", "help", "help _", "_ --help", "_ -h"] {
            assert!(printed(&folder, &arguments.replace('_', command)).contains(command));
        }
    }
    for flag in ["--version", "-V"] {
        assert!(printed(&folder, flag).starts_with("sudoku-lsp "));
    }
}

#[test]
fn the_server_starts_with_the_arguments_that_editors_pass() {
    let body = r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}"#;
    let frame = format!("Content-Length: {}\r\n\r\n{body}", body.len());
    let with_parent = format!("--stdio --clientProcessId={}", std::process::id());
    for arguments in ["", "--stdio", &with_parent] {
        assert!(Folder::empty().pipe(arguments, &frame).out.contains("hoverProvider"));
    }
}

#[test]
fn status_2_is_for_a_command_that_could_not_run() {
    let folder = Folder::with(two_boards());
    let missing = ["check", "fmt", "show", "solve", "import", "export", "hint", "rate"]
        .map(|command| format!("{command} missing.data"));
    let bad = ["no-such-command", "check --no-such-flag", "check --format no-such", "import"];
    for arguments in missing.iter().map(String::as_str).chain(bad) {
        let run = folder.run(arguments);
        assert_eq!(run.status, 2, "{arguments}");
        assert!(!run.err.is_empty(), "{arguments}");
    }
}

#[test]
fn status_1_is_for_a_board_that_could_not_be_found_or_handled() {
    let folder = Folder::with(two_boards());
    for command in ["show", "solve", "export", "hint"] {
        assert_eq!(folder.run(&format!("{command} --id 99")).status, 1, "{command}");
    }
    assert_eq!(folder.pipe("import -", "no puzzle here").status, 1);
    let unsolvable = fresh().with(1, 1, 'w', 3).line(1);
    let run = folder.pipe("solve -", &unsolvable);
    assert_eq!((run.status, run.out), (1, unsolvable));
}

#[test]
fn a_file_is_sudoku_data_or_named_or_standard_input() {
    let (default, named) = (Folder::with(two_boards()), Folder::empty());
    named.write("named.data", two_boards());
    for command in ["show", "solve", "export", "hint", "rate", "list", "repair"] {
        let expected = printed(&default, command);
        assert!(!expected.is_empty(), "{command}");
        assert_eq!(printed(&named, &format!("{command} named.data")), expected);
        assert_eq!(named.pipe(&format!("{command} -"), two_boards()).out, expected);
    }
    assert_eq!(default.text(), two_boards());
}

#[test]
fn check_fails_on_errors_and_with_strict_on_warnings() {
    let warned = Board::empty().line(1);
    for (text, statuses) in [
        (String::new(), [0, 0]),
        (two_boards(), [0, 0]),
        (mistaken().line(1), [0, 0]),
        (warned, [0, 1]),
        (fresh().line("x"), [1, 1]),
    ] {
        let run = |arguments| Folder::with(&text).run(arguments).status;
        assert_eq!([run("check"), run("check --strict")], statuses, "{text}");
    }
    assert_eq!(Folder::empty().pipe("check -", fresh().line("x")).status, 1);
}

#[test]
fn colour_follows_the_environment() {
    let folder = Folder::with(fresh().line("x"));
    let is_coloured = |variables: &[&str]| {
        let mut command = folder.command("check");
        command.envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn fmt_repairs_in_place_unless_told_to_check_or_diff() {
    let (clean, damaged) = (two_boards(), zeroed(&two_boards()));
    let folder = Folder::with(&damaged);
    folder.write("second.data", &damaged);
    assert_eq!(folder.run("fmt --check").status, 1);
    assert!(folder.run("fmt --diff").out.contains(&format!("+{}", played().line(1).trim_end())));
    assert_eq!(folder.pipe("fmt -", &damaged).out, clean);
    assert_eq!(folder.text(), damaged);
    printed(&folder, "fmt sudoku.data second.data");
    assert_eq!(folder.text(), clean);
    printed(&folder, "fmt --check second.data");
}

#[test]
fn fmt_keeps_a_line_that_it_cannot_repair() {
    let text = fresh().line(1) + "12|34\r\n";
    let folder = Folder::with(&text);
    assert_eq!((folder.run("fmt").status, folder.text()), (1, text));
}

#[test]
fn show_draws_rows_and_marks_cells() {
    let board = played().with(1, 2, 'h', 3).with(9, 9, 'u', 4);
    let folder = Folder::with(board.line(1) + &other().line(7));
    let first = printed(&folder, "show --id 1");
    assert!(first.len() < printed(&folder, "show").len());
    let digits = |row: &str| row.chars().filter(char::is_ascii_digit).collect::<String>();
    let top = first.lines().find(|row| digits(row).ends_with("136728")).unwrap();
    assert!(top.contains('+') && top.contains('*') && first.contains('!'), "{first}");
}

#[test]
fn solve_prints_or_writes() {
    let folder = Folder::with(two_boards());
    let (first, second) = (played().solved().line(1), other().solved().line(7));
    assert_eq!(printed(&folder, "solve"), first.clone() + &second);
    assert_eq!(printed(&folder, "solve --id 7"), played().line(1) + &second);
    printed(&folder, "solve --id 7 --write");
    assert_eq!(folder.text(), played().line(1) + &second);
    printed(&folder, "solve --write");
    assert_eq!(folder.text(), first + &second);
}

#[test]
fn hint_writes_the_next_digit_or_all() {
    let folder = Folder::with(fresh().line(1));
    printed(&folder, "hint --id 1 --format text --write");
    assert_eq!(right_hints(&folder.text()), 1);
    printed(&folder, "hint --all --write");
    assert_eq!(folder.text(), fresh().solved().line(1));
}

#[test]
fn import_prints_from_id_1_or_appends_under_free_ids() {
    let folder = Folder::with(other().line(7));
    folder.write("grid.txt", PUZZLE);
    folder.write("line.txt", cells(PUZZLE).replacen("..", "13", 1).replace('.', "0"));
    let second = other().with(1, 1, 'w', 1);
    assert_eq!(printed(&folder, "import grid.txt line.txt"), fresh().line(1) + &second.line(2));
    assert_eq!(folder.pipe("import -", cells(PUZZLE)).out, fresh().line(1));
    printed(&folder, "import grid.txt --into sudoku.data");
    assert_eq!(folder.text(), other().line(7) + &fresh().line(8));
}

#[test]
fn export_gives_the_givens_or_the_state_in_row_order() {
    let folder = Folder::with(two_boards());
    let lines = |arguments| -> Vec<String> {
        printed(&folder, arguments).lines().map(String::from).collect()
    };
    let givens = cells(PUZZLE);
    assert_eq!(lines("export"), [givens.clone(), overtyped(&givens, 1, "3")]);
    assert_eq!(lines("export --id 1 --format line --state"), [overtyped(&givens, 0, "1")]);
    let rows = lines("export --id 1 --format sdk");
    assert_eq!((rows.len(), rows.concat()), (9, givens.clone()));
    let xml = printed(&folder, "export --format opensudoku");
    assert!(xml.contains("<opensudoku") && xml.contains(&givens.replace('.', "0")));
}

#[test]
fn generate_makes_sound_boards_of_each_difficulty() {
    for difficulty in ["easy", "medium", "hard", "diabolical"] {
        let folder = Folder::with(fresh().line(7));
        let arguments = format!("generate --count 2 --difficulty {difficulty} --seed 5");
        assert_eq!(printed(&folder, &arguments), printed(&folder, &arguments));
        printed(&folder, &format!("{arguments} --into sudoku.data"));
        assert!(folder.text().starts_with(&fresh().line(7)));
        printed(&folder, "check --strict");
        assert_has(
            &json!(folder.run("rate --format json").json()),
            json!([{ "id": "8", "difficulty": difficulty }, { "id": "9", "difficulty": difficulty }]),
        );
    }
}

#[test]
fn generate_makes_one_medium_board_by_default() {
    let rated =
        Folder::with(printed(&Folder::empty(), "generate")).run("rate --format json").json();
    assert_eq!(rated.len(), 1);
    assert_has(&rated[0], json!({ "id": "1", "difficulty": "medium" }));
}

#[test]
fn repair_prints_or_writes_and_fails_if_a_digit_is_lost() {
    let (clean, damaged) = (two_boards(), two_boards().replacen("  ", " ", 1));
    let folder = Folder::with(&damaged);
    assert_eq!(printed(&folder, "repair"), clean);
    assert!(
        printed(&folder, "repair --diff").contains(&format!("+{}", played().line(1).trim_end()))
    );
    assert_eq!(folder.text(), damaged);
    printed(&folder, "repair --write");
    assert_eq!(folder.text(), clean);
    assert_eq!(folder.pipe("repair -", clean + &fresh().line(2)[..40]).status, 1);
}

#[test]
fn merge_prints_or_writes_and_a_base_carries_deletions_over() {
    let folder = Folder::with(two_boards());
    folder.write("theirs.data", fresh().with(1, 2, 'u', 3).line(1));
    folder.write("base.data", fresh().line(1) + &other().line(7));
    let merged = played().with(1, 2, 'u', 3).line(1);
    assert_eq!(
        printed(&folder, "merge sudoku.data theirs.data"),
        merged.clone() + &other().line(7)
    );
    printed(&folder, "merge sudoku.data theirs.data --base base.data --write");
    assert_eq!(folder.text(), merged);
}

#[test]
fn list_selects_sorts_and_has_its_keys() {
    let folder = Folder::with(other().line(7) + &played().line(1) + &fresh().solved().line(4));
    let ids = |flags: &str| {
        let rows = folder.run(&format!("list --format json {flags}")).json();
        String::from_iter(rows.iter().map(|row| row["id"].as_str().unwrap()))
    };
    for (flags, expected) in [
        ("--sort id", "147"),
        ("--sort progress", "714"),
        ("--status new", "7"),
        ("--status started", "1"),
        ("--status solved", "4"),
        ("--id 1-4", "14"),
        ("--id 1,7 --language pl", "71"),
    ] {
        assert_eq!(ids(flags), expected, "{flags}");
    }
    let row = folder.run("list --id 4 --sort rating --format json").json().remove(0);
    let given = 81 - cells(PUZZLE).matches('.').count();
    assert_has(
        &row,
        json!({
            "rating": "<number>", "technique": "<text>", "difficulty": "<text>",
            "status": "solved", "progress": 100, "filled": 81, "givens": given,
        }),
    );
    assert!(ids(&format!("--difficulty {}", row["difficulty"].as_str().unwrap())).contains('4'));
}

#[test]
fn output_saves_what_would_be_printed() {
    let folder = Folder::with(two_boards());
    folder.write("grid.txt", PUZZLE);
    for (number, command) in [
        "repair",
        "merge sudoku.data sudoku.data",
        "solve",
        "import grid.txt",
        "export --format html --solutions --state",
        "generate --seed 1",
        "completions bash",
        "completions elvish",
        "completions fish",
        "completions powershell",
        "completions zsh",
    ]
    .iter()
    .enumerate()
    {
        printed(&folder, &format!("{command} {} {number}.out", ["-o", "--output"][number % 2]));
        let saved = std::fs::read_to_string(folder.path(&format!("{number}.out"))).unwrap();
        assert!(
            !saved.is_empty() && saved.trim_start_matches('\u{feff}') == printed(&folder, command),
            "{command}"
        );
    }
}

#[test]
fn explain_speaks_the_language_that_is_asked_for() {
    let [english, polish] = ["en", "pl"].map(|language| {
        printed(&Folder::empty(), &format!("explain blank-line --language {language}"))
    });
    assert!(english.contains("game") && polish.contains("Gra"), "{english}{polish}");
}
