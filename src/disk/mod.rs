//! Reading and replacing files, for the server and the command line alike.

mod cause;
mod held;
mod read;
mod replace;
mod turn;

pub use cause::cause;
pub use read::{read_file, read_limited};
pub use replace::{back_up, replace};
pub use turn::{Turn, wait_for_turn};
