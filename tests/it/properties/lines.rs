//! Reading, writing and repairing lose nothing.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sudoku_lsp::record::{Board, Field, Id, Kind, Record};
use sudoku_lsp::rules::fixes::tidy;
use sudoku_lsp::sudoku::Cell;

use super::damage::*;
use super::{config, invariants};
use crate::support::boards::{line, other};

fn tidied(line: &str) -> String {
    String::from_utf8(tidy::line(line.as_bytes()).unwrap().into()).unwrap()
}

fn fields(line: &str) -> [&str; 4] {
    line.split('|').collect::<Vec<_>>().try_into().unwrap()
}

/// The digits of a field with their offsets.
fn placed(field: &str) -> Vec<(usize, char)> {
    field.chars().enumerate().filter(|(_, character)| matches!(character, '1'..='9')).collect()
}

/// Up to four cells of the wanted kinds.
fn pick(board: &Board, picks: &[Index], wanted: impl Fn(Kind) -> bool) -> Vec<Cell> {
    let cells: Vec<Cell> = Cell::all().filter(|&cell| wanted(board.kind(cell))).collect();
    picks.iter().filter(|_| !cells.is_empty()).map(|pick| *pick.get(&cells)).collect()
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 1..5)
}

fn overtyped(line: &str, changes: impl IntoIterator<Item = (Field, Cell, char)>) -> String {
    let mut line: Vec<char> = line.chars().collect();
    for (field, cell, key) in changes {
        line[field.cell_span(cell).start] = key;
    }
    line.into_iter().collect()
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_written_board_is_read_back(board in board(), id in id()) {
        let written = line(board, &id);
        let record = Record::parse(written.as_bytes());
        prop_assert!(record.is_sound());
        prop_assert_eq!((record.board, record.id), (Some(board), Id::parse(id.as_bytes())));
        prop_assert_eq!(tidied(&written), written);
    }

    #[test]
    fn spacing_and_spelling_are_undone(
        board in well_played(),
        id in id(),
        spacings in [Spacing::any(), Spacing::any()],
        spelling in Spelling::any(),
    ) {
        let sound = line(board, id);
        let [pattern, types, state, id] = fields(&sound);
        let spaced = spacings[1].of(state);
        let damaged = spelling.of([&spacings[0].of(pattern), types, &spaced, id]);
        let is_ambiguous = matches!(spaced.len(), 80 | 82)
            || spacings.iter().any(|it| matches!(it, Spacing::Collapsed | Spacing::Removed));
        let mended = tidied(&damaged);
        prop_assert!(mended == sound || is_ambiguous && mended == damaged, "\n{}\n{}", damaged, mended);
    }

    #[test]
    fn a_type_of_the_wrong_length_is_rebuilt(
        board in well_played(),
        picks in picks(),
        is_longer: bool,
        spelling in Spelling::any(),
    ) {
        let sound = line(board, 1);
        let [pattern, types, state, id] = fields(&sound);
        let mut types = types.to_string();
        for pick in &picks {
            let at = pick.index(types.len());
            if is_longer {
                types.insert(at, 'p');
            } else if board.is_fresh() {
                types.truncate(at.max(1));
            } else if let Some(empty) = types[at..].find('p') {
                types.remove(at + empty);
            }
        }
        let damaged = spelling.of([pattern, &types, state, id]);
        // Padding that makes up the length may have been typed over letters.
        let mut lengths = damaged.split(['|', ';', ',', '\t']).map(|it| it.trim_matches('"').chars().count());
        prop_assume!(lengths.nth(1) != Some(81));
        prop_assert_eq!(&tidied(&damaged), &sound);
    }

    #[test]
    fn invalid_characters_are_restored(
        board in well_played(),
        picks in picks(),
        field in select(&Field::ALL[..]),
        key in select(&['x', 'ł', '😀', '\t', '-', '\u{200b}'][..]),
    ) {
        let cells = pick(&board, &picks, |kind| field != Field::State || !kind.is_played());
        let damaged = overtyped(&line(board, 1), cells.iter().map(|&cell| (field, cell, key)));
        let hints = cells.iter().filter(|&&cell| field == Field::Type && board.kind(cell) == Kind::Hint);
        let meant = hints.fold(board, |board, &cell| board.with(cell, Kind::Entry, board.state()[cell]));
        prop_assert_eq!(tidied(&damaged), line(meant, 1));
    }

    #[test]
    fn mismatches_of_one_kind_are_mended(
        board in well_played(),
        picks in picks(),
        (kind, changes) in select(vec![
            (Kind::Given, vec![(Field::Type, 'p')]),
            (Kind::Given, vec![(Field::Type, 'p'), (Field::State, ' ')]),
            (Kind::Given, vec![(Field::State, ' ')]),
            (Kind::Entry, vec![(Field::Type, 'p')]),
            (Kind::Empty, vec![(Field::Type, 'w')]),
            (Kind::Empty, vec![(Field::Type, 'h')]),
        ]),
        spelling in Spelling::any(),
    ) {
        let (sound, cells) = (line(board, 1), pick(&board, &picks, |found| found == kind));
        let keys = cells.iter().flat_map(|&cell| changes.iter().map(move |it| (it.0, cell, it.1)));
        let damaged = spelling.of(fields(&overtyped(&sound, keys)));
        // Two fields vouch for a given. A move in one field may be a slip, and is taken only alone.
        let is_vouched = kind == Kind::Given && changes.len() == 1;
        let is_safe = is_vouched || cells.iter().all(|&cell| cell == cells[0]);
        prop_assert_eq!(&tidied(&damaged), if is_safe { &sound } else { &damaged });
    }
}

