//! The real binary, spoken to as real editors speak.

mod aids;
mod background;
mod board_view;
mod clients;
mod code_actions;
mod givens;
mod history;
mod hover;
mod in_the_text;
mod large_files;
mod limits;
mod list;
mod log;
mod marks;
mod mend;
mod practice;
mod saved_file;
mod settings;
mod steps;
mod sync;
mod transport;
mod typing;
mod typos;
mod uris;
