//! Boards on one HTML page that needs no other file, laid out in sheets for printing.

use std::fmt::Write;

use quick_xml::escape::escape;
use valuable::Valuable;

use crate::facts::AnyFacts;
use crate::record::Board;
use crate::sudoku::{Cell, Grid};

const BOARDS_ON_SHEET: usize = 6;
const SOLUTIONS_ON_SHEET: usize = 20;

pub struct Printed {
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
}

pub fn draw(boards: &[Printed], with_solutions: bool, words: fn(&PageText) -> String) -> String {
    let text = |text: PageText| escape(words(&text)).into_owned();
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <style>\n{}</style>\n</head>\n<body>\n",
        text(PageText::Language),
        text(PageText::Title),
        include_str!("page.css"),
    );
    let name = |printed: &Printed| format!("<b>{}</b>", text(PageText::Board(printed.id.clone())));
    for sheet in boards.chunks(BOARDS_ON_SHEET) {
        html += "<section><div>\n";
        for printed in sheet {
            let caption = text(PageText::Caption(printed.caption.clone()));
            let heading = format!("{} <span>{caption}</span>", name(printed));
            figure(&mut html, &heading, printed.board.givens(), printed.board.state());
        }
        html += "</div></section>\n";
    }
    let asked = if with_solutions { boards } else { &[] };
    let solved = asked.iter().filter_map(|printed| Some((printed, printed.solution.as_ref()?)));
    for sheet in solved.collect::<Vec<_>>().chunks(SOLUTIONS_ON_SHEET) {
        let heading = text(PageText::Solutions);
        let _ = writeln!(html, "<section class=\"solutions\"><h1>{heading}</h1><div>");
        for (printed, solution) in sheet {
            figure(&mut html, &name(printed), printed.board.givens(), solution);
        }
        html += "</div></section>\n";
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
