//! Repair is decoding: finding the boards from which the likeliest slips lead to a damaged line.
//!
//! `safe` takes only what leaves no doubt, and needs no search. For the rest, `frames` lists the ways to cut
//! the line into fields, `search` reads each of them cell by cell at the costs in `slips`, and `readings`
//! asks the solver which of the boards make sense.

mod agreement;
mod frames;
mod lines;
mod readings;
mod recognise;
mod remains;
mod rounded;
mod safe;
mod search;
mod slips;
mod spelling;
mod square;

pub use lines::{join, split_boards};
pub use readings::{Assumed, Reading, likeliest, readings};
pub use recognise::{is_games_line, is_recognisable, likely_id};
pub use remains::MissingBoards;
pub use rounded::KEPT_DIGITS;
pub use safe::{Mended, safe};
pub use slips::{Guess, Slip};
