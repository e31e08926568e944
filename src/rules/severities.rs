//! The severity of each rule after the user's settings.

use std::collections::HashMap;

use valuable::Valuable;

use super::codes::RULES;
use super::rule::{Rule, Severity};

/// `None` is off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Severities(HashMap<&'static str, Option<Severity>>);

#[derive(Clone, Debug, PartialEq, Valuable)]
pub enum BadSeverity {
    UnknownCode(String),
    UnknownLevel(String),
    StaysAnError(&'static str),
}

impl Severities {
    pub fn of(&self, rule: &Rule) -> Option<Severity> {
        self.0.get(rule.code).copied().unwrap_or(Some(rule.severity))
    }

    pub fn set(&mut self, code: &str, level: &str) -> Result<(), BadSeverity> {
        let Some(rule) = RULES.iter().find(|rule| rule.code == code) else {
            return Err(BadSeverity::UnknownCode(format!("{code:?}")));
        };
        let severity = Severity::ALL.into_iter().find(|severity| severity.id() == level);
        if severity.is_none() && level != "off" {
            return Err(BadSeverity::UnknownLevel(format!("{level:?}")));
        }
        if rule.severity == Severity::Error && severity != Some(Severity::Error) {
            return Err(BadSeverity::StaysAnError(rule.code));
        }
        self.0.insert(rule.code, severity);
        Ok(())
    }
}
