//! Reading three fields side by side, a cell at a time, keeping the cheapest few ways so far.

use super::frames::Frame;
use super::slips::{BROKEN_RUN, Cost, Guess, LOST_ENTRY, MOVES, OVERTYPED_FIELD, Slip};
use super::spelling::STRAY;
use super::square::{ABSENT, Content, ELIDED, contents};
use crate::record::{Board, Field, Kind, Offset};
use crate::sudoku::{Cell, CellSet, Grid};

/// How many ways are kept after each cell.
const BEAM: usize = 12;
/// A search for a slip or two meets few ways, and can keep more of those that only the solver tells apart.
const WIDE_BEAM: usize = 40;
/// How much more than the cheapest way so far another may cost.
const BEAM_COST: Cost = 26;
/// The same, once what lies ahead is counted: a slip that is near, and each digit that clashes.
const BEAM_RANK: Cost = 20;
const SLIP_AHEAD: usize = 15;
const CLASH: Cost = 8;
/// A way may cost so much at its start, and one more for each cell. A hopeless line ends early.
const FIRST_ALLOWANCE: Cost = 50;
/// No slip is looked for while the fields agree on this many cells ahead.
const CALM_CELLS: usize = 10;
/// A slip within this many cells of the last, in the same field, belongs to the same run of keys.
const RUN_REACH: u8 = 3;
const LONGEST_RUN: usize = 5;

/// A board that a frame can be read as.
pub struct Decoded {
    pub board: Board,
    /// Played cells whose digit is gone, and those of them that were hints.
    pub lost: CellSet,
    pub lost_hints: CellSet,
    pub cost: Cost,
    pub guesses: Vec<Guess>,
    /// The digits of the line that it does not keep.
    pub dropped: Vec<u8>,
}

impl Decoded {
    pub fn exact(board: Board, cost: Cost) -> Decoded {
        let (lost, lost_hints) = (CellSet::EMPTY, CellSet::EMPTY);
        Decoded { board, lost, lost_hints, cost, guesses: Vec::new(), dropped: Vec::new() }
    }
}

/// A way to read the fields up to some cell.
#[derive(Clone, Copy)]
struct Path {
    cost: Cost,
    /// With what the rest must cost at least.
    estimate: Cost,
    /// The digits in each row, column and box, and how many of them were there already.
    seen: [u16; 27],
    clashes: u8,
    /// On how many cells ahead the fields agree, and how they read on the first.
    calm_cells: u8,
    calm_reads: [Read; 3],
    /// How much of each field is read.
    at: [u8; 3],
    /// The field's next character was read ahead of the one before it.
    is_crossed: [bool; 3],
    /// For how many more cells the field's run of keys may go on.
    heat: [u8; 3],
    /// For each field, a bit for each slip so far.
    slips: [u32; 3],
    hash: u32,
    /// The last cell, and the place of the path before it in the search's list.
    content: Content,
    reads: [Read; 3],
    parent: u32,
}

/// What one field is taken to show for a cell.
#[derive(Clone, Copy, Default)]
struct Read {
    symbol: u8,
    /// How many characters that uses up, those passed over included.
    taken: u8,
    slip: Option<Slip>,
    cost: Cost,
}

pub struct Search<'a> {
    pub frame: &'a Frame<'a>,
    /// Paths that cost more are given up.
    pub bound: Cost,
    /// The steps that are left, for all searches of the line.
    pub steps: &'a mut usize,
}

impl Path {
    fn rank(&self) -> Cost {
        let ahead = SLIP_AHEAD * (CALM_CELLS - usize::from(self.calm_cells)) / CALM_CELLS;
        self.estimate + ahead as Cost + CLASH * Cost::from(self.clashes)
    }

    fn note_digit(&mut self, cell: Cell) {
        let (units, bit) =
            ([cell.row(), 9 + cell.column(), 18 + cell.box_index()], 1 << self.content.digit & !1);
        self.clashes += u8::from(units.iter().any(|&unit| self.seen[unit] & bit != 0));
        units.into_iter().for_each(|unit| self.seen[unit] |= bit);
    }

    fn price(&self, slip: Slip, field: usize) -> Cost {
        if self.slips[field] & slip.bit() != 0 { slip.price().further } else { slip.price().first }
    }
}

