import type { Fix, Typos } from "../board/protocol";
import { byId, html, setText } from "./dom";
import { legendOf } from "./legend";
import { letterOf } from "./picture";
import { strings } from "./strings";

/** What may be wrong with the givens, and a button for each fix. */
export class TypoCard {
  /** The fix under the pointer or the focus. */
  chosen: number | undefined;
  private drawn: string | undefined;

  constructor(
    private readonly onChoice: () => void,
    private readonly onFix: (fix: Fix) => void,
  ) {}

  draw(typos: Typos | undefined): void {
    // New buttons would take the focus from the old.
    if (JSON.stringify(typos) === this.drawn) return;
    this.drawn = JSON.stringify(typos);
    this.chosen = undefined;
    byId("typos").hidden = !typos?.message;
    setText(byId("verdict"), typos?.message ?? "");
    byId("fixes").replaceChildren(...(typos?.fixes ?? []).map((fix, at) => this.buttonFor(fix, at)));
    const marks = (typos?.open ?? []).map((cell) => ({ cell, role: "open", label: strings.open }));
    byId("typoLegend").replaceChildren(...legendOf({ marks, links: [] }));
  }

  focus(): void {
    byId("fixes").querySelector("button")?.focus();
  }

  private buttonFor(fix: Fix, at: number): HTMLElement {
    const button = html("button", "", html("b", "badge", letterOf(at)), " ", fix.title);
    const choose = (chosen: number | undefined) => () => {
      if (this.chosen === chosen) return;
      this.chosen = chosen;
      this.onChoice();
    };
    for (const event of ["focus", "pointerenter"]) button.addEventListener(event, choose(at));
    for (const event of ["blur", "pointerleave"]) button.addEventListener(event, choose(undefined));
    button.addEventListener("click", () => {
      this.onFix(fix);
    });
    return button;
  }
}
