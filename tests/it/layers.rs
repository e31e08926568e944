//! The layers of `docs/architecture.md`, checked against the source. Test modules are exempt.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::UseTree;
use syn::visit::{self, Visit};

/// Each may import only from those before it.
const LAYERS: [&str; 18] = [
    "facts", "sudoku", "record", "play", "exchange", "render", "document", "rules", "history",
    "messages", "ide", "windows", "disk", "server", "web", "cli", "lib", "main",
];

/// The names in `a::b::c`.
type Names = Vec<String>;

fn names(path: &str, separator: &str) -> Names {
    path.split(separator).map(String::from).collect()
}

#[derive(Default)]
struct File {
    name: String,
    paths: Vec<Names>,
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<String, Names>,
    has_async_fn: bool,
}

impl File {
    fn layer(&self) -> &str {
        self.name.split(['/', '.']).next().unwrap()
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (path, alias) = match tree {
            UseTree::Path(it) => return self.add_use(&with(&it.ident), &it.tree),
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.add_use(prefix, it)),
            UseTree::Glob(_) => return self.paths.push(prefix.to_vec()),
            UseTree::Name(it) if it.ident == "self" => (prefix.to_vec(), prefix.last().cloned()),
            UseTree::Name(it) => (with(&it.ident), Some(it.ident.to_string())),
            UseTree::Rename(it) => (with(&it.ident), Some(it.rename.to_string())),
        };
        self.aliases.insert(alias.unwrap(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident == "tests" {
            return;
        }
        let first = self.paths.len();
        visit::visit_item_mod(self, module);
        // From an inline module, the first `super` is this file.
        for path in self.paths[first..].iter_mut().filter(|path| path[0] == "super") {
            path[0] = "self".into();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// A macro's arguments are not parsed, so their paths are found in the text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        self.paths.extend(words.filter(|word| word.contains("::")).map(|word| names(word, "::")));
        visit::visit_macro(self, call);
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.has_async_fn |= signature.asyncness.is_some();
        visit::visit_signature(self, signature);
    }

    /// `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The files, by their module's path.
#[derive(Default)]
struct Source(BTreeMap<Names, File>);

impl Source {
    fn of_this_crate() -> Source {
        let mut source = Source::default();
        source.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        source
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
            if path.file_stem().unwrap() == "tests" || name == "build.rs" {
                continue;
            } else if path.is_dir() {
                self.add_folder(&path, &format!("{name}/"));
            } else if name.ends_with(".rs") {
                self.add(&name, &std::fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add(&mut self, name: &str, text: &str) {
        let mut file = File { name: name.into(), ..File::default() };
        file.visit_file(&syn::parse_file(text).expect(name));
        let module = names(name.trim_end_matches(".rs").trim_end_matches("/mod"), "/");
        self.0.insert(if name == "lib.rs" { Names::new() } else { module }, file);
    }

    /// The module that defines what `path` names in `module`. For another crate's item, `module`.
    fn resolve(&self, module: &[String], path: &[String]) -> Names {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        match (first.as_str(), self.0[module].aliases.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("self", _) => self.resolve(module, rest),
            ("super", _) => self.resolve(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(full)) if full[0] != *first => self.resolve(module, &[full, rest].concat()),
            _ => module.to_vec(),
        }
    }

    fn imports(&self, module: &Names) -> BTreeSet<Names> {
        let targets = self.0[module].paths.iter().map(|path| self.resolve(module, path));
        targets.filter(|target| target != module).collect()
    }

    fn upward_imports(&self) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        for (module, file) in &self.0 {
            let own_rank = rank(file.layer());
            for target in self.imports(module).iter().map(|target| &self.0[target]) {
                if rank(target.layer()) > own_rank {
                    faults.insert(format!("{} imports {}", file.name, target.name));
                }
            }
        }
        faults
    }

    fn circles(&self) -> Vec<String> {
        let (mut done, mut circles) = (BTreeSet::new(), Vec::new());
        for module in self.0.keys() {
            self.walk(module, &[], &mut done, &mut circles);
        }
        circles
    }

    fn walk(
        &self,
        module: &Names,
        trail: &[&str],
        done: &mut BTreeSet<Names>,
        found: &mut Vec<String>,
    ) {
        let name = self.0[module].name.as_str();
        let longer = [trail, &[name]].concat();
        if let Some(start) = trail.iter().position(|it| *it == name) {
            found.push(longer[start..].join(" -> "));
        } else if done.insert(module.clone()) {
            for target in self.imports(module) {
                self.walk(&target, &longer, done, found);
            }
        }
    }

    /// Where the files of some layers name one of the `banned` crates or modules.
    fn uses(&self, banned: &[&str], is_checked: impl Fn(&str) -> bool) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        for file in self.0.values().filter(|file| is_checked(file.layer())) {
            for name in banned {
                if file.paths.iter().any(|path| path.starts_with(&names(name, "::"))) {
                    faults.insert(format!("{} uses {name}", file.name));
                }
            }
        }
        faults
    }
}

fn rank(layer: &str) -> usize {
    let rank = LAYERS.iter().position(|it| *it == layer);
    rank.unwrap_or_else(|| panic!("`{layer}` has no place in LAYERS"))
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    let faults = Source::of_this_crate().upward_imports();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = Source::of_this_crate().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn only_the_server_knows_of_lsp_and_only_the_page_shares_its_runtime() {
    let source = Source::of_this_crate();
    let mut faults = source.uses(&["tower_lsp"], |layer| layer != "server");
    faults.extend(source.uses(&["tokio"], |layer| !["server", "web"].contains(&layer)));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_core_has_no_io_and_no_async() {
    let source = Source::of_this_crate();
    let is_core = |layer: &str| rank(layer) <= rank("ide");
    let mut faults = source.uses(&["std::fs", "std::io", "std::process", "std::env"], is_core);
    for file in source.0.values().filter(|file| is_core(file.layer()) && file.has_async_fn) {
        faults.insert(format!("{} has an async fn", file.name));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_checks_catch_faults_in_a_made_up_source() {
    let mut source = Source::default();
    source.add("lib.rs", "mod cli; mod play; mod record;");
    source.add("cli.rs", "pub fn run() {} mod tests { use crate::record::a::A; }");
    source.add("play.rs", "use std::{fmt, fs}; fn f() { assert!(crate::cli::run()); }");
    source.add("record/mod.rs", "mod a; mod b; mod c; pub use b::B;");
    source.add("record/a.rs", "use super::B; pub struct A;");
    source.add("record/b.rs", "use crate::record::{c::{self}}; pub struct B(c::C);");
    source.add("record/c.rs", "pub struct C(super::a::A); mod tests { use crate::cli; }");
    assert_eq!(source.circles(), ["record/b.rs -> record/c.rs -> record/a.rs -> record/b.rs"]);
    assert_eq!(Vec::from_iter(source.upward_imports()), ["play.rs imports cli.rs"]);
    assert_eq!(Vec::from_iter(source.uses(&["std::fs"], |_| true)), ["play.rs uses std::fs"]);
}
