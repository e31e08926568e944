import { setTimeout } from "node:timers/promises";

/** How long any wait may take before the test fails. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Repeats `check` until it stops throwing. When patience runs out, its last failure is the test's. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
