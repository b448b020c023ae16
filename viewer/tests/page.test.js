// Drives pages that the built command wrote.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";

import { foeman, launchBrowser, opened } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const MARKUP = "</script><img src=x onerror=alert(1)><!--";
const SCENARIO = `
foeman: 1
types:
  dummy: {extends: player, health: 1000}
brains:
  boast: {name: "${MARKUP}", sequence: [{cue: taunt}, {wait: forever}]}
scenario:
  duration: 20
  level: {size: [30, 20], boxes: [{min: [14, 0, 2], max: [15, 3, 6]}]}
  actors:
    - {name: hero, type: dummy, at: [10, 0, 10]}
    - {name: pack, type: melee_cultist, count: 6, at: [18, 0, 10], spread: 2, facing: [-1, 0, 0]}
    - {name: "${MARKUP}", type: ranged_cultist, at: [22, 0, 12], facing: [-1, 0, 0]}
    - {name: lord, type: cult_lord, at: [3, 0, 3]}
  routes:
    beat: {points: [[8, 0, 8], [12, 0, 8]]}
  volumes:
    smoke: {at: [24, 0, 3], radius: 2, visibility: 0.5, later: true}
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
const [scenario, recording, html] = ["yaml", "foerec", "html"].map((ending) => join(folder, `fight.${ending}`));
/** @type {import("playwright-core").Browser} */
let browser;
/** @type {{event: string, time: number, actor: string, at: number[]}[]} */
let events;

before(async () => {
  writeFileSync(scenario, SCENARIO);
  const lines = foeman("run", scenario, "--record", recording, "--events", "-", "--poses");
  events = lines.trim().split("\n").map((line) => JSON.parse(line));
  foeman("view", recording, "-o", html);
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * A test on a fresh page, which also fails if the page raises an error or asks for anything outside itself.
 * @type {(name: string, hash: string, body: (page: Page) => Promise<void>) => void}
 */
function pageTest(name, hash, body) {
  test(name, async () => {
    const address = pathToFileURL(html).href;
    const page = await browser.newPage({ offline: true, viewport: { width: 1440, height: 900 } });
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(30000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
    await page.goto(address + hash);
    await opened(page);
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const clockShows = (page, text) => page.locator("#clock", { hasText: text }).waitFor();

/** @type {(page: Page) => Promise<string>} */
const mapPicture = (page) =>
  page.locator("#map").evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
    // The ground is sharpened once things are still.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200)));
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
  await clockShows(page, /^[89]\./);
  assert.notEqual(await mapPicture(page), atStart);
});

pageTest("the roster tells who has died, gone or come", "#t=9.9", async (page) => {
  const row = (/** @type {string} */ name) =>
    page.locator("#roster button", { has: page.getByText(name, { exact: true }) });
  assert.doesNotMatch(await row("pack.0").innerText(), /dead/);
  assert.deepEqual([await row("pack.1").count(), await row("late.0").count()], [1, 0]);
  await page.keyboard.press("End");
  await clockShows(page, /^20\.00/);
  assert.equal(await row("pack.0").locator(".state").innerText(), "dead");
  assert.deepEqual([await row("pack.1").count(), await row("late.0").count()], [0, 1]);
});

/**
 * Where the map has a point of the ground, from what it says is under the pointer in two places.
 * @type {(page: Page, at: number[]) => Promise<[number, number]>}
 */
async function pixelOf(page, [x, , z]) {
  const groundAt = async (/** @type {number} */ pixels) => {
    await page.mouse.move(pixels, pixels);
    return (await page.evaluate(async () => (await import("viewer/page.js")).page.pointer)) ?? assert.fail();
  };
  const [near, far] = [await groundAt(300), await groundAt(400)];
  return [300 + (100 * (x - near.x)) / (far.x - near.x), 300 + (100 * (z - near.z)) / (far.z - near.z)];
}

/** @type {(actor: string, time: number) => number[]} */
const placeOf = (actor, time) =>
  events.find((each) => each.event === "pose" && each.actor === actor && each.time >= time)?.at ?? assert.fail();

pageTest("scrub, click an agent, and read the reason that foeman why gives", "#t=0", async (page) => {
  await page.locator("#timeline").click();
  await page.keyboard.press("l");
  await page.waitForURL(/#t=[89]/);
  const time = Number(page.url().split("=")[1]);
  await page.mouse.click(...(await pixelOf(page, placeOf("pack.3", time))));
  await page.waitForURL(/actor=pack\.3$/);
  assert.match(await page.locator("#why").innerText(), /^pack\.3 is .*hero/);

  // A mind is sampled whenever its state changes, and the list of events leads to those moments.
  await page.locator("#lately button", { hasText: "\u2192" }).first().click();
  await page.waitForURL(({ hash }) => !hash.startsWith(`#t=${time}&`));
  const moment = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("t") ?? "";
  const [sentence] = foeman("why", recording, "pack.3", "--at", moment).split("\n");
  assert.equal(await page.locator("#why").innerText(), sentence);
});

