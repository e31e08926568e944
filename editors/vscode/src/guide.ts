import * as vscode from "vscode";
import type { Guide } from "../../board/protocol.js";
import { t } from "./language";
import { choose } from "./notifications";
import { commandButton, element, openPage, type Page } from "./pages";
import type { Server } from "./server";

let page: Page | undefined;

/** Only the section at `link` is unfolded. Its buttons practise beside the file at `uri`. */
export async function showGuide(server: Server, uri: vscode.Uri, link: unknown): Promise<void> {
  const [start, ...sections] = (await server.request<Guide>("sudoku/guide", uri)).sections;
  if (!start) return;
  const folded = sections.map((section) => {
    const buttons = section.techniques.map(({ title, technique }) => commandButton(title, "sudoku.practise", uri.toString(), technique));
    return `<details${section.link && section.link === link ? " open" : ""}>${element("summary", section.title)}${section.html}<p>${buttons.join("")}</p></details>`;
  });
  if (!page) {
    page = openPage("sudoku.guide", start.title, ["sudoku.practise"]);
    page.panel.onDidDispose(() => (page = undefined));
  }
  page.draw(element("h1", start.title) + (link ? folded.join("") + start.html : start.html + folded.join("")));
  page.panel.reveal(undefined, true);
}

export async function chooseTechnique(server: Server, uri: vscode.Uri): Promise<string | undefined> {
  const { sections } = await server.request<Guide>("sudoku/guide", uri);
  const rows = sections.flatMap<vscode.QuickPickItem & { technique?: string }>(({ title, techniques }) => [
    { label: title, kind: vscode.QuickPickItemKind.Separator },
    ...techniques.map(({ name, difficulty, technique }) => ({ label: name, description: difficulty, technique })),
  ]);
  return (await choose(rows, { title: t("practise"), matchOnDescription: true }))?.technique;
}
