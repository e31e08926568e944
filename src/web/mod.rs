//! The page's door: a small server for the user's own browser. `editors/page/` is the other half.

mod additions;
mod app;
mod collection;
mod health;
mod history;
mod http;
mod open_file;
mod playing;
mod requests;

pub use http::Page;
