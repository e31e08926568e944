//! Editor features, as plain data.

pub mod actions;
pub mod anchor;
pub mod collection;
pub mod keys;
pub mod navigation;
pub mod view;
