import { Inquiry } from "./inquiry";
import type { Help } from "./messages";
import type { Step } from "./protocol";

/** The step that is being taught, and how much of it has been shown. */
export class Lesson extends Inquiry<Step> {
  /** Presses made before the step arrives count too, so this may be past its end. */
  private wanted = 0;

  get help(): Help | "asking" | undefined {
    if (this.answer) return { step: this.answer, stage: this.stage };
    return this.isAsked ? "asking" : undefined;
  }

  /** Whether the conclusion is in view. */
  get isAtEnd(): boolean {
    return this.stage > 0 && this.stage === this.answer?.parts.length;
  }

  rewind(): void {
    this.wanted = 0;
  }

  move(by: -1 | 1): void {
    this.wanted = Math.max(0, this.stage + by);
  }

  private get stage(): number {
    return Math.min(this.wanted, this.answer?.parts.length ?? Infinity);
  }
}
