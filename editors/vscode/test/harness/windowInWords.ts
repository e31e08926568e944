import type { Frame, Page } from "playwright-core";

/** What the window shows, for the log of a machine that keeps no screenshots. */
export async function windowInWords(page: Page): Promise<string> {
  const pages = await Promise.all(page.frames().map((frame) => partsOf(frame, PANEL_PARTS).catch(() => [])));
  return [...(await partsOf(page.mainFrame(), WINDOW_PARTS)), ...pages.flat()].join("\n");
}

const WINDOW_PARTS = {
  tab: ".tabs-container .tab",
  "unsaved tab": ".tabs-container .tab.dirty",
  "active tab": ".editor-group-container.active .tab.active",
  line: ".editor-instance .view-line",
  cursor: '[id="status.editor.selection"]',
  "quick input": ".quick-input-widget",
  menu: ".action-widget",
  dialog: ".monaco-dialog-box",
  notification: ".notification-list-item-message",
  focus: ":focus",
};

const PANEL_PARTS = {
  panel: ".sudoku-board :is(header, [role=alert], [role=status], .message button)",
  "panel's focus": ".sudoku-board :focus",
};

function partsOf(frame: Frame, selectors: Record<string, string>): Promise<string[]> {
  return frame.evaluate(
    (parts) =>
      parts.flatMap(([name, selector]) =>
        Array.from(document.querySelectorAll<HTMLElement>(selector))
          .filter((element) => element.checkVisibility())
          .slice(0, 6)
          .map((element) => `${name}: ${(element.innerText || (element.ariaLabel ?? element.className)).replaceAll("\n", " / ").slice(0, 300)}`),
      ),
    Object.entries(selectors),
  );
}
