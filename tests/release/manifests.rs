//! The ids that users put in their key bindings, settings, themes and pre-commit configuration.

use serde_json::{Value, json};

use crate::settings::ADJUSTABLE_CODES;
use crate::shape::assert_has;

#[test]
fn the_vs_code_extension_keeps_its_ids() {
    let manifest: Value =
        serde_json::from_str(include_str!("../../editors/vscode/package.json")).unwrap();
    assert_has(&manifest, json!({ "publisher": "sudoku-lsp", "name": "sudoku-lsp" }));
    let commands = [
        "sudoku.copyPuzzle",
        "sudoku.goToBoard",
        "sudoku.hint",
        "sudoku.mergeWith",
        "sudoku.newBoard",
        "sudoku.nudge",
        "sudoku.openBoard",
        "sudoku.printBoards",
        "sudoku.renormalize",
        "sudoku.repair",
        "sudoku.restartServer",
        "sudoku.saveForGame",
        "sudoku.showLog",
        "sudoku.solve",
        "sudoku.toggleStackedView",
    ];
    let modifiers = ["given", "entry", "hint", "conflict", "empty", "shaded"];
    assert_has(
        &manifest["contributes"],
        json!({
            "commands": commands.map(|id| json!({ "command": id })),
            "semanticTokenModifiers": modifiers.map(|id| json!({ "id": id })),
            "colors": [{ "id": "sudoku.shadedBoxBackground" }],
            "languages": [{
                "id": "sudoku",
                "filenames": ["sudoku.data"],
                "filenamePatterns": ["sudoku*.data", "*.sudoku.data"],
            }],
        }),
    );
    assert_has(
        &manifest["contributes"]["configuration"]["properties"],
        json!({
            "sudoku.serverPath": { "type": "string", "default": "" },
            "sudoku.language": { "enum": ["auto", "pl", "en"], "default": "auto" },
            "sudoku.codeLens": { "type": "boolean", "default": false },
            "sudoku.severity": {
                "type": "object",
                "propertyNames": { "enum": ADJUSTABLE_CODES },
                "additionalProperties": { "enum": ["error", "warning", "information", "hint", "off"] },
            },
        }),
    );
}

#[test]
fn the_pre_commit_hooks_keep_their_ids() {
    let hooks = include_str!("../../.pre-commit-hooks.yaml");
    for command in ["check", "fmt"] {
        let id = format!("sudoku-{command}");
        let hook = hooks.split("- id: ").find(|hook| hook.lines().next() == Some(&id)).expect(&id);
        assert!(hook.contains(&format!("entry: sudoku-lsp {command}")), "{hook}");
    }
}
