//! `show`: boards, drawn.

use std::io::Write;

use anstyle::AnsiColor;

use crate::cli::boards::{Arguments, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::cli::terminal::Out;
use crate::document::Rated;
use crate::ide::view::View;
use crate::messages::{say, words};
use crate::render::{Picture, Style, text};

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::boards(&arguments.file)?;
    let container = input.open()?;
    let boards = Boards::to_read(&input, &container, &arguments.flags)?;
    let (mut out, colour) = (Out::new(), Out::has_colour());
    let mut separator = "";
    for &index in &boards.chosen {
        let view = View::of(&boards.lines[index], None, Rated::quickly);
        let Some(picture) = &view.picture else { continue };
        let heading = say!("heading", name = view.name, facts = view.facts);
        writeln!(out, "{}{heading}", std::mem::replace(&mut separator, "\n"))?;
        if let Some(salvage) = view.salvage {
            writeln!(out, "{}", words(&salvage))?;
        }
        out.write_all(drawn(picture, colour).as_bytes())?;
        if out.is_closed() {
            break;
        }
    }
    out.flush()?;
    Ok(boards.report_errors())
}

fn drawn(picture: &Picture, colour: bool) -> String {
    let mut all = String::with_capacity(512);
    text::write(picture, words, |text, style| match style.filter(|_| colour).map(ansi) {
        Some(style) => all += &format!("{style}{text}{style:#}"),
        None => all += text,
    });
    all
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
