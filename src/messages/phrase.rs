//! Any of the core's data as a Fluent value. A nested value is put into words only where a message
//! shows it, so that the message can ask for a grammatical case first.

use std::borrow::Cow;

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentType;
use intl_memoizer::{IntlLangMemoizer, concurrent};
use valuable::{NamedValues, Value, Visit};

use super::catalogue;

/// A struct, a variant of an enum, or a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    /// The message; empty for a list.
    pub id: String,
    pub parts: Vec<(Cow<'static, str>, FluentValue<'static>)>,
}

pub fn convert(value: Value) -> FluentValue<'static> {
    let id = match value {
        Value::Structable(facts) => facts.definition().name().to_owned(),
        Value::Enumerable(facts) => [facts.definition().name(), facts.variant().name()].join("-"),
        Value::Listable(_) | Value::Tuplable(_) => String::new(),
        Value::Unit => return "none".into(),
        Value::Bool(is_true) => return if is_true { "true" } else { "false" }.into(),
        Value::Char(character) => return character.to_string().into(),
        Value::String(text) => return text.to_owned().into(),
        Value::Path(path) => return path.display().to_string().into(),
        number => return number.as_usize().map_or(FluentValue::Error, FluentValue::from),
    };
    let mut phrase = Phrase { id, parts: Vec::new() };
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
    FluentValue::Custom(Box::new(phrase))
}

pub fn text(value: &FluentValue) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => number.as_string().into_owned(),
        other => Phrase::of(other).map(Phrase::text).unwrap_or_default(),
    }
}

impl Phrase {
    pub fn of<'a>(value: &'a FluentValue) -> Option<&'a Phrase> {
        let FluentValue::Custom(custom) = value else { return None };
        custom.as_ref().as_any().downcast_ref()
    }

    fn text(&self) -> String {
        if self.id.is_empty() {
            return self.parts.iter().map(|(_, item)| text(item)).collect();
        }
        let variables = self.parts.iter().cloned().collect();
        catalogue::format(&self.id, &variables).unwrap_or_else(|| self.id.clone())
    }
}

impl Visit for Phrase {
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
