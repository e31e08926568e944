//! The real server end to end, beside `ruff server` on a Python file of the same size if it is on PATH.

mod client;
mod panel;
#[path = "../support/shapes.rs"]
mod shapes;
#[path = "../support/mod.rs"]
mod support;

use std::path::PathBuf;

use clap::Parser;
use client::Client;
use serde_json::Value;
use sudoku_lsp::record::{Board, Field};
use sudoku_lsp::sudoku::{Difficulty, Grid};
use support::median;

const ROUNDS: usize = 7;
const KEYSTROKES: usize = 20;
const SERVER: [&str; 1] = [env!("CARGO_BIN_EXE_sudoku-lsp")];

#[derive(Parser)]
struct Arguments {
    /// A file of puzzles, each with one solution; without it, boards are generated
    file: Option<PathBuf>,
    /// Another build, to compare with on 10,000 boards instead
    #[arg(long)]
    peer: Option<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

const MEASURES: [&str; 4] = ["open, ms", "keystroke, ms", "line in or out, ms", "peak memory, MB"];
type Figures = [f64; 4];

struct Subject {
    command: &'static [&'static str],
    language: &'static str,
    text: String,
    /// A column where a digit can be typed.
    column: usize,
    /// Whether the diagnostics are all in.
    is_complete: fn(&[Value]) -> bool,
}

fn main() {
    let Arguments { file, peer, .. } = Arguments::parse();
    let puzzles = file.map_or_else(
        || support::generated(Difficulty::Medium, 2000),
        |file| support::read_puzzles(&file),
    );
    if let Some(peer) = peer {
        return compare(boards(&puzzles, 10_000), peer);
    }
    let (small, large) = (boards(&puzzles, 10_000), boards(&puzzles, 100_000));
    panel::report(|| {
        let (mut client, folder) = start(&small).expect("the server should start");
        client.open(small.language, &small.text, small.is_complete);
        (client, folder)
    });
    let bytes = small.text.len();
    let subjects = [&small, &large, &python(bytes, function), &python(bytes, long_strings)];
    let rounds: Vec<_> = (0..ROUNDS).map(|_| subjects.map(measure)).collect();
    let headings = ["10,000", "100,000", "ruff, code", "ratio", "ruff, data", "ratio"];
    println!("{:20}{}", "", headings.map(|heading| format!("{heading:>12}")).concat());
    for (index, name) in MEASURES.into_iter().enumerate() {
        let [ours, large, code, data] = std::array::from_fn(|subject| {
            median(
                rounds
                    .iter()
                    .map(|round| round[subject].map_or(f64::NAN, |all| all[index]))
                    .collect(),
            )
        });
        println!(
            "{name:20}{ours:12.2}{large:12.2}{code:12.2}{:12.3}{data:12.2}{:12.3}",
            ours / code,
            ours / data
        );
    }
    if rounds[0][2].is_none() {
        println!("ruff is not on PATH, so there are no ratios.");
    }
    while_solving(&large);
    beside_a_large_file(&small, &large);
    full_of_problems(small);
    as_files_grow(&puzzles);
}

fn compare(ours: Subject, peer: String) {
    let theirs = Subject { command: vec![&*peer.leak()].leak(), text: ours.text.clone(), ..ours };
    let round = |_| [&ours, &theirs].map(|it| measure(it).expect("the server should start"));
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    for (index, name) in MEASURES.into_iter().enumerate() {
        let [ours, theirs] =
            [0, 1].map(|it| median(rounds.iter().map(|round| round[it][index]).collect()));
        println!("{name:20}{ours:8.2}, the peer {theirs:8.2}: {:.2}", ours / theirs);
    }
}

/// `count` different puzzles, made by relabelling digits. The first and the last have no givens: once
/// both have their warning, the solver has been through the whole file.
fn boards(puzzles: &[Grid], count: usize) -> Subject {
    let line = |number: usize| {
        let (mut labels, mut choice) = ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], number / puzzles.len());
        for last in (2..=9).rev() {
            labels.swap(last, 1 + choice % last);
            choice /= last;
        }
        let givens = Grid::from_fn(|cell| match number {
            0 => 0,
            _ if number + 1 == count => u8::from(cell.index() == 0),
            _ => labels[puzzles[number % puzzles.len()][cell] as usize],
        });
        format!("{}{}\r\n", Board::new(givens).fields(), number + 1)
    };
    let is_complete = |all: &[Value]| {
        all.iter().filter(|found| found["code"] == "multiple-solutions").count() >= 2
    };
    let (text, column) = ((0..count).map(line).collect(), Field::State.span().start);
    Subject { command: &SERVER, language: "sudoku", text, column, is_complete }
}

