//! The board on hover: as plain text, Markdown or an image, and as styled spans.

use serde::Serialize;
use tower_lsp::lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, Position, Range};

use super::call::At;
use crate::document::Text;
use crate::ide::hover;
use crate::ide::view::View;
use crate::messages::words;
use crate::record::chars;
use crate::render::text;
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

pub fn hover(file: &Snapshot, At { position: at }: At) -> impl Work<Option<Hover>> + use<> {
    let (view, allows_markdown, theme) =
        (view_at(file, at), file.abilities.markdown_hover, file.theme);
    move |cancelled| {
        let (view, range) = view(cancelled)?;
        let kind = if allows_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
        let value = hover::text(&view, allows_markdown, theme);
        Some(Hover {
            contents: HoverContents::Markup(MarkupContent { kind, value }),
            range: Some(range),
        })
    }
}

pub fn styled(file: &Snapshot, At { position: at }: At) -> impl Work<Option<StyledHover>> + use<> {
    let view = view_at(file, at);
    move |cancelled| Some(StyledHover { lines: text::draw(&view(cancelled)?.0.picture?, words) })
}
