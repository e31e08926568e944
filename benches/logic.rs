//! Measures the logic engine on files of puzzles, on one thread:
//!
//!     cargo bench --bench logic -- [--no-hints] [--by-rating] FILE...
//!
//! A line holds 81 cells and, if it has one, the published rating after white space.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use sudoku_lsp::messages::words;
use sudoku_lsp::sudoku::logic::{self, Rating, Step};
use sudoku_lsp::sudoku::{Cell, Grid, Solutions, solve};

static NEVER: AtomicBool = AtomicBool::new(false);

struct Puzzle {
    givens: Grid,
    solution: Grid,
    is_unique: bool,
    published: Option<Rating>,
}

fn main() -> ExitCode {
    let (flags, files): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|it| it == flag);
    if files.is_empty() {
        println!("usage: cargo bench --bench logic -- [--no-hints] [--by-rating] FILE...");
    }
    let mut wrong = 0;
    for file in files {
        let text = match std::fs::read_to_string(&file) {
            Ok(text) => text,
            Err(error) => {
                eprintln!("cannot read {file}: {error}");
                return ExitCode::FAILURE;
            }
        };
        let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
        let puzzles: Vec<Puzzle> = lines.iter().filter_map(|line| puzzle(line)).collect();
        let skipped = lines.len() - puzzles.len();
        println!("{file}: {} boards; {skipped} lines hold no solvable board", puzzles.len());
        wrong += report_paths(&puzzles);
        report_ratings(&puzzles, has("--by-rating"));
        if !has("--no-hints") {
            wrong += report_hints(&puzzles);
        }
    }
    if wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn puzzle(line: &str) -> Option<Puzzle> {
    let mut fields = line.split_whitespace();
    let givens = Grid::parse(fields.next()?)?;
    let rating = fields.next().filter(|field| field.contains('.'));
    let rating = rating.and_then(|field| field.parse::<f64>().ok());
    let published = rating.map(|rating| Rating((rating * 10.0).round() as u8));
    match solve(&givens) {
        Solutions::Unique(solution) => {
            Some(Puzzle { givens, solution, is_unique: true, published })
        }
        Solutions::Multiple(solution) => {
            Some(Puzzle { givens, solution, is_unique: false, published })
        }
        Solutions::None | Solutions::Undecided => None,
    }
}

/// Steps that any solution of the puzzle contradicts.
fn count_wrong(steps: &[Step], puzzle: &Puzzle) -> usize {
    let is_possible = |cell: Cell, digit: u8| {
        let mut grid = puzzle.givens;
        grid[cell] = digit;
        puzzle.solution[cell] == digit || !puzzle.is_unique && solve(&grid) != Solutions::None
    };
    let is_wrong = |step: &&Step| {
        let has_rival = |(cell, digit)| (1..=9).any(|it| it != digit && is_possible(cell, it));
        step.place.is_some_and(has_rival)
            || step.eliminate.iter().any(|&(cell, digit)| is_possible(cell, digit))
    };
    steps.iter().filter(is_wrong).count()
}

fn report_paths(puzzles: &[Puzzle]) -> usize {
    let (mut steps, mut wrong, mut finished, mut slowest) = (0, 0, 0, Duration::ZERO);
    for puzzle in puzzles {
        let (path, time) = timed(|| logic::path(&puzzle.givens, puzzle.is_unique, &NEVER));
        let placed = path.iter().filter(|step| step.place.is_some()).count();
        steps += path.len();
        wrong += count_wrong(&path, puzzle);
        finished += usize::from(puzzle.givens.count() + placed == 81);
        slowest = slowest.max(time);
    }
    println!("  wrong steps: {wrong} of {steps}");
    println!("  finished by logic: {}; slowest {slowest:.1?}", share(finished, puzzles.len()));
    wrong
}

