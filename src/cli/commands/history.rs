//! `history`: the versions of the file.

use std::io::Write;
use std::path::PathBuf;

use crate::cli::boards::Flags;
use crate::cli::input::{default_file, note_twin};
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::reports::{JsonArray, ListFormat};
use crate::cli::table::{Align, Table};
use crate::cli::terminal::{self, Out};
use crate::cli::write;
use crate::disk::{Listed, StoreError, TrackedFile};
use crate::messages::say;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = default_file())]
    file: PathBuf,
    #[command(flatten)]
    flags: Flags,
    #[arg(long, value_enum, default_value = "text")]
    pub format: ListFormat,
    #[arg(long, conflicts_with_all = ["selection", "format"])]
    forget: bool,
}

pub fn run(Arguments { file: path, flags, format, forget }: &Arguments) -> Outcome {
    note_twin(path);
    let file = TrackedFile::at(path);
    let failure = |cause: StoreError| Failure::could_not_run(say!("cannot-read-history", cause));
    if *forget {
        let versions = file.forget().map_err(failure)?;
        terminal::note(&say!("forgotten", file = path, versions));
        return Ok(Status::Clean);
    }
    let now = path.is_file().then(|| write::read_if_there(path).ok()?).flatten();
    now.iter().for_each(|bytes| write::note_what_is_due(path, bytes));
    let id = flags.ids_in(|| now.unwrap_or_default());
    let (listed, mut out) = (file.list(id.as_ref()).map_err(failure)?, Out::new());
    if listed.is_empty() {
        terminal::note(&say!("no-history", file = path, is_of_boards = id.is_some()));
    }
    match format {
        ListFormat::Json => {
            let mut array = JsonArray::default();
            listed.iter().try_for_each(|version| array.push(&mut out, &version.row()))?;
            array.close(&mut out)?;
        }
        ListFormat::Text => {
            let cells = |it: &Listed| {
                [it.number.to_string(), it.local_time.clone(), it.author(), it.row().summary]
            };
            let rows = Vec::from_iter(listed.iter().map(cells));
            let mut table = Table::new([Align::Right, Align::Left, Align::Left, Align::Left]);
            rows.iter().for_each(|row| table.fit_row(row));
            rows.iter().try_for_each(|row| table.print(&mut out, row))?;
        }
    }
    out.flush()?;
    Ok(Status::Clean)
}
