//! Boards per CPU-second, counting solutions up to two.

mod support;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use cpu_time::ThreadTime;
use sudoku_lsp::sudoku::{Difficulty, Grid, PATHS, solve, solve_on};
use support::median;

const ROUNDS: usize = 9;
const ROUND_SECONDS: f64 = 0.1;

#[derive(Parser)]
struct Arguments {
    /// Files of puzzles; without any, boards are generated
    files: Vec<PathBuf>,
    /// A program that takes a file of 81-character lines and prints its boards per CPU-second
    #[arg(long)]
    peer: Vec<PathBuf>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    if arguments.files.is_empty() {
        for difficulty in [Difficulty::Easy, Difficulty::Hard] {
            measure(difficulty.id(), &support::generated(difficulty, 2000), &arguments.peer);
        }
    }
    for file in &arguments.files {
        measure(&name(file), &support::read_puzzles(file), &arguments.peer);
    }
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn measure(set: &str, puzzles: &[Grid], peers: &[PathBuf]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>())
        .unwrap();
    let paths: Vec<usize> = (0..PATHS.len()).filter(|&path| PATHS[path].is_available()).collect();
    // The rounds are interleaved, so that a busy moment falls on all alike.
    let round = |_| {
        paths
            .iter()
            .map(|&path| our_speed(puzzles, path))
            .chain(peers.iter().map(|peer| peer_speed(peer, file.path())))
            .collect()
    };
    let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(round).collect();
    let speed = |solver: usize| median(rounds.iter().map(|round| round[solver]).collect());
    let slowest =
        puzzles.iter().map(|puzzle| seconds(|| black_box(solve(puzzle)))).fold(0.0, f64::max);
    println!("{set}: {} boards, the slowest {:.2} ms", puzzles.len(), slowest * 1e3);
    for (index, &path) in paths.iter().enumerate() {
        let (path, ours) = (PATHS[path].name, speed(index));
        print!("  {path:9}{ours:9.0} a CPU-second, {:.2} of the first", ours / speed(0));
        for (number, peer) in peers.iter().enumerate() {
            let theirs = speed(paths.len() + number);
            print!(", {:.2} times {} ({theirs:.0})", ours / theirs, name(peer));
        }
        println!();
    }
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64()
}

fn our_speed(puzzles: &[Grid], path: usize) -> f64 {
    let solve = |puzzle| solve_on(&PATHS[path..=path], puzzle);
    let (mut boards, mut spent) = (0, 0.0);
    while spent < ROUND_SECONDS {
        spent +=
            seconds(|| puzzles.iter().for_each(|puzzle| _ = black_box(solve(black_box(puzzle)))));
        boards += puzzles.len();
    }
    boards as f64 / spent
}

fn peer_speed(peer: &Path, file: &Path) -> f64 {
    let output = Command::new(peer).arg(file).output().expect("the peer should start");
    String::from_utf8_lossy(&output.stdout)
        .trim()
        .parse()
        .expect("the peer should print one number")
}
