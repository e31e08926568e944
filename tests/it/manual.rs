//! The player's pages work as written, and no link in the docs is dead.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::command::Folder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SAMPLE: &str = include_str!("../../sudoku.data");

/// The README, and every page in or below these folders.
fn readme_and(folders: &[&str]) -> Vec<PathBuf> {
    let root = Path::new(ROOT);
    let mut pages = vec![root.join("README.md")];
    let mut pending: Vec<PathBuf> = folders.iter().map(|folder| root.join(folder)).collect();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

fn code_blocks(text: &str) -> impl Iterator<Item = &str> {
    text.split("```").skip(1).step_by(2)
}

/// The game's folder, with the files that the pages tell the player to put there.
fn players_folder(page: &Path) -> Folder {
    let damaged = page.ends_with("repair.md") || page.ends_with("naprawa.md");
    let folder = Folder::with(if damaged { SAMPLE.replacen("  ", " ", 1) } else { SAMPLE.into() });
    let newspaper = include_str!("../../docs/guide/newspaper.md");
    let puzzle = code_blocks(newspaper).find_map(|block| block.strip_prefix("text")).unwrap();
    folder.write("puzzle.txt", puzzle);
    folder.write("gazeta.txt", puzzle);
    assert_eq!(folder.run("solve --id 2 --output laptop.data").status, 0);
    folder
}

#[test]
fn every_command_runs_as_written() {
    for page in readme_and(&["docs/guide", "docs/pl"]) {
        let text = fs::read_to_string(&page).unwrap();
        let folder = players_folder(&page);
        let commands: Vec<&str> = code_blocks(&text)
            .flat_map(str::lines)
            .filter_map(|line| line.trim().trim_start_matches(".\\").strip_prefix("sudoku-lsp "))
            .collect();
        assert!(!commands.is_empty() || page.ends_with("pl/README.md"), "{page:?}: no command");
        for command in commands {
            // cmd and PowerShell do not agree on these.
            assert!(!command.contains(['>', '<', '|', '#', '\'']), "{page:?}: {command}");
            let run = folder.run(&command.replace('"', ""));
            assert_eq!(run.status, 0, "{page:?}: {command}\n{}{}", run.out, run.err);
        }
    }
}

#[test]
fn every_relative_link_and_image_leads_to_a_file() {
    for page in readme_and(&["docs"]) {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("```").step_by(2).flat_map(|prose| prose.split("](").skip(1)) {
            let target = link.split([')', '#']).next().unwrap();
            if !target.is_empty() && !target.contains("://") {
                assert!(page.parent().unwrap().join(target).is_file(), "{page:?}: {target}");
            }
        }
    }
}
