//! Any sequence of edits leaves the same diagnostics as a fresh open.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sudoku_lsp::document::Document;
use sudoku_lsp::document::container::Container;
use sudoku_lsp::record::Board;
use sudoku_lsp::rules::{Analysis, RULES, report};
use sudoku_lsp::sudoku::Grid;

use super::config;
use crate::properties::invariants::judged;
use crate::support::boards::*;
use crate::support::editor::{Editor, range};

/// From few puzzles and ids, so that lines often depend on each other.
fn any_line() -> impl Strategy<Value = String> {
    let wrong = entered(played(), &[("r1c2", 5)]);
    let boards = vec![fresh(), played(), other(), wrong, Board::new(Grid::EMPTY)];
    (select(boards), "0?[1-6]", 0..15).prop_map(|(board, id, damage)| match damage {
        0 => String::new(),
        1 => "Title".into(),
        2 => line(board, id).replace('|', ";"),
        3 => line(board, id)[1..].into(),
        4 => line(board, ""),
        5 => line(board, format!("1{id}")),
        6 => "<<<<<<< HEAD".into(),
        7 => "=======".into(),
        8 => ">>>>>>> laptop".into(),
        _ => line(board, id),
    })
}

fn some_lines(most: usize) -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(any_line(), 0..=most)
}

fn assert_as_if_fresh(document: &mut Analysis, text: &Vec<String>) {
    document.update(|it| it.judge_all());
    let summary = |document: &Analysis| {
        let diagnostics: Vec<_> =
            report::in_full(document, Vec::new()).map(|it| format!("{it:?}")).collect();
        let twins: Vec<_> = (0..text.len()).map(|index| document.twin_of(index)).collect();
        let counts = Vec::from_iter(RULES.iter().map(|&rule| document.count(|it| it == rule)));
        (document.line_count(), document.free_id(), document.is_ours(), counts, twins, diagnostics)
    };
    assert_eq!(summary(document), summary(&judged(text)));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn spliced_lines_are_as_if_freshly_read(
        mut text in some_lines(8),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, some_lines(3), any::<bool>()), 1..20),
    ) {
        let mut document = Analysis::new(Document::new(&text));
        for (at, removed, added, is_checked) in edits {
            let start = at.index(text.len() + 1);
            let (old, count) = (start..text.len().min(start + removed), added.len());
            text.splice(old.clone(), added);
            document.update(|it| it.splice(old, count, &text));
            // Otherwise the next edit comes before the solver has had its turn.
            if is_checked {
                assert_as_if_fresh(&mut document, &text);
            }
        }
        assert_as_if_fresh(&mut document, &text);
    }
}

proptest! {
    #![proptest_config(config(8))]

    /// Each insert halves the gap between two keys, so some forty of them force new keys.
    #[test]
    fn hundreds_of_inserts_at_one_spot_are_as_if_freshly_read(
        mut text in some_lines(30),
        spot: Index,
        moves_down: bool,
        added in prop::collection::vec(any_line(), 300..600),
    ) {
        let mut document = judged(&text);
        let mut at = spot.index(text.len() + 1);
        for (count, line) in added.into_iter().enumerate() {
            text.insert(at, line);
            document.update(|it| it.splice(at..at, 1, &text));
            at += usize::from(moves_down);
            if count % 100 == 50 {
                assert_as_if_fresh(&mut document, &text);
            }
        }
        assert_as_if_fresh(&mut document, &text);
    }
}

fn typed_text() -> impl Strategy<Value = String> {
    let keys =
        ["", "", "5", " ", "|", "p", "ł", "😀", "\r", "\n", "\r\n", "\n\r", "😀\r\n1", "\u{2028}"];
    prop_oneof![
        4 => select(keys.to_vec()).prop_map(String::from),
        1 => some_lines(2).prop_map(|lines| file(&lines)),
    ]
}

/// Every byte offset that a position can name, with its line and the start of that line.
fn places(text: &str) -> Vec<(usize, usize, usize)> {
    let (mut places, mut line, mut start) = (Vec::new(), 0, 0);
    for at in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
        let (before, after) = text.split_at(at);
        if before.ends_with('\r') && after.starts_with('\n') {
            continue;
        }
        if before.ends_with(['\r', '\n']) {
            (line, start) = (line + 1, at);
        }
        places.push((at, line, start));
    }
    places
}

proptest! {
    // A failure here is a long wait, so it is not repeated to shrink it.
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..config(24) })]

    #[test]
    fn the_server_reports_after_any_typing_what_it_would_on_opening(
        encoding in select(&["utf-8", "utf-16", "utf-32"][..]),
        lines in some_lines(5),
        edits in prop::collection::vec(
            (any::<Index>(), any::<bool>(), select(&[0usize, 0, 1, 1, 2, 300][..]), typed_text()),
            1..30,
        ),
    ) {
        let mut editor = Editor::start(serde_json::json!({ "capabilities": {
            "general": { "positionEncodings": [encoding] },
            "textDocument": { "publishDiagnostics": { "relatedInformation": true } },
        } }));
        let mut text = file(&lines);
        editor.open(&text);
        for (at, at_line_end, removed, typed) in edits {
            let places = places(&text);
            let is_edge = |&index: &usize| {
                places[index].0 == places[index].2 || text[places[index].0..].starts_with(['\r', '\n'])
            };
            let starts: Vec<_> = (0..places.len()).filter(|it| !at_line_end || is_edge(it)).collect();
            let first = *at.get(&starts);
            let (start, end) = (places[first], places[(first + removed).min(places.len() - 1)]);
            let position = |(at, line, start)| (line, editor.units(&text[start..at]));
            editor.send_change(range(position(start), position(end)), &typed);
            text.replace_range(start.0..end.0, &typed);
        }
        let lines = Container::open(text.as_bytes()).unwrap();
        // The server takes a lone line end for Neovim's empty buffer.
        prop_assume!(lines.lines() != [b""]);
        // The solver's verdicts may come in a second round.
        let document = judged(&lines.lines());
        let total = document.count(|_| true);
        let edited = editor.diagnostics_when(|all| all.len() == total);
        editor.notify("textDocument/didClose", serde_json::json!({ "textDocument": { "uri": editor.uri } }));
        editor.open(&text);
        prop_assert_eq!(edited, editor.diagnostics_when(|all| all.len() == total));
    }
}
