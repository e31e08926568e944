//! The guide to the techniques, with a way to practise each.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde::Serialize;

use crate::messages::{language, say, words};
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
        let mut html = String::new();
        // The pages that it links to are not built in.
        let is_link = |event: &Event| {
            matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link))
        };
        pulldown_cmark::html::push_html(
            &mut html,
            Parser::new(markdown).filter(|event| !is_link(event)),
        );
        Section {
            link: family.first().map(|technique| say!("guide", section = technique.heading())),
            title: title.trim().into(),
            markdown: markdown.trim().into(),
            html,
            techniques: family.iter().copied().map(Practisable::of).collect(),
        }
    };
    Guide { sections: page.split("\n## ").enumerate().map(section).collect() }
}
