// Takes the README's picture. scripts/picture runs it, with the path to write.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { foeman, launchBrowser, opened } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "foeman-picture-"));
const file = join(folder, "page.html");
foeman("run", "examples/scenarios/courtyard.yaml", "--html", file);

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1400, height: 840 } });
await page.goto(`${pathToFileURL(file)}#t=14`);
await opened(page);

// The moment is looked for, so that the picture outlasts changes to the enemies.
const refused = page.locator("#roster button", { hasText: "token was free (held by" });
const isStriking = async () => (await page.locator("#roster .why", { hasText: "winding up" }).count()) > 1;
for (let steps = 0; !(await refused.count()) || !(await isStriking()); steps++) {
  if (steps > 1000) throw new Error("nobody in this fight waits for a token while two others attack");
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => new Promise(requestAnimationFrame));
}
await refused.first().click();
await page.waitForURL(/actor=/);
await page.mouse.move(0, 0);
await page.screenshot({ path: process.argv[2] });
await browser.close();
rmSync(folder, { recursive: true });
