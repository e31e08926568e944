//! How a command ends.

use std::io;

use super::terminal;
use crate::messages::say;

/// The graver of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean,
    Problems,
    CouldNotRun,
}

impl Status {
    pub fn problems_if(found: bool) -> Status {
        if found { Status::Problems } else { Status::Clean }
    }
}

/// Why a command, or its work on one file, stopped.
#[derive(Debug)]
pub struct Failure {
    status: Status,
    message: String,
}

impl Failure {
    pub fn problem(message: String) -> Failure {
        Failure { status: Status::Problems, message }
    }

    pub fn could_not_run(message: String) -> Failure {
        Failure { status: Status::CouldNotRun, message }
    }

    pub fn report(self) -> Status {
        terminal::error(&self.message);
        self.status
    }
}

/// Files name themselves in their errors, so a bare one comes from the output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::could_not_run(say!("cannot-print", cause = error.to_string()))
    }
}

pub type Outcome = Result<Status, Failure>;
