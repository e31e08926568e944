import assert from "node:assert/strict";
import * as fs from "node:fs";
import type { CodeServer } from "./codeServer";
import { eventually } from "./eventually";

/** The real server, behind a script that lets a test hold it up. */
export class HeldServer {
  static readonly settings = { "sudoku.serverPath": "./held-server" };

  private constructor(
    private readonly host: CodeServer,
    private readonly pid: number,
  ) {}

  /** Puts the script in place if need be, and waits until it runs. */
  static async of(host: CodeServer): Promise<HeldServer> {
    if (!fs.existsSync(host.path("held-server"))) {
      const hold = 'while [ -e "$0.gate" ]; do sleep 0.05; done; echo $$ >"$0.pid"';
      const script = `#!/bin/sh\n[ "$1" != --stdio ] || { ${hold}; }\nexec "${host.bundledServer}" "$@"\n`;
      fs.writeFileSync(host.path("held-server"), script, { mode: 0o755 });
      host.setSettings(HeldServer.settings);
    }
    return eventually(() => {
      const pid = host.bytes("held-server.pid");
      assert.match(pid, /^\d+\n$/);
      return new HeldServer(host, Number(pid));
    });
  }

  /** The running server answers nothing meanwhile. */
  async whileStopped(act: () => Promise<void>): Promise<void> {
    process.kill(this.pid, "SIGSTOP");
    try {
      await act();
    } finally {
      process.kill(this.pid, "SIGCONT");
    }
  }

  crash(): void {
    process.kill(this.pid, "SIGKILL");
  }

  /** The extension host is the server's parent. VS Code starts another by itself. */
  crashExtension(): void {
    const parent = /^PPid:\s*(\d+)$/m.exec(fs.readFileSync(`/proc/${this.pid}/status`, "utf8"))?.[1] ?? "";
    assert.match(fs.readFileSync(`/proc/${parent}/cmdline`, "utf8"), /extensionHost/);
    process.kill(Number(parent), "SIGKILL");
  }

  /** A server that is started meanwhile gets no further. */
  async whileStarting(act: () => Promise<void>): Promise<void> {
    this.host.write("held-server.gate", "");
    try {
      await act();
    } finally {
      fs.rmSync(this.host.path("held-server.gate"));
    }
  }
}
