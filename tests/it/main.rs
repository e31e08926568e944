//! One test binary, so that there is only one to link.

mod actions;
mod cases;
mod cli;
mod collection;
mod diagnostics;
mod docs;
mod exchange;
mod exchange_cli;
mod files;
mod game;
mod history;
mod joining;
mod language;
mod layers;
mod manual;
mod merging;
mod messages;
mod page;
mod pasting;
mod properties;
mod protocol;
mod repair_cli;
mod repairs;
mod store;
mod support;
mod teaching;
#[cfg(windows)]
mod windows;
