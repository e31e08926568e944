//! Data into words. `en.ftl` says how messages are named, and which functions they may call.

mod catalogue;
mod functions;
mod phrase;

use valuable::Valuable;

pub use catalogue::{language, languages, speak};

pub fn words(facts: &(impl Valuable + ?Sized)) -> String {
    catalogue::load(functions::ALL);
    phrase::text(&phrase::convert(facts.as_value()))
}

/// `None` if there is no such message.
pub fn message(id: &str, variables: &[(&str, &dyn Valuable)]) -> Option<String> {
    catalogue::load(functions::ALL);
    let variables =
        variables.iter().map(|&(name, value)| (name, phrase::convert(value.as_value())));
    catalogue::format(id, &variables.collect())
}

/// What a diagnostic's code means and what to do, as plain text that is also Markdown.
pub fn explanation(code: &str) -> Option<String> {
    let [meaning, remedy] = ["means", "remedy"].map(|part| message(&format!("{part}-{code}"), &[]));
    Some(format!("# {code}\n\n{}\n\n{}\n", meaning?, remedy?))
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
