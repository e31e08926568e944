// Pages for what a notification would run together or cut short. They have no script.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { language } from "./language";

const STYLE = `
  body { line-height: 1.5; }
  p, li { max-width: 48em; }
  h1 { font-size: 1.5em; line-height: 1.3; }
  li { margin-bottom: 0.6em; white-space: break-spaces; overflow-wrap: anywhere; }
  pre { font-family: var(--vscode-editor-font-family); line-height: 1.25; overflow-x: auto; }
  summary { font-size: 1.15em; font-weight: 600; cursor: pointer; }
  a, a:hover { display: inline-block; margin: 0 0.6em 0.4em 0; padding: 0.4em 1em; border: 1px solid var(--vscode-button-border, transparent);
    color: var(--vscode-button-foreground); background: var(--vscode-button-background); text-decoration: none; }`;

/** The text keeps the keyboard, for undo. */
const BESIDE = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };

export interface Page {
  panel: vscode.WebviewPanel;
  draw: (bodyHtml: string) => void;
}

/** `commands` are those that its buttons may run. */
export function openPage(type: string, title: string, commands: string[] = [], place = BESIDE): Page {
  const panel = vscode.window.createWebviewPanel(type, title, place, { enableCommandUris: commands, enableFindWidget: true, localResourceRoots: [] });
  const draw = (bodyHtml: string) => {
    const nonce = randomUUID();
    panel.webview.html = `<!DOCTYPE html>
      <html lang="${language()}">
        <head>
          <meta charset="utf-8">
          <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'">
          <style nonce="${nonce}">${STYLE}</style>
        </head>
        <body>${bodyHtml}</body>
      </html>`;
  };
  return { panel, draw };
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function element(tag: string, text: string): string {
  return `<${tag}>${escapeHtml(text)}</${tag}>`;
}

export function list(items: string[]): string {
  return `<ul>${items.map((item) => element("li", item)).join("")}</ul>`;
}

export function commandButton(title: string, command: string, ...args: unknown[]): string {
  // VS Code decodes the query twice, which would turn a URI's %23 into #.
  const query = encodeURIComponent(JSON.stringify(args).replaceAll("%", "\\u0025"));
  return `<a role="button" href="command:${command}?${escapeHtml(query)}">${escapeHtml(title)}</a>`;
}
