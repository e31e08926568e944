/** How long a task may take before the panel says that it is waiting. */
const PATIENCE_MS = 1000;

/** Runs tasks in turn, so that no key is lost and each meets the board that the one before left. */
export class Queue {
  private last = Promise.resolve();
  isSlow = false;

  /** `onProgress` is called when a task turns out slow, and after each task. */
  constructor(
    private readonly onProgress: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  add(task: () => Promise<void> | void): void {
    this.last = this.last.then(async () => {
      const timer = setTimeout(() => {
        this.isSlow = true;
        this.onProgress();
      }, PATIENCE_MS);
      try {
        await task();
      } catch (error) {
        this.onFailure(error);
      }
      clearTimeout(timer);
      this.isSlow = false;
      this.onProgress();
    });
  }
}
