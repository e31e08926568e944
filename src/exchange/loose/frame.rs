//! A row between bars, where a space may be an empty cell.

use super::slots::Slot;
use super::words::is_bar;

const SPACE: Slot = Slot::Symbol(' ');

pub fn row(line: &str) -> Option<Vec<Slot>> {
    if !line.contains(is_bar) {
        return None;
    }
    let mut parts: Vec<&str> = line.split(is_bar).collect();
    // A doubled bar is one bar, unless bars are all that parts the cells.
    if !matches!(parts.len(), 9 | 11) || parts.iter().any(|part| part.starts_with(' ')) {
        let (mut index, last) = (0, parts.len());
        parts.retain(|part| {
            index += 1;
            !part.is_empty() || index == 1 || index == last
        });
    }
    match parts[..] {
        [left, middle, right] => boxes([left, middle, right]),
        [before, left, middle, right, after] => {
            let width = middle.chars().count();
            let is_even = left.chars().count() == width && right.chars().count() == width;
            let is_beside = |text: &str| text.matches(|it: char| it.is_ascii_digit()).count() <= 2;
            if is_even && is_beside(before) && is_beside(after) {
                boxes([left, middle, right])
            } else {
                None
            }
        }
        _ if parts.len() >= 9 => cells(&parts),
        _ => None,
    }
}

/// A bar after each cell, as in a Markdown table.
fn cells(mut parts: &[&str]) -> Option<Vec<Slot>> {
    if parts.len() > 9 {
        let is_margin = |part: &&str| usize::from(part.trim().is_empty());
        parts = &parts[is_margin(&parts[0])..parts.len() - is_margin(&parts[parts.len() - 1])];
    }
    let slot = |part: &&str| match Slot::of(part.trim()) {
        Slot::Blank => SPACE,
        slot => slot,
    };
    let slots: Vec<Slot> = parts.iter().map(slot).collect();
    let others = slots.iter().filter(|slot| !slot.is_symbol()).count();
    let is_short = parts.iter().all(|part| part.len() < 40);
    if others <= 2 && is_short { Some(slots) } else { None }
}

/// Three boxes, whose digits are placed by where they stand. The outer two may lack their frame.
fn boxes([left, middle, right]: [&str; 3]) -> Option<Vec<Slot>> {
    let width = middle.chars().count();
    if !matches!(width, 3 | 5..=7 | 9 | 11) {
        return None;
    }
    let mut slots = vec![SPACE; 9];
    let from_right = left.chars().rev().enumerate().map(|(at, it)| (width.checked_sub(at + 1), it));
    let places = (from_right.map(|(at, symbol)| (0, at, symbol)))
        .chain(middle.chars().enumerate().map(|(at, symbol)| (3, Some(at), symbol)))
        .chain(right.chars().enumerate().map(|(at, symbol)| (6, Some(at), symbol)));
    for (first, at, symbol) in places {
        if matches!(symbol, ' ' | '\u{a0}' | ':') {
            continue;
        }
        let slot = &mut slots[first + column(at?, width)?];
        if *slot != SPACE || !matches!(symbol, '1'..='9') {
            return None;
        }
        *slot = Slot::Symbol(symbol);
    }
    Some(slots)
}

/// Which of a box's three columns lies at character `at`.
fn column(at: usize, width: usize) -> Option<usize> {
    match (width, at) {
        (3, 0..3) => Some(at),
        (6, 0..6) => Some(at / 2),
        (5, 0 | 1) | (7, 1) | (9, 1 | 2) | (11, 1) => Some(0),
        (5, 2) | (7, 3) | (9, 4) | (11, 5) => Some(1),
        (5, 3 | 4) | (7, 5) | (9, 6 | 7) | (11, 9) => Some(2),
        _ => None,
    }
}
