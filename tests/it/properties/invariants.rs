//! What holds for any input at all. The property tests and the fuzz targets both assert it.

use sudoku_lsp::document::{Document, Point, Text};
use sudoku_lsp::ide::actions::{Choice, Listing, SelectedLines};
use sudoku_lsp::messages::words;
use sudoku_lsp::record::{Id, Record, chars};
use sudoku_lsp::rules::codes::invalid_id::FREE_ID;
use sudoku_lsp::rules::fixes::repair::patches;
use sudoku_lsp::rules::fixes::{FIX_ALL, JOIN, RENORMALIZE, SPLIT, tidy};
use sudoku_lsp::rules::{Analysis, Change, Severity};

/// With the solver's verdicts.
pub fn judged(text: &dyn Text) -> Analysis {
    let mut document = Document::new(text);
    document.judge_all();
    Analysis::new(document)
}

/// A line has no fault exactly when writing it back gives the same bytes, and its diagnostics can be shown.
pub fn parsing_is_faithful(line: &[u8]) {
    let record = Record::parse(line);
    if let Some(board) = record.board {
        assert_eq!([board.fields().as_bytes(), &line[record.id_span()]].concat(), line);
    }
    if let Some(id) = &record.id {
        assert_eq!(Id::parse(id.to_string().as_bytes()).as_ref(), Some(id));
        assert!(id.next() > *id);
    }
    let diagnostics = Analysis::new(Document::new(&vec![line])).findings(0);
    let has_error = diagnostics.iter().any(|found| found.rule.severity == Severity::Error);
    assert_eq!(has_error, !record.is_sound());
    for found in diagnostics {
        assert!(found.span.start <= found.span.end, "{found:?}");
        assert!(
            is_boundary(line, found.span.start) && is_boundary(line, found.span.end),
            "{found:?}"
        );
        assert!(!words(&found.facts).contains(char::is_control), "{found:?}");
    }
}

fn is_boundary(line: &[u8], byte: usize) -> bool {
    byte == 0 || chars::spanned(line).any(|(span, _)| span.end == byte)
}

/// The safe repairs leave a line alone or mend its board, keep its digits in order, and are then done.
pub fn tidying_loses_nothing(old: &[u8]) {
    let Some(new) = tidy::line(old) else {
        return assert!(chars::of(old).all(char::is_whitespace));
    };
    if *new == *old {
        return;
    }
    assert!(!Record::parse(old).is_sound(), "a sound line was changed");
    let board = Record::parse(&new).board.expect("a changed line has a sound board");
    assert_eq!(tidy::line(&new).as_ref(), Some(&new), "not idempotent");
    let kept = b"|;,\t".iter().any(|&bar| keeps_digits(&without_slips_in_type(old, bar), &new));
    assert!(kept, "a digit was dropped");
    for digit in b'1'..=b'9' {
        let count = |text: &[u8]| text.iter().filter(|&&byte| byte == digit).count();
        let state = board.fields().split_off(2 * 82);
        assert!(count(state.as_bytes()) <= count(old), "a digit was invented");
    }
}

/// A digit or three in Type stand for no cell's content: they are invalid characters.
fn without_slips_in_type(line: &[u8], separator: u8) -> Vec<u8> {
    let mut fields: Vec<&[u8]> = line.split(|&byte| byte == separator).collect();
    if fields.len() > 3 && digits(fields[1]).count() <= 3 {
        fields.remove(1);
    }
    fields.concat()
}

fn digits(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| (b'1'..=b'9').contains(byte))
}

fn keeps_digits(old: &[u8], new: &[u8]) -> bool {
    let mut new = new.iter();
    digits(old).all(|digit| new.any(|kept| kept == digit))
}

