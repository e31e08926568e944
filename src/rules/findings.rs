//! Which diagnostics a line has, and the words for those that concern its puzzle or other lines.
//!
//! Finding is cheap and done on every edit; describing is done only for what is shown.

use super::{Code, Diagnostic, Related, fault_messages};
use crate::document::Document;
use crate::play::{Verdict, differing};
use crate::record::{Board, Fault, Field, Id, Offset, Record};
use crate::sudoku::{Cell, CellSet, Grid};
use crate::words::{counted, listed};

/// A line reports this many cells for one code; the last names the rest.
const SEPARATE_CELLS: usize = 5;
const TWINS_NAMED: usize = 3;

/// What the rest of the document says about a line.
#[derive(Default)]
pub struct Context<'a> {
    pub id_is_shared: bool,
    /// An earlier line has the same Pattern.
    pub is_repeat: bool,
    pub verdict: Option<&'a Verdict>,
}

pub enum Finding<'a> {
    Fault(&'a Fault),
    DuplicateId(&'a Id),
    DuplicatePuzzle(&'a Board),
    Puzzle(Code, &'a Board),
    Cell { code: Code, board: &'a Board, cell: Cell, others: CellSet },
}

pub fn of<'a>(record: &'a Record, context: &Context) -> Vec<Finding<'a>> {
    let mut findings: Vec<Finding> = record.faults.iter().map(Finding::Fault).collect();
    findings.extend(record.id.as_ref().filter(|_| context.id_is_shared).map(Finding::DuplicateId));
    let Some(board) = &record.board else { return findings };
    if let Some(verdict) = context.verdict {
        judge(board, verdict, &mut findings);
    }
    if context.is_repeat && *board.givens() != Grid::EMPTY {
        findings.push(Finding::DuplicatePuzzle(board));
    }
    findings
}

fn judge<'a>(board: &'a Board, verdict: &Verdict, findings: &mut Vec<Finding<'a>>) {
    let whole = |code| Finding::Puzzle(code, board);
    match verdict {
        Verdict::RowOrder => return findings.push(whole(Code::RowOrder)),
        Verdict::GivenConflict => {
            return findings.extend(cells(Code::GivenConflict, board, board.givens().conflicts()));
        }
        Verdict::NoSolution => findings.push(whole(Code::NoSolution)),
        Verdict::Multiple => findings.push(whole(Code::MultipleSolutions)),
        Verdict::Undecided => findings.push(whole(Code::Undecided)),
        Verdict::Unique(_) => {}
    }
    if board.is_fresh() {
        return;
    }
    let clashing = board.state().conflicts() & board.played();
    findings.extend(cells(Code::EntryConflict, board, clashing));
    if let Verdict::Unique(solution) = verdict {
        findings.extend(cells(Code::WrongEntry, board, differing(board, solution) - clashing));
    }
}

fn cells(code: Code, board: &Board, mut others: CellSet) -> impl Iterator<Item = Finding<'_>> {
    let all = others;
    let in_line_order = Offset::all().map(Offset::cell).filter(move |&cell| all.contains(cell));
    in_line_order.take(SEPARATE_CELLS.min(all.len())).enumerate().map(move |(index, cell)| {
        others.remove(cell);
        Finding::Cell {
            code,
            board,
            cell,
            others: if index + 1 == SEPARATE_CELLS { others } else { CellSet::EMPTY },
        }
    })
}

