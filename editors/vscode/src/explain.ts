// A diagnostic's code links to an HTML file, of which VS Code would show the source. So it links to a command instead.

import * as vscode from "vscode";
import type { LanguageClient, Middleware } from "vscode-languageclient/node";
import { openPage, type Page } from "./pages";

export const EXPLAIN = "sudoku.explain";

let page: Page | undefined;

export const linkCodes: Middleware["handleDiagnostics"] = (uri, diagnostics, next) => {
  for (const { code } of diagnostics) {
    if (typeof code === "object") code.target = vscode.Uri.from({ scheme: "command", path: EXPLAIN, query: JSON.stringify([code.value]) });
  }
  next(uri, diagnostics);
};

export async function explain(client: LanguageClient, code: string): Promise<void> {
  const { html } = await client.sendRequest<{ html: string }>("sudoku/explain", { code });
  page?.panel.dispose();
  page = openPage(EXPLAIN, code);
  page.draw(html);
}
