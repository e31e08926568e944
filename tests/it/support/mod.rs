pub mod boards;
pub mod command;
pub mod conformance;
pub mod editor;
pub mod english;
pub mod game;
pub mod syncing;
pub mod view;
