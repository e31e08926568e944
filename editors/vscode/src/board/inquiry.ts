import * as vscode from "vscode";

/** A slow question about a board. Keys do not wait for it, and its answer lasts only while the board stays the same. */
export class Inquiry<Answer> {
  private asked: { basis: string; source: vscode.CancellationTokenSource; answer?: Answer } | undefined;

  constructor(
    private readonly onAnswer: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get isAsked(): boolean {
    return this.asked !== undefined;
  }

  get answer(): Answer | undefined {
    return this.asked?.answer;
  }

  /** `basis` stands for all that the answer depends on. */
  ask(basis: string, request: (token: vscode.CancellationToken) => Promise<Answer>): void {
    this.drop();
    const asked: typeof this.asked = (this.asked = { basis, source: new vscode.CancellationTokenSource() });
    request(asked.source.token).then(
      (answer) => {
        asked.answer = answer;
        if (asked === this.asked) this.onAnswer();
      },
      (error: unknown) => {
        if (asked === this.asked) this.onFailure(error);
      },
    );
  }

  dropUnless(basis: string | undefined): void {
    if (this.asked?.basis !== basis) this.drop();
  }

  drop(): void {
    this.asked?.source.cancel();
    this.asked = undefined;
  }
}
