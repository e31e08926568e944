//! Plays a board by steps alone, and holds each step to what `docs/protocol.md` promises.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use regex::Regex;
use sudoku_lsp::messages::words;
use sudoku_lsp::play::{Hint, HintStep};
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::logic::{self, Part, Role};
use sudoku_lsp::sudoku::{Cell, Grid, Solutions, solve};

const MOST_WORDS: usize = 45;

/// A step, its parts, and the text of each.
pub struct Told {
    pub step: HintStep,
    parts: Vec<Part>,
    pub texts: Vec<String>,
}

/// `ask` gets the work of one request to run, and may time it. Returns the faults.
pub fn play(givens: Grid, mut ask: impl FnMut(&dyn Fn() -> Told) -> Told) -> Vec<String> {
    let Solutions::Unique(solution) = solve(&givens) else {
        return vec![format!("{givens} does not have one solution")];
    };
    let (mut board, mut struck, never) = (Board::new(givens), Vec::new(), AtomicBool::new(false));
    while !board.is_solved() {
        let told = ask(&|| {
            let step = Hint::next_step(&board, &struck, &never).expect("the board is not solved");
            let parts = step.parts(board.state(), &struck);
            Told { step, texts: parts.iter().map(|part| words(&part.text)).collect(), parts }
        });
        let (faults, step) = (faults(&told, board.state(), &struck, &solution), told.step);
        if !faults.is_empty() {
            return faults
                .iter()
                .map(|fault| format!("{givens}, {}: {fault}", step.id()))
                .collect();
        }
        struck.extend(step.eliminate());
        if let Some((cell, digit)) = step.place() {
            board.set(cell, Kind::Hint, digit);
        }
    }
    Vec::new()
}

fn faults(
    Told { step, parts, texts }: &Told,
    grid: &Grid,
    struck: &[(Cell, u8)],
    solution: &Grid,
) -> Vec<String> {
    static CELL_NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new("r[1-9]c[1-9]").unwrap());
    let is_candidate = |(cell, digit): (Cell, u8)| {
        grid[cell] == 0 && grid.rivals(cell, digit).is_empty() && !struck.contains(&(cell, digit))
    };
    let (place, eliminate, mut faults) = (step.place(), step.eliminate(), Vec::new());
    let mut require = |holds: bool, fault: &str, text: &str| {
        faults.extend((!holds).then(|| format!("{fault}. {text}")));
    };
    let is_false = |&(cell, digit): &(Cell, u8)| solution[cell] != digit;
    require(eliminate.iter().all(is_false), "strikes a true candidate", "");
    require(!place.iter().any(is_false), "places a wrong digit", "");
    require(place.is_some() || !eliminate.is_empty(), "makes no progress", "");
    let mut changed = eliminate.iter().chain(&place);
    require(changed.all(|&it| is_candidate(it)), "changes what is no candidate", "");
    let heading = step.technique().map_or("", logic::Technique::heading);
    require(heading == "singles" || !has_single(is_candidate), "passes over a single", "");
    let has_links = parts.iter().any(|part| !part.sketch.arrows.is_empty());
    require(has_links || !heading.ends_with("chains"), "is a chain without links", "");
    let last = parts.last().into_iter().flat_map(|part| &part.sketch.marks);
    let concluded = last.filter(|mark| [Role::Eliminate, Role::Place].contains(&mark.role)).count();
    require(concluded == eliminate.len().max(1), "does not end in its conclusion", "");
    for (part, text) in parts.iter().zip(texts) {
        let (marks, arrows) = (&part.sketch.marks, &part.sketch.arrows);
        require(text.split_whitespace().count() <= MOST_WORDS, "is too long", text);
        require(text.ends_with(['.', '?']) && !text.contains("  "), "is no sentence", text);
        let is_marked = |name: &str| marks.iter().any(|mark| mark.cell.to_string() == name);
        let mut names = CELL_NAME.find_iter(text);
        require(names.all(|name| is_marked(name.as_str())), "names an unmarked cell", text);
        let marked = marks.iter().filter_map(|mark| Some((mark.cell, mark.digit?)));
        let mut drawn = marked.chain(arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]));
        require(drawn.all(is_candidate), "draws what is no candidate", text);
        let are_rivals =
            |(a, x): (Cell, u8), (b, y): (Cell, u8)| a == b || x == y && a.peers().contains(b);
        require(arrows.iter().all(|it| are_rivals(it.from, it.to)), "links strangers", text);
    }
    faults
}

fn has_single(is_candidate: impl Fn((Cell, u8)) -> bool) -> bool {
    let digits = |cell: Cell| (1..=9).filter(|&digit| is_candidate((cell, digit))).collect();
    let digits: Vec<Vec<u8>> = Cell::all().map(digits).collect();
    let is_alone = |cell: Cell, digit: &u8| {
        let holds = |other: &Cell| digits[other.index()].contains(digit);
        cell.units().iter().any(|unit| unit.cells().iter().filter(holds).count() == 1)
    };
    Cell::all().any(|cell| {
        digits[cell.index()].len() == 1 || digits[cell.index()].iter().any(|it| is_alone(cell, it))
    })
}