pageTest("an agent that waits says who holds the tokens, and shows its mind", "#t=4", async (page) => {
  const waiting = page.locator("#roster button", { hasText: /no melee token was free \(held by pack\.\d/ });
  for (let second = 5; second < 10 && !(await waiting.count()); second++) {
    await page.keyboard.press(".");
    await clockShows(page, new RegExp(`^${second}`));
  }
  await waiting.first().click();
  await page.locator("#brain .running", { hasText: /if has_target\s*yes/ }).waitFor();
  assert.match(await page.locator("#brain .node:not(.running)", { hasText: "can_attack" }).innerText(), /no$/);
  assert.match(await page.locator("#memories").innerText(), /hero\s+detected/);
  const score = await page.locator("#targets .running").innerText();
  assert.match(score, /hero\s+[\d.]+\s+\(distance [\d.]+\s+\+ visibility .*\+ hurt [\d.]+\)\s+\u00d7 prefers/s);
  assert.match(await page.locator("#abilities").innerText(), /cultist_slash/);
  assert.match((await page.locator("#built-in").textContent()) ?? "", /targethero/);

  const rows = await page.locator("#brain .node").count();
  await page.locator("#whole-brain").check();
  await page.locator("#brain .node").nth(rows).waitFor();
});

pageTest("the address selects, and N goes to that actor's next event", "#t=9.99&actor=pack.0", async (page) => {
  assert.equal(await page.locator("#name").innerText(), "pack.0");
  await page.keyboard.press("n");
  await page.locator("#why", { hasText: "pack.0 has been dead since 10.0 s." }).waitFor();
  await page.keyboard.press("Escape");
  await page.waitForURL(/#t=10(\.033)?$/);
});

pageTest("an address that makes no sense opens at the start", "#t=soon&actor=nobody", async (page) => {
  await clockShows(page, /^0\.00/);
  assert.ok(await page.locator("#roster").isVisible());
});

pageTest("each switch and the slice change the map, and change it back", "#t=9&actor=pack.3", async (page) => {
  await page.keyboard.press("l");
  const whole = await mapPicture(page);
  for (const layer of ["labels", "bars", "attacks", "tokens", "sight", "memory", "routes", "volumes", "navmesh"]) {
    await page.locator(`#layer-${layer}`).click();
    assert.notEqual(await mapPicture(page), whole, layer);
    await page.locator(`#layer-${layer}`).click();
  }
  await page.locator("#slice").fill("4.5");
  assert.notEqual(await mapPicture(page), whole);
  await page.locator("#auto-slice").click();
  assert.equal(await mapPicture(page), whole);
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

/**
 * Goes to that moment, and returns the map's texts and the colours that it filled and stroked with.
 * @type {(page: Page, time: number) => Promise<string>}
 */
function marksAt(page, time) {
  return page.evaluate(async (moment) => {
    let marks = "";
    /** @type {(pen: CanvasRenderingContext2D, mark: string) => void} */
    const note = (pen, mark) => void (pen.canvas.id === "map" && (marks += `${mark};`));
    const pens = CanvasRenderingContext2D.prototype;
    const changed = new Promise((resolve) => addEventListener("hashchange", resolve));
    location.hash = `t=${moment}`;
    await changed;
    pens.fillText = function (text) { note(this, text); };
    pens.fill = function () { note(this, `fill ${String(this.fillStyle)}`); };
    pens.stroke = function () { note(this, `stroke ${String(this.strokeStyle)} ${this.lineWidth}`); };
    await new Promise(requestAnimationFrame);
    return marks;
  }, time);
}

pageTest("places, cues, guards, stuns, phases, hazards and leaps are drawn while they last", "#t=0", async (page) => {
  const marks = { route: "beat;", volume: "smoke;", cue: "taunt", guard: "stroke #5aa9ff 4;", stun: "stunned;",
    phase: "phase 1;", hazard: "fill rgba(255, 90, 82, 0.2);", leap: "fill #000000;" };
  /** @type {[number, string[]][]} */
  const moments = [[0.3, ["route", "guard"]], [1.2, ["route", "stun"]], [1.8, ["route"]],
    [9, ["volume", "cue", "phase", "hazard"]], [17, ["volume", "leap"]]];
  await page.keyboard.press("l");
  for (const [time, expected] of moments) {
    const drawn = await marksAt(page, time);
    // Later on, the crowd may leave no room for the route's name.
    const found = Object.entries(marks).flatMap(([name, mark]) => (drawn.includes(mark) ? [name] : []));
    assert.deepEqual(found.filter((name) => time < 2 || name !== "route"), expected);
  }
});

pageTest("a shot is drawn once it is fired", "#t=0", async (page) => {
  const fired = events.find(({ event, actor }) => event === "shot" && actor === MARKUP) ?? assert.fail();
  await page.keyboard.press("l");
  const drawn = [];
  for (const gap of [-0.1, 0.1]) drawn.push((await marksAt(page, fired.time + gap)).includes("fill #f5d547;"));
  assert.deepEqual(drawn, [false, true]);
});

pageTest("names and reasons are only ever text", "#t=9", async (page) => {
  await page.locator("#roster button", { hasText: `${MARKUP} is ` }).click();
  await page.waitForURL(({ hash }) => new URLSearchParams(hash.slice(1)).get("actor") === MARKUP);
  await page.reload();
  await opened(page);
  assert.equal(await page.locator("#name").textContent(), MARKUP);
  assert.ok((await page.locator("#why").innerText()).startsWith(`${MARKUP} is `));
  await page.evaluate(() => (location.hash = "t=9&actor=pack.2"));
  await page.locator("#brain .running", { hasText: MARKUP }).first().waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

const feedOf = (/** @type {string} */ file) =>
  inflateSync(Buffer.from(/id="feed">([^<]*)/.exec(readFileSync(file, "utf8"))?.[1] ?? "", "base64"));

pageTest("the feed holds every pose to the centimetre, however it is cut or restarted", "#t=0", async (page) => {
  const poses = events.filter(({ event }) => event === "pose");
  const worst = await page.evaluate(async ({ feed, expected }) => {
    const stream = new (await import("viewer/stream.js")).Stream();
    const bytes = Uint8Array.from(atob(feed), (letter) => letter.charCodeAt(0));
    stream.push(bytes);
    stream.push(bytes.subarray(0, 1000));
    stream.reset();
    for (let at = 0, size = 1; at < bytes.length; at += size, size = (size * 7) % 1009) {
      stream.push(bytes.subarray(at, at + size));
    }
    const { film } = stream;
    return expected.reduce((most, { actor, time, at }) => {
      const { x, y, z } = film.poseAt(film.actors.find(({ name }) => name === actor) ?? film.actors[0], time);
      return Math.max(most, Math.abs(x - at[0]), Math.abs(y - at[1]), Math.abs(z - at[2]));
    }, 0);
  }, { feed: feedOf(html).toString("base64"), expected: poses });
  assert.ok(poses.length > 4000 && worst < 0.0052, `${worst} m`);
});

pageTest("a mind reads the same going back as going on", "#t=0", async (page) => {
  const [on, back] = await page.evaluate(async (feed) => {
    const [{ Stream }, { Mind }] = await Promise.all([import("viewer/stream.js"), import("viewer/mind.js")]);
    const stream = new Stream();
    stream.push(Uint8Array.from(atob(feed), (letter) => letter.charCodeAt(0)));
    const { film } = stream;
    const read = (/** @type {number} */ time) => new Mind(film, film.actors[5], time).sentence;
    return [film.frames.map(read), film.frames.toReversed().map(read).toReversed()];
  }, feedOf(html).toString("base64"));
  assert.ok(new Set(on).size > 40);
  assert.deepEqual(back, on);
});

pageTest("a cone of sight ends at a wall as high as its eye", "#t=0", async (page) => {
  const lengths = await page.evaluate(async () => {
    const walls = new (await import("viewer/walls.js")).Walls();
    walls.add([{ x: 5, y: 0, z: -9 }, { x: 5, y: 0, z: 9 }, { x: 5, y: 3, z: 0 }]);
    const fans = [1.5, 4].map((y) => walls.fan({ x: 0, y, z: 0 }, 20, -Math.PI / 2, Math.PI / 2));
    return fans.map((fan) => [fan[0], fan[fan.length >> 1]].map(Math.round));
  });
  assert.deepEqual(lengths, [[20, 5], [20, 20]]);
});

test("run --html and view make the same page", () => {
  const match = fileURLToPath(new URL("../../examples/scenarios/arena_bot.yaml", import.meta.url));
  const [record, run, view] = ["match.foerec", "run.html", "view.html"].map((name) => join(folder, name));
  foeman("run", match, "--record", record, "--html", run);
  foeman("view", record, "-o", view);
  assert.ok(readFileSync(run).equals(readFileSync(view)));
});

test("five minutes of 50 agents is a page of under 5 MB", () => {
  const crowd = join(folder, "crowd.html");
  const summary = foeman("run", fileURLToPath(new URL("crowd.yaml", import.meta.url)), "--html", crowd);
  assert.match(summary, /Ran for 300\.0 s[^]*25 of 25 red, 25 of 25 blue/);
  assert.ok(statSync(crowd).size < 5e6, `${statSync(crowd).size} bytes`);
});
