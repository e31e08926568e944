//! Keeping an editor's text, its file and the file's history in step.

mod answers;
mod changes;
mod follower;
mod notice;
mod questions;
mod threads;

pub use follower::Client;
pub use notice::{Change, Event, Message, Synced};
pub use questions::SAVE_FOR_GAME;
pub use threads::{Followers, News};
