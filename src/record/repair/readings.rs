//! The likeliest boards behind a damaged line, with the solver as a witness.

use valuable::Valuable;

use super::frames::{self, Frame};
use super::search::{Decoded, Search};
use super::slips::{self, Cost, Guess, MARGIN, SHIFTS, Slip};
use crate::facts::{ShortList, shown_as};
use crate::record::fields::id_among_strays;
use crate::record::id::Id;
use crate::record::kind::has_type_letters;
use crate::record::{Board, Field, ID_START, Kind, MAX_LINE_BYTES, Offset};
use crate::sudoku::{Cell, CellSet, Grid, Solutions, solve};

/// The work that one line may take, counted in cells tried.
const STEPS: usize = 100_000;
/// What solving a puzzle counts as.
const SOLVE_STEPS: usize = 500;
/// The search is run again at each of these costs, until it finds something. Most damage is cheap.
const BOUNDS: [Cost; 4] = [14, 34, 64, 200];
/// How much more than the likeliest another reading may cost, and still be worth offering.
const OTHERS: Cost = 10;
/// Past this cost, only a puzzle with one solution shows that a board was there at all.
const FAR_FETCHED: Cost = 90;

/// A sound board, and the id as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mended<'a> {
    pub board: Board,
    pub id: &'a [u8],
}

#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub mended: Mended<'a>,
    pub assumed: Assumed,
    /// It takes no guess, and loses no digit.
    is_safe: bool,
    /// Another puzzle agrees with more of its entries.
    is_outdone: bool,
    cost: Cost,
    /// How much dearer a reading may be, and still cast doubt on this one.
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

shown_as!(Assumed, |it: &Assumed| Assumptions {
    guesses: ShortList::of(3, it.guesses.iter().copied()),
    lost: if it.lost.is_empty() { None } else { Some(ShortList::of(4, it.lost)) },
    dropped: it.dropped.clone(),
    from_solution: it.from_solution,
});

#[derive(Valuable)]
struct Assumptions {
    guesses: ShortList<Guess>,
    lost: Option<ShortList<Cell>>,
    dropped: Vec<u8>,
    from_solution: usize,
}

impl Mended<'_> {
    pub fn likely_id(&self) -> Option<Id> {
        id_among_strays(self.id)
    }

    pub fn line(&self) -> Vec<u8> {
        [self.board.fields().as_bytes(), self.id].concat()
    }
}

impl Assumed {
    /// The cells whose own characters do not say what they hold.
    pub fn in_doubt(&self) -> CellSet {
        let overtyped = self.guesses.iter().filter(|guess| guess.slip.motion() == Some(0));
        self.lost | overtyped.map(|guess| guess.cell).collect()
    }

    pub fn loses_digits(&self) -> bool {
        !self.lost.is_empty() || !self.dropped.is_empty() || self.unread > 0
    }
}

/// The line after a safe repair of its board fields. A sound line comes back as it is.
pub fn safe(line: &[u8]) -> Option<Mended<'_>> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    if let Some(board) = Board::read(line)
        && line[ID_START..].iter().all(u8::is_ascii_digit)
    {
        return Some(Mended { board, id: &line[ID_START..] });
    }
    let frames = frames::plain(line);
    // Another program's spelling is no slip, and leaves nothing to search for.
    let Frame { fields, id, .. } = frames.first()?;
    if let Some(board) = Board::read(&[&fields.join(&b'|')[..], b"|"].concat())
        && fields[2].len() == 81
    {
        return (ID_START + id.len() <= MAX_LINE_BYTES).then_some(Mended { board, id });
    }
    let mut decoder = Decoder::new(frames);
    // Safe slips alone are quick to try, and most damage that they cannot explain ends the search at once.
    let found = BOUNDS.iter().find_map(|&bound| decoder.search(bound, true).into_iter().next())?;
    if !found.is_safe {
        return None;
    }
    let mut all = decoder.search(found.cost + found.doubt + MARGIN, false);
    let digits =
        |reading: &Reading| (*reading.mended.board.givens(), *reading.mended.board.state());
    // Among all the other slips, it may have been crowded out of the search.
    if all.iter().all(|other| digits(other) != digits(&found)) {
        all.insert(all.partition_point(|other| other.cost < found.cost), found.clone());
    }
    let (first, others) = all.split_first()?;

    let is_clear =
        others.iter().all(|it| it.cost > first.cost + MARGIN || digits(it) == digits(first));
    (digits(first) == digits(&found) && is_clear && !first.is_outdone && decoder.steps > 0)
        .then_some(found.mended)
}

