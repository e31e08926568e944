import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Browser } from "playwright-core";
import { launchBrowser, Player } from "./harness";

/** Starts one browser for the calling file, and returns a `test` whose body gets a player with an empty folder. */
export function inBrowser() {
  let browser: Browser;
  before(async () => {
    browser = await launchBrowser();
  });
  after(() => browser.close());
  return (name: string, body: (player: Player) => Promise<void>): void => {
    test(name, async () => {
      const player = new Player(browser);
      try {
        await body(player);
        assert.deepEqual(player.errors, []);
      } finally {
        await player.end();
      }
    });
  };
}
