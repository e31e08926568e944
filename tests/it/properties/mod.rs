//! Properties over generated boards, damage and edits.
//!
//! The seed is fixed. `PROPERTY_SEED` sets another, and `PROPERTY_SCALE` multiplies the cases.

mod damage;
mod dress;
mod edits;
mod history;
mod import;
mod import_invariants;
pub mod invariants;
mod keys;
mod laws;
mod lines;
mod merge;
mod mishaps;
mod recovery;
mod session;
mod steps;

use proptest::test_runner::{Config, RngSeed};

fn scale() -> u32 {
    std::env::var("PROPERTY_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

fn seed() -> u64 {
    std::env::var("PROPERTY_SEED").map_or(81, |seed| seed.parse().unwrap())
}

fn config(cases: u32) -> Config {
    Config {
        cases: cases * scale(),
        rng_seed: RngSeed::Fixed(seed()),
        failure_persistence: None,
        ..Config::default()
    }
}
