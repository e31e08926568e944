//! What the commands that change the selected boards share.

use std::io::Write;

use super::boards;
use super::input::Input;
use super::outcome::Failure;
use super::output::Output;
use super::terminal::Out;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    pub boards: boards::Arguments,
    #[arg(long, conflicts_with = "output")]
    pub write: bool,
    #[command(flatten)]
    pub output: Output,
}

impl Arguments {
    /// Saves the changed file in its place, or else prints it.
    pub fn put(&self, command: &str, input: &Input, bytes: &[u8]) -> Result<(), Failure> {
        let mut out = Out::new();
        if self.write {
            input.save(bytes, &mut out)?;
        } else {
            self.output.put_boards(command, &[input], bytes)?;
        }
        Ok(out.flush()?)
    }
}
