//! Why something cannot be done.

use crate::record::Id;
use crate::sudoku::Cell;
use crate::sudoku::logic::Technique;

#[derive(Clone, Debug, PartialEq, Eq, valuable::Valuable)]
pub enum Refusal {
    // The puzzle
    RowOrder,
    GivenConflict,
    NoSolution,
    Undecided,
    Solved,
    NothingForced,
    NoSingles,
    SinglesAfterMistake,
    GivensFromMistake,
    NoEntries,
    Given,
    NotUnique,
    AllGiven,
    // A move on the board
    NoHints,
    NothingWrong,
    NothingToUndo,
    NothingToRedo,
    UndoesGivens,
    CellIsFilled,
    RuledOut(u8),
    AllCellsTyped,
    NotAPuzzle { cells: usize },
    FirstBoard,
    LastBoard,
    NoOtherUnsolved,
    // Practice
    NoSuchTechnique(String),
    NoPosition(Technique),
    NotInPractice,
    PracticeRestarted,
    StruckEarlier,
    WrongAnswer { cell: Cell, digit: u8, is_strike: bool },
    DoesNotFollow(Technique),

    // The line
    NoBoard,
    Damaged,
    DamagedInView,
    Sound,
    Hopeless,
    NoPuzzle,
    FixDoesNotApply,
    Gone,
    GivensChanged,
    // Its id
    NoId,
    InvalidId,
    SharedId,
    NotANumber,
    IdTaken { id: Id, line: Option<usize>, free: Id },
    // The file
    NothingToRepair,
    NotOurs,
    NoSafeRepair,
    TooManyBytes,
    TooManyLines,
    Binary,
    ReadOnly,
}
