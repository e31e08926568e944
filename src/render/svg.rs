//! A board as an SVG image, with its legend beside it so that it fits a hover's height.
//!
//! Nothing from the file reaches the image but digits.

use std::fmt::Write;

use super::{Legend, Picture, Style};
use crate::sudoku::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Light,
    Dark,
    HighContrast,
    HighContrastLight,
}

struct Palette {
    paper: &'static str,
    rule: &'static str,
    frame: &'static str,
    given: &'static str,
    entry: &'static str,
    hint: &'static str,
    conflict: &'static str,
    cursor: &'static str,
}

impl Theme {
    fn palette(self) -> Palette {
        let [paper, rule, frame, given, entry, hint, conflict, cursor] = match self {
            Theme::Light => [
                "#ffffff", "#d0d4da", "#4b5563", "#1f2328", "#0b5cd5", "#15773a", "#cf222e",
                "#b26a00",
            ],
            Theme::Dark => [
                "#181818", "#3d4148", "#9aa1ab", "#e8eaed", "#6cb6ff", "#6fd08c", "#ff7b72",
                "#f0b429",
            ],
            Theme::HighContrast => [
                "#000000", "#8a8a8a", "#ffffff", "#ffffff", "#6fc3ff", "#5cff8a", "#ff8a8a",
                "#f38518",
            ],
            Theme::HighContrastLight => [
                "#ffffff", "#767676", "#000000", "#000000", "#0f3fa8", "#005a1e", "#b5200d",
                "#8a4500",
            ],
        };
        Palette { paper, rule, frame, given, entry, hint, conflict, cursor }
    }
}

/// VS Code's hover is 250 px high, and must also hold a heading and a diagnostic with its related line.
const CELL: usize = 16;
const BASELINE: usize = CELL - 4;
const MARGIN: usize = 2;
const SIDE: usize = 9 * CELL;
const LEGEND_WIDTH: usize = 110;

pub fn draw(picture: &Picture, theme: Theme, words: fn(&Legend) -> String) -> String {
    let palette = theme.palette();
    let (width, height) = (SIDE + 2 * MARGIN + LEGEND_WIDTH, SIDE + 2 * MARGIN);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Segoe UI,system-ui,sans-serif" font-size="12" text-anchor="middle">"#
    );
    draw_grid(&mut svg, &palette);
    let corner = |cell: Cell| (MARGIN + cell.column() * CELL, MARGIN + cell.row() * CELL);
    for cell in Cell::all() {
        if let Some(glyph) = picture.glyph(cell) {
            draw_mark(&mut svg, corner(cell), glyph, picture.style(cell), &palette);
        }
    }
    if let Some(cell) = picture.cursor {
        draw_mark(&mut svg, corner(cell), ' ', Style::Cursor, &palette);
    }
    draw_legend(&mut svg, picture, &palette, words);
    svg + "</svg>"
}

fn draw_grid(svg: &mut String, palette: &Palette) {
    let _ = write!(
        svg,
        r#"<rect x="{MARGIN}" y="{MARGIN}" width="{SIDE}" height="{SIDE}" fill="{}"/>"#,
        palette.paper
    );
    for (step, colour, width) in [(1, palette.rule, 1), (3, palette.frame, 2)] {
        let rule = |at: usize| format!("M{at} {MARGIN}v{SIDE}M{MARGIN} {at}h{SIDE}");
        let path: String = (0..=9).step_by(step).map(|index| rule(MARGIN + index * CELL)).collect();
        let _ = write!(
            svg,
            r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="square" shape-rendering="crispEdges"/>"#
        );
    }
}

/// Each style has a shape of its own as well as a colour.
fn draw_mark(
    svg: &mut String,
    (x, y): (usize, usize),
    glyph: char,
    style: Style,
    palette: &Palette,
) {
    let square = |inset: usize, paint: String| {
        let (x, y, side) = (x + inset, y + inset, CELL - 2 * inset);
        format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="2" {paint}/>"#)
    };
    let digit = |colour: &str, font: &str| {
        format!(
            r#"<text x="{}" y="{}" fill="{colour}" {font}>{glyph}</text>"#,
            x + CELL / 2,
            y + BASELINE
        )
    };
    *svg += &match style {
        Style::Given => digit(palette.given, r#"font-weight="700""#),
        Style::Entry => digit(palette.entry, ""),
        Style::Hint => digit(palette.hint, r#"font-style="italic" text-decoration="underline""#),
        Style::Conflict => {
            square(2, format!(r#"fill="{}""#, palette.conflict))
                + &digit(palette.paper, r#"font-weight="700""#)
        }
        // On the grid lines, so that it stands clear of a conflict's fill.
        Style::Cursor => {
            square(0, format!(r#"fill="none" stroke="{}" stroke-width="2""#, palette.cursor))
        }
        Style::Frame | Style::Empty => String::new(),
    };
}

fn draw_legend(
    svg: &mut String,
    picture: &Picture,
    palette: &Palette,
    words: fn(&Legend) -> String,
) {
    let mut rows = vec![
        (Style::Given, '1', Legend::Given),
        (Style::Entry, '2', Legend::Entry),
        (Style::Hint, '3', Legend::Hint),
    ];
    if !picture.conflicts.is_empty() {
        rows.push((Style::Conflict, '4', Legend::Conflict));
    }
    if !picture.unreadable.is_empty() {
        rows.push((Style::Conflict, '?', Legend::Unreadable));
    }
    if picture.cursor.is_some() {
        rows.push((Style::Cursor, ' ', Legend::Cursor));
    }
    let x = SIDE + 2 * MARGIN + 12;
    for (index, (style, glyph, meaning)) in rows.into_iter().enumerate() {
        let (y, meaning) =
            (MARGIN + index * (CELL + 5), quick_xml::escape::escape(words(&meaning)));
        draw_mark(svg, (x, y), glyph, style, palette);
        let _ = write!(
            svg,
            r#"<text x="{}" y="{}" fill="{}" text-anchor="start">{meaning}</text>"#,
            x + CELL + 6,
            y + BASELINE,
            palette.frame
        );
    }
}
