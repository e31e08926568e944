use super::*;
use crate::sudoku::Cell;
use crate::sudoku::test_random::Random;

impl Random {
    /// The same puzzle with its digits renamed and its lines moved.
    fn shuffle(&mut self, grid: &Grid) -> Grid {
        let mut lines = || self.order::<3>().map(|band| self.order::<3>().map(|n| band * 3 + n));
        let (rows, columns) = (lines().concat(), lines().concat());
        let (digits, turned) = (self.order::<9>(), self.below(2) == 0);
        Grid::from_fn(|cell| {
            let (row, column) = (rows[cell.row()], columns[cell.column()]);
            match grid[if turned { Cell::at(column, row) } else { Cell::at(row, column) }] {
                0 => 0,
                digit => digits[usize::from(digit) - 1] as u8 + 1,
            }
        })
    }

    fn solved(&mut self) -> Grid {
        // The boxes on the diagonal share no line, so any digits will do.
        let mut grid = Grid::EMPTY;
        for corner in [0, 3, 6] {
            for (place, digit) in self.order::<9>().into_iter().enumerate() {
                grid[Cell::at(corner + place / 3, corner + place % 3)] = digit as u8 + 1;
            }
        }
        self.shuffle(&reference(&grid)[0])
    }

    /// Part of a solved board, half of the time with a digit that is legal but may be wrong.
    fn board(&mut self, givens: usize) -> Grid {
        let (solved, order) = (self.solved(), self.order::<81>());
        let mut grid = Grid::from_fn(|it| if order[it.index()] < givens { solved[it] } else { 0 });
        if self.below(2) == 0 {
            let cell = Cell::new(self.below(81));
            grid[cell] = grid.legal_digits(cell).find(|&it| it != solved[cell]).unwrap_or(0);
        }
        grid
    }
}

