// The replay page. Every part draws itself from the replay and the playback, and only when something has changed.
import { connectControls } from "viewer/controls.js";
import { byId } from "viewer/dom.js";
import { MapView } from "viewer/map.js";
import { Playback } from "viewer/playback.js";
import { Replay } from "viewer/replay.js";
import { fillLegend, Roster } from "viewer/roster.js";
import { Timeline } from "viewer/timeline.js";

const replay = new Replay(JSON.parse(byId("replay", HTMLScriptElement).text));
const playback = new Playback(replay, requestDraw);
const map = new MapView(byId("map", HTMLCanvasElement), replay, playback, requestDraw);
const timeline = new Timeline(byId("timeline", HTMLCanvasElement), replay, playback);
const roster = new Roster(byId("roster", HTMLUListElement), replay, playback);
const drawControls = connectControls(playback, map, replay.duration);

let requested = false;
let addressTimer = 0;
/** When the last frame of play was drawn, in milliseconds, or 0 if it is paused. */
let playedAt = 0;

function requestDraw() {
  if (!requested) requestAnimationFrame(animate);
  requested = true;
}

/** @param {number} now */
function animate(now) {
  // A tab that was hidden goes on from where it was.
  const seconds = playedAt ? Math.min((now - playedAt) / 1000, 0.25) : 0;
  if (playback.playing) playback.seek(playback.time + seconds * playback.speed);
  playedAt = playback.playing ? now : 0;
  requested = false;
  draw();
  if (playback.playing) requestDraw();
}

function draw() {
  map.draw();
  timeline.draw();
  roster.draw();
  drawControls();
  // Browsers limit how often the address may change, so it waits until things are still.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", playback.address), 150);
}

document.title = `${replay.title} \u00b7 Foeman`;
byId("title", HTMLHeadingElement).textContent = replay.title;
byId("facts", HTMLSpanElement).textContent = Object.entries({
  seed: replay.seed,
  actors: replay.actors.length,
  attacks: replay.attacks.length,
  hits: replay.hits.length,
  deaths: replay.deaths.length,
})
  .map(([name, value]) => `${name} ${value}`)
  .join(" \u00b7 ");
fillLegend(replay);

addEventListener("resize", requestDraw);
addEventListener("hashchange", () => (playback.address = location.hash));
if (location.hash) playback.address = location.hash;
else if (!matchMedia("(prefers-reduced-motion)").matches) playback.toggle();
draw();