/// No action offered on line `at` adds an error or changes another line, and a safe one drops no digit.
pub fn actions_do_no_harm(lines: &[&[u8]], at: usize) {
    let text = lines.to_vec();
    let document = judged(&text);
    for (choice, listing) in SelectedLines::to_list(&document, at..at + 1).list(
        &text,
        |_| true,
        false,
        &Default::default(),
    ) {
        let Listing::Ready(change) = listing else { continue };
        let title = words(&change.title);
        assert!(!title.contains(char::is_control), "{title:?}");
        if choice.kind() == "refactor.copy" {
            assert_eq!(change.edits, [], "copying changes the file");
            continue;
        }
        let after = applied(lines, &change);
        assert_ne!(after, lines, "{title} changes nothing");
        if choice == Choice::from(&FIX_ALL) {
            let tidied: Vec<_> = lines.iter().filter_map(|line| tidy::line(line)).collect();
            assert_eq!(tidied, after, "Fix All differs from fmt");
            continue;
        }
        let (start, end) = (change.edits[0].start, change.edits[change.edits.len() - 1].end);
        let spans_lines = title.to_lowercase().contains("join lines")
            || title.contains("to a board")
            || title.contains("conflict");
        let is_deletion = end.byte == 0 && change.edits[0].text.is_empty();
        let own =
            if spans_lines { start.line..end.line + usize::from(!is_deletion) } else { at..at + 1 };
        assert!(own.contains(&at), "{title} misses its line");
        let made = own.start..after.len() - (lines.len() - own.end);
        assert_eq!(after[..made.start], lines[..own.start], "{title} changes a line above");
        assert_eq!(after[made.end..], lines[own.end..], "{title} changes a line below");
        if change.is_safe && [&JOIN, &SPLIT].contains(&choice.action) {
            let (old, new) = (lines[own.clone()].concat(), after[made.clone()].concat());
            let fields = old.split(|&byte| byte == b'|').enumerate();
            let old: Vec<_> = fields.filter(|(index, _)| index % 3 != 1).map(|it| it.1).collect();
            assert!(keeps_digits(&old.concat(), &new), "{title} drops a digit");
        } else if change.is_safe && choice == Choice::from(&RENORMALIZE) {
            assert_eq!(tidy::line(lines[at]).as_slice(), &after[made.clone()], "{title}");
        }
        // These show faults that were there before, hidden by a wrong number of fields.
        let was_unread = errors(&document, at)
            .iter()
            .any(|code| ["field-count", "not-a-board", "blank-line"].contains(code));
        if choice.action == &RENORMALIZE && made.len() == 1 && own.len() == 1 {
            assert!(Record::parse(&after[at]).is_sound(), "{title} leaves damage");
        }
        let mended = Analysis::new(Document::new(&after));
        for line in made.clone() {
            for code in errors(&mended, line) {
                let is_old = errors(&document, at).contains(&code)
                    || code == "duplicate-id"
                        && choice != Choice::from(&FREE_ID)
                        && !document.line(at).unwrap().record.is_sound()
                    || code == "invalid-id" && was_unread
                    || made.len() != own.len();
                assert!(is_old, "{title} adds {code:?}");
            }
        }
    }
}

fn errors(document: &Analysis, line: usize) -> Vec<&'static str> {
    let rules = document.findings(line).into_iter().map(|found| found.rule);
    rules.filter(|rule| rule.severity == Severity::Error).map(|rule| rule.code).collect()
}

fn applied(lines: &[&[u8]], change: &Change) -> Vec<Vec<u8>> {
    let mut text: Vec<u8> = lines.iter().flat_map(|line| [*line, b"\n"].concat()).collect();
    let offset = |point: Point| {
        assert!(is_boundary(lines.get(point.line).unwrap_or(&&[][..]), point.byte));
        lines[..point.line].iter().map(|line| line.len() + 1).sum::<usize>() + point.byte
    };
    for edit in change.edits.iter().rev() {
        text.splice(offset(edit.start)..offset(edit.end), edit.text.bytes());
    }
    text.split_inclusive(|&byte| byte == b'\n')
        .map(|line| line[..line.len() - 1].to_vec())
        .collect()
}

/// `repair` leaves no error, and then has nothing left to do.
pub fn repairing_ends_sound(lines: &[&[u8]]) {
    let mut repaired: Vec<Vec<u8>> = lines.iter().map(|line| line.to_vec()).collect();
    for patch in patches(&lines.to_vec(), &Default::default(), &|| true).into_iter().rev() {
        repaired.splice(patch.old, patch.new);
    }
    let analysis = Analysis::new(Document::new(&repaired));
    assert_eq!(analysis.count(|rule| rule.severity == Severity::Error), 0);
    assert!(patches(&repaired, &Default::default(), &|| true).is_empty());
}
