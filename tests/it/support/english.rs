//! The library's words, whatever the system's language.

use sudoku_lsp::messages;
use valuable::Valuable;

pub fn words(facts: &(impl Valuable + ?Sized)) -> String {
    messages::speak(Some("en"));
    messages::words(facts)
}
