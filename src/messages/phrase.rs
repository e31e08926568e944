//! Any of the core's data as a Fluent value. A nested value is put into words only where a message
//! shows it, so that the message can ask for a grammatical case first.

use std::borrow::Cow;
use std::sync::Arc;

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentType;
use intl_memoizer::{IntlLangMemoizer, concurrent};
use valuable::{NamedValues, Value, Visit};

use super::catalogue;

/// As a Fluent value, but cheap to copy, which Fluent does each time that one is used.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Text(Cow<'static, str>),
    Number(usize),
    Phrase(Phrase),
}

/// A struct, a variant of an enum, or a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(pub Arc<Parts>);

#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    /// The message; empty for a list.
    pub id: String,
    pub parts: Vec<(Cow<'static, str>, Datum)>,
}

pub fn convert(value: Value) -> Datum {
    let id = match value {
        Value::Structable(facts) => facts.definition().name().to_owned(),
        Value::Enumerable(facts) => [facts.definition().name(), facts.variant().name()].join("-"),
        Value::Listable(_) | Value::Tuplable(_) => String::new(),
        Value::Unit => return Datum::Text("none".into()),
        Value::Bool(is_true) => return Datum::Text(if is_true { "true" } else { "false" }.into()),
        Value::Char(character) => return Datum::Text(character.to_string().into()),
        Value::String(text) => return Datum::Text(text.to_owned().into()),
        Value::Path(path) => return Datum::Text(path.display().to_string().into()),
        number => return number.as_usize().map_or(Datum::Text("".into()), Datum::Number),
    };
    let mut phrase = Parts { id, parts: Vec::new() };
    match value {
        Value::Structable(facts) => facts.visit(&mut phrase),
        Value::Enumerable(facts) => facts.visit(&mut phrase),
        Value::Listable(items) => items.visit(&mut phrase),
        Value::Tuplable(stand_in) => {
            stand_in.visit(&mut phrase);
            return phrase.parts.remove(0).1;
        }
        _ => {}
    }
    Datum::Phrase(Phrase(Arc::new(phrase)))
}

impl Datum {
    pub fn of(value: &FluentValue) -> Datum {
        match (value, Phrase::of(value)) {
            (FluentValue::Number(number), _) => Datum::Number(number.value as usize),
            (_, Some(phrase)) => Datum::Phrase(phrase.clone()),
            (FluentValue::String(text), _) => Datum::Text(text.to_string().into()),
            _ => Datum::Text("".into()),
        }
    }

    pub fn value(&self) -> FluentValue<'_> {
        match self {
            Datum::Text(text) => FluentValue::String(Cow::Borrowed(text)),
            Datum::Number(number) => number.into(),
            Datum::Phrase(phrase) => FluentValue::Custom(Box::new(phrase.clone())),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Datum::Text(text) => text.to_string(),
            Datum::Number(number) => number.to_string(),
            Datum::Phrase(phrase) => phrase.text(),
        }
    }
}

pub fn text(value: &FluentValue) -> String {
    Datum::of(value).text()
}

impl Phrase {
    pub fn of<'a>(value: &'a FluentValue) -> Option<&'a Phrase> {
        let FluentValue::Custom(custom) = value else { return None };
        custom.as_ref().as_any().downcast_ref()
    }

    fn text(&self) -> String {
        let Parts { id, parts } = &*self.0;
        if id.is_empty() {
            return parts.iter().map(|(_, item)| item.text()).collect();
        }
        let variables = parts.iter().map(|(name, datum)| (&**name, datum.value())).collect();
        catalogue::format(id, &variables).unwrap_or_else(|| id.clone())
    }
}

impl Visit for Parts {
    fn visit_value(&mut self, value: Value) {
        self.parts.push(("value".into(), convert(value)));
    }

    fn visit_unnamed_fields(&mut self, values: &[Value]) {
        values.iter().for_each(|&value| self.visit_value(value));
    }

    fn visit_named_fields(&mut self, fields: &NamedValues) {
        for (field, &value) in fields {
            self.parts.push((field.name().to_owned().into(), convert(value)));
        }
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text().into()
    }
}
