//! No step contradicts any solution, on seeded random boards.

use std::collections::BTreeSet;

use super::super::{Effort, Purpose, Rating, Step, path, rate, solving, to_next_digit};
use super::NEVER;
use crate::messages::words;
use crate::sudoku::test_random::Random;
use crate::sudoku::{Cell, Grid, Solutions, solve};

impl Random {
    fn cells(&mut self) -> [Cell; 81] {
        self.order().map(Cell::new)
    }

    /// A puzzle with no given to spare, and its solution.
    fn puzzle(&mut self) -> (Grid, Grid) {
        let mut seed = Grid::EMPTY;
        for cell in self.cells().into_iter().take(14) {
            let legal: Vec<u8> = seed.legal_digits(cell).collect();
            seed[cell] = legal[self.below(legal.len())];
        }
        let Solutions::Multiple(solution) = solve(&seed) else { return self.puzzle() };
        let mut givens = solution;
        for cell in self.cells() {
            givens[cell] = 0;
            if !matches!(solve(&givens), Solutions::Unique(_)) {
                givens[cell] = solution[cell];
            }
        }
        (givens, solution)
    }
}

/// Asks the solver, which shares no code with the techniques, about all solutions of `grid`.
pub fn assert_sound(grid: &Grid, steps: &[Step]) {
    for step in steps {
        let rivals = step.place.into_iter().flat_map(|(cell, digit)| {
            (1..=9).filter(move |&other| other != digit).map(move |other| (cell, other))
        });
        for (cell, digit) in rivals.chain(step.eliminate.iter().copied()) {
            let mut trial = *grid;
            trial[cell] = digit;
            assert_eq!(solve(&trial), Solutions::None, "{grid}: {}", words(&step));
        }
    }
}

#[test]
fn puzzles_are_finished_by_sound_steps() {
    let (mut random, mut names) = (Random(1), BTreeSet::new());
    for _ in 0..600 {
        let (givens, _) = random.puzzle();
        let steps = path(&givens, true, &NEVER);
        assert_sound(&givens, &steps);
        let placed = steps.iter().filter(|step| step.place.is_some()).count();
        assert_eq!(givens.count() + placed, 81, "{givens}");
        for step in steps {
            assert!(!words(&step).contains('\n'));
            names.insert(step.technique().id());
        }
    }
    assert!(names.len() >= 33, "too few techniques were tested: {names:?}");
}

#[test]
fn boards_with_several_solutions_get_only_steps_that_hold_in_all() {
    let mut random = Random(2);
    for round in 0..60 {
        let (mut givens, _) = random.puzzle();
        let given = givens.filled();
        for cell in random.cells().into_iter().filter(|&it| given.contains(it)).take(1 + round % 3)
        {
            givens[cell] = 0;
        }
        assert_sound(&givens, &path(&givens, false, &NEVER));
    }
}

#[test]
fn part_played_boards_get_sound_hints_to_the_end() {
    let mut random = Random(3);
    for round in 0..150 {
        let (mut grid, solution) = random.puzzle();
        for cell in random.cells().into_iter().take(round % 12) {
            grid[cell] = solution[cell];
        }
        while grid != solution {
            let steps = to_next_digit(&grid, true, &NEVER).unwrap();
            let (cell, digit) = steps.last().unwrap().place.unwrap();
            assert_sound(&grid, &steps);
            assert_eq!((grid[cell], digit), (0, solution[cell]));
            super::hints::assert_stands_alone(&grid, &steps);
            grid[cell] = digit;
        }
    }
}

#[test]
fn a_rating_is_the_hardest_step_and_a_ceiling_only_withholds_it() {
    let mut random = Random(4);
    for _ in 0..150 {
        let (givens, _) = random.puzzle();
        let (purpose, effort) = (Purpose::rating(Rating::MAX), Effort::new(usize::MAX, &NEVER));
        let hardest =
            solving(&givens, true, purpose, effort).map(|step| step.rating()).max().unwrap();
        let rating = |ceiling| rate(&givens, ceiling, &NEVER).map(|rated| rated.rating);
        assert_eq!(rating(hardest), Some(hardest), "{givens}");
        assert_eq!(rating(Rating(hardest.0 - 1)), None, "{givens}");
    }
}
