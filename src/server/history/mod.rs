//! Keeping an editor's text, its file and the file's history in step.

mod changes;
mod follower;
mod notice;
mod questions;
mod threads;

pub use notice::{Change, Event, Message, Synced};
pub use questions::SAVE_FOR_GAME;
pub use threads::{Followers, News};
