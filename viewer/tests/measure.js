// Prints the size of a scenario's page, how long it takes to open, and how long a frame takes while scrubbing.
//
//     FOEMAN=build/release/bin/foeman node viewer/tests/measure.js [SCENARIO]
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { foeman, launchBrowser, opened } from "./browser.js";

const [OPENINGS, MOVES] = [5, 300];

/** @type {(times: number[], share: number) => string} */
const quantile = (times, share) =>
  `${times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(0)} ms`;

/**
 * Drags the playhead back along the timeline, one move to a frame, and returns the times between frames.
 * @type {(page: import("playwright-core").Page) => Promise<number[]>}
 */
async function scrub(page) {
  const timeline = page.locator("#timeline");
  await timeline.hover();
  await page.mouse.down();
  const gaps = await timeline.evaluate(async (canvas, moves) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    /** @type {number[]} */
    const times = [];
    for (let move = 0; move <= moves; move++) {
      const clientX = left + width * (0.9 - (0.75 * move) / moves);
      canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY: top }));
      await new Promise(requestAnimationFrame);
      times.push(performance.now());
    }
    return times.slice(1).map((time, index) => time - times[index]);
  }, MOVES);
  await page.mouse.up();
  return gaps;
}

const folder = mkdtempSync(join(tmpdir(), "foeman-measure-"));
const file = join(folder, "page.html");
foeman("run", process.argv[2] ?? fileURLToPath(new URL("crowd.yaml", import.meta.url)), "--html", file);
console.log(`size: ${(statSync(file).size / 1e6).toFixed(2)} MB`);

const browser = await launchBrowser();
const openings = [];
for (let i = 0; i < OPENINGS; i++) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${pathToFileURL(file)}#t=10`);
  await opened(page);
  openings.push(await page.evaluate(() => performance.getEntriesByName("drawn")[0].startTime));
  if (i === OPENINGS - 1) {
    console.log(`opens in: median ${quantile(openings, 0.5)}, worst ${quantile(openings, 1)}`);
    for (const selection of ["nobody selected", "an agent selected"]) {
      const gaps = await scrub(page);
      const clock = await page.locator("#clock").innerText();
      console.log(`a frame, ${selection}: median ${quantile(gaps, 0.5)}, 95% ${quantile(gaps, 0.95)} (to ${clock})`);
      await page.keyboard.press("k");
    }
  }
  await page.close();
}
await browser.close();
rmSync(folder, { recursive: true });
