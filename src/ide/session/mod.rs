//! Playing a board, for every door: from the document, the state and a move, to the new state, the edits
//! and the view.
//!
//! The state has two parts. A `Session` belongs to a view: its mode, its selection and the help in progress.
//! A `Notebook` belongs to a board, and is stored: its marks and its undo steps.

mod aids;
mod help;
mod intent;
mod marks;
mod notebook;
mod offer;
mod playing;
mod practice;
mod scene;
mod shelf;
mod state;
mod table;
mod typing;
mod view;

pub use intent::{Direction, Mode, Move};
pub use marks::{Mark, Marks, Pencil};
pub use notebook::{Entry, Notebook};
pub use playing::{add, look, play};
pub use scene::{Place, Scene};
pub use shelf::{Filed, copies_of, own_notebook};
pub use state::Session;
pub use table::{Made, Played};
pub use view::BoardView;