impl Finding<'_> {
    pub fn code(&self) -> Code {
        match self {
            Finding::Fault(fault) => fault_messages::code(fault),
            Finding::DuplicateId(_) => Code::DuplicateId,
            Finding::DuplicatePuzzle(_) => Code::DuplicatePuzzle,
            Finding::Puzzle(code, _) | Finding::Cell { code, .. } => *code,
        }
    }

    pub fn describe(&self, index: usize, record: &Record, document: &Document) -> Diagnostic {
        let line = document.number(index);
        match *self {
            Finding::Fault(fault) => fault_messages::describe(fault, line, record.len),
            Finding::DuplicateId(id) => duplicate_id(id, index, record, document),
            Finding::DuplicatePuzzle(board) => {
                let first = document
                    .first_line_with_givens(board.givens())
                    .map_or(line, |first| document.number(first));
                let message = format!("This is the same puzzle as on line {}.", first + 1);
                let related = Related {
                    line: first,
                    span: Field::Pattern.span(),
                    message: "The same puzzle".into(),
                };
                Diagnostic {
                    related: vec![related],
                    ..Diagnostic::new(self.code(), line, Field::Pattern.span(), message)
                }
            }
            Finding::Puzzle(code, board) => {
                Diagnostic::new(code, line, Field::Pattern.span(), puzzle_message(code, board))
            }
            Finding::Cell { code, board, cell, others } => {
                cell_diagnostic(code, line, board, cell, others)
            }
        }
    }
}

fn duplicate_id(id: &Id, index: usize, record: &Record, document: &Document) -> Diagnostic {
    let twins: Vec<usize> =
        document.lines_with_id(id).filter(|&twin| twin != index).take(TWINS_NAMED).collect();
    let unnamed = document.holder_count(id) - 1 - twins.len();
    let names = twins
        .iter()
        .map(|&twin| (document.number(twin) + 1).to_string())
        .chain((unnamed > 0).then(|| format!("{unnamed} more")));
    let lines = if twins.len() == 1 { "line" } else { "lines" };
    let message = format!(
        "The id {} is also used on {lines} {}. Each board needs its own.",
        id.brief(),
        listed(names)
    );
    let related = twins.iter().filter_map(|&twin| {
        Some(Related {
            line: document.number(twin),
            span: document.line(twin)?.record.id_span(),
            message: "The same id".into(),
        })
    });
    Diagnostic {
        related: related.collect(),
        ..Diagnostic::new(Code::DuplicateId, document.number(index), record.id_span(), message)
    }
}

fn puzzle_message(code: Code, board: &Board) -> String {
    match (code, board.givens().count()) {
        (Code::RowOrder, _) => {
            "This puzzle seems to be written row by row, but the game reads it box by box and would scramble it.".into()
        }
        (Code::NoSolution, _) => "This puzzle has no solution, though no two givens clash. A given may be mistyped.".into(),
        (Code::Undecided, _) => "The solver gave up before it could tell whether this puzzle has one solution.".into(),
        (_, 0) => "This board has no givens yet, so it has many solutions.".into(),
        (_, givens @ ..17) => {
            format!("This puzzle has more than one solution: it has {}, and needs at least 17.", counted(givens, "given"))
        }
        _ => "This puzzle has more than one solution. A given may be missing.".into(),
    }
}

fn cell_diagnostic(
    code: Code,
    line: usize,
    board: &Board,
    cell: Cell,
    others: CellSet,
) -> Diagnostic {
    let (field, grid) = match code {
        Code::GivenConflict => (Field::Pattern, board.givens()),
        _ => (Field::State, board.state()),
    };
    let digit = grid[cell];
    let rivals = grid.rivals(cell, digit);
    let mut message = format!("The {} {digit} in {cell} ", board.kind(cell).noun());
    let clashes =
        rivals.iter().filter_map(|rival| Some(format!("{rival} ({})", cell.shared_unit(rival)?)));
    message += &match code {
        Code::WrongEntry => "breaks no rule yet, but is not part of the solution.".into(),
        _ => format!("clashes with the {digit} in {}.", listed(clashes.take(3))),
    };
    if !others.is_empty() {
        let verb = if code == Code::WrongEntry { "Also wrong" } else { "Also clashing" };
        let unnamed = others.len().saturating_sub(8);
        let names = others.iter().take(8).map(|other| other.to_string());
        message += &format!(
            " {verb}: {}.",
            listed(names.chain((unnamed > 0).then(|| format!("{unnamed} more"))))
        );
    }
    let related = rivals.iter().take(3).map(|rival| Related {
        line,
        span: field.cell_span(rival),
        message: format!("The {} {digit} in {rival}", board.kind(rival).noun()),
    });
    Diagnostic {
        related: related.collect(),
        ..Diagnostic::new(code, line, field.cell_span(cell), message)
    }
}
