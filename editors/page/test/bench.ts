// How soon the page shows a large collection and a key. Usage: npm run bench:page [BOARDS…]
// The peer is the same browser on a plain page, which shows what the machine can do at best.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { launchBrowser, Player, PROGRAM } from "./harness";

const share = (times: number[], part: number) => (times.toSorted((a, b) => a - b)[Math.floor(times.length * part)] ?? 0).toFixed(0);

/** In the page: the time from each key to the frame after the next change. */
const TIME_KEYS = `window.times = [];
  addEventListener("keydown", ({ timeStamp }) => new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
  }).observe(document.querySelector("[role=grid]"), { subtree: true, childList: true }), true);`;

const TIME_FRAMES = `new Promise((resolve) => {
  const times = [];
  const next = (last) => requestAnimationFrame((now) => {
    times.push(now - last);
    scrollBy(0, 60);
    times.length < 200 ? next(now) : resolve(times.slice(1));
  });
  next(0);
})`;

async function main(): Promise<void> {
  const browser = await launchBrowser();
  console.log("boards  on screen, first start  later  frame, median  95%  key, median  95%  (ms)");
  for (const count of ["plain", ...(process.argv.length > 2 ? process.argv.slice(2) : ["10000", "100000"])]) {
    const player = new Player(browser);
    const page = await player.newTab();
    const starts = [];
    if (count === "plain") {
      const start = Date.now();
      await page.setContent('<p role="grid" style="height: 99999px">0</p><script>onkeydown = ({ key }) => (document.querySelector("p").textContent = key)</script>');
      starts.push(Date.now() - start, 0);
    } else {
      const boards = execFileSync(PROGRAM, ["generate", "--count", count, "--difficulty", "easy,medium,hard", "--seed", "1"], { maxBuffer: Infinity });
      fs.writeFileSync(player.file, boards);
      for (let run = 0; run < 2; run++) {
        await page.goto("about:blank");
        await player.kill();
        const start = Date.now();
        await page.goto(await player.run(), { waitUntil: "commit" });
        await page.waitForFunction(() => document.querySelector(".tile a"));
        starts.push(Date.now() - start);
      }
    }
    const frames = await page.evaluate<number[]>(TIME_FRAMES);
    if (count !== "plain") {
      await page.locator(".next a").click();
      await page.locator("[role=gridcell].empty").first().click();
      await page.locator(".empty[aria-selected=true]").waitFor();
    }
    await page.evaluate(TIME_KEYS);
    for (let key = 0; key < 40; key++) {
      await page.keyboard.press(String(1 + (key % 9)));
      await page.waitForFunction((count) => (window as unknown as { times: number[] }).times.length > count, key);
      await page.waitForTimeout(70);
    }
    const keys = await page.evaluate<number[]>("times");
    console.log([count, ...starts, share(frames, 0.5), share(frames, 0.95), share(keys, 0.5), share(keys, 0.95)].map((each) => String(each).padStart(8)).join("  "));
    await player.end();
  }
  await browser.close();
}

void main();
