//! Readings of a field that is one character long or short because a digit was typed or deleted.

use super::assumption::Assumption;
use super::draft::{Draft, digits};
use super::{align, cells};
use crate::record::{Board, Field, Kind, Offset, Symbol};

/// Each board that the keystroke may have been meant to give, the likeliest first.
pub fn readings(draft: &Draft) -> Vec<(Assumption, Board)> {
    let mut found = Vec::new();
    for (field, symbols) in [(Field::Pattern, &draft.pattern), (Field::State, &draft.state)] {
        let board_with = |symbols: Vec<Symbol<u8>>| {
            let mut draft = if field == Field::Pattern {
                draft.with_pattern(symbols)
            } else {
                draft.with_state(symbols)
            };
            if draft.pattern.len() != 81 {
                draft.pattern = align::pattern_along_types(&draft)?;
            }
            if draft.state.len() != 81 {
                draft.state = align::state_along_types(&draft)?;
            }
            cells::exactly(&draft)
        };
        let mut candidates = match symbols.len() {
            82 => typed(field, symbols, board_with),
            80 => deleted(field, symbols, draft, board_with),
            _ => continue,
        };
        // Next to other digits the place is uncertain; the reading that breaks no rule is likeliest.
        candidates
            .sort_by_key(|candidate| (candidate.rank, candidate.board.state().conflicts().len()));
        found.extend(
            candidates.into_iter().map(|candidate| (candidate.assumption, candidate.board)),
        );
    }
    found
}

struct Candidate {
    rank: u8,
    assumption: Assumption,
    board: Board,
}

fn typed(
    field: Field,
    symbols: &[Symbol<u8>],
    board_with: impl Fn(Vec<Symbol<u8>>) -> Option<Board>,
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (at, &symbol) in symbols.iter().enumerate() {
        let Some(digit @ 1..) = symbol else { continue };
        let Some(before) = board_with([&symbols[..at], &symbols[at + 1..]].concat()) else {
            continue;
        };
        candidates.push(Candidate {
            rank: 2,
            assumption: Assumption::StrayDigit { digit, field },
            board: before,
        });
        let Some(cell) = Offset::all().nth(at).map(Offset::cell) else { continue };
        let kind = if field == Field::Pattern { Kind::Given } else { Kind::Entry };
        let (old_kind, old_digit) = (before.kind(cell), before.state()[cell]);
        if old_kind == Kind::Given && field == Field::State {
            continue;
        }
        let replaces = old_digit != 0 && old_digit != digit;
        let assumption =
            Assumption::DigitMeant { digit, kind, cell, replaced: replaces.then_some(old_digit) };
        candidates.push(Candidate {
            rank: u8::from(replaces),
            assumption,
            board: before.with(cell, kind, digit),
        });
    }
    candidates
}

fn deleted(
    field: Field,
    symbols: &[Symbol<u8>],
    draft: &Draft,
    board_with: impl Fn(Vec<Symbol<u8>>) -> Option<Board>,
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for offset in Offset::all() {
        let (at, cell) = (offset.index(), offset.cell());
        let inserting = |symbol| board_with([&symbols[..at], &[symbol], &symbols[at..]].concat());
        match draft.types[at] {
            Some(Kind::Given) => {
                let Some(board) = inserting(None) else { continue };
                let digit = board.givens()[cell];
                // Only an edit of Pattern asks for another puzzle.
                let restores_first = field == Field::State;
                let assumption = Assumption::GivenSlippedOut { digit, cell, field };
                candidates.push(Candidate { rank: u8::from(!restores_first), assumption, board });
                let assumption = Assumption::GivenDeleted { digit, cell };
                let board = board.with(cell, Kind::Empty, 0);
                candidates.push(Candidate {
                    rank: 2 * u8::from(restores_first),
                    assumption,
                    board,
                });
            }
            Some(Kind::Entry | Kind::Hint) if field == Field::State => {
                // The deleted digit is unknown; any will do to test the fit.
                let Some(board) = inserting(Some(digits(symbols).next().unwrap_or(1))) else {
                    continue;
                };
                let assumption = Assumption::EntryDeleted(cell);
                candidates.push(Candidate {
                    rank: 0,
                    assumption,
                    board: board.with(cell, Kind::Empty, 0),
                });
            }
            _ => {}
        }
    }
    candidates
}
