//! The likeliest boards behind a damaged line, with the solver as a witness.

use valuable::Valuable;

use super::agreement::may_be_board;
use super::frames::{self, Frame};
use super::safe::Mended;
use super::search::{Decoded, Search};
use super::slips::{self, Cost, Guess, Slip};
use super::spelling::laid_along;
use crate::facts::{Facts, ShortList, shown_as};
use crate::record::chars::has_type_letters;
use crate::record::{Board, Field, Kind, MAX_LINE_BYTES};
use crate::sudoku::{Cell, CellSet, Grid, Solutions, solve};

/// The work that one line may take, counted in cells tried.
const STEPS: usize = 60_000;
/// What solving a puzzle counts as.
const SOLVE_STEPS: usize = 500;
/// The search is run again at each of these costs, until it finds something. Most damage is cheap.
const BOUNDS: [Cost; 4] = [14, 34, 64, 200];
/// How much more than the likeliest another reading may cost, and still be worth offering.
const OTHERS: Cost = 10;
/// Past this cost, only a puzzle with one solution shows that a board was there at all.
const FAR_FETCHED: Cost = 90;

#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub mended: Mended<'a>,
    pub assumed: Assumed,
    pub(super) cost: Cost,
    /// How much dearer a reading may be, and still win by having no wrong entry.
    doubt: Cost,
}

#[derive(Clone, Debug)]
pub struct Assumed {
    pub guesses: Vec<Guess>,
    /// Entries whose digit is gone. Their cells are cleared.
    pub lost: CellSet,
    /// The digits of the line that the board does not keep.
    pub dropped: Vec<u8>,
    /// The same, in a field that is thrown away whole.
    pub unread: usize,
    /// Digits that a spreadsheet rounded away, and the solution gives back.
    pub from_solution: usize,
}

// As a title, which must be short.
shown_as!(Assumed, |it: &Assumed| it.naming(3));

#[derive(Debug, Valuable)]
struct Assumptions {
    guesses: ShortList<Guess>,
    lost: Option<ShortList<Cell>>,
    dropped: Vec<u8>,
    from_solution: usize,
}

impl Assumed {
    fn naming(&self, most: usize) -> Assumptions {
        let lost = ShortList::of(most.saturating_add(1), self.lost);
        Assumptions {
            guesses: ShortList::of(most, self.guesses.iter().copied()),
            lost: (!self.lost.is_empty()).then_some(lost),
            dropped: self.dropped.clone(),
            from_solution: self.from_solution,
        }
    }

    /// For a report.
    pub fn in_full(&self) -> impl Facts + use<> {
        self.naming(usize::MAX)
    }

    /// The cells whose own characters do not say what they hold.
    pub fn in_doubt(&self) -> CellSet {
        let overtyped = self.guesses.iter().filter(|guess| guess.slip.motion() == Some(0));
        self.lost | overtyped.map(|guess| guess.cell).collect()
    }

    pub fn loses_digits(&self) -> bool {
        !self.lost.is_empty() || !self.dropped.is_empty() || self.unread > 0
    }
}

/// Each is another board, the likeliest first.
pub fn readings(line: &[u8]) -> Vec<Reading<'_>> {
    within(OTHERS, line)
}

pub fn likeliest(line: &[u8]) -> Option<Reading<'_>> {
    within(0, line).into_iter().next()
}

/// At least those that cost up to `margin` more than the likeliest.
fn within(margin: Cost, line: &[u8]) -> Vec<Reading<'_>> {
    let frames = if line.len() > MAX_LINE_BYTES { Vec::new() } else { frames::all(line) };
    let frames = frames.into_iter().flat_map(Frame::variants).collect();
    let mut decoder = Decoder { frames, steps: STEPS, solved: Vec::new() };
    let (mut found, mut bound) = (Vec::<Reading>::new(), 0);
    loop {
        let enough = found.first().map_or(Cost::MAX, |first| first.cost + margin.max(first.doubt));
        let Some(&wider) = BOUNDS.iter().find(|&&wider| wider > bound && bound < enough) else {
            return found;
        };
        if bound == BOUNDS[0] {
            decoder.frames.retain(may_be_board);
        }
        bound = wider.min(enough);
        let more = decoder.search(bound);
        if decoder.steps == 0 && !found.is_empty() {
            return found;
        }
        found = more;
    }
}

struct Decoder<'a> {
    frames: Vec<Frame<'a>>,
    steps: usize,
    solved: Vec<(Grid, Solutions)>,
}