impl Search<'_> {
    pub fn run(mut self) -> Vec<Decoded> {
        let is_torn =
            |field: usize| field > 0 && self.frame.has(Slip::Separator, Field::ALL[field - 1]);
        let mut start = Path {
            cost: self.frame.cost,
            estimate: 0,
            seen: [0; 27],
            clashes: 0,
            calm_cells: 0,
            calm_reads: Default::default(),
            at: [0; 3],
            is_crossed: [false; 3],
            heat: [0, 1, 2].map(|field| if is_torn(field) { RUN_REACH } else { 0 }),
            slips: [0; 3],
            hash: 0,
            content: Content { kind: Kind::Empty, digit: 0, slip: None },
            reads: Default::default(),
            parent: 0,
        };
        self.look_ahead(&mut start, 0);
        if start.cost > self.bound {
            return Vec::new();
        }
        let (mut paths, mut first, mut next) = (vec![start], 0, Vec::new());
        let mut reads: [Vec<Read>; 3] = Default::default();
        let bound = self.bound;
        for cell in 0..81 {
            self.bound = bound.min(self.frame.cost + FIRST_ALLOWANCE + cell as Cost);
            for (parent, path) in paths.iter().enumerate().skip(first) {
                let is_calm = self.is_calm(path, cell);
                for (field, reads) in reads.iter_mut().enumerate() {
                    match is_calm {
                        true => reads.splice(.., [path.calm_reads[field]]).for_each(drop),
                        false => self.list_reads(path, field, cell, reads),
                    }
                }
                self.extend(&Path { parent: parent as u32, ..*path }, cell, &reads, &mut next);
            }
            if next.is_empty() || *self.steps == 0 {
                return Vec::new();
            }
            // Paths that agree on the board so far, and on the text that is left, have one future.
            let future = |path: &Path| {
                (
                    path.hash,
                    path.at,
                    path.is_crossed,
                    path.heat.map(|it| it > 0),
                    path.reads.map(|it| it.symbol == ELIDED),
                )
            };
            next.retain(|path| path.estimate <= self.bound);
            next.sort_unstable_by_key(|path| (future(path), path.estimate));
            next.dedup_by_key(|path| future(path));
            for path in &mut next {
                path.note_digit(Offset::new(cell).cell());
                self.look_ahead(path, cell + 1);
            }
            next.sort_by_key(Path::rank);
            let best = next.first().map_or(0, Path::rank);
            next.retain(|path| path.rank() <= best + BEAM_RANK);
            first = paths.len();
            paths.extend(next.drain(..).take(if bound <= FIRST_ALLOWANCE {
                WIDE_BEAM
            } else {
                BEAM
            }));
        }
        (first..paths.len()).map(|last| self.decoded(&paths, last)).collect()
    }

    fn is_calm(&self, path: &Path, cell: usize) -> bool {
        // Without the blanks, a letter of Type that is gone or extra shows only at the end.
        let hides_slip = self.frame.fields[1].len() - usize::from(path.at[1]) != 81 - cell
            && [Field::Pattern, Field::State].iter().all(|&it| self.frame.has(Slip::Squeezed, it));
        usize::from(path.calm_cells) == CALM_CELLS && path.heat == [0; 3] && !hides_slip
    }

    /// Counts the cells from `cell` on that need no slip. Past the last, all agree if no text is left.
    fn look_ahead(&self, path: &mut Path, cell: usize) {
        let (fields, mut at) = (&self.frame.fields, path.at.map(usize::from));
        path.calm_cells = 0;
        for cell in cell..cell + CALM_CELLS {
            if cell == 81 && (0..3).all(|field| at[field] == fields[field].len()) {
                path.calm_cells = CALM_CELLS as u8;
            }
            let is_crossed = path.calm_cells == 0 && path.is_crossed != [false; 3];
            let place = |field: usize| usize::from(is_crossed && path.is_crossed[field]);
            let Some(&letter) = fields[1].get(at[1]).filter(|_| cell < 81) else { return };
            let symbols = [0, 1, 2].map(|field| {
                let is_blank = letter == b'p' || field == 0 && letter != b'w';
                match fields[field].get(at[field]) {
                    Some(b' ') => b' ',
                    _ if is_blank
                        && field != 1
                        && place(field) == 0
                        && self.may_elide(field, at[field]) =>
                    {
                        ELIDED
                    }
                    symbol => symbol.copied().unwrap_or(ABSENT),
                }
            });
            match symbols {
                [b' ' | ELIDED, b'p', b' ' | ELIDED]
                | [b' ' | ELIDED, b'u' | b'h', b'1'..=b'9'] => {}
                [given @ b'1'..=b'9', b'w', digit] if given == digit => {}
                _ => return,
            }
            let reads = [0, 1, 2].map(|field| Read {
                symbol: symbols[field],
                taken: u8::from(symbols[field] != ELIDED) + place(field) as u8,
                ..Read::default()
            });
            (0..3).for_each(|field| at[field] += usize::from(reads[field].taken));
            if path.calm_cells == 0 {
                path.calm_reads = reads;
            }
            path.calm_cells += 1;
        }
    }

    /// Whether a squeezed field may have lost a blank here.
    fn may_elide(&self, field: usize, at: usize) -> bool {
        let text = &self.frame.fields[field];
        self.frame.has(Slip::Squeezed, Field::ALL[field])
            && (at == 0 || at == text.len() || text[at - 1] == b' ' || !text.contains(&b' '))
    }

    fn list_reads(&self, path: &Path, field: usize, cell: usize, reads: &mut Vec<Read>) {
        let (text, at) = (&self.frame.fields[field], path.at[field] as usize);
        let (rest, is_type) = (&text[at..], field == Field::Type as usize);
        reads.clear();
        let mut add = |symbol, taken: usize, slip: Option<Slip>, cost: Cost| {
            if path.cost + cost <= self.bound {
                reads.push(Read { symbol, taken: taken as u8, slip, cost });
            }
        };
        if path.is_crossed[field] {
            return add(text[at], 2, None, 0);
        }
        let run = |slip| self.run_price(path, slip, field, cell);
        if let Some(&symbol) = rest.first() {
            add(symbol, 1, None, 0);
        }
        if rest.is_empty()
            && path.reads[field].symbol != ELIDED
            && (text.is_empty() || !self.frame.has(Slip::Separator, Field::ALL[field]))
        {
            // The cut that took the id is paid for.
            let is_paid =
                self.frame.slips.iter().any(|it| it.0 == Slip::IdLost && it.1 as usize <= field);
            add(ABSENT, 0, Some(Slip::Cut), if is_paid { 0 } else { path.price(Slip::Cut, field) });
        }
        if !rest.is_empty() || cell + LONGEST_RUN >= 81 && path.slips[field] & Slip::Cut.bit() == 0
        {
            add(ABSENT, 0, Some(Slip::BlanksDeleted), run(Slip::BlanksDeleted));
        }
        if self.frame.has(Slip::Squeezed, Field::ALL[field]) {
            if self.may_elide(field, at) {
                add(ELIDED, 0, None, 0);
            }
        } else if !is_type
            && (1..81).contains(&text.len())
            && (at == 0 && text[0] != b' ' || rest.is_empty() && text[at - 1] != b' ')
        {
            add(ELIDED, 0, Some(Slip::Trimmed), path.price(Slip::Trimmed, field));
        }
        if let [one, other, ..] = *rest
            && one != other
            && cell < 80
        {
            add(other, 0, Some(Slip::Swapped), Slip::Swapped.price().first);
        }
        let surplus = rest.len().saturating_sub(81 - cell);
        for passed in (1..=LONGEST_RUN).chain(Some(surplus).filter(|&it| it > LONGEST_RUN)) {
            if let Some(&symbol) = rest.get(passed) {
                let (slip, cost) = self.passing(path, field, cell, &rest[..passed]);
                add(symbol, passed + 1, Some(slip), cost);
            }
        }
    }

    fn run_price(&self, path: &Path, slip: Slip, field: usize, cell: usize) -> Cost {
        let is_torn =
            cell + LONGEST_RUN >= 81 && self.frame.has(Slip::Separator, Field::ALL[field]);
        let is_unbroken = path.reads[field].slip.is_some_and(|last| last.motion() == slip.motion());
        match path.heat[field] {
            _ if is_unbroken && path.heat[field] > 0 => slip.price().further,
            // The same key may have strayed all over the field.
            _ if slip == Slip::Unreadable && path.slips[field] & slip.bit() != 0 => {
                slip.price().further
            }
            0 if !is_torn => slip.price().first,
            _ => slip.price().further + BROKEN_RUN,
        }
    }

    /// The price of characters that belong to no cell.
    fn passing(&self, path: &Path, field: usize, cell: usize, passed: &[u8]) -> (Slip, Cost) {
        let is_padding = (cell == 0 || cell == 81) && passed.iter().all(|&it| it == b' ');
        if is_padding && self.frame.fields[field].len() > 81 {
            return (Slip::Trimmed, path.price(Slip::Trimmed, field));
        }
        let slip = if passed.iter().any(u8::is_ascii_digit) {
            Slip::DigitsTyped
        } else {
            Slip::StraysTyped
        };
        (
            slip,
            self.run_price(path, slip, field, cell)
                + slip.price().further * (passed.len() as Cost - 1),
        )
    }

    fn extend(&mut self, path: &Path, cell: usize, reads: &[Vec<Read>; 3], next: &mut Vec<Path>) {
        // Fingers are in one place at a time, but a field that has ended stays so.
        let is_keyed = |read: &Read| {
            u8::from(!matches!(read.slip, None | Some(Slip::Cut | Slip::Trimmed)) && read.cost > 0)
        };
        for given in &reads[0] {
            for letter in reads[1].iter().filter(|it| is_keyed(given) + is_keyed(it) < 2) {
                for digit in reads[2]
                    .iter()
                    .filter(|it| is_keyed(given) + is_keyed(letter) + is_keyed(it) < 2)
                {
                    if path.cost + given.cost + letter.cost + digit.cost > self.bound {
                        continue;
                    }
                    *self.steps = self.steps.saturating_sub(1);
                    for content in contents([given.symbol, letter.symbol, digit.symbol]) {
                        if let Some(new) = self.step(path, cell, [*given, *letter, *digit], content)
                        {
                            self.bound = self.bound.min(new.estimate + BEAM_COST);
                            next.push(new);
                        }
                    }
                }
            }
        }
    }

    fn step(&self, path: &Path, cell: usize, reads: [Read; 3], content: Content) -> Option<Path> {
        let mut new = Path { content, reads, ..*path };
        let is_lost = content.kind.is_played() && content.digit == 0;
        let mut to_come = 0;
        for (field, expected) in content.spelling().into_iter().enumerate() {
            let (read, text) = (&mut new.reads[field], &self.frame.fields[field]);
            let is_blank = expected == b' ' || expected == b'p';
            let wrong = match read.symbol {
                ELIDED if !is_blank => return None,
                ABSENT if !is_blank && read.slip == Some(Slip::BlanksDeleted) => {
                    // Only Type's `w` is told by the other fields for sure.
                    let slip = if expected == b'w' { Slip::BlanksDeleted } else { Slip::Deleted };
                    (read.slip, read.cost) = (Some(slip), self.run_price(path, slip, field, cell));
                    None
                }
                ABSENT => None,
                STRAY => Some(Slip::Unreadable),
                symbol if symbol == expected || symbol == ELIDED || content.slip.is_some() => None,
                _ => Some(Slip::Overtyped),
            };
            if let Some(slip) = wrong {
                let is_keyed =
                    read.slip.is_some_and(|it| it != Slip::Trimmed && it != Slip::Swapped);
                read.cost += if is_keyed {
                    slip.price().further + BROKEN_RUN
                } else {
                    self.run_price(path, slip, field, cell)
                };
                read.cost += if slip == Slip::Overtyped { OVERTYPED_FIELD[field] } else { 0 };
                new.slips[field] |= read.slip.map_or(0, Slip::bit);
                read.slip = if is_keyed && slip == Slip::Unreadable { read.slip } else { wrong };
            }
            new.cost += read.cost;
            if new.cost > self.bound {
                return None;
            }
            new.at[field] += read.taken;
            new.is_crossed[field] = read.taken == 0 && read.symbol > ELIDED;
            let is_run = read.slip.and_then(Slip::motion).is_some();
            new.heat[field] = if is_run { RUN_REACH } else { path.heat[field].saturating_sub(1) };
            new.slips[field] |= read.slip.map_or(0, Slip::bit);
            to_come += self.least_to_come(&new, field, cell, text);
        }
        if let Some(slip) = content.slip {
            let is_mixed = path.slips[1] & MOVES & !slip.bit() != 0;
            new.cost += if is_mixed { slip.price().first } else { path.price(slip, 1) };
            new.slips[1] |= slip.bit();
            // One digit typed in pushes a blank aside.
            if slip == Slip::EntryTyped && self.frame.fields[2].len() == 82 && path.slips == [0; 3]
            {
                (new.heat[2], to_come) = (2, Slip::StraysTyped.price().further);
            }
        }
        if is_lost {
            new.cost += if reads[2].slip == Some(Slip::Cut) { 0 } else { LOST_ENTRY };
        }
        if cell == 80 {
            to_come = 0;
            for (field, text) in self
                .frame
                .fields
                .iter()
                .enumerate()
                .filter(|it| it.1.len() > new.at[it.0] as usize)
                .collect::<Vec<_>>()
            {
                let (slip, cost) = self.passing(&new, field, 81, &text[new.at[field] as usize..]);
                new.cost += cost;
                new.slips[field] |= slip.bit();
                new.reads[field].slip.get_or_insert(slip);
            }
        }
        new.estimate = new.cost + to_come;
        let symbol = u32::from(content.digit) << 2 | if is_lost { 0 } else { content.kind as u32 };
        new.hash = (path.hash.rotate_left(5) ^ symbol).wrapping_mul(0x9e37_79b9);
        (new.estimate <= self.bound).then_some(new)
    }

    /// What a field of the wrong length is still going to cost.
    fn least_to_come(&self, path: &Path, field: usize, cell: usize, text: &[u8]) -> Cost {
        let (left, cells) = (text.len() - path.at[field] as usize, 80 - cell);
        let left = left - usize::from(path.is_crossed[field]);
        let is_explained = path.slips[field] & (Slip::Cut.bit() | Slip::Trimmed.bit()) != 0
            || self.frame.slips.iter().any(|it| it.1 as usize == field || it.0 == Slip::IdLost);
        let may_be_trimmed =
            field != 1 && (path.at[field] == 0 || (text.last() == Some(&b' ')) == (left > cells));
        if left == cells || is_explained {
            0
        } else if path.heat[field] > 0 {
            Slip::BlanksDeleted.price().further
        } else if may_be_trimmed {
            Slip::Trimmed.price().first
        } else {
            Slip::BlanksDeleted.price().first
        }
    }

    fn decoded(&self, paths: &[Path], last: usize) -> Decoded {
        let chain =
            std::iter::successors(Some(&paths[last]), |path| Some(&paths[path.parent as usize]));
        let mut chain: Vec<&Path> = chain.take(81).collect();
        chain.reverse();
        let mut decoded = Decoded::exact(Board::new(Grid::EMPTY), paths[last].cost);
        let mut unused: [Vec<u8>; 3] = self.frame.fields.clone();
        let mut before = &paths[0];
        for (offset, path) in Offset::all().zip(chain) {
            let (cell, Content { kind, digit, slip }) = (offset.cell(), path.content);
            decoded.board.set(cell, kind, digit);
            if kind.is_played() && digit == 0 {
                decoded.lost.insert(cell);
                decoded.lost_hints |=
                    if kind == Kind::Hint { CellSet::of(cell) } else { CellSet::EMPTY };
            }
            for (field, read) in Field::ALL.into_iter().zip(path.reads) {
                let index = field as usize;
                if read.symbol == b'0' + digit {
                    let place = match (before.is_crossed[index], path.is_crossed[index]) {
                        (true, _) => before.at[index],
                        (_, true) => path.at[index] + 1,
                        _ => path.at[index] - 1,
                    };
                    unused[index][place as usize] = b' ';
                }
                if let Some(slip) = read.slip {
                    note(
                        &mut decoded.guesses,
                        Guess { slip, field, cell, cells: 1 },
                        before.heat[index] > 0,
                    );
                }
            }
            if let Some(slip) = slip {
                note(
                    &mut decoded.guesses,
                    Guess { slip, field: Field::Type, cell, cells: 1 },
                    false,
                );
            }
            before = path;
        }
        decoded.dropped =
            unused.concat().into_iter().filter(u8::is_ascii_digit).map(|it| it & 0x0f).collect();
        decoded
    }
}

/// A run of keys, or a habit, is one guess however many cells it covers.
fn note(guesses: &mut Vec<Guess>, guess: Guess, continues_run: bool) {
    let is_run = |slip: Slip| slip.motion().is_some();
    let earlier = guesses.iter_mut().rfind(|it| {
        it.field == guess.field
            && if is_run(guess.slip) {
                continues_run && is_run(it.slip)
            } else {
                it.slip == guess.slip
            }
    });
    match earlier {
        Some(earlier) if guess.slip != Slip::Swapped => earlier.cells += 1,
        _ => guesses.push(guess),
    }
}
