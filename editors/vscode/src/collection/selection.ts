import * as vscode from "vscode";
import type { Practisable } from "../../../board/protocol.js";
import { t } from "../language";
import { choose } from "../notifications";
import type { Server } from "../server";

export interface List {
  boards: { line: number; id: string; title: string; facts: string }[];
  matches: number;
  unrated: number;
  summary: string;
  isValid: boolean;
  practice: Practisable[];
}

/** With neither field, every board. */
export interface Selection {
  query?: string;
  lines?: [number, number];
}

/** Asks which boards a command is for. `line` is that of the board in view. */
export async function chooseSelection(server: Server, uri: vscode.Uri, title: string, line: number | undefined, offersAll = true): Promise<Selection | undefined> {
  const list = (params: object) => server.request<List>("sudoku/list", uri, params);
  const lines: Selection["lines"] = line === undefined ? undefined : [line, line];
  const [current] = lines ? (await list({ lines })).boards : [];
  const choices: (vscode.QuickPickItem & { selection?: Selection })[] = [
    ...(current ? [{ label: t("this-board"), description: current.title, selection: { lines } }] : []),
    ...(offersAll ? [{ label: t("all-boards"), selection: {} }] : []),
    { label: t("some-boards"), description: t("some-boards-means") },
  ];
  const choice = await choose(choices, { title, placeHolder: t("which-boards") });
  if (!choice || choice.selection) return choice?.selection;

  const validateInput = async (query: string) => {
    const { summary, isValid, matches, unrated } = await list({ query, limit: 0, wait: 300 });
    const isUsable = isValid && matches + unrated > 0;
    const message = unrated > 0 ? `${summary}…` : summary;
    return { message, severity: isUsable ? vscode.InputBoxValidationSeverity.Info : vscode.InputBoxValidationSeverity.Error };
  };
  const query = await vscode.window.showInputBox({ title, placeHolder: t("some-boards-means"), validateInput, ignoreFocusOut: true });
  return query === undefined ? undefined : { query };
}
