//! A board's number.

use std::fmt;

use crate::facts::shown_as;

/// A decimal number of any length, compared by value: `007` is `7`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(Value);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Value {
    Short(u64),
    /// The length comes first, so that the derived order is the numeric one.
    Long(Box<(usize, String)>),
}

/// Any number of this many digits fits a `u64`.
const SHORT_DIGITS: usize = 19;

impl Id {
    pub const FIRST: Id = Id(Value::Short(1));

    pub fn parse(text: &[u8]) -> Option<Id> {
        if text.is_empty() || !text.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let digits = &text[text.iter().take_while(|&&byte| byte == b'0').count()..];
        Some(Id(if digits.len() <= SHORT_DIGITS {
            Value::Short(digits.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0')))
        } else {
            Value::Long(Box::new((digits.len(), String::from_utf8_lossy(digits).into_owned())))
        }))
    }

    pub fn next(&self) -> Id {
        let mut digits = format!("0{self}").into_bytes();
        for digit in digits.iter_mut().rev() {
            *digit = if *digit == b'9' { b'0' } else { *digit + 1 };
            if *digit != b'0' {
                break;
            }
        }
        Id::parse(&digits).expect("a carry leaves only digits")
    }

    /// This id, and each one after it.
    pub fn onward(&self) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(self.clone()), |id| Some(id.next()))
    }

    /// Short enough for a title or a message.
    pub fn brief(&self) -> String {
        let text = self.to_string();
        if text.len() <= 40 {
            text
        } else {
            format!("{}…{}", &text[..12], &text[text.len() - 12..])
        }
    }
}

shown_as!(Id, Id::brief);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Value::Short(value) => value.fmt(f),
            Value::Long(long) => f.pad(&long.1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(text: &str) -> Id {
        Id::parse(text.as_bytes()).unwrap()
    }

    #[test]
    fn compares_by_value_at_any_length() {
        assert_eq!(id("007"), id("7"));
        assert_eq!(id(&format!("{:040}", 7)), id("7"));
        assert!(id("9") < id("10"));
        assert!(id(&"9".repeat(19)) < id(&"1".repeat(20)));
        assert!(id(&"9".repeat(25)) < id(&"1".repeat(26)));
    }

    #[test]
    fn counts_on_past_a_machine_word() {
        assert_eq!(id("0").next(), id("1"));
        assert_eq!(id("199").next(), id("200"));
        assert_eq!(id(&"9".repeat(19)).next().to_string(), format!("1{}", "0".repeat(19)));
    }
}