impl<'a> Decoder<'a> {
    /// The readings whose slips cost no more than `bound`, the cheapest first.
    fn search(&mut self, bound: Cost) -> Vec<Reading<'a>> {
        let mut found = Vec::new();
        for frame in &self.frames {
            let decoded = match frame.has(Slip::Respaced, Field::State) {
                true => Vec::from_iter(laid_out(frame).filter(|it| it.cost <= bound)),
                false => Search { frame, bound, steps: &mut self.steps }.run(),
            };
            for decoded in decoded {
                let givens = *decoded.board.givens();
                let known = self.solved.iter().find(|known| known.0 == givens).map(|known| known.1);
                let solutions = known.unwrap_or_else(|| {
                    self.steps = self.steps.saturating_sub(SOLVE_STEPS);
                    self.solved.push((givens, solve(&givens)));
                    self.solved[self.solved.len() - 1].1
                });
                found
                    .extend(reading(frame, decoded, solutions).map(|reading| (reading, solutions)));
            }
        }
        // Wrong entries cannot be counted without a solution, and that must not speak for a puzzle.
        let wrong = |board: &Board, solution: &Grid| {
            board.played().iter().filter(|&it| board.state()[it] != solution[it]).count()
        };
        let unique = found.iter().filter_map(|(reading, solutions)| match solutions {
            Solutions::Unique(solution) => Some(wrong(&reading.mended.board, solution)),
            _ => None,
        });
        let fewest_wrong = unique.min().unwrap_or(0);
        for (reading, solutions) in &mut found {
            let board = &reading.mended.board;
            let clashing = || (board.state().conflicts() & board.played()).len();
            let (cost, wrong) = match solutions {
                Solutions::Unique(solution) => (0, wrong(board, solution) - fewest_wrong),
                Solutions::None => (slips::NO_SOLUTION, clashing()),
                _ => (slips::SEVERAL_SOLUTIONS, clashing()),
            };
            let has = |slip| reading.assumed.guesses.iter().any(|guess| guess.slip == slip);
            let has_chosen = has(Slip::Respaced) || has(Slip::EntryTyped) && has(Slip::Cleared);
            let price = if has_chosen { slips::MISPLACED_ENTRY } else { slips::WRONG_ENTRY };
            reading.doubt = if has_chosen && fewest_wrong > 0 { price } else { 0 };
            reading.cost += cost + price * wrong as Cost;
        }
        found.sort_by_key(|(reading, _)| reading.cost);
        let mut distinct: Vec<Reading> = Vec::new();
        for (reading, _) in found {
            if distinct.iter().all(|other| other.mended.board != reading.mended.board) {
                distinct.push(reading);
            }
        }
        distinct
    }
}

/// With its blanks gone, a frame has one reading or none.
fn laid_out(frame: &Frame) -> Option<Decoded> {
    Some(Decoded::exact(laid_along(frame.fields.each_ref().map(Vec::as_slice))?, frame.cost))
}

/// `None` where too little of a board is left to trust it.
fn reading<'a>(frame: &Frame<'a>, decoded: Decoded, solutions: Solutions) -> Option<Reading<'a>> {
    let Decoded { mut board, mut lost, lost_hints, cost, guesses: by_cell, dropped } = decoded;
    let [pattern, types, state] = &frame.fields;
    let is_unique = matches!(solutions, Solutions::Unique(_));
    let witnesses = usize::from(has_type_letters(types))
        + usize::from(!pattern.is_empty())
        + usize::from(!state.is_empty());
    if (witnesses < 2 || cost > FAR_FETCHED) && !is_unique {
        return None;
    }
    let whole = frame.slips.iter().map(|&(slip, field)| Guess {
        slip,
        field,
        cell: Cell::new(0),
        cells: 81,
    });
    let mut guesses: Vec<Guess> = whole.collect();
    let is_emptied = |field| frame.has(Slip::Replaced, field) || frame.has(Slip::Rounded, field);
    guesses.extend(by_cell.into_iter().filter(|it| it.slip != Slip::Cut || !is_emptied(it.field)));

    let mut from_solution = 0;
    if let (Some(rounded), Solutions::Unique(solution)) = (&frame.rounded, solutions)
        && board.state().filled() | lost == CellSet::ALL
        && rounded.agrees_with(&solution)
    {
        from_solution = lost.len();
        for cell in std::mem::take(&mut lost) {
            board.set(
                cell,
                if lost_hints.contains(cell) { Kind::Hint } else { Kind::Entry },
                solution[cell],
            );
        }
    }
    let assumed = Assumed { guesses, lost, dropped, unread: frame.dropped, from_solution };
    Some(Reading { mended: Mended { board, id: frame.id }, assumed, cost, doubt: 0 })
}
