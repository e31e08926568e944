//! The techniques that follow an assumption from link to link.

pub mod alternating;
pub mod consequences;
pub mod forcing;
mod hops;
pub mod inference;
mod prospects;
pub mod rivals;
