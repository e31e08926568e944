import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { nameOf } from "../documents";
import { escapeHtml } from "../html";
import { language, t } from "../language";

const SAVE = "sudoku.saveForGame";

const STYLE = `
  body { max-width: 48em; line-height: 1.5; }
  li { margin-bottom: 0.6em; white-space: break-spaces; overflow-wrap: anywhere; }
  a, a:hover { display: inline-block; padding: 0.4em 1em; border: 1px solid var(--vscode-button-border, transparent);
    color: var(--vscode-button-foreground); background: var(--vscode-button-background); text-decoration: none; }`;

/** A notification would run the notes together and cut them short, so they get a page beside the text. */
export function showReport(document: vscode.TextDocument, notes: string[]): void {
  const panel = vscode.window.createWebviewPanel(
    "sudoku.repair",
    t("Repair of {0}", nameOf(document)),
    // The text keeps the keyboard, for undo.
    { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
    { enableCommandUris: [SAVE], enableFindWidget: true, localResourceRoots: [] },
  );
  const { version } = document;
  const draw = () => {
    panel.webview.html = page(nameOf(document), nextStep(document, version), notes);
  };
  let shown = nextStep(document, version);
  // Saving also fires this, with no changes.
  const listener = vscode.workspace.onDidChangeTextDocument(() => {
    if (shown === nextStep(document, version)) return;
    shown = nextStep(document, version);
    draw();
  });
  panel.onDidDispose(() => void listener.dispose());
  draw();
}

function nextStep(document: vscode.TextDocument, repairedVersion: number): string {
  const target = encodeURIComponent(JSON.stringify([document.uri.toString()]));
  const button = `<p><a role="button" href="command:${SAVE}?${escapeHtml(target)}">${escapeHtml(t("Save for the Game"))}</a></p>`;
  if (!document.isDirty) return element("p", t("The file has no unsaved changes.")) + button;
  if (document.version !== repairedVersion) return element("p", t("The text has changed since this repair, and is not saved.")) + button;
  return element("p", t("Nothing is saved yet. Close the game, then save. To take the repair back, click in the text and choose Undo.")) + button;
}

function page(name: string, nextStepHtml: string, notes: string[]): string {
  const nonce = randomUUID();
  const list = notes.map((note) => element("li", note)).join("");
  return `<!DOCTYPE html>
    <html lang="${language()}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'">
        <style nonce="${nonce}">${STYLE}</style>
      </head>
      <body>
        ${element("h1", t("Repair of {0}", name))}
        ${nextStepHtml}
        ${list ? `${element("h2", t("What the repair did"))}<ul>${list}</ul>` : element("p", t("Nothing had to be assumed or dropped."))}
      </body>
    </html>`;
}

/** A dropped line can hold anything. */
function element(tag: string, text: string): string {
  return `<${tag}>${escapeHtml(text)}</${tag}>`;
}
