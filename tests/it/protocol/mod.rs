//! The real binary, spoken to as real editors speak.

mod background;
mod board_view;
mod clients;
mod code_actions;
mod history;
mod hover;
mod in_the_text;
mod large_files;
mod limits;
mod log;
mod mend;
mod saved_file;
mod settings;
mod steps;
mod sync;
mod transport;
mod typing;
mod typos;
mod uris;
