//! Findings about single digits, for the rules on clashes and wrong entries.

use std::sync::Arc;

use valuable::Valuable;

use super::rule::{Finding, Related, Rule, Subject};
use crate::facts::{Facts, ShortList};
use crate::record::{Field, Kind, Offset};
use crate::sudoku::{Cell, CellSet, Unit};

/// A line reports this many cells for one rule; the last names the rest.
const SEPARATE_CELLS: usize = 5;
const RIVALS_NAMED: usize = 3;
const OTHERS_NAMED: usize = 8;

#[derive(Debug, Valuable)]
pub struct Digit {
    kind: Kind,
    digit: u8,
    cell: Cell,
}

#[derive(Debug, Valuable)]
pub struct Clash {
    pub place: Digit,
    digit: u8,
    rivals: Vec<Rival>,
    /// Further cells with the same fault.
    pub others: Option<ShortList<Cell>>,
}

#[derive(Debug, Valuable)]
struct Rival {
    cell: Cell,
    unit: Option<Unit>,
}

/// One finding in `field` for each of `cells`. `facts` picks what the rule has to say.
pub fn findings<F: Facts + 'static>(
    rule: &'static Rule,
    line: &Subject,
    field: Field,
    mut cells: CellSet,
    facts: fn(Clash) -> F,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    let Some(board) = &line.record.board else { return findings };
    let grid = if field == Field::Pattern { board.givens() } else { board.state() };
    let place = |cell| Digit { kind: board.kind(cell), digit: grid[cell], cell };
    while findings.len() < SEPARATE_CELLS
        && let Some(cell) = cells.iter().min_by_key(|&it| Offset::of(it))
    {
        cells.remove(cell);
        let rivals = grid.rivals(cell, grid[cell]).iter().take(RIVALS_NAMED);
        let related = rivals.clone().map(|rival| Related {
            line: line.index,
            span: field.cell_span(rival),
            facts: Arc::new(place(rival)),
        });
        let rivals =
            rivals.map(|rival| Rival { cell: rival, unit: cell.shared_unit(rival) }).collect();
        let mut clash = Clash { place: place(cell), digit: grid[cell], rivals, others: None };
        if findings.len() + 1 == SEPARATE_CELLS && !cells.is_empty() {
            clash.others = Some(ShortList::of(OTHERS_NAMED, cells));
        }
        let finding = rule.at(line.index, field.cell_span(cell), facts(clash));
        findings.push(Finding { related: related.collect(), ..finding });
    }
    findings
}
