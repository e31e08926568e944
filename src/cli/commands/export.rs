//! `export`: boards as puzzles for other programs, or as a page to print.

use clap::builder::PossibleValuesParser;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::cli::terminal;
use crate::exchange::write;
use crate::ide::collection::print::{self, Layout};
use crate::messages::say;
use crate::render::page::PerSheet;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,
    #[arg(long)]
    state: bool,
    #[arg(long)]
    solutions: bool,
    #[arg(long, value_name = "COUNT", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]))]
    per_sheet: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Line,
    Sdk,
    Opensudoku,
    Html,
    Data,
}

pub fn run(arguments: &Arguments) -> Outcome {
    if (arguments.solutions || arguments.per_sheet.is_some()) && arguments.format != Format::Html {
        return Err(Failure::could_not_run(say!("solutions-need-html")));
    }
    let input = Input::boards(&arguments.boards.file)?;
    arguments.output.spare(&[&input])?;
    let container = input.open()?;
    let boards = Boards::to_read(&input, &container, &arguments.boards.flags)?;
    let sound = boards.sound().into_iter().map(|(line, board)| (board, &*boards.lines[line]));
    let (output, mut status) = (&arguments.output, Status::Clean);
    let written = |format: write::Format| format.write(sound, arguments.state);
    match arguments.format {
        Format::Line => output.put(&[&input], &written(write::Format::Line))?,
        Format::Sdk => output.put(&[&input], &written(write::Format::Sdk))?,
        Format::Opensudoku => output.put(&[&input], &written(write::Format::Opensudoku))?,
        Format::Data => output.put_boards("export", &[&input], &written(write::Format::Data))?,
        Format::Html => {
            let per_sheet = arguments
                .per_sheet
                .as_ref()
                .and_then(|it| PerSheet::try_from(it.parse::<usize>().ok()?).ok());
            let layout = Layout {
                per_sheet: per_sheet.unwrap_or_default(),
                solutions: arguments.solutions,
                state: arguments.state,
            };
            let page =
                boards.study(|study| print::page(study, &boards.lines, &boards.chosen, layout));
            for flawed in page.printed.iter().filter(|it| it.solution.is_none()) {
                input.note(
                    flawed.line,
                    &say!("printed-flawed", id = flawed.id, verdict = flawed.caption),
                );
                status = Status::problems_if(arguments.solutions);
            }
            output.put(&[&input], page.html.as_bytes())?
        }
    }
    if let Some(file) = output.path().filter(|_| arguments.format != Format::Data) {
        terminal::note(&say!("exported", file, boards = boards.sound().len()));
    }
    Ok(boards.report_errors().max(status))
}
