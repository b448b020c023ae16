// What the page draws for itself from poses, vitals and events: bodies, bars, words, and the marks of hits and noises.
import { damageText } from "viewer/events.js";
import { ROUNDING } from "viewer/film.js";
import { isShown, layers } from "viewer/layers.js";
import { between, clamp } from "viewer/numbers.js";
import { colours, FONT, shortName, shortState, stateColour, vitalColour } from "viewer/palette.js";
import { circle, outlinedText, TURN } from "viewer/scene.js";

/**
 * @typedef {import("viewer/scene.js").Scene} Scene
 * @typedef {import("viewer/scene.js").Figure} Figure
 * @typedef {(pen: CanvasRenderingContext2D, scene: Scene) => void} Painter
 */

const [MOST_NAMES, MOST_FIGHTERS_HEARD] = [80, 4];
/** With more than this many in view, only names are written, and the colours tell the states. */
const MOST_STATES = 20;
/** With more than this many in view, the dead have no names. */
const MOST_CORPSES_NAMED = 6;
/** Seconds for which each stays on the map. */
const [TRAIL, DAMAGE_NUMBER, CUE, NOISE] = [1.2, 0.9, 1.5, 1];
/** Seconds, within which the feed always sends a shot anew. */
const LONGEST_FLIGHT = 2.5;

/**
 * The latest events of a kind, each with its age from 0 to 1.
 * @type {(scene: Scene, kind: string, seconds: number) => [import("viewer/film.js").Happening, number][]}
 */
function recent({ film, time }, kind, seconds) {
  return between(film.events, time - seconds, time + ROUNDING)
    .filter((event) => event.kind === kind)
    .map((event) => [event, clamp((time - event.time) / seconds, 0, 1)]);
}

/** @type {Painter} */
export function drawTrails(pen, { film, camera, time, inView }) {
  const pieces = 6;
  for (const { actor, status, x, y, radius, colour, opacity } of inView) {
    if (status.dead || status.hibernating) continue;
    Object.assign(pen, { strokeStyle: colour, lineWidth: radius * 0.35, globalAlpha: 0.14 * opacity });
    pen.beginPath();
    pen.moveTo(x, y);
    for (let piece = 1, last = [x, y]; piece <= pieces; piece++) {
      const next = camera.toScreen(film.poseAt(actor, time - (TRAIL * piece) / pieces));
      if (Math.hypot(next[0] - last[0], next[1] - last[1]) > 3 * camera.scale) break;
      pen.lineTo(...next);
      last = next;
    }
    pen.stroke();
  }
}

/** @type {Painter} */
export function drawNoises(pen, scene) {
  Object.assign(pen, { strokeStyle: colours.text, lineWidth: 1 });
  // Those of a fight are many, and seldom the news.
  const hunters = [...scene.figures.values()].filter(({ status }) => status.target);
  const fighters = new Set(hunters.flatMap(({ actor, status }) => [actor.number, status.target]));
  for (const [{ actor, time, numbers: [across, down, reach] }, age] of recent(scene, "noise", NOISE)) {
    const isSelected = actor === scene.selected?.number;
    const isDrowned = fighters.has(actor) && fighters.size > MOST_FIGHTERS_HEARD && !isSelected;
    if (isDrowned || !isShown(layers.noises, isSelected)) continue;
    const origin = scene.film.originOf(actor, time);
    const [x, y] = scene.camera.toScreen({ x: origin.x + across, z: origin.z + down });
    pen.globalAlpha = (fighters.has(actor) ? 0.2 : 0.7) * (1 - age);
    circle(pen, { x, y }, reach * scene.camera.scale * Math.sqrt(age));
    pen.stroke();
  }
}

