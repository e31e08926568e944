//! The store: who may read it, what happens when it cannot be used, and how it grows.

use std::fs;

use rusqlite::Connection;

use crate::history::{assert_says, merge_in, with_history};
use crate::support::boards::*;
use crate::support::command::Folder;

fn database(folder: &Folder) -> Connection {
    Connection::open(folder.store().join("store.sqlite")).unwrap()
}

#[cfg(unix)]
fn mode(path: &std::path::Path) -> u32 {
    std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_it() {
    let folder = with_history(&[&[0], &[1]]);
    assert_eq!((mode(&folder.store()), mode(&folder.store().join("store.sqlite"))), (0o700, 0o600));
}

#[cfg(unix)]
#[test]
fn without_a_store_a_backup_is_kept_as_private_as_the_file() {
    let folder = Folder::with(progress(&[0]));
    let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
    fs::set_permissions(folder.path("sudoku.data"), private).unwrap();
    fs::write(folder.store(), "not a folder").unwrap();
    assert_says(&folder.ok("solve --write").err, "The file as it was is in sudoku.data.bak");
    assert_eq!(fs::read_to_string(folder.path("sudoku.data.bak")).unwrap(), progress(&[0]));
    assert_eq!(mode(&folder.path("sudoku.data.bak")), 0o600);
}

#[test]
fn that_of_a_newer_release_is_left_alone() {
    let folder = with_history(&[&[0], &[1]]);
    database(&folder).pragma_update(None, "user_version", 1000).unwrap();
    let bytes = || fs::read(folder.store().join("store.sqlite")).unwrap();
    let before = bytes();
    assert_says(&folder.ok("solve --write").err, "a newer version of sudoku-lsp");
    assert_eq!(fs::read_to_string(folder.path("sudoku.data.bak")).unwrap(), progress(&[1]));
    assert_eq!(folder.run("undo").status, 2);
    assert!(bytes() == before);
}

#[test]
fn a_damaged_one_is_moved_aside_and_a_new_one_begun() {
    let (folder, damage) = (with_history(&[&[0], &[1]]), "damage".repeat(1000));
    fs::write(folder.store().join("store.sqlite"), &damage).unwrap();
    merge_in(&folder, &[2]);
    folder.ok("undo");
    assert_eq!(folder.text(), progress(&[1]));
    let mut files = folder.store().read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert!(files.any(|path| fs::read(path).unwrap() == damage.as_bytes()));
}

#[test]
fn after_90_days_the_last_version_of_each_month_stays() {
    let folder = with_history(&[&[0], &[1], &[2], &[3], &[4], &[5], &[6]]);
    let store = database(&folder);
    let times = [
        "'2020-01-10'",
        "'2020-01-20'",
        "'2020-02-10'",
        "'2020-02-15'",
        "'2020-02-20'",
        "'now', '-89 days'",
        "'now', '-89 days'",
    ];
    for (number, time) in (1..).zip(times) {
        let sql = format!("UPDATE versions SET time = unixepoch({time}) WHERE number = {number}");
        store.execute(&sql, []).unwrap();
    }
    store.execute("UPDATE files SET state = json_set(state, '$.pruned', 0)", []).unwrap();
    merge_in(&folder, &[7]);
    assert_eq!(folder.changes(), ["8 merge", "7 merge", "6 merge", "5 merge", "2 merge"]);
    for number in [2, 5, 6] {
        folder.ok(&format!("restore --to {number}"));
        assert_eq!(folder.text(), progress(&[number - 1]));
    }
}