/// Ordinary code. ruff's time depends on the number of tokens, so it is measured on two kinds of file.
fn function(number: usize) -> String {
    format!(
        "def total_of_board_number_{number}(cells, limit):\n    filled_cells_of_the_board = [cell for cell in cells if cell > 0]\n    return min(sum(filled_cells_of_the_board), limit)  # never past the limit\n"
    )
}

/// Lines as long as a board's, each a small dict with a long string: ruff's good case.
fn long_strings(number: usize) -> String {
    format!("board_{number:06} = {{\"id\": {number}, \"cells\": \"{}\"}}\n", "1".repeat(210))
}

fn python(bytes: usize, piece: fn(usize) -> String) -> Subject {
    let text = (0..bytes / piece(10_000).len()).map(piece).collect();
    Subject {
        command: &["ruff", "server"],
        language: "python",
        text,
        column: 20,
        is_complete: |_| true,
    }
}

fn start(subject: &Subject) -> Option<(Client, tempfile::TempDir)> {
    let folder = tempfile::tempdir().unwrap();
    let file =
        folder.path().join(if subject.language == "python" { "boards.py" } else { "sudoku.data" });
    std::fs::write(&file, &subject.text).unwrap();
    Some((Client::start(subject.command, &file)?, folder))
}

fn measure(subject: &Subject) -> Option<Figures> {
    let (mut client, _folder) = start(subject)?;
    let open = client.open(subject.language, &subject.text, subject.is_complete);
    let (line, column) = (subject.text.lines().count() / 2, subject.column);
    let copy = subject.text.split_inclusive('\n').nth(line)?;
    let mut there_and_back = |at: (usize, usize), end: (usize, usize), text: &str| {
        median(
            (0..KEYSTROKES)
                .flat_map(|_| [client.edit(at, at, text), client.edit(at, end, "")])
                .collect(),
        )
    };
    let keystroke = there_and_back((line, column), (line, column + 1), "5");
    let whole_line = there_and_back((line, 0), (line + 1, 0), copy);
    Some([open, keystroke, whole_line, client.peak_megabytes()])
}

/// How quick the server stays between its first diagnostics and the solver's last.
fn while_solving(subject: &Subject) {
    let (mut client, _folder) = start(subject).expect("the server should start");
    let first = client.open(subject.language, &subject.text, |_| true);
    let at = (7, subject.column);
    let (hovers, keystrokes) =
        (0..KEYSTROKES).map(|index| (client.hover(index + 1), client.edit(at, at, "5"))).unzip();
    println!(
        "100,000 boards: first diagnostics after {first:.0} ms; right after, a hover takes {:.2} ms and a keystroke {:.2} ms",
        median(hovers),
        median(keystrokes)
    );
}

/// A hover in one file, sent right behind the opening of another.
fn beside_a_large_file(small: &Subject, large: &Subject) {
    let (mut client, _folder) = start(small).expect("the server should start");
    client.open(small.language, &small.text, small.is_complete);
    let hovers = (0..ROUNDS).map(|round| {
        client.open_another(&format!("untitled:{round}"), &large.text);
        let time = client.hover(1);
        std::thread::sleep(std::time::Duration::from_secs(1));
        time
    });
    println!(
        "a hover behind the opening of 100,000 other boards: {:.1} ms",
        median(hovers.collect())
    );
}

/// The worst case for a keystroke: every publish holds as many diagnostics as an editor is sent.
fn full_of_problems(sound: Subject) {
    let damaged = Subject { text: sound.text.replace("\r\n", "x\r\n"), ..sound };
    let [_, keystroke, ..] =
        measure(&Subject { is_complete: |_| true, ..damaged }).expect("the server should start");
    println!("10,000 boards, each with an error: a keystroke takes {keystroke:.2} ms");
}

/// Formatting and each whole-file action in turn, on hostile files of one size and of ten times that.
fn as_files_grow(puzzles: &[Grid]) {
    let cost = |text: String| {
        let subject = Subject {
            command: &SERVER,
            language: "sudoku",
            text,
            column: 0,
            is_complete: |_| true,
        };
        let (mut client, _folder) = start(&subject).expect("the server should start");
        client.open(subject.language, &subject.text, subject.is_complete);
        let (format_time, format_memory) = (client.format(), client.peak_megabytes());
        let actions = ["source.fixAll", "source.repair", "refactor.rewrite.solve"];
        let time: f64 = actions.map(|kind| client.act_on_all(kind)).iter().sum();
        format!(
            "format {format_time:.0} ms, {format_memory:.0} MB; actions {time:.0} ms, {:.0} MB",
            client.peak_megabytes()
        )
    };
    let [small, large] = [2_000, 20_000].map(|count| shapes::shapes(puzzles, count));
    for ((shape, small), (_, large)) in small.into_iter().zip(large) {
        println!("{shape}: {}\n  ten times that: {}", cost(small), cost(large));
    }
}
