//! New puzzles: dig cells out of a random full grid, and keep the result if it rates in the band.

use std::sync::atomic::{AtomicBool, Ordering};

use super::logic::{Position, Technique};
use super::{Cell, Difficulty, Grid, Solutions, Unit, logic, solve};

/// An easy puzzle keeps about this many givens; the others keep as few as symmetry allows.
const EASY_GIVENS: usize = 34;

/// Puzzle `number` of the series that `seed` names. It has one solution. `None` once `cancelled`.
pub fn generate(
    difficulty: Difficulty,
    seed: u64,
    number: u64,
    cancelled: &AtomicBool,
) -> Option<Grid> {
    let mut random = Random::of(seed, number);
    let attempts = std::iter::repeat_with(|| attempt(difficulty, &mut random));
    let mut attempts = attempts.take_while(|_| !cancelled.load(Ordering::Relaxed)).flatten();
    attempts.find(|givens| is_in_band(givens, difficulty, cancelled))
}

/// Attempt `number` at a puzzle whose hints use `technique`. Most attempts fail, for a rare one nearly all.
pub fn try_generate(
    technique: Technique,
    difficulty: Difficulty,
    seed: u64,
    number: u64,
) -> Option<Grid> {
    let givens = attempt(difficulty, &mut Random::of(seed, number))?;
    Position::in_puzzle(&givens, technique)?;
    is_in_band(&givens, difficulty, &AtomicBool::new(false)).then_some(givens)
}

/// The same for a position to practise it in.
pub fn try_position(technique: Technique, seed: u64, number: u64) -> Option<Position> {
    Position::to_practise(
        &attempt(Difficulty::of(technique.rating()), &mut Random::of(seed, number))?,
        technique,
    )
}

/// The same puzzle in one of its disguises.
#[cfg(test)]
pub fn disguised(grid: &Grid, seed: u64, number: u64) -> Grid {
    shuffled(grid, &mut Random::of(seed, number))
}

fn attempt(difficulty: Difficulty, random: &mut Random) -> Option<Grid> {
    let fewest = if difficulty == Difficulty::Easy { EASY_GIVENS } else { 0 };
    Some(dig(full_grid(random)?, fewest, random))
}

fn is_in_band(givens: &Grid, difficulty: Difficulty, cancelled: &AtomicBool) -> bool {
    logic::rate(givens, difficulty.ceiling(), cancelled)
        .is_some_and(|hardest| Difficulty::of(hardest.rating) == difficulty)
}

fn full_grid(random: &mut Random) -> Option<Grid> {
    // The boxes on a diagonal share no unit, so any digits will do there.
    let mut grid = Grid::EMPTY;
    for square in [0, 4, 8] {
        for (cell, digit) in Unit::Box(square).cells().iter().zip(random.order::<9>()) {
            grid[cell] = digit as u8 + 1;
        }
    }
    // The solver has its habits in filling the rest; shuffling hides them.
    Some(shuffled(&solve(&grid).any()?, random))
}

fn shuffled(grid: &Grid, random: &mut Random) -> Grid {
    let (rows, columns, digits) = (random.lines(), random.lines(), random.order::<9>());
    Grid::from_fn(|cell| match grid[Cell::at(rows[cell.row()], columns[cell.column()])] {
        0 => 0,
        digit => digits[usize::from(digit) - 1] as u8 + 1,
    })
}

/// Empties cells in pairs that face each other across the centre, as newspapers do.
fn dig(mut grid: Grid, fewest: usize, random: &mut Random) -> Grid {
    for index in random.order::<41>() {
        let mut dug = grid;
        dug[Cell::new(index)] = 0;
        dug[Cell::new(80 - index)] = 0;
        if dug.count() >= fewest && matches!(solve(&dug), Solutions::Unique(_)) {
            grid = dug;
        }
    }
    grid
}

/// SplitMix64. It is spelled out so that no library upgrade can change what a seed gives.
struct Random(u64);

impl Random {
    fn of(seed: u64, number: u64) -> Random {
        Random(Random(seed).next() ^ Random(!number).next().rotate_left(17))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// 0 to `N - 1`, shuffled.
    fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|index| index);
        for last in (1..N).rev() {
            order.swap(last, (self.next() % (last as u64 + 1)) as usize);
        }
        order
    }

    /// Nine rows or columns in an order that keeps each band of three together.
    fn lines(&mut self) -> [usize; 9] {
        let (bands, within) = (self.order::<3>(), [self.order::<3>(), self.order(), self.order()]);
        std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
    }
}