/// Up to two solutions, by plain backtracking.
fn reference(givens: &Grid) -> Vec<Grid> {
    fn fill(mut grid: Grid, found: &mut Vec<Grid>) {
        let empty = Cell::all().filter(|&cell| grid[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| grid.legal_digits(cell).count()) else {
            return found.push(grid);
        };
        for digit in grid.legal_digits(cell) {
            if found.len() < 2 {
                grid[cell] = digit;
                fill(grid, found);
            }
        }
    }
    let mut found = Vec::new();
    if givens.conflicts().is_empty() {
        fill(*givens, &mut found);
    }
    found
}

/// How many solutions `verdict` claims, having checked the one that it holds.
#[track_caller]
fn count(givens: &Grid, verdict: Solutions) -> usize {
    let (solution, count) = match verdict {
        Solutions::None => return 0,
        Solutions::Unique(solution) => (solution, 1),
        Solutions::Multiple(solution) => (solution, 2),
        Solutions::Undecided => panic!("{givens} is undecided"),
    };
    let keeps_givens = givens.filled().iter().all(|cell| solution[cell] == givens[cell]);
    let is_solved = solution.count() == 81 && solution.conflicts().is_empty();
    assert!(keeps_givens && is_solved, "{solution} does not solve {givens}");
    count
}

/// The first stage's verdict, having checked that every path takes as many steps to reach it.
#[track_caller]
fn search_all_paths(givens: &Grid) -> Solutions {
    let outcome = |path: &Path| {
        let mut search = Search::new(Budget(SEARCH_STEPS), 0);
        ((path.run)(givens, &mut search), search.budget, search.open)
    };
    let portable = outcome(&PATHS[PATHS.len() - 1]);
    for path in PATHS.iter().filter(|path| path.is_available()) {
        assert_eq!(outcome(path), portable, "{} on {givens}", path.name);
    }
    portable.0.unwrap()
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn the_tests_reach_a_path_with_128_bit_lanes() {
    assert!(PATHS.iter().any(|it| ["SSE4.1", "NEON"].contains(&it.name) && it.is_available()));
}

#[track_caller]
fn assert_solutions(givens: &Grid, expected: usize) {
    assert_eq!(count(givens, search_all_paths(givens)), expected, "searching {givens}");
    let learnt = learning::solve(givens, &mut Budget(LEARNING_STEPS));
    assert_eq!(count(givens, learnt), expected, "learning {givens}");
}

/// Has no solution: in the bottom-middle box, 1, 2 and 3 have only two cells between them.
fn three_digits_in_two_cells() -> Grid {
    let rows = "...1..... ...2..... ...3..... .....1... .....2... .....3... ....4....";
    Grid::parse(&format!("{rows} ......... .........")).unwrap()
}

#[test]
fn every_path_agrees_with_the_reference_on_random_boards() {
    let mut random = Random(0x5eed_0001);
    let mut seen = [0; 3];
    for givens in (24..=56).cycle().take(500) {
        let board = random.board(givens);
        let solutions = reference(&board).len();
        assert_solutions(&board, solutions);
        seen[solutions] += 1;
    }
    assert!(seen.iter().all(|&boards| boards >= 50), "too few of one kind: {seen:?}");
}

/// Puzzles with no given to spare need the most guessing, and are one step from each verdict.
#[test]
fn every_path_agrees_with_the_reference_around_minimal_puzzles() {
    let mut random = Random(0x5eed_0002);
    for _ in 0..20 {
        let mut puzzle = random.solved();
        for cell in random.order::<81>().map(Cell::new) {
            let digit = std::mem::take(&mut puzzle[cell]);
            if !matches!(solve(&puzzle), Solutions::Unique(_)) {
                puzzle[cell] = digit;
            }
        }
        assert_eq!(reference(&puzzle).len(), 1, "{puzzle}");
        assert_solutions(&puzzle, 1);
        let cell = puzzle.filled().first().unwrap();
        for digit in puzzle.legal_digits(cell).chain([0]) {
            puzzle[cell] = digit;
            assert_solutions(&puzzle, reference(&puzzle).len());
        }
    }
}

#[test]
fn empty_and_full_boards() {
    assert_solutions(&Grid::EMPTY, 2);
    assert_solutions(&Random(0x5eed_0003).solved(), 1);
}

#[test]
fn any_two_givens_that_clash_have_no_solution() {
    for cell in Cell::all() {
        for peer in cell.peers() {
            let mut board = Grid::EMPTY;
            (board[cell], board[peer]) = (9, 9);
            assert_eq!(search_all_paths(&board), Solutions::None, "{board}");
        }
    }
}

#[test]
fn a_full_board_with_two_cells_swapped_has_no_solution() {
    let solved = Random(0x5eed_0004).solved();
    let cell = Cell::at(4, 4);
    for peer in cell.peers() {
        let mut board = solved;
        (board[cell], board[peer]) = (solved[peer], solved[cell]);
        assert_solutions(&board, 0);
    }
}

#[test]
fn a_value_that_is_no_digit_has_no_solution() {
    for value in [10, 16, 255] {
        let mut board = Grid::EMPTY;
        board[Cell::at(2, 7)] = value;
        assert_solutions(&board, 0);
    }
}

#[test]
fn learning_settles_boards_that_outlast_the_search() {
    let mut random = Random(0x5eed_0005);
    let mut outlasted = 0;
    for _ in 0..30 {
        let board = random.shuffle(&three_digits_in_two_cells());
        outlasted += usize::from(search_all_paths(&board) == Solutions::Undecided);
        assert_eq!(solve(&board), Solutions::None, "{board}");
    }
    assert!(outlasted >= 10, "only {outlasted} boards reached the second stage");
}

/// A solution found before the budget ran out must not pass for the only one.
#[test]
fn a_short_budget_gives_undecided_and_never_another_verdict() {
    let mut random = Random(0x5eed_0006);
    let searching = |givens: &Grid, budget: &mut Budget| {
        let mut search = Search::new(Budget(budget.0), 0);
        let verdict = first_stage(PATHS, givens, &mut search);
        *budget = search.budget;
        verdict
    };
    for stage in [searching, learning::solve] {
        let mut cut_short = 0;
        for _ in 0..20 {
            let board = random.board(26);
            let mut budget = Budget(SEARCH_STEPS);
            let verdict = stage(&board, &mut budget);
            let needed = SEARCH_STEPS - budget.0;
            assert_eq!(stage(&board, &mut Budget(needed)), verdict, "{board}");
            for steps in 0..needed {
                assert_eq!(stage(&board, &mut Budget(steps)), Solutions::Undecided, "{board}");
                cut_short += 1;
            }
        }
        assert!(cut_short > 0);
    }
}
