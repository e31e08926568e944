//! One move in the making: the board in view, its notebook, and the few ways to change them.

use super::help::Help;
use super::intent::Mode;
use super::marks::{self, Mark, Marks, Pencil};
use super::notebook::{Entry, Notebook, Step};
use super::practice::Practice;
use super::scene::{Place, Scene, Shown};
use super::state::{Caret, Session};
use super::view::BoardView;
use crate::document::{Document, Edit};
use crate::ide::anchor::Anchor;
use crate::ide::collection::names;
use crate::ide::typos::Typos;
use crate::messages::say;
use crate::play::{self, Refusal, Verdict};
use crate::record::{Board, Id, Kind};
use crate::sudoku::{Cell, Grid};

/// `Err` leaves everything as it was before the move.
pub type Outcome = Result<(), Refusal>;

/// The door keeps `session` and writes `made` once the edits are in the text.
pub struct Played {
    pub session: Session,
    pub edits: Vec<Edit>,
    pub made: Option<Made>,
    pub view: BoardView,
}

/// What a move did to one board.
#[derive(Clone)]
pub struct Made {
    pub id: Id,
    pub before: Board,
    pub after: Board,
    pub entry: Entry,
}

impl Made {
    /// For a reset that is no move, and that clears the marks as the move does.
    pub fn reset(document: &Document, line: usize) -> Option<Made> {
        let (id, before) = (document.id(line)?.clone(), document.board(line)?);
        Some(Made { id, before, after: play::reset(&before).ok()?, entry: Entry::Reset })
    }
}

#[derive(Clone)]
pub struct Table<'a> {
    pub scene: &'a Scene<'a>,
    pub session: Session,
    pub shown: Shown,
    pub notebook: Notebook,
    pub edits: Vec<Edit>,
    made: Option<Made>,
    /// The view had not seen these givens, so its move was meant for another puzzle.
    is_unseen: bool,
}