/** @type {Painter} */
export function drawShots(pen, scene) {
  const { film, camera, time, selected } = scene;
  Object.assign(pen, { strokeStyle: colours.orange, fillStyle: colours.yellow, lineWidth: 1.5 });
  for (const shot of between(film.shots, time - LONGEST_FLIGHT, time + ROUNDING)) {
    if (shot.until <= time + ROUNDING || !isShown(layers.attacks, shot.actor === selected?.number)) continue;
    const origin = film.originOf(shot.actor, shot.time);
    const [across, up, down, speedX, speedZ, radius] = shot.tenths.map((value) => value / 10);
    const placeAt = (/** @type {number} */ age) =>
      camera.toScreen({ x: origin.x + across + speedX * age, z: origin.z + down + speedZ * age });
    const [x, y] = placeAt(time - shot.time);
    // It flies at the height of a chest, and the slice is reckoned for feet.
    pen.globalAlpha = scene.opacityAt(origin.y + up - 1);
    pen.beginPath();
    pen.moveTo(...placeAt(time - shot.time - 0.05));
    pen.lineTo(x, y);
    pen.stroke();
    circle(pen, { x, y }, Math.max(radius * camera.scale, 2.5));
    pen.fill();
  }
}

/** @type {(pen: CanvasRenderingContext2D, figure: Figure) => void} */
function drawCorpse(pen, { x, y, radius, colour, opacity }) {
  const arm = radius * 0.7;
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(2, radius / 4), globalAlpha: 0.5 * opacity });
  pen.beginPath();
  for (const side of [-arm, arm]) {
    pen.moveTo(x - arm, y - side);
    pen.lineTo(x + arm, y + side);
  }
  pen.stroke();
}

