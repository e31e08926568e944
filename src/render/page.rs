//! Boards on one HTML page that needs no other file, laid out in sheets for printing.

use std::fmt::Write;

use quick_xml::escape::escape;
use valuable::Valuable;

use crate::facts::AnyFacts;
use crate::record::Board;
use crate::sudoku::{Cell, Grid};

pub const STYLE: &str = include_str!("page.css");
const SOLUTIONS_ON_SHEET: usize = 20;

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(try_from = "usize")]
pub struct PerSheet(usize);

impl Default for PerSheet {
    fn default() -> PerSheet {
        PerSheet(6)
    }
}

impl TryFrom<usize> for PerSheet {
    type Error = &'static str;

    fn try_from(boards: usize) -> Result<PerSheet, &'static str> {
        if [1, 2, 4, 6].contains(&boards) {
            Ok(PerSheet(boards))
        } else {
            Err("a sheet has 1, 2, 4 or 6 boards")
        }
    }
}

pub struct Printed {
    pub line: usize,
    pub id: String,
    pub caption: AnyFacts,
    /// Its entries are printed too, in italics.
    pub board: Board,
    pub solution: Option<Grid>,
}

#[derive(Valuable)]
pub enum PageText {
    Language,
    Title,
    Solutions,
    Board(String),
    Caption(AnyFacts),
    Sheet { number: usize, sheets: usize },
}

pub fn draw(
    boards: &[Printed],
    PerSheet(per_sheet): PerSheet,
    with_solutions: bool,
    words: fn(&PageText) -> String,
) -> String {
    let text = |text: PageText| escape(words(&text)).into_owned();
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <style>{}</style>\n</head>\n<body>\n",
        text(PageText::Language),
        text(PageText::Title),
        STYLE,
    );
    let name = |printed: &Printed| format!("<b>{}</b>", text(PageText::Board(printed.id.clone())));
    let asked = if with_solutions { boards } else { &[] };
    let solved = Vec::from_iter(asked.iter().filter_map(|it| Some((it, it.solution.as_ref()?))));
    let (sheets, mut number) =
        (boards.len().div_ceil(per_sheet) + solved.len().div_ceil(SOLUTIONS_ON_SHEET), 0);
    let mut end_of_sheet = || {
        number += 1;
        format!("</div><footer>{}</footer></section>\n", text(PageText::Sheet { number, sheets }))
    };
    for sheet in boards.chunks(per_sheet) {
        let _ = writeln!(html, "<section class=\"of-{per_sheet}\"><div>");
        for printed in sheet {
            let caption = text(PageText::Caption(printed.caption.clone()));
            let heading = format!("{} <span>{caption}</span>", name(printed));
            figure(&mut html, &heading, printed.board.givens(), printed.board.state());
        }
        html += &end_of_sheet();
    }
    for sheet in solved.chunks(SOLUTIONS_ON_SHEET) {
        let heading = text(PageText::Solutions);
        let _ = writeln!(html, "<section class=\"solutions\"><h1>{heading}</h1><div>");
        for (printed, solution) in sheet {
            figure(&mut html, &name(printed), printed.board.givens(), solution);
        }
        html += &end_of_sheet();
    }
    html + "</body>\n</html>\n"
}

fn figure(html: &mut String, heading: &str, givens: &Grid, digits: &Grid) {
    let _ = write!(html, "<figure><figcaption>{heading}</figcaption><table>");
    for row in 0..9 {
        html.push_str("<tr>");
        for cell in (0..9).map(|column| Cell::at(row, column)) {
            let _ = match (givens[cell], digits[cell]) {
                (_, 0) => write!(html, "<td></td>"),
                (0, digit) => write!(html, "<td><i>{digit}</i></td>"),
                (_, digit) => write!(html, "<td>{digit}</td>"),
            };
        }
        html.push_str("</tr>");
    }
    html.push_str("</table></figure>\n");
}
