//! Editor features, as plain data.

pub mod actions;
pub mod anchor;
pub mod navigation;
pub mod typing;
pub mod view;
