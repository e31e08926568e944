import * as vscode from "vscode";
import { commandTitle, language, served, t } from "../language";
import { element, escapeHtml } from "../pages";
import type { PageWords } from "./messages";

/** The page holds nothing from the document: its script puts that in, as text. Only other words make it load anew. */
export function loadPage(panel: vscode.WebviewPanel, extensionUri: vscode.Uri): void {
  const { webview } = panel;
  const assets = vscode.Uri.joinPath(extensionUri, "webview");
  const asset = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const words: PageWords = { board: served.board, waiting: t("waiting", { command: commandTitle("openBoard") }) };
  panel.title = t("panel-title");
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
  webview.html = `<!DOCTYPE html>
    <html lang="${language()}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        ${element("title", panel.title)}
        <link rel="stylesheet" href="${asset("theme.css")}">
      </head>
      <body data-words="${escapeHtml(JSON.stringify(words))}"><script src="${asset("main.js")}"></script></body>
    </html>`;
}
