//! Reading the values of flags. A refusal is a sentence that says what to write instead.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::ide::collection::names::{self, Term};
use crate::messages::{say, speaking};
use crate::record::IdList;

const LISTS: [&str; 4] = ["--id", "--status", "--difficulty", "--technique"];

/// A list of names of one kind, in any language.
#[derive(Clone)]
pub struct Names<T>(pub fn(Term) -> Option<T>);

impl<T> Names<T> {
    fn all(&self) -> Vec<String> {
        let names = names::names().into_iter().filter(|(term, _)| self.0(*term).is_some());
        let mut names = Vec::from_iter(names.map(|(_, name)| name));
        names.dedup();
        names
    }
}

impl<T: Clone + PartialEq + Send + Sync + 'static> TypedValueParser for Names<T> {
    type Value = Vec<T>;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<Vec<T>, clap::Error> {
        let names = self.clone();
        let parse = move |text: &str| {
            names::list_of(text, names.0).ok_or_else(|| say!("choose-from", names = names.all()))
        };
        parse.parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        let names = speaking("en", || self.all()).into_iter();
        Some(Box::new(names.map(|name| PossibleValue::new(name.replace(' ', "-")))))
    }
}

pub fn id_list(text: &str) -> Result<IdList, String> {
    IdList::parse(text).ok_or_else(|| say!("bad-id-list"))
}

pub fn number_up_to(most: u64) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        let number = text.parse().ok().filter(|&number: &u64| number <= most);
        // As text, since Fluent's numbers would round the largest.
        number.ok_or_else(|| say!("bad-number", most = most.to_string()))
    }
}

/// Makes one value of a list that was typed with spaces and no quotes. A file's name ends the list.
pub fn with_lists_joined(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut joined: Vec<OsString> = Vec::new();
    for word in words {
        let is_item =
            word.to_str().is_some_and(|it| !it.starts_with('-') && !it.contains(['.', '/', '\\']));
        match &mut joined[..] {
            [.., flag, list]
                if is_item && LISTS.iter().any(|it| flag == it) && !Path::new(&word).exists() =>
            {
                list.extend([OsStr::new(" "), &word])
            }
            _ => joined.push(word),
        }
    }
    joined
}
