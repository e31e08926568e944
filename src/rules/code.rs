//! The diagnostic codes and their severities.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Information,
    Hint,
}

impl Severity {
    pub const ALL: [Severity; 4] =
        [Severity::Error, Severity::Warning, Severity::Information, Severity::Hint];

    pub fn name(self) -> &'static str {
        ["error", "warning", "information", "hint"][self as usize]
    }
}

macro_rules! codes {
    ($($Variant:ident $name:literal $Severity:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $($Variant,)*
        }

        impl Code {
            pub const ALL: [Code; [$($name),*].len()] = [$(Code::$Variant),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub fn severity(self) -> Severity {
                [$(Severity::$Severity),*][self as usize]
            }
        }
    };
}

codes! {
    BlankLine "blank-line" Error,
    NotABoard "not-a-board" Error,
    FieldCount "field-count" Error,
    FieldLength "field-length" Error,
    InvalidCharacter "invalid-character" Error,
    TypeMismatch "type-mismatch" Error,
    InvalidId "invalid-id" Error,
    DuplicateId "duplicate-id" Error,
    Encoding "encoding" Error,
    ByteOrderMark "byte-order-mark" Error,
    LineEnding "line-ending" Error,
    TooLarge "too-large" Error,
    TooManyProblems "too-many-problems" Information,
    Undecided "undecided" Information,
    RowOrder "row-order" Warning,
    GivenConflict "given-conflict" Warning,
    NoSolution "no-solution" Warning,
    MultipleSolutions "multiple-solutions" Warning,
    EntryConflict "entry-conflict" Warning,
    WrongEntry "wrong-entry" Information,
    DuplicatePuzzle "duplicate-puzzle" Information,
}

impl Code {
    /// The faults within one line, which a repair may mend.
    pub const DAMAGE: [Code; 7] = [
        Code::BlankLine,
        Code::NotABoard,
        Code::FieldCount,
        Code::FieldLength,
        Code::InvalidCharacter,
        Code::TypeMismatch,
        Code::InvalidId,
    ];

    pub fn from_name(name: &str) -> Option<Code> {
        Code::ALL.into_iter().find(|code| code.name() == name)
    }
}

/// The severity of each code after the user's settings; `None` is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Severities([Option<Severity>; Code::ALL.len()]);

impl Default for Severities {
    fn default() -> Severities {
        Severities(Code::ALL.map(|code| Some(code.severity())))
    }
}

impl Severities {
    pub fn of(&self, code: Code) -> Option<Severity> {
        self.0[code as usize]
    }

    pub fn set(&mut self, code: &str, level: &str) -> Result<(), String> {
        let code =
            Code::from_name(code).ok_or_else(|| format!("{code:?} is not a diagnostic code"))?;
        let severity = Severity::ALL.into_iter().find(|severity| severity.name() == level);
        if severity.is_none() && level != "off" {
            return Err(format!("{level:?} is not error, warning, information, hint or off"));
        }
        if code.severity() == Severity::Error && severity != Some(Severity::Error) {
            return Err(format!("{} breaks the game, so it stays an error", code.name()));
        }
        self.0[code as usize] = severity;
        Ok(())
    }
}
