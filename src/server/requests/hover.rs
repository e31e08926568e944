//! The board on hover: as plain text, Markdown or an image, and as styled spans.

use base64::Engine;
use serde::Serialize;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    Hover, HoverContents, MarkupContent, MarkupKind, Range, TextDocumentPositionParams,
};

use crate::document::Text;
use crate::ide::view::View;
use crate::record::chars;
use crate::render::svg::{self, Theme};
use crate::render::{Picture, text};
use crate::server::session::{Session, in_background};

#[derive(Serialize)]
pub struct StyledHover {
    lines: Vec<Vec<text::Piece>>,
}

/// The view, and the character under the cursor.
async fn view_at(
    session: &Session,
    at: TextDocumentPositionParams,
) -> Result<Option<(View, Range)>> {
    let Some(buffer) = session.read(&at.text_document.uri, |file, _| file.snapshot.buffer.clone())
    else {
        return Ok(None);
    };
    let grader = session.grader.clone();
    in_background(move |_| {
        let point = buffer.point(at.position);
        let line = buffer.line(point.line);
        let character =
            chars::spanned(&line).map(|(span, _)| span).find(|span| span.contains(&point.byte));
        let range =
            buffer.range(point.line, character.unwrap_or(line.len().saturating_sub(1)..line.len()));
        let on_a_line = point.line == at.position.line as usize && !chars::is_blank(&line);
        on_a_line.then(|| (View::of(&line, Some(point.byte), |givens| grader.grade(givens)), range))
    })
    .await
}

pub async fn hover(session: &Session, at: TextDocumentPositionParams) -> Result<Option<Hover>> {
    let (allows_markdown, theme) = {
        let state = session.state();
        (state.abilities.markdown_hover, state.theme)
    };
    Ok(view_at(session, at).await?.map(|(view, range)| {
        let (kind, value) = if allows_markdown {
            (MarkupKind::Markdown, markdown(&view, theme))
        } else {
            (MarkupKind::PlainText, plain(&view))
        };
        Hover { contents: HoverContents::Markup(MarkupContent { kind, value }), range: Some(range) }
    }))
}

pub async fn styled(
    session: &Session,
    at: TextDocumentPositionParams,
) -> Result<Option<StyledHover>> {
    let picture = view_at(session, at).await?.and_then(|(view, _)| view.picture);
    Ok(picture.map(|picture| StyledHover { lines: text::draw(&picture) }))
}

fn grid(picture: &Picture) -> String {
    text::draw(picture).iter().map(|line| text::unstyled(line)).collect::<Vec<_>>().join("\n")
}

fn plain(view: &View) -> String {
    let Some(picture) = &view.picture else { return view.damage.unwrap_or_default().into() };
    let parts = [
        Some(view.heading()),
        view.damage.map(String::from),
        Some(grid(picture)),
        view.cursor.clone(),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Nothing from the file gets in but digits, so nothing needs escaping.
fn markdown(view: &View, theme: Option<Theme>) -> String {
    let Some(picture) = &view.picture else { return view.damage.unwrap_or_default().into() };
    let mut heading = vec![format!("**{}**", view.name)];
    heading.extend(view.facts.iter().cloned());
    let damage = view.damage.map_or(String::new(), |damage| format!("  \n{damage}"));
    let Some(theme) = theme else {
        let cursor = view.cursor.as_ref().map_or(String::new(), |cursor| format!("\n{cursor}"));
        return format!("{}{damage}\n```text\n{}\n```{cursor}", heading.join(" · "), grid(picture));
    };
    // VS Code's hover has no height to spare for a caption.
    heading.extend(view.cursor.clone());
    let image = base64::engine::general_purpose::STANDARD.encode(svg::draw(picture, theme));
    format!(
        "{}{damage}\n\n![{}](data:image/svg+xml;base64,{image})",
        heading.join(" · "),
        view.name
    )
}
