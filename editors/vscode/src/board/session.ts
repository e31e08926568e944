import * as vscode from "vscode";
import { messageOf } from "../errors";
import { t } from "../language";
import { wordsFor } from "../marks/messages";
import { openGuide } from "./guide";
import { Inquiry } from "./inquiry";
import { Lesson } from "./lesson";
import type { Intent, Message, Place } from "./messages";
import { chooseNewBoard, type NewBoard } from "./newBoardChoice";
import { Outbox } from "./outbox";
import type { Typos } from "./protocol";
import { Queue } from "./queue";
import type { Services } from "./services";
import { Subject, unknownBoard } from "./subject";
import type { ViewedBoard } from "./viewedBoard";
import { Obstacle, type ViewedFile } from "./viewedFile";

/** Turns keys and events into changes of the panel's board, and sends the page what to draw. */
export class BoardSession implements vscode.Disposable {
  private readonly page: Outbox;
  private readonly subject: Subject;
  private readonly queue: Queue;
  private readonly lesson: Lesson;
  private readonly typos: Inquiry<Typos>;
  private visit = 0;
  /** It lasts until the next key, or until the board's line is another. */
  private note: { text: string; basis: string | undefined } | undefined;
  private isEditingGivens = false;
  private isRefreshQueued = false;

  constructor(
    private readonly services: Services,
    private readonly panel: vscode.WebviewPanel,
    { uri, anchor }: Place,
  ) {
    const draw = this.draw.bind(this);
    const report = (error: unknown) => {
      if (!(error instanceof Obstacle)) this.say(messageOf(error));
    };
    this.page = new Outbox(panel.webview);
    this.subject = new Subject(services, vscode.Uri.parse(uri), anchor, draw);
    this.queue = new Queue(draw, report);
    this.typos = new Inquiry(draw, (error) => {
      report(error);
      draw();
    });
    this.lesson = new Lesson(draw, (error) => {
      this.lesson.drop();
      report(error);
      draw();
    });
  }

  get file(): ViewedFile {
    return this.subject.file;
  }

  get line(): number | undefined {
    return this.subject.board.line;
  }

  /** Shows the board at the editor's cursor. */
  follow(editor: vscode.TextEditor): void {
    this.queue.add(() => this.goToCursor(editor));
  }

  open(editor: vscode.TextEditor): void {
    this.queue.add(async () => {
      await this.goToCursor(editor);
      this.start(this.subject.board.cursor ?? 0, false);
    });
  }

  openNew(uri: vscode.Uri, choice: NewBoard): void {
    this.queue.add(async () => {
      // The old board leaves the view at once. Keys typed from now on wait for the new one, and go nowhere if it fails.
      this.subject.moveTo(uri, unknownBoard());
      this.visit++;
      this.start(0, !choice.difficulty);
      this.say(await (await this.subject.reach()).add(choice));
      this.bringCursor();
    });
  }

  /** Takes back the hint in that cell, and starts the help that leads to it. */
  teach({ uri, anchor }: Place, cell: number): void {
    this.queue.add(async () => {
      this.subject.moveTo(vscode.Uri.parse(uri), unknownBoard(anchor));
      this.visit++;
      this.start(cell, false);
      const viewed = await this.subject.reach();
      if (viewed.board.cells?.[cell]?.kind === "hint") await viewed.play({ kind: "reveal", cell, digit: 0 });
      this.startLesson();
    });
  }

  rename(uri: vscode.Uri): void {
    this.queue.add(() => {
      this.subject.moveTo(uri, this.subject.board);
    });
    this.refresh();
  }

  /** The server's answers are in the language of their time, so the next refresh asks again. */
  forgetWords(): void {
    this.queue.add(() => {
      this.subject.moveTo(this.file.uri, this.subject.board);
    });
  }

  refresh(): void {
    if (this.isRefreshQueued) return;
    this.isRefreshQueued = true;
    this.queue.add(async () => {
      this.isRefreshQueued = false;
      const { board } = await this.subject.reach();
      // A line without an id has no anchor, but it may have just been mended.
      if (board.anchor === undefined && this.file.editor) await this.goToCursor(this.file.editor);
    });
  }

  handle({ intent, visit }: Message): void {
    switch (intent.type) {
      case "ready":
        // The page also starts afresh when its tab moves to another window.
        this.page.release();
        this.refresh();
        return;
      case "ping":
        this.page.post({ type: "pong" });
        return;
      case "new":
        void chooseNewBoard().then((choice) => {
          if (choice) this.openNew(this.file.uri, choice);
        });
        return;
      default:
        this.queue.add(() => this.carryOut(intent, visit));
    }
  }

  dispose(): void {
    this.page.close();
    this.subject.dispose();
    this.lesson.drop();
    this.typos.drop();
  }

