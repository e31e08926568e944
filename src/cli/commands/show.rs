//! `show`: boards, drawn.

use std::io::{self, Write};

use anstyle::AnsiColor;

use crate::cli::Outcome;
use crate::cli::boards::{Arguments, Boards};
use crate::cli::input::Input;
use crate::cli::terminal::Out;
use crate::document::Grades;
use crate::ide::view::View;
use crate::render::{Picture, Style, text};

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::read(&arguments.file)?;
    let container = input.open()?;
    let boards = Boards::choose(&input, &container, arguments.id.as_ref())?;
    let (mut out, colour) = (Out::new(), Out::has_colour());
    let (mut separator, grades) = ("", Grades::default());
    for &index in &boards.chosen {
        let view = View::of(boards.lines[index], None, |givens| grades.get(givens));
        let Some(picture) = &view.picture else { continue };
        writeln!(out, "{}{}", std::mem::replace(&mut separator, "\n"), view.heading())?;
        view.damage.map_or(Ok(()), |damage| writeln!(out, "{damage}"))?;
        draw(&mut out, picture, colour)?;
        if out.is_closed() {
            break;
        }
    }
    out.flush()?;
    Ok(boards.report_errors())
}

fn draw(out: &mut Out, picture: &Picture, colour: bool) -> io::Result<()> {
    for line in text::draw(picture) {
        for piece in line {
            let style = piece.style.filter(|_| colour).map(ansi).unwrap_or_default();
            write!(out, "{style}{}{style:#}", piece.text)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn ansi(style: Style) -> anstyle::Style {
    match style {
        Style::Frame | Style::Empty => anstyle::Style::new().dimmed(),
        Style::Given | Style::Cursor => anstyle::Style::new().bold(),
        Style::Entry => AnsiColor::Cyan.on_default(),
        Style::Hint => AnsiColor::Green.on_default(),
        Style::Conflict => AnsiColor::Red.on_default().bold(),
    }
}
