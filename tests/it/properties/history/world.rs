//! One file, everyone who writes it, and the steps that they take.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use super::expected::{Expected, Fact, Facts, Unsaved, facts, is_sound, with};
use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::Editor;
use crate::support::game::Game;
use crate::support::syncing::client;

/// These are played on, and those with higher ids are added and deleted. A cut may shorten an id of two digits.
const PLAYED: std::ops::Range<usize> = 8..13;
const MERGE: &str = "merge sudoku.data other.data --write";

struct Window {
    editor: Editor,
    syncs: bool,
    /// `None` if the text has no unsaved edits.
    unsaved: Option<Unsaved>,
}

struct Run {
    _process: Game,
    text: String,
    unsaved: Unsaved,
    /// An editor was open meanwhile. Otherwise it may pass for any other program.
    is_seen: bool,
}

pub struct World {
    random: TestRng,
    window: Option<Window>,
    game: Option<Run>,
    folder: Folder,
    expected: Expected,
    /// Every fact so far, and those that anyone has taken out.
    made: Facts,
    removed: Facts,
    /// Those that a command or an editor made.
    ours: Facts,
    /// What a command or an editor has seen on disk.
    seen: Vec<String>,
    /// The game died while writing, and nobody has dealt with that.
    is_cut: bool,
    /// There was a loss that a plain client may yet be warned of.
    may_warn: bool,
    command_time: Duration,
    log: Vec<String>,
}

impl World {
    pub fn new(seed: u64, round: u32) -> World {
        let key = [seed, round.into(), 0, 0].map(u64::to_le_bytes).concat();
        let text = file(&Vec::from_iter(PLAYED.map(|id| line(numbered(id, 2), id))));
        let mut world = World {
            random: TestRng::from_seed(RngAlgorithm::ChaCha, &key),
            window: None,
            game: None,
            folder: Folder::with(&text),
            expected: Expected { owed: facts(&text), ..Expected::default() },
            made: facts(&text),
            removed: Facts::new(),
            ours: Facts::new(),
            seen: Vec::new(),
            is_cut: false,
            may_warn: false,
            command_time: Duration::ZERO,
            log: vec![format!("seed {seed}, round {round}")],
        };
        world.command();
        world
    }

