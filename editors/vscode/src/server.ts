import * as vscode from "vscode";
import { InlayHintRequest, type LanguageClient, State } from "vscode-languageclient/node";
import { createClient, serverIsDown, serverSettings } from "./client";
import { LANGUAGE } from "./documents";
import { messageOf } from "./notifications";
import { served, t, type Words } from "./language";
import { findServer, serverVersion } from "./serverPath";

const THEME_NAMES: Record<vscode.ColorThemeKind, string> = {
  [vscode.ColorThemeKind.Light]: "light",
  [vscode.ColorThemeKind.Dark]: "dark",
  [vscode.ColorThemeKind.HighContrast]: "highContrast",
  [vscode.ColorThemeKind.HighContrastLight]: "highContrastLight",
};

/** The life of the server process. It first starts when it is needed, as the extension loads in every window. */
export class Server {
  private client: LanguageClient | undefined;
  /** Starts and stops run in turn, so that two servers never overlap. It never rejects. */
  private lastChange = Promise.resolve();
  private readonly stateChange = new vscode.EventEmitter<void>();
  /** Fires when the server starts or stops. */
  readonly onDidChangeState = this.stateChange.event;
  private readonly syncNeed = new vscode.EventEmitter<vscode.Uri>();
  readonly onNeedsSync = this.syncNeed.event;
  private readonly wordsChange = new vscode.EventEmitter<void>();
  readonly onDidChangeWords = this.wordsChange.event;
  private wasStarted = false;
  private outlineRefresh: vscode.Disposable | undefined;

  constructor(
    private readonly extensionPath: string,
    private readonly storage: string,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  startOnce(): void {
    if (!this.wasStarted) void this.restart();
  }

  async startIfDown(): Promise<void> {
    await this.runningClient().catch(() => this.restart());
  }

  restartIfStarted(): void {
    if (this.wasStarted) void this.restart();
  }

  restart(): Promise<void> {
    this.wasStarted = true;
    void this.stop();
    this.lastChange = this.lastChange.then(() => this.start()).catch((error: unknown) => void this.offerHelp(error));
    return this.lastChange;
  }

  stop(): Promise<void> {
    this.lastChange = this.lastChange.then(async () => {
      const client = this.client;
      this.client = undefined;
      await client?.dispose().catch((error: unknown) => this.log.warn(`The server did not stop cleanly: ${messageOf(error)}`));
    });
    return this.lastChange;
  }

  /** Throws when there is none. */
  get program(): string {
    return findServer(this.extensionPath);
  }

  get isRunning(): boolean {
    return this.client?.isRunning() ?? false;
  }

  /** Waits for a start that is under way. */
  async runningClient(): Promise<LanguageClient> {
    this.startOnce();
    await this.lastChange;
    // After a crash the client starts the server by itself, and counts as running before it has sent the documents.
    if (this.client?.state === State.Starting || this.client?.state === State.Running) await this.client.start();
    if (this.client?.isRunning()) return this.client;
    throw new Error(serverIsDown());
  }

  /** A request about one file. */
  async request<Answer>(method: string, uri: vscode.Uri, params: object = {}): Promise<Answer> {
    const client = await this.runningClient();
    return client.sendRequest(method, { textDocument: { uri: client.code2ProtocolConverter.asUri(uri) }, ...params });
  }

  sendTheme(): void {
    this.notify("sudoku/didChangeTheme", { theme: THEME_NAMES[vscode.window.activeColorTheme.kind] });
  }

  sendSettings(): void {
    this.notify("workspace/didChangeConfiguration", { settings: serverSettings() });
    if (this.client?.isRunning()) this.fetchWords(this.client).catch((error: unknown) => this.log.warn(messageOf(error)));
  }

  refreshInlayHints(): void {
    for (const { document } of vscode.window.visibleTextEditors) {
      this.client?.getFeature(InlayHintRequest.method).getProvider(document)?.onDidChangeInlayHints.fire();
    }
  }

  /** A server that is not running misses nothing: it learns the present state when it starts. */
  private notify(method: string, params: object): void {
    if (this.client?.state !== State.Running && this.client?.state !== State.Starting) return;
    this.client.sendNotification(method, params).catch((error: unknown) => this.log.warn(`Could not send ${method}: ${messageOf(error)}`));
  }

  private async fetchWords(client: LanguageClient): Promise<void> {
    for (const of of ["vscode", "board"] as const) served[of] = await client.sendRequest<Words>("sudoku/words", { of });
    this.wordsChange.fire();
    // VS Code asks for the outline again only after an edit, or when its providers change.
    this.outlineRefresh?.dispose();
    this.outlineRefresh = vscode.languages.registerDocumentSymbolProvider(LANGUAGE, { provideDocumentSymbols: () => [] });
  }

  private async start(): Promise<void> {
    const { program } = this;
    this.log.info(`Starting ${program} (${await serverVersion(program)})`);
    this.client = createClient(program, this.storage, this.log);
    this.client.onNotification("sudoku/needsSync", ({ textDocument }: { textDocument: { uri: string } }) => this.syncNeed.fire(vscode.Uri.parse(textDocument.uri)));
    // This also covers the client's own restart after a crash.
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) this.sendTheme();
      this.stateChange.fire();
    });
    await this.client.start();
    await this.fetchWords(this.client);
  }

  private async offerHelp(error: unknown): Promise<void> {
    this.log.error(messageOf(error));
    const [openSettings, showLog] = [t("open-settings"), t("show-log")];
    const choice = await vscode.window.showErrorMessage(messageOf(error), openSettings, showLog);
    if (choice === openSettings) await vscode.commands.executeCommand("workbench.action.openSettings", "sudoku.serverPath");
    if (choice === showLog) this.log.show(true);
  }
}
