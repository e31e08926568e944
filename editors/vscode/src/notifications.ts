import * as vscode from "vscode";
import { t } from "./language";
import { element, list, openPage } from "./pages";

export interface Message {
  text: string;
  warning?: boolean;
  details?: string[];
  button?: { title: string; press: () => unknown };
}

/** There is always a button, since VS Code cuts a notification without one to a single line. Never rejects. */
export async function tell(message: Message): Promise<void> {
  const { text, warning, details = [], button } = message;
  const showList = t("show-list");
  const titles = [...(button ? [button.title] : []), ...(details.length > 0 ? [showList] : [])];
  const show = warning ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
  const choice = await show(withoutLinks(text), ...(titles.length > 0 ? titles : [t("ok")]));
  try {
    if (choice === showList) {
      openPage("sudoku.details", t("list-title")).draw(element("p", text) + list(details));
      // Any button closes a notification, and this one's question is still open.
      if (button) await tell({ ...message, details: [] });
    } else if (button && choice === button.title) {
      await button.press();
    }
  } catch (error) {
    tellFailure(error);
  }
}

export function tellFailure(error: unknown): void {
  void vscode.window.showErrorMessage(withoutLinks(messageOf(error)), t("ok"));
}

/** The list outlasts a loss of focus, because the board panel may take the keyboard for an instant. */
export function choose<Item extends vscode.QuickPickItem>(items: Item[], options: vscode.QuickPickOptions): Thenable<Item | undefined> {
  return vscode.window.showQuickPick(items, { ...options, ignoreFocusOut: true });
}

/** A notification makes a link of `[words](target)`, which a file's name or a quoted line may hold. */
function withoutLinks(text: string): string {
  return text.replaceAll("](", "]\u200b(");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
