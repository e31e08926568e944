import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as path from "node:path";
import which from "which";
import type { Session } from "./session";

/** Runs a process with the game's name in the file's folder during `meanwhile`. It then writes `leaves`, and ends. */
export async function whileGameRuns({ host, ui }: Session, name: string, leaves: string, meanwhile?: () => Promise<void>): Promise<void> {
  const folder = path.dirname(host.path(name));
  const program = path.join(folder, "SudokuKiller.exe");
  const status = ui.page.locator(".statusbar-item .codicon-play-circle");
  fs.copyFileSync(which.sync("cat"), program);
  // It waits on its input, so it cannot outlive the tests.
  const game = spawn(program, { cwd: folder });
  const ended = once(game, "exit");
  try {
    await status.waitFor();
    await meanwhile?.();
    host.write(name, leaves);
  } finally {
    game.kill();
    await ended;
  }
  await status.waitFor({ state: "detached" });
}
