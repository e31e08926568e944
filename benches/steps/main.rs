//! Plays files of puzzles by steps alone, and miscopies each puzzle to try the typo corrections:
//!
//!     cargo bench --bench steps -- [--show] FILE...
//!
//! `--show` prints the first step of each technique.

mod contract;
mod slips;

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use sudoku_lsp::sudoku::Grid;

fn main() -> std::io::Result<ExitCode> {
    let show = std::env::args().any(|argument| argument == "--show");
    let (mut faults, mut shown) = (0, BTreeSet::new());
    for file in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let text = std::fs::read_to_string(&file)?;
        let puzzles = text.lines().filter_map(|line| Grid::parse(line.split_whitespace().next()?));
        let puzzles: Vec<Grid> = puzzles.collect();
        let (mut times, mut slowest, mut parts, mut revealed) = (vec![], vec![], vec![], 0);
        for &puzzle in &puzzles {
            let first = times.len();
            let found = contract::play(puzzle, |work| {
                let start = ThreadTime::now();
                let told = work();
                times.push(start.elapsed());
                parts.push(told.texts.len());
                revealed += usize::from(told.step.technique().is_none());
                if show && shown.insert(told.step.id()) {
                    println!("{} in {puzzle}\n    {}", told.step.id(), told.texts.join("\n    "));
                }
                told
            });
            slowest.push(times[first..].iter().max().copied().unwrap_or(Duration::ZERO));
            found.iter().for_each(|fault| println!("  FAULT {fault}"));
            faults += found.len();
        }
        println!("{file}: {} boards, {} steps, {revealed} revealed", puzzles.len(), times.len());
        println!("  a step, in words: {}", spread(times));
        println!("  each board's slowest: {}", spread(slowest));
        println!("  parts of a step: {}", spread(parts));
        for slip in slips::ALL {
            let start = ThreadTime::now();
            let tally = slips::tally(&puzzles, slip);
            let each = start.elapsed() / tally.noticed.max(1) as u32;
            println!("  {slip:?}: {tally:?}, {each:.1?} each");
        }
    }
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn spread<T: Ord + Copy + Default + std::fmt::Debug>(mut samples: Vec<T>) -> String {
    samples.sort();
    let at = |percent: usize| {
        let rank = (samples.len() * percent).div_ceil(100).saturating_sub(1);
        samples.get(rank).copied().unwrap_or_default()
    };
    format!("median {:.1?}, 99th percentile {:.1?}, most {:.1?}", at(50), at(99), at(100))
}
