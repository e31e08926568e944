//! One form for all the disguises of a puzzle: digits renamed, lines, bands and stacks permuted, or transposed.
//!
//! Each line gets a colour that no disguise changes. The form is the least grid among the orders that
//! sort the lines by colour, which for nearly every puzzle is a single order.

use super::{Cell, Grid};

const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const COLOURING_ROUNDS: usize = 3;

type Order = [usize; 9];

pub fn canonical(grid: &Grid) -> Grid {
    let transposed = Grid::from_fn(|cell| grid[Cell::at(cell.column(), cell.row())]);
    let [row_colours, column_colours] = colours(grid);
    let (rows, columns) =
        (sorted_orders(grid, row_colours), sorted_orders(&transposed, column_colours));
    let mut least = [[u8::MAX; 9]; 9];
    for (grid, rows, columns) in [(grid, &rows, &columns), (&transposed, &columns, &rows)] {
        columns.iter().for_each(|columns| lower(&mut least, grid, rows, columns, 0, [0; 10]));
    }
    Grid::from_fn(|cell| least[cell.row()][cell.column()])
}

/// Lowers `least` from row `level` on. The `orders` agree above it, where the digits got their `labels`.
fn lower(
    least: &mut [[u8; 9]; 9],
    grid: &Grid,
    orders: &[Order],
    columns: &Order,
    level: usize,
    labels: [u8; 10],
) {
    for alike in orders.chunk_by(|a, b| a[level] == b[level]) {
        let (mut labels, mut used) = (labels, labels.into_iter().max().unwrap_or(0));
        let row = columns.map(|column| {
            let digit = usize::from(grid[Cell::at(alike[0][level], column)]);
            if digit != 0 && labels[digit] == 0 {
                used += 1;
                labels[digit] = used;
            }
            labels[digit]
        });
        if row < least[level] {
            least[level] = row;
            least[level + 1..].fill([u8::MAX; 9]);
        }
        if row == least[level] && level < 8 {
            lower(least, grid, alike, columns, level + 1, labels);
        }
    }
}

/// The orders of the rows that keep the bands, and sort both by colour. Equal rows or bands are not swapped.
fn sorted_orders(grid: &Grid, colours: [u64; 9]) -> Vec<Order> {
    let sorted = |key: &dyn Fn(usize) -> u64, cells: &dyn Fn(usize) -> std::ops::Range<usize>| {
        let is_same = |a, b| grid.0[cells(a)] == grid.0[cells(b)];
        let is_in_order = |a: usize, b: usize| key(a) <= key(b) && (a < b || !is_same(a, b));
        let is_sorted =
            |&[a, b, c]: &[usize; 3]| is_in_order(a, b) && is_in_order(b, c) && is_in_order(a, c);
        Vec::from_iter(ORDERS_OF_THREE.into_iter().filter(is_sorted))
    };
    let within = [0, 3, 6].map(|first| {
        let orders =
            sorted(&|at| colours[first + at], &|at| (first + at) * 9..(first + at + 1) * 9);
        Vec::from_iter(orders.into_iter().map(|order| order.map(|at| first + at)))
    });
    let mut orders = Vec::new();
    for [top, middle, bottom] in
        sorted(&|band| of_third(&colours, band), &|band| band * 27..band * 27 + 27)
    {
        for top in &within[top] {
            for middle in &within[middle] {
                let whole =
                    |bottom| std::array::from_fn(|at| [top, middle, bottom][at / 3][at % 3]);
                orders.extend(within[bottom].iter().map(whole));
            }
        }
    }
    orders
}

/// Of the rows, and of the columns. In each round, a line, a box or a digit takes on the colours of its givens.
fn colours(grid: &Grid) -> [[u64; 9]; 2] {
    let (mut colours, filled) = ([[1u64; 9]; 4], grid.filled());
    for _ in 0..COLOURING_ROUNDS {
        let [rows, columns, boxes, digits] = colours;
        let placed = |lines: &[u64; 9], at: usize| mix(lines[at] ^ mix(of_third(lines, at / 3)));
        for cell in filled {
            let places = [cell.row(), cell.column(), cell.box_index(), usize::from(grid[cell]) - 1];
            let lines = placed(&rows, places[0]).wrapping_add(placed(&columns, places[1]));
            let given = mix(lines ^ mix(boxes[places[2]] ^ mix(digits[places[3]])));
            for (colours, place) in colours.iter_mut().zip(places) {
                colours[place] = colours[place].wrapping_add(given);
            }
        }
    }
    [colours[0], colours[1]]
}

fn of_third(colours: &[u64; 9], third: usize) -> u64 {
    colours[third * 3..][..3].iter().fold(0, |sum, &colour| sum.wrapping_add(mix(colour)))
}

fn mix(value: u64) -> u64 {
    let mixed = (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::sudoku::generator::disguised;
    use crate::sudoku::{Difficulty, generate, solve};

    #[test]
    fn every_disguise_has_one_form_and_other_puzzles_have_others() {
        let mut grids = vec![Grid::EMPTY];
        for number in 0..20 {
            let puzzle = generate(Difficulty::Medium, 1, number, &AtomicBool::new(false)).unwrap();
            let solution = solve(&puzzle).any().unwrap();
            let start =
                Grid::from_fn(
                    |cell| if cell.index() <= number as usize { solution[cell] } else { 0 },
                );
            // The same cells with the same count of each digit: only the exact search tells it from the puzzle.
            let [first, last] =
                [puzzle.filled().first().unwrap(), puzzle.filled().iter().last().unwrap()];
            let mut swapped = puzzle;
            (swapped[first], swapped[last]) = (puzzle[last], puzzle[first]);
            grids.extend(
                [puzzle, solution, start].into_iter().chain((swapped != puzzle).then_some(swapped)),
            );
        }
        let mut forms = std::collections::HashSet::new();
        for grid in grids {
            let form = canonical(&grid);
            assert!(forms.insert(form) && form.count() == grid.count(), "{grid}");
            for number in 0..6 {
                let other = disguised(&grid, 2, number);
                let turned = Grid::from_fn(|cell| other[Cell::at(cell.column(), 8 - cell.row())]);
                assert_eq!([canonical(&other), canonical(&turned)], [form; 2], "{grid}");
            }
        }
    }
}
