//! A key in a board view, from its move to the view that comes back, beside a hover on the same board.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::Client;
use crate::support::median;

const LINE: usize = 5_000;
/// Enough to fill a board's undo steps, which are all stored with each.
const KEYS: usize = 1_000;

pub fn report(open: impl Fn() -> (Client, TempDir)) {
    println!(
        "A key in the panel at 10,000 boards, ms: to the view (median, 99th percentile); stored; a hover"
    );
    for kind in ["select", "enter", "note"] {
        let (mut client, _folder) = open();
        let hover = median((0..KEYS).map(|_| client.hover(LINE)).collect());
        client.board(LINE);
        let cells = client.result()["cells"].as_array().expect("the line has a board").iter();
        let open_cells: Vec<(usize, Value)> = cells
            .enumerate()
            .filter_map(|(at, it)| Some((at, it["candidates"].get(0)?.clone())))
            .collect();
        let key = |index: usize| {
            let (cell, digit) = &open_cells[index / 2 % open_cells.len()];
            let digit = if index.is_multiple_of(2) { digit } else { &json!(0) };
            let times = client.play(json!({ "kind": kind, "cell": cell, "digit": digit }));
            let board = &client.result()["board"];
            assert!(board.get("message").or(board.get("warning")).is_none(), "{board}");
            times
        };
        let (mut to_view, stored): (Vec<f64>, _) = (0..KEYS).map(key).unzip();
        to_view.sort_by(f64::total_cmp);
        let (middle, slow) = (to_view[KEYS / 2], to_view[KEYS * 99 / 100]);
        println!("  {kind:8}{middle:6.2}{slow:6.2}{:8.2}{hover:8.2}", median(stored));
    }
}
