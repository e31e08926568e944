//! What is listed for every board: document symbols and code lenses.

use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    CodeLens, Command, DocumentSymbol, DocumentSymbolResponse, Location, SymbolInformation,
    SymbolKind, Url,
};

use super::code_action::Ticket;
use crate::document::Text;
use crate::ide::actions::Verb;
use crate::ide::view;
use crate::record::Record;
use crate::server::session::{Session, in_background};

/// Editors ask for these lists after every edit, and cannot ask for a part.
const MOST_SYMBOLS: usize = 10_000;
const MOST_LENS_LINES: usize = 1_000;
const OPEN_BOARD: &str = "sudoku.openBoard";

#[expect(deprecated, reason = "lsp-types has no default for its deprecated field")]
pub async fn symbols(session: &Session, uri: Url) -> Result<Option<DocumentSymbolResponse>> {
    let found = session
        .read(&uri, |file, state| (file.snapshot.buffer.clone(), state.abilities.nested_symbols));
    let Some((buffer, is_nested)) = found else { return Ok(None) };
    in_background(move |_| {
        let boards = (0..buffer.line_count()).filter_map(|index| {
            let record = Record::parse(&buffer.line(index));
            Some(DocumentSymbol {
                name: view::name(Some(record.id.as_ref()?)),
                detail: Some(record.board.as_ref().map_or("damaged".into(), view::progress)),
                kind: SymbolKind::OBJECT,
                range: buffer.range(index, 0..record.len),
                selection_range: buffer.range(index, record.id_span()),
                tags: None,
                deprecated: None,
                children: None,
            })
        });
        let flat = |DocumentSymbol { name, kind, range, .. }| {
            let location = Location::new(uri.clone(), range);
            SymbolInformation {
                name,
                kind,
                location,
                tags: None,
                deprecated: None,
                container_name: None,
            }
        };
        let boards = boards.take(MOST_SYMBOLS);
        Some(if is_nested {
            boards.collect::<Vec<_>>().into()
        } else {
            boards.map(flat).collect::<Vec<_>>().into()
        })
    })
    .await
}

pub fn lenses(session: &Session, uri: &Url) -> Option<Vec<CodeLens>> {
    session.read(uri, |file, state| {
        let mut lenses = Vec::new();
        for index in (0..MOST_LENS_LINES).filter(|_| state.settings.code_lens) {
            let Some(board) = file.document.board(index) else { continue };
            let moves = [Verb::Solve, Verb::Hint].into_iter().filter(|_| !view::is_solved(&board));
            let moves = moves.map(|verb| {
                Ticket::new(&file.snapshot, index..index + 1, verb).command(verb.name())
            });
            let arguments: Vec<Value> = vec![json!(uri), json!(index)];
            let open = state
                .abilities
                .has_command(OPEN_BOARD)
                .then(|| Command::new("Open board".into(), OPEN_BOARD.into(), Some(arguments)));
            let range = file.snapshot.buffer.range(index, 0..0);
            lenses.extend(moves.chain(open).map(|command| CodeLens {
                range,
                command: Some(command),
                data: None,
            }));
        }
        lenses
    })
}
