import type * as vscode from "vscode";
import { type Edited, requestEdits, type Services } from "../edits";
import { t } from "../language";
import { choose, tell } from "../notifications";
import type { Selection } from "./selection";

type Change = { kind: "remove" | "reset" | "clearHints" } | { kind: "sort"; by: string };

export async function chooseReset(): Promise<Change | undefined> {
  const choices = [
    { label: t("reset-all"), change: { kind: "reset" } as const },
    { label: t("reset-hints"), change: { kind: "clearHints" } as const },
  ];
  return (await choose(choices, { title: t("reset") }))?.change;
}

export async function chooseSort(): Promise<Change | undefined> {
  const choices = [
    { label: t("sort-id"), by: "id" },
    { label: t("sort-rating"), by: "rating" },
    { label: t("sort-progress"), by: "progress" },
  ];
  const choice = await choose(choices, { title: t("sort") });
  return choice && { kind: "sort", by: choice.by };
}

export async function arrange(services: Services, document: vscode.TextDocument, selection: Selection, change: Change | undefined): Promise<void> {
  if (!change) return;
  const { message, edits } = await requestEdits<Edited & { message: string }>(services, "sudoku/arrange", document, { ...selection, change });
  void tell({ text: edits.length > 0 ? `${message} ${t("merge-save")}` : message });
}
