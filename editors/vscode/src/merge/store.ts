import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import { messageOf } from "../errors";
import type { Past, Version } from "./versions";

/** The folder of this layout. A later one gets another, and must take over what is undecided here. */
export const STORE_FORMAT = "v1";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const PAST = "past.json";
/** Beside a copy, for as long as the user has not decided on it. */
const UNDECIDED = "undecided.json";

/** Keeps what must survive a crash, for one file. A failure is reported, and the versions in memory still serve. */
export class Store {
  private readonly folder: string;
  private readonly folders = new Map<Version, string>();

  constructor(
    root: string,
    private readonly file: string,
    private readonly warn: (message: string) => void,
  ) {
    this.folder = path.join(root, createHash("sha256").update(file).digest("hex").slice(0, 16));
  }

  readPast(): Past | undefined {
    const past = readJson(path.join(this.folder, PAST)) as Partial<Past> | undefined;
    return typeof past?.base === "string" ? (past as Past) : undefined;
  }

  writePast(past: Past): void {
    this.attempt(() => {
      write(path.join(this.folder, PAST), JSON.stringify(past));
    });
  }

  /** Oldest first. Also clears away old copies that were decided on. */
  readUndecided(): Version[] {
    this.attempt(() => {
      const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder).filter((name) => !name.startsWith(PAST)) : [];
      for (const folder of names.sort().map((name) => path.join(this.folder, name))) {
        const version = readJson(path.join(folder, UNDECIDED)) as Partial<Version> | undefined;
        if (typeof version?.text === "string") this.folders.set(version as Version, folder);
        else if (Date.now() - fs.statSync(folder).mtimeMs > KEPT_MS) fs.rmSync(folder, { recursive: true, force: true });
      }
    });
    return [...this.folders.keys()];
  }

  keep(version: Version, bytes?: Uint8Array): void {
    if (this.folders.has(version)) return;
    const folder = path.join(this.folder, `${new Date().toISOString().replace(/[:.]/g, "-")}-${randomUUID().slice(0, 4)}`);
    this.attempt(() => {
      write(path.join(folder, path.basename(this.file)), bytes ?? version.text.replaceAll("\n", "\r\n"));
      write(path.join(folder, UNDECIDED), JSON.stringify(version));
      this.folders.set(version, folder);
    });
  }

  copyOf(version: Version): string | undefined {
    const folder = this.folders.get(version);
    return folder && path.join(folder, path.basename(this.file));
  }

  /** The copy stays for a while, in case the user regrets the choice. */
  decide(version: Version): void {
    this.remove(version, UNDECIDED);
  }

  discard(version: Version): void {
    this.remove(version, ".");
  }

  private remove(version: Version, name: string): void {
    const folder = this.folders.get(version);
    this.folders.delete(version);
    this.attempt(() => {
      if (folder) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
    });
  }

  private attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      this.warn(`Could not keep the copies of ${this.file}: ${messageOf(error)}`);
    }
  }
}

function write(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.new`, content, { flush: true });
  fs.renameSync(`${file}.new`, file);
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}