/** @type {(pen: CanvasRenderingContext2D, figure: Figure) => void} */
function drawBody(pen, figure) {
  const { status, pose: { heading }, x, y } = figure;
  const radius = figure.radius * (status.crouched ? 0.85 : 1);
  if (status.airborne) {
    Object.assign(pen, { fillStyle: "black", globalAlpha: 0.4 });
    circle(pen, { x: x + radius / 2, y: y + radius / 2 }, radius);
    pen.fill();
  }
  Object.assign(pen, { fillStyle: figure.colour, globalAlpha: figure.opacity * (status.invulnerable ? 0.55 : 1) });
  pen.beginPath();
  pen.moveTo(x + Math.cos(heading) * radius * 1.6, y + Math.sin(heading) * radius * 1.6);
  pen.arc(x, y, radius, heading + 0.7, heading - 0.7 + TURN);
  pen.fill();
  pen.fillStyle = stateColour(status.state);
  circle(pen, figure, radius - clamp(radius / 4, 2, 3.5));
  pen.fill();

  if (status.guarding) {
    Object.assign(pen, { strokeStyle: colours.blue, lineWidth: 4 });
    pen.beginPath();
    pen.arc(x, y, radius * 1.6 + 3, heading - TURN / 6, heading + TURN / 6);
    pen.stroke();
  }
  if (!status.waiting || !layers.tokens.isOn) return;
  Object.assign(pen, { strokeStyle: colours.yellow, lineWidth: 1 }).setLineDash([2, 3]);
  circle(pen, figure, radius + 4);
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {Painter} */
export function drawBodies(pen, { inView, selected }) {
  for (const figure of inView) if (figure.status.dead) drawCorpse(pen, figure);
  for (const figure of inView) if (!figure.status.dead) drawBody(pen, figure);
  const chosen = inView.find(({ actor }) => actor === selected);
  if (!chosen) return;
  Object.assign(pen, { strokeStyle: colours.text, lineWidth: 2, globalAlpha: 1 });
  for (let corner = 0.5; corner < 4; corner++) {
    pen.beginPath();
    pen.arc(chosen.x, chosen.y, chosen.radius + 9, (corner * TURN) / 4 - 0.35, (corner * TURN) / 4 + 0.35);
    pen.stroke();
  }
}

/**
 * Guard and poise are left out while they are full, and so is the health of a small figure.
 * @type {Painter}
 */
export function drawBars(pen, scene) {
  for (const { actor, status, x, y, radius, halo, opacity } of layers.bars.isOn ? scene.inView : []) {
    const vitals = scene.film.vitalsAt(actor, scene.time).filter(({ name, share }) => name === "health" || share < 1);
    if (status.dead || vitals.length === 0 || (radius < 7 && vitals.every(({ share }) => share === 1))) continue;
    const [across, down] = [clamp(radius, 9, 22), 2 * vitals.length + 0.5];
    const top = y - halo - 5 - 2 * down;
    scene.reserve({ x, y: top + down, across, down });
    Object.assign(pen, { fillStyle: colours.void, globalAlpha: opacity });
    pen.fillRect(x - across - 1, top, 2 * across + 2, 2 * down);
    vitals.forEach(({ name, share }, index) => {
      pen.fillStyle = vitalColour(name);
      pen.fillRect(x - across, top + 1 + 4 * index, 2 * across * share, 3);
    });
  }
}

/**
 * In a word or two.
 * @param {import("viewer/film.js").Status} status
 */
export function activityOf({ dead, reeling, ability, waiting, guarding, crouched, state, phase }) {
  if (dead) return "dead";
  const stance = (guarding && "guarding") || (waiting && "awaits a token") || (crouched && "crouching");
  return [reeling || ability || stance || shortState(state), phase > 0 && `phase ${phase}`].filter(Boolean).join(", ");
}

/**
 * The selected actor and the players go first, and are never left out for want of room.
 * @type {Painter}
 */
export function drawNames(pen, scene) {
  const isKey = (/** @type {Figure} */ { actor }) => actor === scene.selected || actor.isPlayer;
  const rank = (/** @type {Figure} */ figure) => 2 * Number(figure.status.dead) - Number(isKey(figure));
  const figures = layers.labels.isOn ? scene.inView.toSorted((a, b) => rank(a) - rank(b)) : [];
  for (const figure of figures.slice(0, MOST_NAMES)) {
    const { actor, status, radius, halo, opacity } = figure;
    const name = { text: shortName(actor.name), colour: status.dead ? colours.faint : colours.text, font: "600 11px" };
    const isBusy = status.ability || status.reeling;
    const activity = { text: activityOf(status), colour: isBusy ? colours.orange : colours.wall };
    const tellsState = activity.text && !status.dead && (figures.length <= MOST_STATES || isKey(figure));
    const gap = Math.max(halo + 2, radius + (actor === scene.selected ? 9 : 4));
    pen.globalAlpha = opacity;
    if (status.dead && figures.length > MOST_CORPSES_NAMED && !isKey(figure)) continue;
    if (tellsState && scene.write(pen, figure, gap, [name, activity])) continue;
    scene.write(pen, figure, gap, [name], isKey(figure));
  }
}

/**
 * The hits that an actor has just taken are added up.
 * @type {Painter}
 */
export function drawHits(pen, scene) {
  /** @type {Map<Figure, {amount: number, outcome: string, age: number}>} */
  const victims = new Map();
  for (const [{ actor, other, detail, numbers }, age] of recent(scene, "hit", DAMAGE_NUMBER)) {
    const victim = scene.figures.get(actor);
    if (!victim || !isShown(layers.attacks, [actor, other].includes(scene.selected?.number ?? -1))) continue;
    victims.set(victim, { amount: (victims.get(victim)?.amount ?? 0) + numbers[0], outcome: detail, age });
  }
  pen.font = `bold 13px ${FONT}`;
  for (const [victim, { amount, outcome, age }] of victims) {
    const colour = outcome ? colours.blue : colours.red;
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3, globalAlpha: clamp(1 - age * 3, 0, 1) });
    circle(pen, victim, victim.radius + 2 + age * 30);
    pen.stroke();

    Object.assign(pen, { fillStyle: colour, globalAlpha: clamp(3 - 3 * age, 0, 1) });
    const text = [outcome, amount > 0 && `\u2212${damageText(amount)}`].filter(Boolean).join(" ");
    const y = victim.y - victim.halo - 24;
    scene.reserve({ x: victim.x, y, across: pen.measureText(text).width / 2, down: 7 });
    outlinedText(pen, text, victim.x, y - age * 6);
  }
}

/** @type {Painter} */
export function drawCues(pen, scene) {
  for (const [cue, age] of layers.labels.isOn ? recent(scene, "cue", CUE) : []) {
    const figure = scene.figures.get(cue.actor);
    pen.globalAlpha = clamp(3 - 3 * age, 0, 1);
    const line = { text: `\u201c${cue.name}\u201d`, colour: colours.accent, font: "italic 12px" };
    if (figure) scene.write(pen, figure, figure.halo + 32, [line]);
  }
}
