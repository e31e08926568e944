//! The one face of the core: every feature that a door offers, from plain data to plain data.

pub mod actions;
pub mod anchor;
pub mod annotations;
pub mod candidate;
pub mod collection;
pub mod comparison;
pub mod guide;
pub mod hover;
pub mod keys;
pub mod navigation;
pub mod session;
pub mod step;
pub mod thumbnail;
pub mod typos;
pub mod version_page;
pub mod view;
