import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import { eventually } from "./eventually";
import { codeServerCommand } from "./programs";

const VSIX = path.resolve(__dirname, "../../sudoku-lsp.vsix");

const QUIET_WINDOW = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export type Settings = Record<string, unknown>;

/** code-server on a free local port, with the built .vsix installed in a throwaway profile. */
export class CodeServer {
  private readonly command = codeServerCommand();
  readonly root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-vscode-")));
  workspace = "";
  private address = "";
  readonly extensions = path.join(this.root, "extensions");
  private readonly env = {
    ...process.env,
    EXTENSIONS_GALLERY: "{}",
    SUDOKU_LSP_HOME: path.join(this.root, "store"),
    XDG_DATA_HOME: path.join(this.root, "data"),
    XDG_CACHE_HOME: path.join(this.root, "cache"),
  };
  private process: ChildProcess | undefined;

  /** An untrusted one opens each workspace in Restricted Mode. */
  constructor(readonly isTrusting: boolean) {}

  async start(): Promise<void> {
    fs.mkdirSync(path.join(this.root, "profile/logs"), { recursive: true });
    const [program, ...entry] = this.command;
    const profile = [
      ...entry,
      ...["--config", path.join(this.root, "config.yaml")],
      ...["--user-data-dir", path.join(this.root, "profile")],
      ...["--extensions-dir", this.extensions],
    ];
    const { env } = this;
    await promisify(execFile)(program, [...profile, "--install-extension", VSIX], { env });

    const flags = "--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check --disable-proxy".split(" ");
    if (this.isTrusting) flags.push("--disable-workspace-trust");
    this.process = spawn(program, [...profile, ...flags], { env, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.on("data", (chunk: Buffer) => (output += chunk.toString()));
    }
    this.address = await eventually(() => {
      const address = /listening on (http:\S+)/.exec(output)?.[1];
      if (!address) throw new Error(`code-server did not start:\n${output}`);
      return address;
    });
  }

  /** Makes an empty folder and an empty store, and sets the user's settings. Returns the address that opens it. */
  newWorkspace(settings: Settings): string {
    for (const kept of ["store", "profile/User/globalStorage"]) fs.rmSync(path.join(this.root, kept), { recursive: true, force: true, maxRetries: 5 });
    this.workspace = fs.mkdtempSync(path.join(this.root, "workspace-"));
    this.write("../profile/User/settings.json", JSON.stringify({ ...QUIET_WINDOW, ...settings }));
    this.setSettings({});
    return `${this.address}?folder=${encodeURIComponent(this.workspace)}`;
  }

  /** The extension makes its log when it loads. */
  get activations(): number {
    return fs.readdirSync(path.join(this.root, "profile/logs"), { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith("Sudoku.log")).length;
  }

  get bundledServer(): string {
    const folder = fs.readdirSync(this.extensions).find((name) => name.startsWith("sudoku-lsp."));
    if (!folder) throw new Error("The extension is not installed.");
    return path.join(this.extensions, folder, "server/sudoku-lsp");
  }

  /** Runs the command line in the workspace, on the same store as the editor. */
  async runSudokuLsp(...args: string[]): Promise<void> {
    await promisify(execFile)(this.bundledServer, args, { cwd: this.workspace, env: this.env });
  }

  /** Replaces the user's settings for this machine, which override those of the start. */
  setSettings(settings: Settings): void {
    this.write("../profile/Machine/settings.json", JSON.stringify(settings));
  }

  /** Names are relative to the workspace. */
  path(name: string): string {
    return path.resolve(this.workspace, name);
  }

  write(name: string, content: string | Buffer): void {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  /** One character a byte, so that comparing strings compares bytes and still gives a readable diff. */
  bytes(name: string): string {
    return fs.readFileSync(this.path(name), "latin1");
  }

  async stop(): Promise<void> {
    if (this.process?.kill()) await once(this.process, "exit");
    this.process?.stdout?.destroy();
    this.process?.stderr?.destroy();
    // The extension outlives code-server by a moment, and may still write to its storage.
    await eventually(() => {
      fs.rmSync(this.root, { recursive: true, force: true });
    });
  }
}
