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
    let damaged = page != Path::new(ROOT).join("README.md");
    let folder = Folder::with(if damaged { SAMPLE.replacen("  ", " ", 1) } else { SAMPLE.into() });
    let newspaper = include_str!("../../docs/guide.md");
    let puzzle = code_blocks(newspaper).find_map(|block| block.strip_prefix("text")).unwrap();
    folder.write("puzzle.txt", puzzle);
    folder.write("gazeta.txt", puzzle);
    folder.write("laptop.data", Folder::with(SAMPLE).run("solve --id 2").out);
    folder
}

#[test]
fn every_command_runs_as_written() {
    for page in readme_and(&["docs/guide.md", "docs/pl/README.md"]) {
        let text = fs::read_to_string(&page).unwrap();
        let folder = players_folder(&page);
        let commands: Vec<&str> = code_blocks(&text)
            .flat_map(str::lines)
            .filter_map(|line| line.trim().trim_start_matches(".\\").strip_prefix("sudoku-lsp "))
            .collect();
        assert!(!commands.is_empty(), "{page:?}: no command");
        for command in commands {
            // cmd and PowerShell do not agree on these.
            assert!(!command.contains(['>', '<', '|', '#', '\'']), "{page:?}: {command}");
            let run = folder.run(&command.replace('"', ""));
            assert_eq!(run.status, 0, "{page:?}: {command}\n{}{}", run.out, run.err);
        }
    }
}

/// What links call the page's headings of the second level and below.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| line.strip_prefix("##")?.split_once(' '));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    headings.map(|(_, heading)| heading.replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn every_relative_link_and_image_leads_somewhere() {
    for page in readme_and(&["docs", "CHANGELOG.md"]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("```").step_by(2).flat_map(|prose| prose.split("](").skip(1));
        for link in links.filter_map(|rest| rest.split(')').next()).filter(|it| !it.contains("://"))
        {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            assert!(target.is_file(), "{page:?}: {link}");
            assert!(
                anchor.is_empty() || anchors(&target).contains(&anchor.into()),
                "{page:?}: {link}"
            );
        }
    }
}

#[test]
fn a_technique_leads_to_the_same_section_in_polish() {
    let [english, polish] = ["docs/techniques.md", "docs/pl/techniki.md"]
        .map(|page| anchors(&Path::new(ROOT).join(page)));
    assert_eq!(english.len(), polish.len());
    let messages = include_str!("../../src/messages/pl.ftl");
    // The last section teaches no technique.
    for (english, polish) in english.iter().zip(&polish).rev().skip(1) {
        assert!(messages.contains(&format!("[{english}] {polish}\n")), "{english}");
    }
}
