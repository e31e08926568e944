import * as fs from "node:fs/promises";
import * as vscode from "vscode";

/** The first edit of a saved text looks like a reload, so the very last text is not enough. */
const REMEMBERED = 3;

/** What the editor last loaded or saved, to tell without the server whether another program has written since. */
export class OwnTexts {
  private readonly texts: string[] = [];

  constructor(private readonly document: vscode.TextDocument) {
    this.remember();
  }

  remember(): void {
    const text = this.document.getText();
    if (text !== this.texts.at(-1) && this.texts.push(text) > REMEMBERED) this.texts.shift();
  }

  /** The file's text, unless it is the editor's own or the file is gone. */
  async foreignText(): Promise<string | undefined> {
    const { uri, encoding } = this.document;
    const bytes = await fs.readFile(uri.fsPath).catch(() => undefined);
    if (!bytes) return undefined;
    const onDisk = await vscode.workspace.decode(bytes, { encoding }).then(undefined, () => bytes.toString("latin1"));
    return this.texts.some((text) => linesOf(text) === linesOf(onDisk)) ? undefined : onDisk;
  }
}

function linesOf(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
}
