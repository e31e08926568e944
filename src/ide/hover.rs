//! The board on hover: as plain text, or as Markdown with a drawing or an image.

use base64::Engine;

use super::view::{self, View};
use crate::messages::{say, words};
use crate::render::svg::{self, Theme};
use crate::render::{Picture, text};

/// With a `theme`, Markdown holds the board as an image.
pub fn text(view: &View, allows_markdown: bool, theme: Option<Theme>) -> String {
    match &view.picture {
        None => view.salvage.as_ref().map(words).unwrap_or_default(),
        Some(picture) if allows_markdown => markdown(view, picture, theme),
        Some(picture) => plain(view, picture),
    }
}

fn cursor(picture: &Picture) -> Option<String> {
    picture.cursor.map(|cell| say!("cursor", cell, content = view::content(picture, cell)))
}

fn plain(view: &View, picture: &Picture) -> String {
    let heading = say!("heading", name = view.name, facts = view.facts);
    let parts = [
        Some(heading),
        view.salvage.as_ref().map(words),
        Some(text::unstyled(picture, words)),
        cursor(picture),
    ];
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
        return format!(
            "{}{damage}\n```text\n{}\n```{cursor}",
            heading.join(" · "),
            text::unstyled(picture, words)
        );
    };
    // VS Code's hover has no height to spare for a caption.
    heading.extend(cursor(picture));
    let image = base64::engine::general_purpose::STANDARD.encode(svg::draw(picture, theme, words));
    format!("{}{damage}\n\n![{name}](data:image/svg+xml;base64,{image})", heading.join(" · "))
}
