//! The docs and the samples stay true.

use std::collections::BTreeSet;

use sudoku_lsp::rules::RULES;

use crate::support::command::Folder;

#[test]
fn the_reference_lists_every_code_with_its_severity() {
    let rows = include_str!("../../docs/diagnostics.md").lines().filter_map(|line| {
        let (code, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        Some((code, rest.split_once(" |")?.0))
    });
    assert_eq!(
        rows.collect::<Vec<_>>(),
        Vec::from_iter(RULES.iter().map(|rule| (rule.code, rule.severity.id())))
    );
}

#[test]
fn the_command_line_page_has_every_command_and_flag() {
    let page = include_str!("../../docs/command-line.md");
    let help = |command: &str| Folder::empty().run(&format!("{command} --help")).out;
    let top = help("");
    let listed =
        top.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<&str> =
        listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"check"));
    for command in commands.into_iter().filter(|command| !["help", ""].contains(command)) {
        let usage = page
            .lines()
            .find(|line| line.starts_with(&format!("sudoku-lsp {command} ")))
            .unwrap_or_else(|| panic!("{command}"))
            .replace(
                "SELECTION",
                &String::from_iter(page.lines().filter(|line| line.starts_with("| `--"))),
            );
        for flag in help(command)
            .split_whitespace()
            .filter(|word| word.starts_with("--") && !["--help", "--language"].contains(word))
        {
            assert!(usage.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn the_sample_is_clean() {
    let run = Folder::with(include_bytes!("../../sudoku.data")).run("check");
    assert_eq!(run.out, "sudoku.data: 20 boards, no problems\n");
}

#[test]
fn the_mistakes_file_has_one_of_each() {
    let run =
        Folder::with(include_bytes!("../../docs/mistakes.sudoku.data")).run("check --format json");
    let cannot_be_shown = ["encoding", "too-large", "too-many-problems", "undecided"];
    let expected = RULES
        .iter()
        .map(|rule| rule.code)
        .filter(|code| !cannot_be_shown.contains(code))
        .map(String::from);
    assert_eq!(BTreeSet::from_iter(run.codes()), expected.collect());
}

#[test]
fn the_pre_commit_hooks_take_the_games_file_in_any_letter_case() {
    let hooks = include_str!("../../.pre-commit-hooks.yaml");
    let pattern = hooks.lines().find_map(|line| line.split_once("&sudoku-files ")).unwrap().1;
    let files = regex::Regex::new(pattern).unwrap();
    for name in ["sudoku.data", "Gry/Sudoku.data", "SUDOKU2.DATA", "old.Sudoku.data"] {
        assert!(files.is_match(name), "{name}");
    }
    assert!(!files.is_match("scores.data"));
}
