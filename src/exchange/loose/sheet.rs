//! A line that a spreadsheet saved, where an empty field may be an empty cell.

use super::row::NARROWEST_PUZZLE;
use super::slots::{Attempt, Proof, Slot};
use super::typed::Strip;

/// A longer field is no label, and may hold a grid of its own.
const LONGEST_LABEL: usize = 80;
/// How many fields of one digit may stand beside a puzzle's cells in a table.
const MOST_OTHER_FIELDS: usize = 4;

pub enum Fields {
    Cells(Vec<Slot>),
    /// It names this many columns, one for each cell of a puzzle and perhaps more.
    Header(usize),
}

pub fn read(line: &str) -> Option<Fields> {
    let mut delimiters =
        [',', ';', '\t'].map(|it| (std::cmp::Reverse(line.matches(it).count()), it));
    delimiters.sort();
    delimiters.into_iter().filter(|it| it.0.0 > 0).find_map(|(_, delimiter)| {
        // A reader is costly to build, and only quotes need one.
        if !line.contains('"') {
            return fields(line.split(delimiter));
        }
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter as u8).has_headers(false);
        fields(reader.from_reader(line.as_bytes()).records().next()?.ok()?.iter())
    })
}

fn fields<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Fields> {
    let fields = Vec::from_iter(fields.map(str::trim));
    let slots = Vec::from_iter(fields.iter().map(|field| Slot::of(field)));
    let others = slots.iter().filter(|slot| matches!(slot, Slot::Word | Slot::Number)).count();
    // A cell may be stuck to other text, as in `row = 5` or `np.array((5`.
    let is_code = |field: &&str| {
        field.len() <= 3 && field.starts_with(['"', '\''])
            || field.contains('(') != field.contains(')')
            || field.contains(['[', '{', ']', '}', '=', '|'])
            || field.len() > LONGEST_LABEL
    };
    let names_columns =
        fields.windows(3).any(|it| it.concat().eq_ignore_ascii_case("abc") && it[1].len() == 1);
    let is_counted = || {
        fields
            .windows(2)
            .filter(|it| {
                it[0].parse().is_ok_and(|number: u8| it[1].parse() == Ok(u16::from(number) + 1))
            })
            .count()
            >= 80
    };
    let most_others = match slots.len() {
        _ if fields.iter().any(is_code) || names_columns && slots.len() < 81 => return None,
        81.. if slots.iter().filter(|&&it| it == Slot::Word).count() >= 81
            && fields.iter().all(|it| it.len() < 30)
            || is_counted() =>
        {
            return Some(Fields::Header(slots.len()));
        }
        9 if fields[0].contains(':') => return None,
        0..9 => 0,
        9..81 => 2,
        _ => 12,
    };
    (others <= most_others).then_some(Fields::Cells(slots))
}

/// In a table's record with a field for each cell. `fits_header` shows that it has none too many.
pub fn puzzles(slots: &[Slot], fits_header: bool) -> Vec<Strip> {
    let is_other = |slot: &Slot| matches!(slot, Slot::Word | Slot::Number);
    let strip = |mut run: &[Slot]| {
        while !run.len().is_multiple_of(81)
            && run.contains(&Slot::Symbol('0'))
            && let [Slot::Blank, rest @ ..] | [rest @ .., Slot::Blank] = run
        {
            run = rest;
        }
        let spare = run.len() % 81;
        let is_start = |&start: &usize| {
            Attempt::of(run[start..start + 81].into(), |_| 0).passes(Proof::OneSolution)
        };
        if fits_header
            && run.len() > 81
            && spare <= MOST_OTHER_FIELDS
            && let [start] = Vec::from_iter((0..=spare).filter(is_start))[..]
        {
            run = &run[start..start + run.len() - spare];
        }
        Strip { slots: run.into(), is_even: true, follows_word: false }
    };
    if slots.split(is_other).all(|run| run.len() < 81) {
        return vec![Strip { slots: slots.into(), is_even: true, follows_word: false }];
    }
    slots.split(is_other).filter(|run| run.len() >= NARROWEST_PUZZLE).map(strip).collect()
}
