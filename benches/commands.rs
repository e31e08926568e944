//! The commands' CPU time and peak memory, by GNU `time`: beside another build, and as hostile files grow.

#[path = "support/shapes.rs"]
mod shapes;
mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;
use sudoku_lsp::record::Board;
use sudoku_lsp::sudoku::{Difficulty, Grid};

const OURS: &str = env!("CARGO_BIN_EXE_sudoku-lsp");
const ROUNDS: usize = 3;
const RECORDING_ROUNDS: usize = 15;
const RECORDED_BOARDS: usize = 10_000;
const SMALL: usize = 1_000;
/// Each runs under this cap on its address space, most of which the threads only reserve.
const CAP_KIB: usize = 1 << 20;
const SHARED: [&str; 8] =
    ["check", "fmt --check", "solve", "export", "import sudoku.data", "show", "hint", "rate"];
const NEWER: [&str; 4] =
    ["repair", "merge sudoku.data sudoku.data", "list", "export --format html"];

#[derive(Parser)]
struct Arguments {
    /// A file of puzzles; without it, boards are generated
    file: Option<PathBuf>,
    /// Another build, to compare with on that file instead
    #[arg(long)]
    peer: Option<PathBuf>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { file, peer, .. } = Arguments::parse();
    let puzzles = file.map_or_else(
        || support::generated(Difficulty::Medium, 2000),
        |it| support::read_puzzles(&it),
    );
    match peer {
        Some(peer) => {
            compare(&puzzles, &peer);
            compare_writes(&puzzles, &peer);
        }
        None => grow(&puzzles),
    }
}

fn file_of<'a>(puzzles: impl Iterator<Item = &'a Grid>) -> String {
    let line = |(id, &givens): (usize, &Grid)| format!("{}{id}\r\n", Board::new(givens).fields());
    puzzles.enumerate().map(line).collect()
}

fn compare(puzzles: &[Grid], peer: &Path) {
    let text = file_of(puzzles.iter());
    for command in SHARED {
        let round = |_| [Path::new(OURS), peer].map(|program| cost(program, command, &text));
        let rounds: Vec<[Cost; 2]> = (0..ROUNDS).map(round).collect();
        let medians = |time: fn(&Cost) -> f64| {
            let [ours, theirs] = [0, 1]
                .map(|it| support::median(rounds.iter().map(|round| time(&round[it])).collect()));
            format!("{ours:7.3} s, the peer {theirs:7.3} s: {:.2}", ours / theirs)
        };
        println!(
            "{command:20} CPU {}; by the clock {}",
            medians(|it| it.cpu),
            medians(|it| it.clock)
        );
    }
}

/// Beside a build that keeps no history, the difference is what recording adds.
fn compare_writes(puzzles: &[Grid], peer: &Path) {
    const FIRST: &str = "solve --write --id 0";
    let text = file_of(puzzles.iter().cycle().take(RECORDED_BOARDS));
    let cases: [(&str, &[&str]); 3] = [
        ("one board, new store", &[FIRST]),
        ("one board", &[FIRST, "solve --write --id 1"]),
        ("every board", &[FIRST, "solve --write"]),
    ];
    for (case, commands) in cases {
        let round = |_| [Path::new(OURS), peer].map(|it| time_of_last(it, commands, &text));
        let rounds: Vec<[f64; 2]> = (0..RECORDING_ROUNDS).map(round).collect();
        let [ours, theirs] =
            [0, 1].map(|it| support::median(rounds.iter().map(|round| round[it]).collect()));
        println!("writing {case:22}{ours:6.1} ms, the peer {theirs:6.1} ms: {:+.1}", ours - theirs);
    }
}

/// Milliseconds by the clock, since a write mostly waits for the disk. The store starts empty.
fn time_of_last(program: &Path, commands: &[&str], text: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sudoku.data");
    std::fs::write(&file, text).unwrap();
    let time = |arguments: &&str| {
        let mut command = Command::new(program.canonicalize().unwrap());
        command.args(arguments.split(' ')).current_dir(folder.path());
        command.env("SUDOKU_LSP_HOME", folder.path().join("store"));
        let (before, start) = (std::fs::read(&file).unwrap(), Instant::now());
        let output = command.output().unwrap();
        let elapsed = start.elapsed();
        assert!(std::fs::read(&file).unwrap() != before, "{arguments} wrote nothing: {output:?}");
        elapsed.as_secs_f64() * 1e3
    };
    Vec::from_iter(commands.iter().map(time)).pop().expect("there is a command")
}

fn grow(puzzles: &[Grid]) {
    let [small, large] = [SMALL, 10 * SMALL].map(|count| shapes::shapes(puzzles, count));
    let report = |shape: &str, command: &str, texts: [&str; 2]| {
        let [(time, memory), (more_time, more_memory)] =
            texts.map(|it| cost(Path::new(OURS), command, it)).map(|it| (it.cpu, it.megabytes));
        println!(
            "{shape:16}{command:30}{time:5.2} to {more_time:5.2} s {memory:4.0} to {more_memory:4.0} MB"
        );
    };
    for ((shape, small), (_, large)) in small.iter().zip(&large) {
        SHARED.iter().chain(&NEWER).for_each(|command| report(shape, command, [small, large]));
    }
    for (shape, piece) in [("commas", ","), ("deep JSON", "["), ("flat JSON", "[0,0],")] {
        let [small, large] = [3_000_000, 30_000_000].map(|bytes| piece.repeat(bytes / piece.len()));
        report(shape, "import sudoku.data", [&small, &large]);
    }
}

struct Cost {
    cpu: f64,
    clock: f64,
    megabytes: f64,
}

/// With `text` as the sudoku.data.
fn cost(program: &Path, command: &str, text: &str) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sudoku.data"), text).unwrap();
    let script =
        format!("ulimit -v {CAP_KIB}; exec time -q -o cost -f '%U %S %M %e' \"$0\" {command}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(program.canonicalize().unwrap()).current_dir(folder.path());
    shell.env("SUDOKU_LSP_HOME", folder.path().join("store"));
    let status = shell.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{command}: {status}. Is GNU time installed?");
    let cost = std::fs::read_to_string(folder.path().join("cost")).unwrap();
    let figures: Vec<f64> = cost.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
    Cost { cpu: figures[0] + figures[1], clock: figures[3], megabytes: figures[2] * 1024.0 / 1e6 }
}
