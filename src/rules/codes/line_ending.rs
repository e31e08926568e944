//! The first line that does not end in CRLF.

use valuable::Valuable;

use crate::document::container::Container;
use crate::rules::rule::{Check, Finding, Rule, Severity};

pub static RULE: Rule =
    Rule { code: "line-ending", severity: Severity::Error, check: Check::Bytes(check), fixes: &[] };

#[derive(Debug, Valuable)]
struct LineEnding {
    found: Option<&'static str>,
}

fn check(file: &Container) -> Option<Finding> {
    let mut lines = file.split().enumerate();
    let (index, (line, len)) = lines.find(|(_, (line, len))| &line[*len..] != b"\r\n")?;
    let found = match &line[len..] {
        b"\n" => Some("LF"),
        b"\r" => Some("CR"),
        _ => None,
    };
    Some(RULE.at(index, len..len, LineEnding { found }))
}
