//! The functions that a message may call. The top of `en.ftl` describes each.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{self, Function};
use super::phrase::{Datum, Phrase, text};

pub const ALL: &[(&str, Function)] = &[
    ("AND", |values, _| join(&values[0], ", ", &word("list-and"))),
    ("OR", |values, _| join(&values[0], ", ", &word("list-or"))),
    ("JOIN", |values, _| join(&values[0], &text(&values[1]), &text(&values[values.len() - 1]))),
    ("COUNT", |values, _| Phrase::of(&values[0]).map_or(0, |list| list.0.parts.len()).into()),
    ("PLUS1", |values, _| (text(&values[0]).parse().unwrap_or(0) + 1).into()),
    ("CAPITAL", |values, _| capitalised(&text(&values[0])).into()),
    ("SENTENCE", |values, _| sentence(&text(&values[0])).into()),
    ("LOWER", |values, _| text(&values[0]).to_lowercase().into()),
    ("VARIANT", |values, _| variant(&values[0]).unwrap_or("none").to_owned().into()),
    ("WITH", with),
];

fn word(id: &str) -> String {
    catalogue::format(id, &FluentArgs::new()).unwrap_or_default()
}

fn join<'a>(list: &FluentValue, separator: &str, last_separator: &str) -> FluentValue<'a> {
    let items = Phrase::of(list).into_iter().flat_map(|list| &list.0.parts);
    let mut items: Vec<String> = items.map(|(_, item)| item.text()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { items.join(separator) + last_separator + &last }.into()
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

fn sentence(text: &str) -> String {
    capitalised(text) + if text.ends_with(['.', '?', '!']) { "" } else { "." }
}

fn variant<'a>(value: &'a FluentValue) -> Option<&'a str> {
    Phrase::of(value)?.0.id.rsplit('-').next()
}

fn with<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(mut phrase) = Phrase::of(&values[0]).cloned() else { return values[0].clone() };
    Arc::make_mut(&mut phrase.0).parts.push((text(&values[1]).into(), Datum::of(&values[2])));
    FluentValue::Custom(Box::new(phrase))
}
