//! Reading the values of flags. A refusal is a sentence that says what to write instead.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::messages::say;
use crate::record::IdList;
use crate::sudoku::Difficulty;

pub fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    let named =
        |name: String| Difficulty::ALL.into_iter().find(|band| band.id() == name).ok_or(name);
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::id)).try_map(named)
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