fn report_ratings(puzzles: &[Puzzle], by_rating: bool) {
    let unique: Vec<&Puzzle> = puzzles.iter().filter(|puzzle| puzzle.is_unique).collect();
    if unique.is_empty() {
        return;
    }
    let rate = |puzzle: &&Puzzle| Some(logic::rate(&puzzle.givens, Rating::MAX, &NEVER)?.rating);
    let (ratings, time) = timed(|| unique.iter().map(rate).collect::<Vec<_>>());
    println!("  rating speed: {:.1} boards a second", unique.len() as f64 / time.as_secs_f64());

    let pairs: Vec<(Rating, Option<Rating>)> =
        unique.iter().zip(ratings).filter_map(|(it, ours)| Some((it.published?, ours))).collect();
    let agreement = |is_above: bool, tolerance: u8| {
        let band = pairs.iter().filter(|pair| (pair.0 > Rating(44)) == is_above);
        let close = band.clone().filter(|(published, ours)| {
            ours.is_some_and(|ours| ours.0.abs_diff(published.0) <= tolerance)
        });
        share(close.count(), band.count())
    };
    if !pairs.is_empty() {
        println!("  rated up to 4.4, equal: {}", agreement(false, 0));
        println!("  rated above 4.4, within 0.5: {}", agreement(true, 5));
        println!("  rated above 4.4, equal: {}", agreement(true, 0));
    }
    if by_rating {
        let mut table: BTreeMap<Rating, BTreeMap<String, usize>> = BTreeMap::new();
        for (published, ours) in pairs {
            let ours = ours.map_or("stuck".to_owned(), |ours| ours.to_string());
            *table.entry(published).or_default().entry(ours).or_default() += 1;
        }
        table.iter().for_each(|(published, ours)| println!("    {published}: {ours:?}"));
    }
}

/// Plays each board by hints alone, timing each hint with its explanation.
fn report_hints(puzzles: &[Puzzle]) -> usize {
    let (mut times, mut slowest_by_board, mut wrong) = (Vec::new(), Vec::new(), 0);
    let mut hardest = (Duration::ZERO, Grid::EMPTY, false);
    for puzzle in puzzles {
        let (mut grid, mut slowest) = (puzzle.givens, Duration::ZERO);
        while grid.count() < 81 {
            let (hint, time) = timed(|| {
                let hint = logic::to_next_digit(&grid, puzzle.is_unique, &NEVER)?;
                std::hint::black_box(words(&hint));
                Some(hint)
            });
            times.push(time);
            slowest = slowest.max(time);
            if time > hardest.0 {
                hardest = (time, grid, puzzle.is_unique);
            }
            let Some(hint) = hint else { break };
            wrong += count_wrong(&hint, puzzle);
            let (cell, digit) =
                hint.last().and_then(|it| it.place).expect("a hint ends in a digit");
            grid[cell] = digit;
        }
        slowest_by_board.push(slowest);
    }
    println!("  wrong steps in hints: {wrong}");
    println!("  all {} hints: {}", times.len(), spread(times));
    println!("  each board's slowest hint: {}", spread(slowest_by_board));
    let (time, grid, is_unique) = hardest;
    println!(
        "  the slowest hint, cancelled halfway, ends in {:.1?}",
        cancel(&grid, is_unique, time / 2)
    );
    wrong
}

/// The time on the wall clock from cancelling a hint to its return.
fn cancel(grid: &Grid, is_unique: bool, after: Duration) -> Duration {
    let cancelled = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| {
            logic::to_next_digit(grid, is_unique, &cancelled);
            Instant::now()
        });
        std::thread::sleep(after);
        let asked = Instant::now();
        cancelled.store(true, Ordering::Relaxed);
        worker.join().expect("the hint panicked").saturating_duration_since(asked)
    })
}

fn share(part: usize, whole: usize) -> String {
    match whole {
        0 => "no boards".to_owned(),
        _ => format!("{part} of {whole} ({:.2}%)", 100.0 * part as f64 / whole as f64),
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| {
        let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
        times.get(rank).copied().unwrap_or_default()
    };
    format!("median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}", at(50), at(99), at(100))
}

/// In the thread's CPU time, which leaves out the waits on a busy machine.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    (work(), start.elapsed())
}
