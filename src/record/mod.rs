//! One line of the file: how it is laid out, read, written and repaired.

mod board;
pub mod chars;
mod fields;
mod id;
mod id_list;
mod kind;
mod layout;
mod parse;
pub mod repair;
mod square;
pub mod text;

pub use board::{Board, Kind, PackedBoard};
pub use fields::{cell_spans, field_spans, place_at};
pub use id::Id;
pub use id_list::IdList;
pub use kind::{LineKind, Marker, Shape, bare_puzzle, is_piece_of_board};
pub use layout::{Field, ID_START, MAX_LINE_BYTES, Offset, Span};
pub use parse::Record;
pub use square::{Mismatch, Square, Symbol};