impl<'a> Table<'a> {
    pub fn at(scene: &'a Scene<'a>, session: &Session, place: &Place) -> Table<'a> {
        let practised = place.anchor.as_ref().and_then(|anchor| anchor.practice.as_deref());
        let anchor = place.anchor.clone().and_then(Anchor::without_practice);
        let is_unseen =
            anchor.is_some() && Anchor::board_of(anchor.as_ref(), scene.analysis).is_err();
        let (shown, notebook) =
            (scene.find(&Place { anchor, point: place.point }), Notebook::default());
        let mut table = Table {
            scene,
            session: session.clone(),
            shown,
            notebook,
            edits: Vec::new(),
            made: None,
            is_unseen,
        };
        match (practised, &session.practice) {
            (Some(_), Some(practice)) => table.show_practice(practice.clone()),
            // A new server knows only the technique. The view's move must not reach the board beneath.
            (Some(technique), None) => {
                table.show(table.shown.clone());
                let _ = table.practise(technique);
                table.is_unseen = true;
            }
            (None, _) => table.show(table.shown.clone()),
        }
        table
    }

    pub fn show(&mut self, shown: Shown) {
        let board = shown.id.as_ref().zip(shown.board.as_ref().ok());
        self.notebook =
            board.map(|it| (self.scene.notebook_of)(it.0, it.1.givens())).unwrap_or_default();
        if self.session.practice.take().is_some() {
            self.session.shows_candidates = false;
        }
        self.session.follow(&shown, &self.notebook);
        self.shown = shown;
    }

    fn show_practice(&mut self, practice: Practice) {
        (self.shown, self.notebook) =
            (practice.shown(self.shown.anchor.take()), practice.notebook.clone());
        self.session.follow(&self.shown, &self.notebook);
        (self.session.practice, self.is_unseen) = (Some(practice), false);
    }

    pub fn practise(&mut self, name: &str) -> Outcome {
        let technique =
            names::technique(name).ok_or_else(|| Refusal::NoSuchTechnique(name.into()))?;
        let practice = Practice::new(self.scene, technique, self.session.practice.as_ref())?;
        self.show_practice(practice.clone());
        self.session.begin_practice(practice);
        Ok(())
    }

    /// `write`, for a position that is practised.
    fn answer(&mut self, mut practice: Practice, entry: &Entry) -> Result<Option<Step>, Refusal> {
        if self.is_unseen {
            return Err(Refusal::PracticeRestarted);
        }
        let (mut board, mut notebook) = (practice.board, practice.notebook.clone());
        let step = notebook.write(entry, &mut board);
        let is_right = practice.judge(&board, &notebook.marks)?;
        let is_shown = self.session.remarks.help.as_ref().is_some_and(Help::is_at_conclusion)
            || board.played().iter().any(|cell| board.kind(cell) == Kind::Hint);
        practice.right += usize::from(is_right && !practice.is_answered && !is_shown);
        (practice.board, practice.notebook, practice.is_answered) =
            (board, notebook, practice.is_answered || is_right);
        let technique = practice.technique();
        self.show_practice(practice);
        if is_right {
            self.say(say!("practice-right", technique, is_shown));
        }
        Ok(step)
    }

    pub fn finish(self) -> Played {
        let Table { scene, mut session, shown, notebook, edits, made, .. } = self;
        if let (Ok(board), Mode::Givens, None) =
            (&shown.board, session.mode, &session.remarks.typos)
        {
            // Until the typing reaches the last row, many solutions only mean that it is not done.
            let is_unfinished = session.caret == Caret::Advanced && session.selected.row() < 8;
            if !is_unfinished || Verdict::of(board.givens()) != Verdict::Multiple {
                session.remarks.typos = Typos::of(board, scene.cancelled);
            }
        }
        Played { view: BoardView::of(scene, &shown, &session, &notebook), session, edits, made }
    }

    pub fn board(&self) -> Result<Board, Refusal> {
        self.shown.board.clone()
    }

    pub fn struck(&self) -> Result<Vec<(Cell, u8)>, Refusal> {
        Ok(self.notebook.struck(self.board()?.state()))
    }

    pub fn say(&mut self, message: String) {
        self.session.remarks.message = Some(message);
    }

    fn target(&self) -> Result<(usize, Id, Board), Refusal> {
        let before = self.board()?;
        match (self.shown.index, self.shown.id.clone()) {
            (Some(index), Some(id)) if !self.is_unseen => Ok((index, id, before)),
            _ => Err(Refusal::GivensChanged),
        }
    }

    /// The one way to change the board in view. Returns what was done, if anything.
    pub fn write(&mut self, entry: Entry) -> Result<Option<Step>, Refusal> {
        if let Some(practice) = self.session.practice.clone() {
            return self.answer(practice, &entry);
        }
        let (index, id, before) = self.target()?;
        let mut after = before;
        let Some(step) = self.notebook.write(&entry, &mut after) else { return Ok(None) };
        if after != before {
            let [old, new] = [before, after].map(|board| board.fields());
            self.edits.push(Edit::rewriting(index, old.as_bytes(), new.as_bytes()));
        }
        if after.givens() != before.givens() && self.session.mode != Mode::Givens {
            self.session.set_mode(Mode::Givens);
        }
        self.shown = Shown::written(index, id.clone(), after);
        self.session.follow(&self.shown, &self.notebook);
        self.made = Some(Made { id, before, after, entry });
        Ok(Some(step))
    }

    pub fn change(&mut self, board: Board, marks: &Marks) -> Outcome {
        let step = Step::between((&self.board()?, &self.notebook.marks), (&board, marks));
        self.write(Entry::Step(step)).map(drop)
    }

    pub fn change_digits(&mut self, board: Board) -> Outcome {
        self.change(board, &self.notebook.marks.clone())
    }

    /// As in the game, progress stays with the old givens, and the new ones get a line of their own.
    pub fn change_givens(&mut self, givens: Grid) -> Outcome {
        let ((index, _, before), after) = (self.target()?, Board::new(givens));
        if givens == *before.givens() {
            return Ok(());
        }
        if !play::is_another_board(&before, &after) {
            return self.change_digits(after);
        }
        let (id, caret) = (self.scene.analysis.free_id(), self.session.caret);
        self.notebook = Notebook::default();
        self.shown = Shown::written(index + 1, id.clone(), Board::new(*before.givens()));
        self.session.follow(&self.shown, &self.notebook);
        self.change_digits(after)?;
        self.edits = vec![Edit::adding_after(self.scene.text, index, &after.line(&id))];
        self.session.caret = caret;
        self.say(say!("continued-as-new", id));
        Ok(())
    }

    /// Puts `boards` at the end of the file, and shows the first.
    pub fn append(&mut self, boards: &[Board]) -> Outcome {
        self.scene.refusal.cloned().map_or(Ok(()), Err)?;
        let (id, first) = (self.scene.analysis.free_id(), boards[0]);
        let lines = Vec::from_iter(boards.iter().zip(id.onward()).map(|(it, id)| it.line(&id)));
        let (index, edit) = Edit::appending(self.scene.text, &lines.join("\n"));
        self.show(Shown::written(index, id.clone(), first));
        let is_sound = matches!(Verdict::of(first.givens()), Verdict::Unique(_));
        self.session.set_mode(if is_sound { Mode::Play } else { Mode::Givens });
        self.session.select(Cell::new(0));
        self.edits = vec![edit];
        self.made =
            Some(Made { id, before: first, after: first, entry: Entry::Step(Step::default()) });
        Ok(())
    }

    /// Writes a mark, or rubs it out. The digit 0 rubs out all of the cell's.
    pub fn toggle(&mut self, pencil: Pencil, cell: Cell, digit: u8) -> Outcome {
        let (board, mut marks) = (self.board()?, self.notebook.marks.clone());
        let mark = Mark(pencil, cell, digit);
        if board.state()[cell] != 0 {
            return Err(Refusal::CellIsFilled);
        } else if digit == 0 {
            marks.retain(|it| (it.0, it.1) != (pencil, cell));
        } else if !marks::candidates(board.state(), cell).contains(&digit) {
            return Err(Refusal::RuledOut(digit));
        } else if !marks.remove(&mark) {
            marks.insert(mark);
        }
        self.change(board, &marks)
    }
}
