//! The list of rules, in the order of `docs/diagnostics.md`.

pub mod blank_line;
pub mod byte_order_mark;
pub mod duplicate_id;
pub mod duplicate_puzzle;
pub mod encoding;
pub mod entry_conflict;
pub mod field_count;
pub mod field_length;
pub mod given_conflict;
pub mod invalid_character;
pub mod invalid_id;
pub mod line_ending;
pub mod merge_conflict;
pub mod multiple_solutions;
pub mod no_solution;
pub mod not_a_board;
pub mod row_order;
pub mod too_large;
pub mod too_many_problems;
pub mod type_mismatch;
pub mod undecided;
pub mod wrong_entry;

use super::Rule;

pub static RULES: &[&Rule] = &[
    &blank_line::RULE,
    &not_a_board::RULE,
    &merge_conflict::RULE,
    &field_count::RULE,
    &field_length::RULE,
    &invalid_character::RULE,
    &type_mismatch::RULE,
    &invalid_id::RULE,
    &duplicate_id::RULE,
    &encoding::RULE,
    &byte_order_mark::RULE,
    &line_ending::RULE,
    &too_large::RULE,
    &too_many_problems::RULE,
    &undecided::RULE,
    &row_order::RULE,
    &given_conflict::RULE,
    &no_solution::RULE,
    &multiple_solutions::RULE,
    &entry_conflict::RULE,
    &wrong_entry::RULE,
    &duplicate_puzzle::RULE,
];
