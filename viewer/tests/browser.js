// What the page's tests and scripts share. FOEMAN is the command's path; Chromium is found on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((each) => join(each, name))).find(existsSync);
  return chromium.launch({ executablePath: found ?? assert.fail("there is no chromium on PATH") });
}

/**
 * Runs the command, which must succeed, and returns what it printed.
 * @param {string[]} words
 */
export function foeman(...words) {
  const command = process.env.FOEMAN ?? assert.fail("set FOEMAN to the path of the foeman command");
  return execFileSync(command, words, { stdio: "pipe", encoding: "utf8", maxBuffer: Infinity });
}

/**
 * Waits until the page has read its feed and drawn it.
 * @param {import("playwright-core").Page} page
 */
export const opened = (page) => page.locator("#clock", { hasText: "/" }).waitFor();
