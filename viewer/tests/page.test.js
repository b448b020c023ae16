// Drives a page that the built command wrote. FOEMAN is the command's path; Chromium is found on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const MARKUP = "</script><img src=x onerror=alert(1)><!--";
const SCENARIO = `
foeman: 1
types:
  dummy: {extends: player, health: 1000}
brains:
  boast: {sequence: [{cue: taunt}, {wait: forever}]}
scenario:
  duration: 20
  level: {size: [30, 20], boxes: [{min: [14, 0, 2], max: [15, 3, 6]}]}
  actors:
    - {name: hero, type: dummy, at: [10, 0, 10]}
    - {name: pack, type: melee_cultist, count: 3, at: [18, 0, 10], spread: 2, facing: [-1, 0, 0]}
    - {name: "${MARKUP}", type: ranged_cultist, at: [22, 0, 12], facing: [-1, 0, 0]}
    - {name: lord, type: cult_lord, at: [3, 0, 3]}
  routes:
    beat: {points: [[8, 0, 8], [12, 0, 8]]}
  volumes:
    smoke: {at: [10, 0, 12], radius: 2, visibility: 0.5, later: true}
  spawners:
    late: {type: melee_cultist, at: [27, 0, 17], radius: 1, later: true}
  script:
    - {time: 8, create: smoke}
    - {time: 12, create: late}
    - {time: 8, actor: pack.2, brain: boast}
    - {time: 10, actor: pack.0, do: kill}
    - {time: 15, actor: pack.1, do: despawn}
    - {time: 0, actor: lord, pause: staged}
    - {time: 1, actor: lord, stun: 0.5}
    - {time: 2, actor: lord, phase: 1}
    - {time: 5, actor: lord, use: lord_pyre}
    - {time: 13, actor: lord, phase: 2}
    - {time: 16, actor: lord, use: lord_leap}
    - {time: 0, actor: hero, guard: true}
    - {time: 1, actor: hero, guard: false}
`;

const folder = mkdtempSync(join(tmpdir(), "foeman-page-"));
/** @type {import("playwright-core").Browser} */
let browser;

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((each) => join(each, name))).find(existsSync);
  return found ?? assert.fail("there is no chromium on PATH");
}

