//! A wing in short parts. One of three cells is told from its middle cell, as players learn it;
//! a larger one from its lone cell. Either way the pivot is the cell whose digits are tried.

use valuable::Valuable;

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{NINE, digit_bit, digits_in};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::{Cell, CellSet, Unit};

/// As `wings` finds it.
#[derive(Clone, Copy)]
pub struct Shape {
    pub unit: Unit,
    pub body: CellSet,
    pub tip: Cell,
    pub tie: u8,
    pub other: u8,
    pub is_tied_twice: bool,
}

#[derive(Debug, Valuable)]
enum WingPart {
    Pivot { pivot: Cell, digits: Digits, wings: CellSet },
    Case { taken: u8, wing: Cell, digit: u8 },
    EitherWing { digit: u8 },
    PivotOrWing { digit: u8 },
    Body { unit: Unit, cells: CellSet, digits: Digits },
    Tied { pivot: Cell, tie: u8, other: u8 },
    Needed { digit: u8, cells: CellSet },
    PivotOrBody { digit: u8 },
    TiedTwice { pivot: Cell, tie: u8, other: u8 },
    EveryDigit,
}

pub fn of(shape: Shape, board: &Candidates, eliminate: &[(Cell, u8)]) -> Vec<Part> {
    three_cells(shape, board, eliminate).unwrap_or_else(|| any_size(shape, board, eliminate))
}

fn three_cells(shape: Shape, board: &Candidates, eliminate: &[(Cell, u8)]) -> Option<Vec<Part>> {
    let Shape { body, tip, tie, other: digit, .. } = shape;
    let pivot = (body & board.places(tie)).only()?;
    let wing = (body - CellSet::of(pivot)).only()?;
    let link = digits_in(board.digits(wing) & !digit_bit(digit)).next()?;
    if shape.is_tied_twice || !board.has(pivot, link) {
        return None;
    }
    let (wings, digits) = ([tip, wing].into_iter().collect(), Digits(board.digits(pivot)));
    let mut whole = Sketch::default();
    whole.cells(CellSet::of(pivot), Role::Pivot).cells(wings, Role::Wing);
    whole.candidates(&board.among(body | wings, NINE), Role::Pattern);
    let mut parts = vec![whole.saying(WingPart::Pivot { pivot, digits, wings })];
    let cells = whole.clone();
    for (taken, wing) in [(tie, tip), (link, wing)] {
        let (assumed, lost, left) = ((pivot, taken), (wing, taken), (wing, digit));
        let mut case = cells.clone();
        case.candidates(&[assumed, left], Role::On).candidates(&[assumed], Role::Assumed);
        case.candidates(&[lost], Role::Off).weak(assumed, lost).strong(lost, left);
        parts.push(case.saying(WingPart::Case { taken, wing, digit }));
        whole.weak(assumed, lost).strong(lost, left);
    }
    let holders = board.among(body | wings, digit_bit(digit));
    whole.candidates(&holders, Role::Either).aimed(&holders, eliminate);
    parts.push(whole.saying(match board.has(pivot, digit) {
        true => WingPart::PivotOrWing { digit },
        false => WingPart::EitherWing { digit },
    }));
    Some(parts)
}

fn any_size(shape: Shape, board: &Candidates, eliminate: &[(Cell, u8)]) -> Vec<Part> {
    let Shape { unit, body, tip: pivot, tie, other, .. } = shape;
    let digits = Digits(body.iter().fold(0, |digits, cell| digits | board.digits(cell)));
    let mut whole = Sketch::default();
    whole.cells(body, Role::Wing).candidates(&board.among(body, NINE), Role::Pattern);
    let first = whole.saying(WingPart::Body { unit, cells: body, digits });
    whole.cells(CellSet::of(pivot), Role::Pivot);
    whole.candidates(&[(pivot, tie), (pivot, other)], Role::Pattern);
    let tied = if shape.is_tied_twice { board.digits(pivot) } else { digit_bit(tie) };
    let lost = board.among(body, tied);
    for &(cell, digit) in &lost {
        whole.weak((pivot, digit), (cell, digit));
    }
    if shape.is_tied_twice {
        let second = whole.saying(WingPart::TiedTwice { pivot, tie, other });
        return vec![first, second, whole.saying(WingPart::EveryDigit)];
    }
    let mut case = whole.clone();
    case.candidates(&[(pivot, tie)], Role::On).candidates(&[(pivot, tie)], Role::Assumed);
    let second = case.candidates(&lost, Role::Off).saying(WingPart::Tied { pivot, tie, other });
    let cells = body & board.places(other);
    case.candidates(&board.among(cells, digit_bit(other)), Role::On);
    let third = case.saying(WingPart::Needed { digit: other, cells });
    let holders = board.among(cells | CellSet::of(pivot), digit_bit(other));
    whole.candidates(&holders, Role::Either).aimed(&holders, eliminate);
    vec![first, second, third, whole.saying(WingPart::PivotOrBody { digit: other })]
}
