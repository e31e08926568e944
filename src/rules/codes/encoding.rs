//! A file saved as UTF-16.

use valuable::Valuable;

use crate::document::container::Container;
use crate::record::text::Encoding;
use crate::rules::rule::{Check, Finding, Rule, Severity};

pub static RULE: Rule =
    Rule { code: "encoding", severity: Severity::Error, check: Check::Bytes(check), fixes: &[] };

#[derive(Debug, Valuable)]
struct Utf16;

fn check(file: &Container) -> Option<Finding> {
    match file.encoding() {
        Encoding::Utf16Le | Encoding::Utf16Be => Some(RULE.at(0, 0..0, Utf16)),
        _ => None,
    }
}
