//! `remove`, `reset` and `sort`.

use crate::cli::boards::Boards;
use crate::cli::changing::Arguments;
use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome};
use crate::cli::terminal;
use crate::document::container::game_bytes;
use crate::ide::collection::Order;
use crate::ide::collection::arrange::{Arranged, Arrangement};
use crate::messages::say;

#[derive(clap::Args)]
pub struct Reset {
    #[arg(long)]
    hints: bool,
    #[command(flatten)]
    shared: Arguments,
}

#[derive(clap::Args)]
pub struct Sort {
    #[arg(long, value_enum, value_name = "SORT", ignore_case = true)]
    by: Order,
    #[command(flatten)]
    shared: Arguments,
}

pub fn remove(arguments: &Arguments) -> Outcome {
    run(Arrangement::Remove, arguments)
}

pub fn reset(Reset { hints, shared }: &Reset) -> Outcome {
    run(if *hints { Arrangement::ClearHints } else { Arrangement::Reset }, shared)
}

pub fn sort(Sort { by, shared }: &Sort) -> Outcome {
    run(Arrangement::Sort { by: *by }, shared)
}

fn run(change: Arrangement, arguments: &Arguments) -> Outcome {
    let Arguments { boards, write, output } = arguments;
    if let Some(objection) = change.objection(&boards.flags.selection()) {
        return Err(Failure::could_not_run(format!("{objection} {}", say!("selection-flags"))));
    }
    let input = Input::boards_for(&boards.file, write.then_some(change.command()))?;
    let container = input.open()?;
    let boards = Boards::to_change(&input, &container, &boards.flags, *write)?;
    let Arranged { lines, changed, summary } =
        boards.study(|study| change.apply(study, &boards.lines, &boards.chosen));
    let status =
        boards.report_errors_except(if change == Arrangement::Remove { &changed } else { &[] });
    arguments.put(change.command(), &input, &game_bytes(&lines))?;
    if changed.is_empty() {
        terminal::note(&summary);
    } else if !write && output.path().is_none() && input.path.is_some() {
        terminal::note(&say!("not-written"));
    }
    Ok(status)
}