  private async carryOut(intent: Intent, visit: number): Promise<void> {
    if (intent.type === "mode") {
      this.isEditingGivens = intent.isEditingGivens;
    } else if (intent.type === "remedy") {
      await this.subject.obstacle?.remedy?.run();
      this.refresh();
    } else if (intent.type === "save") {
      // Saving must work without the server. An untitled file asks for a name, which the queue does not wait for.
      const document = await this.file.document();
      const saved = document.save();
      if (!document.isUntitled) await saved;
    } else if (visit !== this.visit) {
      this.say(t("Another board came into view just then, so that key did nothing."));
    } else {
      const viewed = await this.subject.reach();
      const { line } = viewed.board;
      this.dropStaleAnswers();
      this.say(await this.act(intent, viewed));
      if (viewed.board.line !== line) this.bringCursor();
    }
  }

  private async act(intent: Intent, viewed: ViewedBoard): Promise<string | undefined> {
    const { lesson } = this;
    const step = lesson.answer;
    switch (intent.type) {
      case "move":
        return viewed.play(intent.move);
      case "fix": {
        // A fix that was offered for other givens must not be played.
        const fix = this.typos.answer?.fixes.find(({ title }) => title === intent.title);
        return fix && viewed.play({ kind: "correct", givens: fix.givens });
      }
      case "mark":
        return viewed.toggle(intent.candidate);
      case "undo":
      case "redo":
        return viewed.stepHistory(intent.type);
      case "turn":
        await viewed.turn(intent.step);
        break;
      case "hint":
        if (step && lesson.isAtEnd) return viewed.take(step);
        if (lesson.isAsked) lesson.move(1);
        else this.startLesson();
        break;
      case "apply":
        return step && viewed.take(step);
      case "nudge":
        this.startLesson();
        break;
      case "back":
        lesson.move(-1);
        break;
      case "dismiss":
        lesson.drop();
        break;
      case "guide":
        if (step?.guide) await openGuide(this.services.extensionUri, step.guide);
    }
    return undefined;
  }

  private startLesson(): void {
    const { live } = this.subject;
    const basis = this.lessonBasis;
    this.dropStaleAnswers();
    this.lesson.rewind();
    if (live && basis && !this.lesson.isAsked) this.lesson.ask(basis, (token) => live.requests.step(live.board.anchor, live.marks.struck, token));
  }

  private async goToCursor({ document, selection }: vscode.TextEditor): Promise<void> {
    const { line, character } = selection.active;
    if (!this.file.is(document.uri)) {
      this.subject.moveTo(document.uri, unknownBoard());
      this.visit++;
    }
    const viewed = await this.subject.reach();
    const before = viewed.board;
    await viewed.goTo({ position: { line, character } });
    if (viewed.board.line !== before.line) this.visit++;
    if (viewed.board.cursor !== undefined) this.page.post({ type: "cursor", cell: viewed.board.cursor });
  }

  private start(cell: number, editGivens: boolean): void {
    this.draw();
    this.page.post({ type: "start", cell, editGivens });
  }

  /** Keeps the cursor on the board that is shown, so that the palette's commands act on it too. */
  private bringCursor(): void {
    const { line } = this.subject.board;
    const { editor } = this.file;
    if (line === undefined || !editor) return;
    editor.selection = new vscode.Selection(line, 0, line, 0);
    editor.revealRange(editor.selection);
  }

  private get lineBasis(): string | undefined {
    const { live } = this.subject;
    return live && `${this.visit} ${live.text}`;
  }

  private get lessonBasis(): string | undefined {
    const { live } = this.subject;
    return live && JSON.stringify([this.lineBasis, live.marks.struck]);
  }

  private dropStaleAnswers(): void {
    this.lesson.dropUnless(this.lessonBasis);
    this.typos.dropUnless(this.isEditingGivens ? this.lineBasis : undefined);
    if (this.note?.basis !== this.lineBasis) this.note = undefined;
  }

  private say(text: string | undefined): void {
    this.note = text ? { text, basis: this.lineBasis } : undefined;
  }

  private draw(): void {
    const { file, board, obstacle, live } = this.subject;
    const basis = this.lineBasis;
    this.dropStaleAnswers();
    if (live && basis && this.isEditingGivens && !this.typos.isAsked) this.typos.ask(basis, (token) => live.requests.typos(live.board.anchor, token));
    const { struck = [], trouble } = live?.marks ?? {};
    const problem = obstacle?.message ?? board.problem;
    const place = { uri: file.uri.toString(), anchor: board.anchor };
    this.services.lastPlace.set(place);
    this.page.post({
      type: "show",
      view: {
        visit: this.visit,
        place,
        file: file.label,
        board: obstacle ? { title: board.title, facts: [], problem } : board,
        remedy: obstacle?.remedy?.label,
        isWaiting: this.queue.isSlow,
        struck,
        help: this.lesson.help,
        typos: this.typos.answer,
        notes: [this.note?.text, !obstacle && file.warning, trouble && wordsFor(trouble)].filter((text): text is string => Boolean(text) && text !== problem),
      },
    });
  }
}
