//! Which language is spoken, and what never changes with it.

use serde_json::{Value, json};

use crate::support::boards::*;
use crate::support::command::{Folder, bare_program};
use crate::support::editor::{Editor, initialize_params};

const MISTAKES: &[u8] = include_bytes!("../../docs/mistakes.sudoku.data");

/// What the program prints, here and on standard error, on a system with this locale.
fn on_system(locale: &str, arguments: &str) -> String {
    let folder = Folder::with(MISTAKES);
    let mut command = bare_program();
    command.args(arguments.split(' ')).current_dir(folder.path("")).env("LANGUAGE", locale);
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn is_polish(text: &str) -> bool {
    text.contains(['ą', 'ę', 'ł', 'ż', 'ó', 'ś', 'ć'])
}

#[test]
#[cfg_attr(
    not(all(target_os = "linux", target_arch = "x86_64")),
    ignore = "it sets the locale as Linux does"
)]
fn the_command_line_follows_the_system_except_in_output_for_programs() {
    for (locale, arguments, expected) in [
        ("pl_PL.UTF-8", "check", true),
        ("de_DE", "check", false),
        ("pl", "check --language en", false),
        ("en", "--language=pl check", true),
        ("pl", "check --format json", false),
        ("pl", "check --format github", false),
        ("pl", "hint --format json", false),
        ("en", "hint --format json --language pl", true),
        ("en", "solve --help --language pl", true),
        ("pl", "solve --no-such-flag", true),
    ] {
        assert_eq!(is_polish(&on_system(locale, arguments)), expected, "{locale}: {arguments}");
    }
}

#[cfg(windows)]
#[test]
fn the_command_line_follows_the_language_of_windows() {
    let system = sys_locale::get_locale().unwrap();
    assert_eq!(is_polish(&on_system("", "check")), system.starts_with("pl"), "{system}");
}

#[test]
fn only_the_sentences_change_in_json() {
    fn without_sentences(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(without_sentences),
            Value::Object(fields) => {
                fields.retain(|key, _| key != "message" && key != "explanation");
                fields.values_mut().for_each(without_sentences);
            }
            _ => {}
        }
    }
    for command in ["check", "list", "rate", "hint"] {
        let [english, polish] = ["en", "pl"].map(|language| {
            let run = Folder::with(MISTAKES)
                .run(&format!("{command} --format json --language {language}"));
            let mut rows = Value::from(run.json());
            without_sentences(&mut rows);
            (run.status, rows)
        });
        assert!(english == polish && english.1[0].is_object(), "{command}");
    }
}

#[test]
fn polish_has_all_its_plural_forms() {
    let added = |count| {
        Folder::empty()
            .run(&format!("generate --difficulty easy --count {count} --into a --language pl"))
            .err
    };
    for (count, form) in [
        (1, "nowa plansza"),
        (3, "3 nowe plansze"),
        (5, "5 nowych plansz,"),
        (12, "12 nowych plansz,"),
        (22, "22 nowe plansze"),
    ] {
        assert!(added(count).contains(form), "{}", added(count));
    }
}

#[test]
fn the_server_follows_the_locale_until_the_setting_overrules_it() {
    let mut params = initialize_params("vscode");
    params["locale"] = "pl".into();
    let mut editor = Editor::start(params);
    editor.open(&file(&[String::new(), line(fresh(), 1)]));
    for (setting, expected) in [("auto", true), ("en", false), ("pl", true), ("de", false)] {
        editor.notify(
            "workspace/didChangeConfiguration",
            json!({ "settings": { "language": setting } }),
        );
        editor.diagnostics_when(|all| is_polish(all[0]["message"].as_str().unwrap()) == expected);
    }
}

#[test]
fn labels_and_placeholders_are_polish_too() {
    let said = |arguments| {
        let run = Folder::with(MISTAKES).run(&format!("{arguments} --language pl"));
        run.out + &run.err
    };
    for (arguments, wanted) in [
        ("check", "błąd[field-length]: "),
        ("check", "ostrzeżenie[no-solution]: "),
        ("--help", " [OPCJE] [POLECENIE]"),
        ("import --help", " import [OPCJE] <ŹRÓDŁO>..."),
        ("hint --all --all", "--all dwa razy"),
        ("merge a", "trzeba jeszcze podać <DRUGI_PLIK>"),
    ] {
        assert!(said(arguments).contains(wanted), "{}", said(arguments));
    }
}

#[test]
fn a_missing_file_is_named_in_polish() {
    let said = Folder::empty().run("check nie.data --language pl").err;
    assert!(said.contains("nie.data: nie ma takiego pliku ani folderu"), "{said}");
}

#[test]
fn a_refused_value_says_what_to_write() {
    for (arguments, english, polish) in [
        ("show --id a", "a list such as 2,5-7", "listę, na przykład 2,5-7"),
        ("show --id 5-2", "starts with its lower number", "od mniejszego numeru"),
        ("generate --count x", "whole number from 0 to", "liczbę całkowitą od 0 do"),
        ("generate --count 99999999", "whole number from 0 to", "liczbę całkowitą od 0 do"),
        ("generate --seed 1.5", "to 18446744073709551615.", "do 18446744073709551615."),
    ] {
        for (language, advice) in [("en", english), ("pl", polish)] {
            let said = on_system("", &format!("{arguments} --language {language}"));
            assert!(said.contains(advice), "{said}");
        }
    }
}

#[test]
fn the_help_on_help_has_polish_headings() {
    let said = on_system("", "--language pl help help");
    assert!(said.contains("Użycie: sudoku-lsp help [POLECENIE]\n\nPolecenia:"), "{said}");
}

#[test]
fn a_shell_is_taught_the_commands_and_their_values() {
    for shell in ["powershell", "bash", "zsh", "fish"] {
        let script = Folder::empty().run(&format!("completions {shell}")).out;
        assert!(script.contains("explain") && script.contains("solutions"), "{shell}");
    }
}
