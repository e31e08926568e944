//! A selection as one line of text: `2,5-7`, `started hard`, `nr 21`, `X-wing`.

use serde::Deserialize;

use super::names::{self, Term};
use super::selection::Selection;
use super::study::Study;
use crate::messages::say;
use crate::record::IdList;
use crate::sudoku::logic::Rating;

/// How an editor or the page names some boards. An error is a message for the user.
#[derive(Clone, Default, Deserialize)]
pub struct Query {
    #[serde(default, alias = "ids")]
    pub query: Option<String>,
    /// The first and the last.
    pub lines: Option<[usize; 2]>,
}

impl Query {
    pub fn selection(&self) -> Result<Selection, String> {
        let lines = self.lines.map(|[first, last]| first..last.saturating_add(1));
        let mut selection = Selection { lines, ..Selection::default() };
        let (mut ids, mut words, mut is_after_number) = (String::new(), Vec::new(), false);
        let text = Vec::from_iter(self.query.iter().flat_map(|text| text.chars()));
        let is_numeric = |it: &char| it.is_ascii_digit() || "#,;.-–—".contains(*it);
        // "nr21" is a word and a number, and "trudna 4,2" a band and a rating.
        for run in text.chunk_by(|a, b| {
            is_numeric(a) == is_numeric(b) && !a.is_whitespace() && !b.is_whitespace()
        }) {
            let follows_band = || {
                let named = names::whole_name(&words[words.len().saturating_sub(1)..]);
                named.is_some_and(|(terms, _)| terms[0].difficulty().is_some()) && ids.is_empty()
            };
            let text = String::from_iter(run).replace(['–', '—'], "-");
            match *run {
                [units @ '1'..='9', point, tenths @ '0'..='9']
                    if point == '.' || point == ',' && follows_band() =>
                {
                    selection
                        .ratings
                        .push(Rating((units as u8 - b'0') * 10 + (tenths as u8 - b'0')))
                }
                _ if run.iter().any(char::is_ascii_digit) || text == "-" && is_after_number => {
                    ids.extend([text.trim_matches('.'), " "]);
                    is_after_number = true;
                }
                _ => {
                    is_after_number &= !run[0].is_alphabetic();
                    words.extend(names::plain_words(&text))
                }
            }
        }
        if !ids.is_empty() {
            selection.ids = Some(IdList::parse(&ids).ok_or_else(|| say!("bad-id-list"))?);
        }
        let mut rest = &words[..];
        while let [word, ..] = rest {
            let (whole, part) = (names::whole_name(rest), names::part_of_name(rest));
            let longest = [part, whole].into_iter().flatten().max_by_key(|(_, length)| *length);
            let (terms, length) = longest.ok_or_else(|| say!("unknown-word", word))?;
            for term in terms {
                match term {
                    Term::Stage(stage) => selection.stages.push(stage),
                    Term::Difficulty(difficulty) => selection.difficulties.push(difficulty),
                    Term::Technique(technique) => selection.techniques.push(technique),
                    Term::Duplicates => selection.duplicates = true,
                    Term::Damaged => selection.damaged = true,
                    Term::Filler => {}
                }
            }
            rest = &rest[length..];
        }
        Ok(selection)
    }

    /// The selection and its lines, for a door that acts on them.
    pub fn find(&self, study: &Study) -> Result<(Selection, Vec<usize>), String> {
        let selection = self.selection()?;
        if let Some(missing) = selection.missing_ids(study.document) {
            return Err(say!("no-such-board", missing));
        }
        let lines = selection.find(study);
        if lines.is_empty() { Err(say!("nothing-selected")) } else { Ok((selection, lines)) }
    }
}