/// Each is another board, the likeliest first.
pub fn readings(line: &[u8]) -> Vec<Reading<'_>> {
    let frames = if line.len() > MAX_LINE_BYTES { Vec::new() } else { frames::all(line) };
    let mut decoder = Decoder::new(frames);
    let (mut found, mut bound) = (Vec::<Reading>::new(), 0);
    loop {
        let enough = found.first().map_or(Cost::MAX, |first| first.cost + first.doubt.max(OTHERS));
        let Some(&wider) = BOUNDS.iter().find(|&&wider| wider > bound && bound < enough) else {
            return found;
        };
        bound = wider.min(enough);
        let more = decoder.search(bound, false);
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
    fn new(frames: Vec<Frame<'a>>) -> Decoder<'a> {
        Decoder { frames, steps: STEPS, solved: Vec::new() }
    }

    /// The readings whose slips cost no more than `bound`, the cheapest first.
    fn search(&mut self, bound: Cost, only_safe: bool) -> Vec<Reading<'a>> {
        let mut found = Vec::new();
        for frame in &self.frames {
            for decoded in (Search { frame, bound, only_safe, steps: &mut self.steps }).run() {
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
            Solutions::Unique(solution) => {
                Some((wrong(&reading.mended.board, solution), *reading.mended.board.givens()))
            }
            _ => None,
        });
        let (fewest_wrong, better) = unique.min_by_key(|it| it.0).unzip();
        let fewest_wrong = fewest_wrong.unwrap_or(0);
        for (reading, solutions) in &mut found {
            let board = &reading.mended.board;
            let clashing = || (board.state().conflicts() & board.played()).len();
            let (cost, wrong) = match solutions {
                Solutions::Unique(solution) => (0, wrong(board, solution) - fewest_wrong),
                Solutions::None => (slips::NO_SOLUTION, clashing()),
                _ => (slips::SEVERAL_SOLUTIONS, clashing()),
            };
            // A wrong entry may be the sign of a letter of Type that moved, where nothing else would show it.
            let is_guided =
                reading.assumed.guesses.iter().filter(|it| it.slip == Slip::Squeezed).count() == 2;
            reading.doubt =
                if is_guided && fewest_wrong > 0 { Slip::Swapped.price().first } else { 0 };
            reading.is_outdone =
                is_guided && wrong > 0 && better.is_some_and(|better| better != *board.givens());
            reading.cost += cost + slips::WRONG_ENTRY * wrong as Cost;
        }
        found.sort_by_key(|(reading, _)| (reading.cost, reading.is_safe));
        let mut distinct: Vec<Reading> = Vec::new();
        for (reading, _) in found {
            if distinct.iter().all(|other| other.mended.board != reading.mended.board) {
                distinct.push(reading);
            }
        }
        distinct
    }
}

/// `None` where too little of a board is left to trust it.
fn reading<'a>(frame: &Frame<'a>, decoded: Decoded, solutions: Solutions) -> Option<Reading<'a>> {
    let Decoded { mut board, mut lost, lost_hints, cost, guesses: by_cell, dropped, mut is_safe } =
        decoded;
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

    let slips = guesses.iter().fold(0, |slips, guess| slips | guess.slip.bit());
    let is_whole = |field: Field| frame.fields[field as usize].len() == 81;
    let shifts_state = |guess: &&Guess| {
        guess.field == Field::State && guess.slip.bit() & (SHIFTS | Slip::Trimmed.bit()) != 0
    };
    // Where digits were laid out along other fields, only the solver shows that those had not slid.
    is_safe &= is_unique || is_whole(Field::Pattern) || is_whole(Field::State);
    is_safe &= solutions != Solutions::None || slips & Slip::GivenTyped.bit() == 0;
    // A given that is gone from State and stands nearby as an entry may have been moved on purpose.
    let is_moved = |offset: Offset| {
        let (cell, grid) = (offset.cell(), board.state());
        state.get(offset.index()) == Some(&b' ')
            && !(grid.rivals(cell, grid[cell]) & board.played()).is_empty()
    };
    is_safe &= slips & Slip::GivenNotCopied.bit() == 0 || !Offset::all().any(is_moved);
    // An entry next to one space that was typed or deleted may have been moved too.
    if let (80 | 82, Some(guess)) = (state.len(), guesses.iter().find(shifts_state))
        && !frame.has(Slip::Squeezed, Field::State)
    {
        let mut following =
            Offset::all().skip(Offset::of(guess.cell).index()).map(|it| board.kind(it.cell()));
        let is_space = !state.contains(&frames::STRAY);
        is_safe &=
            !(is_space && following.find(|&kind| kind != Kind::Empty).is_some_and(Kind::is_played));
    }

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
    is_safe &= ID_START + frame.id.len() <= MAX_LINE_BYTES && dropped.is_empty();
    let assumed = Assumed { guesses, lost, dropped, unread: frame.dropped, from_solution };
    Some(Reading {
        mended: Mended { board, id: frame.id },
        assumed,
        is_safe,
        cost,
        doubt: 0,
        is_outdone: false,
    })
}
