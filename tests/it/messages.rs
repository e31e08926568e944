//! Each language has exactly the messages that the program asks for, with variables that exist.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use regex::Regex;
use sudoku_lsp::ide::actions;
use sudoku_lsp::rules::RULES;
use syn::visit::Visit;

use crate::support::command::Folder;
use crate::support::english::words;

/// Each message that the program asks for, with the variables that it passes.
type Asked = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found =
        paths.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

fn in_crate(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)
}

fn sources() -> Vec<String> {
    files(&in_crate("src"), "rs").iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The Fluent files that are directly in `folder`, by name.
fn catalogues(folder: &str) -> BTreeMap<String, String> {
    let (folder, name) =
        (in_crate(folder), |path: &Path| path.file_stem().unwrap().display().to_string());
    let own = files(&folder, "ftl").into_iter().filter(|path| path.parent() == Some(&folder));
    own.map(|path| (name(&path), fs::read_to_string(path).unwrap())).collect()
}

fn captured(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[derive(Default)]
struct Types(Asked);

impl Types {
    fn add(&mut self, attributes: &[syn::Attribute], id: String, fields: &syn::Fields) {
        let derives = attributes.iter().filter_map(|it| it.meta.require_list().ok());
        if derives.into_iter().any(|list| list.tokens.to_string().contains("Valuable")) {
            let name = |field: &syn::Field| {
                field.ident.as_ref().map_or("value".into(), ToString::to_string)
            };
            let earlier = self.0.insert(id.clone(), fields.iter().map(name).collect());
            assert_eq!(earlier, None, "two types would share the message {id}");
        }
    }
}

impl Visit<'_> for Types {
    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        self.add(&item.attrs, item.ident.to_string(), &item.fields);
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        for variant in &item.variants {
            self.add(&item.attrs, format!("{}-{}", item.ident, variant.ident), &variant.fields);
        }
    }
}

fn asked() -> Asked {
    let (mut types, code) = (Types::default(), sources());
    code.iter().for_each(|source| types.visit_file(&syn::parse_file(source).unwrap()));
    let (mut asked, code) = (types.0, captured(r"(?m)^\s*([^/\s].*)$", &code.concat()).concat());
    let argument = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*";
    for call in captured(&format!(r#"say!\(("[\w-]+"{argument})\)"#), &code) {
        let id = call.split('"').nth(1).unwrap().to_owned();
        asked.insert(id, captured(r", ?(\w+)", &call).into_iter().collect());
    }
    let techniques =
        captured(r#"(\w+) "[\w -]+" \d+,"#, &captured(r"techniques! \{([^}]*)\}", &code)[0]);
    let plain = techniques.iter().map(|name| format!("Technique-{name}"));
    asked.extend(
        plain
            .chain(captured(r#"\bword\("([\w-]+)"\)"#, &code))
            .chain(help())
            .chain(
                RULES
                    .iter()
                    .flat_map(|it| ["means", "remedy"].map(|part| format!("{part}-{}", it.code))),
            )
            .map(|id| (id, BTreeSet::new())),
    );
    asked
}

/// The messages that `--help` shows. Every command, argument and placeholder must have one.
fn help() -> Vec<String> {
    let run = |command: &str| Folder::empty().run(&format!("{command} -h")).out;
    let commands = captured(r"(?m)^  ([a-z]+)", &run(""));
    let pages = commands.iter().filter(|name| *name != "help").map(|name| run(name));
    let pages = pages.collect::<String>() + &run("");
    let undescribed = captured(r"(?m)^((?:  | {6})[-\[<a-z]\S*(?: <\w+>)?) *(?: \[.*)?$", &pages);
    assert_eq!(undescribed, [""; 0]);
    let shown = pages.split_whitespace().collect::<Vec<_>>().join(" ");
    let english = include_str!("../../src/messages/en.ftl").lines();
    let messages = english.filter_map(|line| line.split_once(" = "));
    let placeholders = captured(r"[<\[]([A-Za-z_]+)[>\]]", &pages).into_iter();
    messages
        .filter(|(id, text)| id.starts_with("help-") && shown.contains(text))
        .map(|(id, _)| id.into())
        .chain(placeholders.map(|name| format!("value-{}", name.to_lowercase())))
        .collect()
}

/// What is wrong with a Fluent file.
fn faults(source: &str, asked: &Asked) -> Vec<String> {
    let resource = fluent_syntax::parser::parse(source).expect("the file should parse");
    let (mut faults, mut defined) = (Vec::new(), BTreeMap::new());
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && defined.insert(message.id.name, format!("{:?}", message.value)).is_some()
        {
            faults.push(format!("{} is there twice", message.id.name));
        }
    }
    let passed_on = captured(r#", "(\w+)", ["$]"#, source);
    let mut used = BTreeSet::new();
    for (id, variables) in asked {
        let mut parts = vec![id.clone()];
        while let Some(part) = parts.pop() {
            let Some(tree) = defined.get(part.as_str()) else {
                faults.push(format!("{part} is missing"));
                continue;
            };
            let references = |kind| {
                captured(
                    &format!(r#"{kind}Reference \{{ id: Identifier \{{ name: "([\w-]+)""#),
                    tree,
                )
            };
            let unknown = references("Variable")
                .into_iter()
                .filter(|name| !variables.contains(name) && !passed_on.contains(name));
            faults.extend(unknown.map(|name| format!("{id} has no ${name}")));
            parts.extend(references("Message"));
            used.insert(part);
        }
    }
    faults.extend(
        defined.keys().filter(|id| !used.contains(**id)).map(|id| format!("{id} is unused")),
    );
    faults
}

#[test]
fn every_language_has_the_messages_that_are_used_and_no_others() {
    let (asked, languages) = (asked(), catalogues("src/messages"));
    assert!(asked.len() > 300 && !languages.is_empty());
    for language in languages.values() {
        assert_eq!(faults(language, &asked), [""; 0]);
    }
}

#[test]
fn the_doors_have_the_same_words_and_values_in_every_language() {
    let (words, languages) = (catalogues("src/messages/words"), catalogues("src/messages"));
    let shape = |name: String| {
        let entries = Regex::new(r"\n\b").unwrap();
        let entry = |text: &str| {
            let values = BTreeSet::from_iter(captured(r"\{ *\$(\w+)", text));
            Some((text.split_once(" =")?.0.to_owned(), values))
        };
        BTreeMap::from_iter(entries.split(&words[&name]).skip(1).filter_map(entry))
    };
    for door in ["board", "page", "vscode", "neovim"] {
        let english = shape(format!("{door}.en"));
        assert!(english.len() > 20);
        for language in languages.keys() {
            assert_eq!(shape(format!("{door}.{language}")), english, "{door}.{language}");
        }
    }
}

#[test]
fn a_missing_message_an_unused_one_and_a_wrong_variable_are_caught() {
    let asked = [("a".into(), ["x".into()].into()), ("b".into(), [].into())].into();
    assert_eq!(
        faults("a = { $x } { part }\npart = { $y }\nspare = text\n", &asked),
        ["a has no $y", "b is missing", "spare is unused"]
    );
}

#[test]
fn every_action_has_a_name() {
    for &action in actions::all() {
        assert_ne!(words(action), action.id);
    }
}
