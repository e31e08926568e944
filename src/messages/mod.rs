//! Data into words. `en.ftl` says how messages are named, and which functions they may call.

mod catalogue;
mod functions;
mod phrase;

use valuable::Valuable;

pub use catalogue::{language, languages, speak, speaking, words_of};

pub fn words(facts: &(impl Valuable + ?Sized)) -> String {
    catalogue::load(functions::ALL);
    phrase::convert(facts.as_value()).text()
}

/// `None` if there is no such message.
pub fn message(id: &str, variables: &[(&str, &dyn Valuable)]) -> Option<String> {
    catalogue::load(functions::ALL);
    let data: Vec<_> =
        variables.iter().map(|it| (it.0, phrase::convert(it.1.as_value()))).collect();
    catalogue::format(id, &data.iter().map(|(name, datum)| (*name, datum.value())).collect())
}

/// A message of the server or the command line: `say!("added", file, count = boards.len())`.
macro_rules! say {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::message($id, &[$((stringify!($name), say!(@value $name $($value)?))),*])
            .unwrap_or_else(|| $id.into())
    };
}

pub(crate) use say;