before(async () => {
  const command = process.env.FOEMAN ?? assert.fail("set FOEMAN to the path of the foeman command");
  writeFileSync(join(folder, "fight.yaml"), SCENARIO);
  execFileSync(command, ["run", join(folder, "fight.yaml"), "--html", join(folder, "fight.html")], { stdio: "pipe" });
  browser = await chromium.launch({ executablePath: findChromium() });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * A test on a fresh page, which also fails if the page raises an error or asks for anything outside itself.
 * @type {(name: string, hash: string, body: (page: import("playwright-core").Page) => Promise<void>) => void}
 */
function pageTest(name, hash, body) {
  test(name, async () => {
    const address = pathToFileURL(join(folder, "fight.html")).href;
    const page = await browser.newPage({ offline: true });
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(15000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(address + hash);
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

/** @type {(page: import("playwright-core").Page, text: string | RegExp) => Promise<void>} */
const clockShows = (page, text) => page.locator("#clock", { hasText: text }).waitFor();

/** @type {(page: import("playwright-core").Page) => Promise<string>} */
const mapPicture = (page) =>
  page.locator("#map").evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

pageTest("it plays when opened, and space pauses it", "", async (page) => {
  await clockShows(page, /^(?!0\.00)/);
  await page.keyboard.press("Space");
  await page.locator("#play", { hasText: "Play" }).waitFor();
});

pageTest("the address picks the moment, and follows a step", "#t=12.5", async (page) => {
  await clockShows(page, "12.50 / 20.00 s");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/#t=12\.533$/);
});

pageTest("scrubbing moves the fight", "#t=0", async (page) => {
  const atStart = await mapPicture(page);
  await page.locator("#timeline").click();
  await clockShows(page, /^9\./);
  assert.notEqual(await mapPicture(page), atStart);
});

pageTest("the roster tells who has died or gone", "#t=9.9", async (page) => {
  const states = page.locator("#roster .state");
  assert.match(await states.nth(1).innerText(), /^(chase|reposition|attack|recovery|hold)$/);
  await page.keyboard.press("End");
  await clockShows(page, /^20\.00/);
  assert.deepEqual((await states.allInnerTexts()).slice(1, 3), ["dead", "despawned"]);
});

pageTest("a click on the map selects the actor under it", "#t=20&actor=pack.0", async (page) => {
  // The view centres on the selected body, and zooming leaves it there.
  await page.keyboard.press("+");
  await page.keyboard.press("Escape");
  await page.waitForURL(/#t=20$/);
  const box = (await page.locator("#map").boundingBox()) ?? assert.fail();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForURL(/actor=pack\.0$/);
});

pageTest("dragging frees the view, and F gives it back", "#t=5", async (page) => {
  const followed = await mapPicture(page);
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(400, 350);
  await page.mouse.up();
  assert.notEqual(await mapPicture(page), followed);
  await page.keyboard.press("f");
  assert.equal(await mapPicture(page), followed);
});

pageTest("a cue, a route and a volume are on the map while they are there", "#t=7.5", async (page) => {
  await page.evaluate(() => {
    /** @param {string} text */
    CanvasRenderingContext2D.prototype.fillText = (text) => void (document.body.dataset.drawn += text);
  });
  const drawn = async () => (await mapPicture(page)) && page.locator("body").getAttribute("data-drawn");
  await page.keyboard.press("ArrowRight");
  assert.match((await drawn()) ?? "", /beat/);
  assert.doesNotMatch((await drawn()) ?? "", /taunt|smoke/);
  await page.keyboard.press(".");
  assert.match((await drawn()) ?? "", /smoke.*taunt/);
});

/**
 * Steps on a frame from that moment, and returns the map's texts and the colours that it filled and stroked with.
 * @type {(page: import("playwright-core").Page, time: number) => Promise<string>}
 */
async function marksAt(page, time) {
  const address = page.url().replace(/#.*/, "");
  await page.goto(`${address}#t=${time}`);
  await page.reload();
  await page.evaluate(() => {
    /** @type {(pen: CanvasRenderingContext2D, mark: string) => void} */
    const note = (pen, mark) => void (pen.canvas.id === "map" && (document.body.dataset.drawn += `${mark};`));
    const pens = CanvasRenderingContext2D.prototype;
    pens.fillText = function (text) { note(this, text); };
    pens.fill = function () { note(this, `fill ${String(this.fillStyle)}`); };
    pens.stroke = function () { note(this, `stroke ${String(this.strokeStyle)} ${this.lineWidth}`); };
  });
  await page.keyboard.press("ArrowRight");
  await mapPicture(page);
  return (await page.locator("body").getAttribute("data-drawn")) ?? "";
}

pageTest("guards, reeling, phases, zones and leaps are on the map only while they last", "#t=0", async (page) => {
  const marks = { guard: "stroke #6cb8ff 4;", stun: "stunned;", phase: "phase 1;", hazard: "stroke #ff5c6c 1.5;",
    leap: "fill #000000;" };
  /** @type {[number, string[]][]} */
  const moments = [[0.3, ["guard"]], [1.2, ["stun"]], [1.8, []], [9, ["phase", "hazard"]], [17, ["leap"]]];
  for (const [time, expected] of moments) {
    const drawn = await marksAt(page, time);
    assert.deepEqual(Object.entries(marks).filter(([, mark]) => drawn.includes(mark)).map(([name]) => name), expected);
  }
});

pageTest("an actor who spawns late is absent until then", "#t=11.5", async (page) => {
  const row = page.locator("#roster li", { hasText: "late.0" });
  assert.equal(await row.locator(".state").innerText(), "yet to spawn");
  await page.keyboard.press(".");
  await row.locator("button:not(.gone)").waitFor();
});

pageTest("a name is only ever text", "#t=1", async (page) => {
  assert.equal(await page.locator("#roster .name").nth(4).textContent(), MARKUP);
  assert.equal(await page.locator("img").count(), 0);
});
