//! The board on hover: as plain text, Markdown or an image, and as styled spans.

use base64::Engine;
use serde::Serialize;
use tower_lsp::lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, Position, Range};

use crate::document::Text;
use crate::ide::view::{self, View};
use crate::messages::{say, words};
use crate::record::chars;
use crate::render::svg::{self, Theme};
use crate::render::{Picture, text};
use crate::server::snapshot::{Snapshot, Work};

#[derive(Serialize)]
pub struct StyledHover {
    lines: Vec<Vec<text::Piece>>,
}

/// The view, and the character under the cursor.
fn view_at(file: &Snapshot, at: Position) -> impl Work<Option<(View, Range)>> + use<> {
    let (buffer, rater) = (file.buffer.clone(), file.rater.clone());
    move |_| {
        let point = buffer.point(at);
        let line = buffer.line(point.line);
        if point.line != at.line as usize || chars::is_blank(&line) {
            return None;
        }
        let character =
            chars::spanned(&line).map(|(span, _)| span).find(|span| span.contains(&point.byte));
        let range = buffer.range(point.line, character.unwrap_or(line.len() - 1..line.len()));
        Some((View::of(&line, Some(point.byte), |givens| rater.rate(givens)), range))
    }
}

pub fn hover(file: &Snapshot, at: Position) -> impl Work<Option<Hover>> + use<> {
    let (view, allows_markdown, theme) =
        (view_at(file, at), file.abilities.markdown_hover, file.theme);
    move |cancelled| {
        let (view, range) = view(cancelled)?;
        let kind = if allows_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
        let value = match &view.picture {
            None => view.salvage.as_ref().map(words).unwrap_or_default(),
            Some(picture) if allows_markdown => markdown(&view, picture, theme),
            Some(picture) => plain(&view, picture),
        };
        Some(Hover {
            contents: HoverContents::Markup(MarkupContent { kind, value }),
            range: Some(range),
        })
    }
}

pub fn styled(file: &Snapshot, at: Position) -> impl Work<Option<StyledHover>> + use<> {
    let view = view_at(file, at);
    move |cancelled| Some(StyledHover { lines: text::draw(&view(cancelled)?.0.picture?, words) })
}

fn grid(picture: &Picture) -> String {
    text::draw(picture, words)
        .iter()
        .map(|line| text::unstyled(line))
        .collect::<Vec<_>>()
        .join("\n")
}

fn cursor(picture: &Picture) -> Option<String> {
    picture.cursor.map(|cell| say!("cursor", cell, content = view::content(picture, cell)))
}

fn plain(view: &View, picture: &Picture) -> String {
    let heading = say!("heading", name = view.name, facts = view.facts);
    let parts =
        [Some(heading), view.salvage.as_ref().map(words), Some(grid(picture)), cursor(picture)];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Nothing from the file gets in but digits, so nothing needs escaping.
fn markdown(view: &View, picture: &Picture, theme: Option<Theme>) -> String {
    let name = words(&view.name);
    let mut heading = vec![format!("**{name}**")];
    heading.extend(view.facts.iter().map(words));
    let damage = view.salvage.map_or(String::new(), |salvage| format!("  \n{}", words(&salvage)));
    let Some(theme) = theme else {
        let cursor = cursor(picture).map_or(String::new(), |cursor| format!("\n{cursor}"));
        return format!("{}{damage}\n```text\n{}\n```{cursor}", heading.join(" · "), grid(picture));
    };
    // VS Code's hover has no height to spare for a caption.
    heading.extend(cursor(picture));
    let image = base64::engine::general_purpose::STANDARD.encode(svg::draw(picture, theme, words));
    format!("{}{damage}\n\n![{name}](data:image/svg+xml;base64,{image})", heading.join(" · "))
}
