//! What the text around a grid says about it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Unknown,
    /// Named by its difficulty, so a puzzle even if another has some of its givens.
    Graded,
    Progress,
    Marks,
    Comment,
    /// Its format holds nothing but puzzles.
    Declared,
    GamesBoard,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// Shared by the grids of one line, of one JSON object, or under one title.
    pub record: usize,
    pub role: Role,
    /// The record is a line or an object, which describes one puzzle. A title may head many.
    pub is_field: bool,
}

const LONGEST_LABEL: usize = 60;

/// A label only helps to pair grids whose digits agree. It never hides one.
pub fn role(label: &str) -> Role {
    if label.len() > LONGEST_LABEL {
        return Role::Unknown;
    }
    let label = label.to_lowercase();
    let has = |stems: &[&str]| stems.iter().any(|stem| label.contains(stem));
    if has(&["init", "start", "orig", "given", "solution"]) {
        Role::Unknown
    } else if has(&["progress", "current", "state", "play", "user", "saved", "postęp", "stan gry"])
    {
        Role::Progress
    } else if has(&["easy", "medium", "hard", "expert", "łatw", "średn", "trudn"]) {
        Role::Graded
    } else {
        Role::Unknown
    }
}

/// Whether a JSON key names notes about a puzzle, which come in too many shapes to read.
pub fn names_notes(label: &str) -> bool {
    if label.len() > LONGEST_LABEL {
        return false;
    }
    let label = label.to_ascii_lowercase();
    ["candidates", "pencil", "marks", "notes", "history", "moves", "steps"]
        .iter()
        .any(|stem| label.contains(stem))
}