proptest! {
    #![proptest_config(config(1000))]

    /// No digit is typed or deleted, so whatever `fmt` makes of the line must have the same digits.
    #[test]
    fn slips_never_make_fmt_move_a_digit(
        board in in_play(),
        slips in prop::collection::vec(slip(NOT_DIGITS), 1..=3),
    ) {
        let sound = line(board, 1);
        let damaged = slipped(&sound, &slips, |lost| !lost.is_ascii_digit() && lost != '|');
        let mended = tidied(&damaged);
        // Three slips that reach Type can spell the very line that fewer make of another board.
        let is_decidable = slips.len() < 3 || damaged.contains(&format!("|{}|", fields(&sound)[1]));
        if mended != damaged && is_decidable {
            // With a `w` typed or lost, the line itself may call for another given.
            let marks = |line: &str| fields(line)[1].matches('w').count();
            let same_givens = marks(&damaged) == marks(&sound);
            for field in [Field::Pattern, Field::State] {
                let digits = |line: &str| placed(fields(line)[field as usize]);
                // Slips may move a digit within a whole field; `fmt` may then leave it there.
                let is_whole = fields(&damaged)[field as usize].chars().count() == 81;
                let result = digits(&mended);
                let keeps = |source: &str| {
                    let kept = digits(source).iter().all(|digit| result.contains(digit));
                    kept && (!same_givens || result.len() == digits(source).len())
                };
                prop_assert!(keeps(&sound) || is_whole && keeps(&damaged), "\n{}\n{}", damaged, mended);
            }
        }
    }

    #[test]
    fn fmt_is_idempotent_and_keeps_the_digits_after_any_slips(
        board in board(),
        id in id(),
        slips in prop::collection::vec(slip(ANY_KEY), 1..=3),
    ) {
        let damaged = slipped(&line(board, id), &slips, |_| true);
        invariants::parsing_is_faithful(damaged.as_bytes());
        invariants::tidying_loses_nothing(damaged.as_bytes());
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn no_action_adds_an_error_or_changes_another_line(
        board in board(),
        id in "[0-3]",
        slips in prop::collection::vec(slip(ANY_KEY), 0..=3),
        enter in prop::option::weighted(0.2, any::<Index>()),
        runs_on in prop::bool::weighted(0.1),
    ) {
        let mut damaged: Vec<char> = slipped(&line(board, id), &slips, |_| true).chars().collect();
        if let Some(at) = enter {
            damaged.insert(at.index(damaged.len()), '\n');
        }
        let (damaged, end) = (String::from_iter(damaged), if runs_on { "" } else { "\n" });
        let text = format!("{}\n{damaged}{end}{}", line(other(), 1), line(other(), 2));
        let lines: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        (1..lines.len()).for_each(|at| invariants::actions_do_no_harm(&lines, at));
    }
}
