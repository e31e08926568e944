//! Any bytes as another program's file.

#![no_main]

#[path = "../../it/properties/import_invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(bytes));
