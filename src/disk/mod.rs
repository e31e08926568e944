//! Reading and replacing files, for the server and the command line alike.

mod read;
mod replace;

pub use read::{read_file, read_limited};
pub use replace::replace;