    pub fn step(&mut self) {
        type Step = (usize, bool, &'static str, fn(&mut World));
        let (is_open, runs, is_whole) = (self.window.is_some(), self.game.is_some(), !self.is_cut);
        let is_dirty = self.window.as_ref().is_some_and(|it| it.unsaved.is_some());
        let syncs = self.window.as_ref().is_some_and(|it| it.syncs);
        let steps: [Step; 17] = [
            (2, is_whole, "command", World::command),
            (1, is_whole && !runs, "command and undo", World::command_and_undo),
            (2, is_whole && !runs, "killed command", World::killed_command),
            (1, true, "reading command", World::read),
            (3, !is_whole, "repair", World::repair),
            (5, !is_open, "open", World::open),
            (2, is_open, "close", World::close),
            (1, is_open, "server restarts", World::restart),
            (7, is_open, "edit", World::edit),
            (9, is_dirty, "save", World::save),
            (4, is_whole && !runs, "game starts", World::start_game),
            (4, runs, "game plays", World::play),
            (3, runs, "game exits", World::exit_game),
            (1, runs, "game crashes", World::crash_game),
            (1, runs && is_open, "game exits, server is killed", World::exit_game_and_kill),
            (1, is_whole && (is_open || !runs), "other writer", World::write_outside),
            (2, syncs && !runs, "other writer, from an old copy", World::write_old_copy),
        ];
        let possible = steps.iter().filter(|it| it.1).flat_map(|it| std::iter::repeat_n(it, it.0));
        let &(_, _, name, step) = self.pick(possible).unwrap();
        self.log.push(name.into());
        step(self);
        self.settle();
    }

    /// A state can be recorded only while it is on disk, so what can be restored now could be after each step.
    pub fn finish(mut self) {
        self.log.push("finish".into());
        if self.game.is_some() {
            self.exit_game();
            self.settle();
        }
        self.window = None;
        self.repair();
        let newest = self.folder.ok("history --format json").json()[0]["number"].as_u64().unwrap();
        let mut unrestored = BTreeSet::from_iter(self.seen.iter().cloned());
        for number in 1..=newest {
            self.folder.ok(&format!("restore --to {number}"));
            unrestored.remove(&self.folder.text());
        }
        assert_eq!(Vec::from_iter(unrestored.iter().map(|it| facts(it))), []);
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn pick<T>(&mut self, all: impl IntoIterator<Item = T>) -> Option<T> {
        let mut all = Vec::from_iter(all);
        (!all.is_empty()).then(|| all.swap_remove(self.below(all.len())))
    }

    fn new_fact(&mut self, may_be_board: bool) -> Fact {
        let digits = PLAYED.flat_map(|id| (0..50).map(move |entry| Fact::Digit(id, entry)));
        let unused = Vec::from_iter(digits.filter(|it| !self.made.contains(it)));
        let board = (PLAYED.end..54).map(Fact::Board).find(|it| !self.made.contains(it));
        let fact = board.filter(|_| may_be_board && self.below(4) == 0);
        let fact = fact.or_else(|| self.pick(unused)).unwrap();
        self.made.insert(fact);
        self.log.push(format!("  adds {fact:?}"));
        fact
    }

    /// Adds something or takes something out.
    fn make_move(&mut self, text: &str, unsaved: &mut Unsaved, is_ours: bool) -> String {
        let may_go = |fact: &Fact| match fact {
            Fact::Board(id) => is_ours && !PLAYED.contains(id),
            Fact::Digit(..) => true,
        };
        let old = Vec::from_iter((&facts(text) - &self.removed).into_iter().filter(may_go));
        if let Some(fact) = self.pick(old).filter(|_| self.below(3) == 0) {
            self.log.push(format!("  removes {fact:?}"));
            self.removed.insert(fact);
            unsaved.removed.insert(fact);
            return with(text, fact, false);
        }
        let fact = self.new_fact(is_ours);
        self.ours.extend(is_ours.then_some(fact));
        unsaved.added.insert(fact);
        with(text, fact, true)
    }

    fn see(&mut self) {
        self.seen.push(self.folder.text());
    }

    /// The game has closed, and an editor or a writing command has looked since.
    fn check(&mut self) {
        let text = self.folder.text();
        self.expected.check(&text);
        if self.window.as_ref().is_none_or(|it| it.unsaved.is_none() && it.editor.text == text) {
            self.expected = Expected { owed: facts(&text), ..Expected::default() };
        }
    }

    fn other_copy(&mut self) -> Fact {
        let fact = self.new_fact(true);
        let (Fact::Board(id) | Fact::Digit(id, _)) = fact;
        let board = with("", Fact::Board(id), true);
        let is_board = fact == Fact::Board(id);
        self.folder.write("other.data", if is_board { board } else { with(&board, fact, true) });
        self.ours.insert(fact);
        fact
    }

    fn command(&mut self) {
        let (fact, before, start) = (self.other_copy(), self.folder.text(), Instant::now());
        self.see();
        let run = self.folder.run(MERGE);
        if self.game.is_some() {
            assert_eq!((run.status, self.folder.text()), (2, before), "{run:?}");
            return;
        }
        assert_eq!(run.status, 0, "{run:?}");
        self.command_time = start.elapsed();
        self.see();
        self.expected.owed.insert(fact);
        self.check();
    }

    fn command_and_undo(&mut self) {
        self.command();
        self.settle();
        let (before, fact) = (self.folder.text(), self.other_copy());
        self.folder.ok(MERGE);
        assert!(facts(&self.folder.text()).contains(&fact));
        self.see();
        self.folder.ok("undo");
        assert_eq!(self.folder.text(), before);
    }

    fn pause(&mut self) {
        let share = self.below(100) as u32;
        std::thread::sleep(self.command_time * share / 100);
    }

    fn killed_command(&mut self) {
        let (fact, before) = (self.other_copy(), self.folder.text());
        let mut child = self.folder.command(MERGE).spawn().unwrap();
        self.pause();
        child.kill().unwrap();
        child.wait().unwrap();
        let after = self.folder.text();
        assert!(is_sound(&after));
        self.seen.extend((after != before).then_some(before));
        self.expected.owed.extend(facts(&after).get(&fact));
    }

    fn read(&mut self) {
        let before = self.folder.text();
        self.folder.run("check");
        assert_eq!(self.folder.text(), before);
        self.see();
    }

    /// As its messages say.
    fn repair(&mut self) {
        self.see();
        let run = self.folder.ok("repair --write");
        self.log.push(format!("  {}", run.err));
        if let Some(advice) = run.err.split("`sudoku-lsp ").find(|it| it.starts_with("restore")) {
            assert!(self.expected.may_have_lost(&self.folder.text()), "{run:?}");
            self.folder.ok(advice.split('`').next().unwrap());
        }
        assert!(is_sound(&self.folder.text()));
        self.is_cut = false;
        self.see();
        self.check();
    }

    fn open(&mut self) {
        let syncs = self.below(2) == 0;
        self.log.push(format!("  syncs: {syncs}"));
        self.open_with(self.folder.text(), syncs, None);
    }

    fn open_with(&mut self, text: String, syncs: bool, unsaved: Option<Unsaved>) {
        self.may_warn |= self.expected.may_have_lost(&self.folder.text());
        self.see();
        let name = ["vscode", "neovim"][self.below(2)];
        self.log.push(format!("  in {name}"));
        let mut editor = Editor::beside(&self.folder, client(name, syncs));
        editor.open(&text);
        self.window = Some(Window { editor, syncs, unsaved });
    }

    fn close(&mut self) {
        let mut editor = self.window.take().unwrap().editor;
        editor.tell("textDocument/didClose");
        editor.request("shutdown", Value::Null);
        editor.notify("exit", Value::Null);
        assert_eq!(editor.exit_status(), 0);
        self.may_warn = false;
    }

    /// The new server can only guess what the text grew from, so what that lacks may come back.
    fn restart(&mut self) {
        let Window { editor, syncs, unsaved } = self.window.take().unwrap();
        let text = editor.text.clone();
        drop(editor);
        if unsaved.is_some() || text != self.folder.text() {
            self.expected.doubtful.extend(&self.removed);
        }
        self.open_with(text, syncs, unsaved);
    }

    fn edit(&mut self) {
        let mut window = self.window.take().unwrap();
        let text =
            self.make_move(&window.editor.text, window.unsaved.get_or_insert_default(), true);
        window.editor.set_text(&text);
        self.window = Some(window);
    }

    fn save(&mut self) {
        let event = ["willSave", "willAutoSave"][self.below(2)];
        let Window { editor, syncs, unsaved } = self.window.as_mut().unwrap();
        if *syncs {
            let notices = editor.sync(&self.folder, json!(event), true);
            assert!(notices.iter().all(|it| it["button"].is_null()), "{notices:?}");
        }
        editor.save(&self.folder);
        self.seen.push(editor.text.clone());
        self.expected.save(unsaved.take().unwrap());
    }

    fn start_game(&mut self) {
        let (_process, text) = (Game::start(&self.folder), self.folder.text());
        self.game = Some(Run { _process, text, unsaved: Unsaved::default(), is_seen: false });
    }

    fn play(&mut self) {
        let mut run = self.game.take().unwrap();
        run.text = self.make_move(&run.text, &mut run.unsaved, false);
        self.game = Some(run);
    }

    fn exit_game(&mut self) {
        let Run { _process, text, unsaved, is_seen } = self.game.take().unwrap();
        if self.window.is_some() && self.below(4) == 0 {
            let length = self.below(text.len());
            self.log.push(format!("  is seen after {length} bytes"));
            self.folder.replace(&text[..length]);
            self.folder.run("check");
            self.see();
        }
        self.folder.replace(&text);
        self.seen.extend(self.window.is_some().then_some(text));
        if !is_seen {
            self.expected.doubt(&unsaved.removed);
        }
        self.expected.save(unsaved);
    }

    fn exit_game_and_kill(&mut self) {
        let seen = self.seen.len();
        self.exit_game();
        self.seen.truncate(seen);
        let mut editor = self.window.take().unwrap().editor;
        editor
            .ask("sudoku/sync", json!({ "textDocument": { "uri": editor.uri }, "event": "look" }));
        self.pause();
    }

    fn crash_game(&mut self) {
        let Run { _process, text, unsaved, .. } = self.game.take().unwrap();
        let ends = Vec::from_iter(text.match_indices('\n').map(|it| it.0 + 1));
        // A file that lacks just its last line is one whose last board was deleted.
        let like_deletion = ends[ends.len() - 2];
        let length = match self.below(6) {
            0 => return self.log.push("  before writing".into()),
            1 => 0,
            2 => ends[self.below(ends.len() - 2)],
            3 => ends[self.below(ends.len())] - 1 - self.below(4),
            _ => self.pick((1..text.len()).filter(|&it| it != like_deletion)).unwrap(),
        };
        self.log.push(format!("  after {length} of {} bytes", text.len()));
        self.folder.replace(&text[..length]);
        self.seen.extend(self.window.is_some().then(|| text[..length].into()));
        self.expected.doubt(&unsaved.removed);
        self.expected.doubtful.extend(&self.removed | &unsaved.added);
        self.expected.owed.extend(&unsaved.added & &facts(&text[..length]));
        (self.is_cut, self.may_warn) = (true, true);
    }

    fn write_outside(&mut self) {
        let fact = self.new_fact(false);
        let text = with(&self.folder.text(), fact, true);
        self.folder.replace(&text);
        self.seen.extend(self.window.is_some().then_some(text));
        self.expected.owed.insert(fact);
    }

    /// Only our own changes must be offered back.
    fn write_old_copy(&mut self) {
        let mut states = Vec::from_iter(self.seen.iter().filter(|it| is_sound(it)).cloned());
        states.retain(|it| PLAYED.into_iter().all(|id| facts(it).contains(&Fact::Board(id))));
        states.dedup();
        let old = self.pick(states.into_iter().rev().take(4)).unwrap();
        let (now, then, fact) = (facts(&self.folder.text()), facts(&old), self.new_fact(false));
        self.log.push(format!("  lacks {:?}, has {:?}", &now - &then, &then - &now));
        self.expected.doubt(&(&(&now - &then) - &self.ours));
        self.expected.doubtful.extend(&then - &now);
        self.ours = &self.ours - &(&then - &now);
        self.expected.owed.insert(fact);
        let text = with(&old, fact, true);
        self.folder.replace(&text);
        self.seen.push(text);
    }

    /// The open editor catches up, and its user accepts every offer.
    fn settle(&mut self) {
        let Some(mut window) = self.window.take() else { return };
        self.game.iter_mut().for_each(|run| run.is_seen = true);
        if window.syncs {
            self.answer_questions(&mut window);
        } else {
            self.wait_for_plain(&mut window);
        }
        self.window = Some(window);
        self.see();
        if self.is_cut || !is_sound(&self.folder.text()) {
            self.repair();
            let Window { editor, unsaved, .. } = self.window.as_mut().unwrap();
            if unsaved.is_none() {
                editor.load(&self.folder.text());
            }
            return self.settle();
        }
        if self.game.is_none() {
            self.check();
        }
    }

    fn answer_questions(&mut self, Window { editor, unsaved, .. }: &mut Window) {
        let dirty = unsaved.is_some();
        let notices = editor.sync(&self.folder, json!("look"), dirty);
        self.log.extend(notices.iter().map(|it| format!("  {}", it["text"])));
        let questions = Vec::from_iter(notices.iter().filter(|it| it["button"].is_object()));
        assert!(questions.len() <= 1, "{questions:?}");
        if let Some(question) = questions.first().filter(|it| it["kind"] != "damaged") {
            let before = self.folder.text();
            assert!(self.expected.may_have_lost(&before), "nothing was lost: {question}");
            editor.press(&self.folder, question, dirty);
            assert!(facts(&before).is_subset(&facts(&self.folder.text())), "an answer only adds");
            let later = editor.sync(&self.folder, json!("look"), dirty);
            assert!(later.iter().all(|it| it["button"].is_null()), "{later:?}");
            self.is_cut = false;
        }
        assert!(!dirty || is_sound(&editor.text), "a damaged line got into the text");
        if let Some(Unsaved { added, removed }) = unsaved {
            assert!((&*added - &*removed).is_subset(&facts(&editor.text)), "an edit is gone");
        }
    }

    /// The request only waits for the server to have looked: the client heeds nothing in the answer.
    fn wait_for_plain(&mut self, Window { editor, unsaved, .. }: &mut Window) {
        let answer = editor.query("sudoku/sync", json!({ "event": "look" }));
        let mut notices = answer["notices"].as_array().unwrap().clone();
        notices.extend(editor.take_unread("window/showMessage"));
        let warning = notices.iter().find(|it| it["warning"] == true || it["type"] == 2);
        assert!(self.may_warn || warning.is_none(), "nothing was lost: {warning:?}");
        // Some editors never reload by themselves.
        let (text, reloads) = (self.folder.text(), self.below(2) == 0);
        if reloads && unsaved.is_none() && editor.text != text {
            self.log.push("  reloads".into());
            editor.load(&text);
            editor.query("sudoku/sync", json!({ "event": "look" }));
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{}", self.log.join("\n"), self.folder.run("history").out);
        }
    }
}
