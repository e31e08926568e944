//! Every puzzle is read right, or named with its line. Nothing else becomes a board.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use sudoku_lsp::exchange::{Found, read};
use sudoku_lsp::sudoku::{Cell, Difficulty, Grid, Solutions, generate, solve};

use super::dress::{Dress, Rows, dress};
use super::{config, import_invariants};

static PUZZLES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let puzzle = |number| {
        let difficulty = if number % 2 == 0 { Difficulty::Easy } else { Difficulty::Medium };
        generate(difficulty, 13, number, &Default::default()).unwrap()
    };
    let mut puzzles: Vec<Grid> = (0..12).map(puzzle).collect();
    // A row with no given looks like a rule or a gap in many layouts.
    let mut with_empty_row = solution(&puzzle(12));
    Cell::all()
        .filter(|cell| cell.row() == 4 || cell.row() == 1 && matches!(cell.column(), 2 | 8))
        .for_each(|cell| with_empty_row[cell] = 0);
    puzzles.push(with_empty_row);
    puzzles
});

fn solution(puzzle: &Grid) -> Grid {
    let Solutions::Unique(solution) = solve(puzzle) else { panic!("{puzzle} is no puzzle") };
    solution
}

fn puzzles() -> impl Strategy<Value = Vec<Grid>> {
    subsequence(PUZZLES.clone(), 1..5).prop_shuffle()
}

#[derive(Clone, Copy, Debug)]
enum Solved {
    Nowhere,
    AfterEach,
    BeforeEach,
    AtTheEnd,
}

fn solved() -> impl Strategy<Value = Solved> {
    select(vec![Solved::Nowhere, Solved::AfterEach, Solved::BeforeEach, Solved::AtTheEnd])
}

fn with_solutions(puzzles: &[Grid], solved: Solved) -> Vec<Grid> {
    match solved {
        Solved::Nowhere => puzzles.to_vec(),
        Solved::AfterEach => puzzles.iter().flat_map(|it| [*it, solution(it)]).collect(),
        Solved::BeforeEach => puzzles.iter().flat_map(|it| [solution(it), *it]).collect(),
        Solved::AtTheEnd => puzzles.iter().copied().chain(puzzles.iter().map(solution)).collect(),
    }
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    CellLost,
    CellDoubled,
    Overtyped(&'static str),
    RowLost,
    RowDoubled,
}

fn damage() -> impl Strategy<Value = (Damage, usize, usize)> {
    let kinds = vec![
        Damage::CellLost,
        Damage::CellDoubled,
        Damage::Overtyped("k"),
        Damage::Overtyped("$"),
        Damage::RowLost,
        Damage::RowDoubled,
    ];
    (select(kinds), 0..9usize, 0..9usize)
}

fn spoil(rows: &mut Rows, (damage, row, column): (Damage, usize, usize)) {
    let (cells, cell) = (rows[row].clone(), rows[row][column].clone());
    match damage {
        Damage::CellLost => _ = rows[row].remove(column),
        Damage::CellDoubled => rows[row].insert(column, cell),
        Damage::Overtyped(key) => rows[row][column] = key.into(),
        Damage::RowLost => _ = rows.remove(row),
        Damage::RowDoubled => rows.insert(row, cells),
    }
}

fn written(dress: &Dress, grids: &[Grid]) -> Vec<Rows> {
    grids.iter().map(|grid| dress.rows(grid)).collect()
}

fn givens(found: &Found) -> Vec<Grid> {
    found.puzzles.iter().map(|puzzle| puzzle.givens).collect()
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn sound_puzzles_are_read_in_any_dress(puzzles in puzzles(), solved in solved(), dress in dress()) {
        let grids = with_solutions(&puzzles, solved);
        let text = dress.write(&written(&dress, &grids));
        let found = read(&text);
        prop_assert_eq!(&found.unreadable, &[], "{}", text);
        prop_assert_eq!(found.extra_grids, grids.len() - puzzles.len(), "{}", text);
        prop_assert_eq!(givens(&found), puzzles, "{}", text);
    }

    #[test]
    fn a_damaged_puzzle_is_named_and_makes_no_other(
        puzzles in puzzles(), solved in solved(), dress in dress(), which: Index, damage in damage(),
    ) {
        let (grids, victim) = (with_solutions(&puzzles, solved), *which.get(&puzzles));
        let mut rows = written(&dress, &grids);
        spoil(&mut rows[grids.iter().position(|grid| *grid == victim).unwrap()], damage);
        let text = dress.write(&rows);
        let found = read(&text);
        let read = givens(&found);
        prop_assert!(read.iter().all(|grid| puzzles.contains(grid)), "{}", text);
        prop_assert!(read == puzzles || !found.unreadable.is_empty(), "{}", text);
        if dress.parts_grids() {
            prop_assert!(puzzles.iter().all(|it| *it == victim || read.contains(it)), "{}", text);
        }
    }

    #[test]
    fn mangled_text_invents_no_digit(
        puzzles in puzzles(),
        dress in dress(),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, select(NOISE.to_vec())), 1..6),
    ) {
        let mut bytes = dress.write(&written(&dress, &puzzles)).into_bytes();
        for (at, removed, noise) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), noise.iter().copied());
        }
        import_invariants::check(&bytes);
    }
}

const NOISE: [&[u8]; 20] = [
    b"",
    b"\n",
    b"\r",
    b"\n\n",
    b",",
    b";",
    b"\t",
    b" ",
    b"|",
    b"\"",
    b"[",
    b"]",
    b"{",
    b"#",
    b"+",
    b"=",
    b"7",
    b"\0",
    b"\xb7",
    "│".as_bytes(),
];
