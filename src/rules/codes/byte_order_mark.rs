//! A file that starts with the UTF-8 byte order mark.

use valuable::Valuable;

use crate::document::container::Container;
use crate::record::text::Encoding;
use crate::rules::rule::{Check, Finding, Rule, Severity};

pub static RULE: Rule = Rule {
    code: "byte-order-mark",
    severity: Severity::Error,
    check: Check::Bytes(check),
    fixes: &[],
};

#[derive(Debug, Valuable)]
struct ByteOrderMark;

fn check(file: &Container) -> Option<Finding> {
    match file.encoding() {
        Encoding::Utf8WithMark => Some(RULE.at(0, 0..0, ByteOrderMark)),
        _ => None,
    }
}
