import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { escapeHtml } from "../html";
import { language, t } from "../language";
import { pageStrings } from "./strings";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function icon(path: string): string {
  return `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
}

function tooltip(text: string, key: string): string {
  return key ? `title="${escapeHtml(text)} (${key})" aria-keyshortcuts="${key}"` : `title="${escapeHtml(text)}"`;
}

function button(id: string, label: string, key = "", purpose = label): string {
  return `<button id="${id}" ${tooltip(purpose, key)}>${escapeHtml(label)}</button>`;
}

function iconButton(id: string, label: string, key: string, path: string): string {
  return `<button id="${id}" class="icon" aria-label="${escapeHtml(label)}" ${tooltip(label, key)}>${icon(path)}</button>`;
}

function group(id: string, label: string, ...buttons: string[]): string {
  return `<div id="${id}" class="buttons" role="group" aria-label="${escapeHtml(label)}">${buttons.join("")}</div>`;
}

function ruler(id: string): string {
  return `<div id="${id}" aria-hidden="true">${DIGITS.map((digit) => `<span>${digit}</span>`).join("")}</div>`;
}

/** The page holds nothing from the document: its script puts that in, as text. */
export function pageHtml(webview: vscode.Webview, assets: vscode.Uri): string {
  const nonce = randomUUID();
  const asset = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const clear = t("Clear the cell");
  return `<!DOCTYPE html>
<html lang="${language()}">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${escapeHtml(t("Sudoku Board"))}</title>
  <link rel="stylesheet" href="${asset("board.css")}">
</head>
<body>
  <main id="main" data-strings="${escapeHtml(JSON.stringify(pageStrings()))}">
    <header>
      <h1 id="title"></h1>
      <p id="file"></p>
      ${group(
        "boards",
        t("Boards"),
        iconButton("previous", t("Previous board"), "PageUp", "M10 3 5 8l5 5"),
        iconButton("next", t("Next board"), "PageDown", "m6 3 5 5-5 5"),
        iconButton("new", t("New board"), "", "M8 3v10M3 8h10"),
      )}
      <p id="facts" aria-live="polite"></p>
    </header>
    <div id="board">
      ${ruler("columns")}
      ${ruler("rows")}
      <div id="frame">
        <svg id="drawing" viewBox="0 0 900 900" aria-hidden="true"></svg>
        <div id="grid" role="grid" aria-labelledby="title"></div>
        <div id="cover">
          <p id="problem" role="alert"></p>
          <button id="remedy" class="primary" hidden></button>
        </div>
      </div>
    </div>
    <div id="side">
      ${group(
        "advice",
        t("Help"),
        `<button id="hint" class="primary" ${tooltip(t("Show more of the next step, and at its end take it"), "H")}></button>`,
        button("nudge", t("Nudge"), "N", t("Say only where to look")),
        button("candidates", t("Candidates"), "C", t("Show the digits that fit")),
        button("back", t("Back"), "B", t("Show the part before")),
        button("apply", t("Apply now"), "A", t("Take the step now")),
        iconButton("dismiss", t("Close the help"), "Escape", "m4 4 8 8m0-8-8 8"),
      )}
      <section id="lesson" class="card" hidden>
        <p id="heading"><a id="guide" href="#" ${tooltip(t("Read about this technique"), "T")}></a><span id="stage"></span></p>
        <p id="text" role="status"></p>
        <ul id="legend" class="legend" aria-label="${escapeHtml(t("Legend"))}"></ul>
      </section>
      ${group(
        "digits",
        t("Digits"),
        ...DIGITS.map((digit) => `<button data-digit="${digit}" tabindex="-1">${digit}</button>`),
        `<button data-digit="0" tabindex="-1" aria-label="${escapeHtml(clear)}" ${tooltip(clear, "Delete")}>${icon("M5.5 3.5H14v9H5.5L1.5 8zM7.5 6l4 4m0-4-4 4")}</button>`,
      )}
      <div id="tools" class="buttons">
        ${group(
          "modes",
          t("What a digit does"),
          button("play", t("Play"), "", t("Digits are your entries")),
          button("pencil", t("Pencil"), "P", t("Digits strike and restore candidates")),
          button("givens", t("Edit givens"), "G", t("Digits are the puzzle's givens")),
        )}
        ${group("whole", t("The whole board"), button("solve", t("Solve"), "", t("Fill every cell")), button("reset", t("Reset"), "", t("Go back to the givens")))}
      </div>
      <p id="note" class="card" role="status"></p>
      <section id="typos" class="card" hidden>
        <p id="verdict" role="status"></p>
        <div id="fixes" role="group" aria-label="${escapeHtml(t("Possible fixes"))}"></div>
        <ul id="typoLegend" class="legend"></ul>
      </section>
      <p id="keys"></p>
    </div>
  </main>
  <script nonce="${nonce}" src="${asset("main.js")}"></script>
</body>
</html>`;
}
