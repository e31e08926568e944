//! What the program teaches: the techniques, with a way to practise each, and what each diagnostic means.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde::Serialize;

use crate::messages::{language, message, say, words};
use crate::rules::codes::field_count;
use crate::rules::{Finding, report};
use crate::sudoku::Difficulty;
use crate::sudoku::logic::Technique;

#[derive(Serialize)]
pub struct Guide {
    sections: Vec<Section>,
}

#[derive(Serialize)]
struct Section {
    /// What a help's `guide` calls it. The first and the last section teach no technique, and have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    title: String,
    markdown: String,
    html: String,
    techniques: Vec<Practisable>,
}

#[derive(Serialize)]
pub struct Practisable {
    /// For the move `practise`.
    technique: &'static str,
    name: String,
    difficulty: String,
    title: String,
}

impl Practisable {
    pub fn of(technique: Technique) -> Practisable {
        let (name, difficulty) = (words(&technique), words(&Difficulty::of(technique.rating())));
        Practisable {
            technique: technique.id(),
            name,
            difficulty,
            title: say!("practise", technique),
        }
    }
}

pub fn guide() -> Guide {
    let page = match language() {
        "pl" => include_str!("../../docs/pl/techniki.md"),
        _ => include_str!("../../docs/techniques.md"),
    };
    let mut families = Technique::ALL.chunk_by(|a, b| a.heading() == b.heading());
    let section = |(at, text): (usize, &str)| {
        let (title, markdown) = text.trim_start_matches("# ").split_once('\n').unwrap_or_default();
        let family = if at == 0 { &[] } else { families.next().unwrap_or_default() };
        Section {
            link: family.first().map(|technique| say!("guide", section = technique.heading())),
            title: title.trim().into(),
            markdown: markdown.trim().into(),
            html: html(markdown),
            techniques: family.iter().copied().map(Practisable::of).collect(),
        }
    };
    Guide { sections: page.split("\n## ").enumerate().map(section).collect() }
}

/// Without links, since the pages that they lead to are not built in.
pub fn html(markdown: &str) -> String {
    let is_link =
        |event: &Event| matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link));
    let mut html = String::new();
    pulldown_cmark::html::push_html(
        &mut html,
        Parser::new(markdown).filter(|event| !is_link(event)),
    );
    html
}

/// What a diagnostic's code means and what to do, in Markdown. `None` for no such code.
pub fn explanation(code: &str) -> Option<String> {
    let [meaning, remedy] = ["means", "remedy"].map(|part| message(&format!("{part}-{code}"), &[]));
    Some(format!("# {code}\n\n{}\n\n{}\n", meaning?, remedy?))
}

/// The same for a browser.
pub fn explanation_page(code: &str) -> Option<String> {
    const STYLE: &str = ":root { color-scheme: light dark; font: 1.1rem/1.5 system-ui; max-width: 40em; margin: auto }";
    let (language, body) = (language(), html(&explanation(code)?));
    Some(format!(
        "<!DOCTYPE html>\n<html lang={language}>\n<meta charset=utf-8>\n<title>{code}</title>\n<style>{STYLE}</style>\n{body}"
    ))
}

/// A finding's message, and what mends it at this `door`. No repair takes up a file that is not ours.
pub fn with_remedy(finding: &Finding, is_ours: bool, door: &str) -> String {
    let mut text = words(&finding.facts);
    if is_ours && report::is_damage(finding) {
        text += &say!("mended-by", is_of_bytes = finding.rule.is_of_bytes(), door);
    } else if finding.rule == &field_count::RULE {
        text += &say!("converted-by", door);
    }
    text
}
