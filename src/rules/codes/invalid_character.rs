//! A character that its field does not allow.

use valuable::Valuable;

use crate::record::chars::Character;
use crate::record::{Field, Offset, chars};
use crate::rules::fixes::REPAIRS;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};
use crate::sudoku::Cell;

pub static RULE: Rule = Rule {
    code: "invalid-character",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: REPAIRS,
};

/// Past this many in a field, they are reported as one.
const SEPARATE_CHARACTERS: usize = 3;

#[derive(Debug, Valuable)]
struct InvalidCharacter {
    field: Field,
    found: Character,
    /// Unknown when the field has the wrong length.
    cell: Option<Cell>,
    more: usize,
}

fn check(line: &Subject) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (field, span) in line.record.damaged_fields().into_iter().flatten() {
        if line.record.damaged[span.clone()].iter().all(|&byte| field.allows(byte.into())) {
            continue;
        }
        let characters = line.record.characters(&span);
        let invalid: Vec<usize> =
            (0..characters.len()).filter(|&index| !field.allows(characters[index].1)).collect();
        let group_size = if invalid.len() > SEPARATE_CHARACTERS { invalid.len() } else { 1 };
        for group in invalid.chunks(group_size) {
            let (first, last) = (&characters[group[0]], &characters[group[group.len() - 1]]);
            let cell =
                if characters.len() == 81 { Some(Offset::new(group[0]).cell()) } else { None };
            let facts = InvalidCharacter {
                field,
                found: chars::name(first.1),
                cell,
                more: group.len() - 1,
            };
            findings.push(RULE.at(line.index, first.0.start..last.0.end, facts));
        }
    }
    findings
}
