//! The techniques that look for a fixed shape, a family to a file.

pub mod aligned;
mod combinations;
mod escape;
pub mod fish;
pub mod grave;
pub mod locked;
pub mod singles;
pub mod strong_links;
pub mod subsets;
pub mod unique_loops;
mod wing_parts;
pub mod wings;
