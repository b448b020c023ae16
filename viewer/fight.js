// Everything on the map that moves. Each layer draws one kind of thing, in pixels, from one moment.
import { between, clamp, mix } from "viewer/numbers.js";
import { colours, factionColour, FONT, healthColour, shownState, stateColour } from "viewer/palette.js";

/**
 * @typedef {import("viewer/replay.js").Replay} Replay
 * @typedef {import("viewer/camera.js").Camera} Camera
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{index: number, actor: import("viewer/replay.js").Actor, body: import("viewer/replay.js").Body,
 *   x: number, y: number, radius: number, colour: string}} Figure An actor's place on the screen.
 * @typedef {{replay: Replay, camera: Camera, time: number, selected: number, figures: Figure[],
 *   living: Figure[]}} Moment
 * @typedef {(pen: Pen, moment: Moment) => void} Layer
 */

const TURN = 2 * Math.PI;
const MOST_NAMES = 100;
/** Seconds for which each stays on the map. */
const [TRAIL, AFTERGLOW, DAMAGE_NUMBER, CUE, NOISE, BURST] = [1.2, 0.2, 0.9, 1.5, 0.7, 0.5];

/** @type {(replay: Replay, camera: Camera, time: number) => Figure[]} */
export function figuresAt(replay, camera, time) {
  return replay.actors.map((actor, index) => {
    const body = replay.bodyAt(index, time);
    const [x, y] = camera.toScreen(body);
    const radius = Math.max(actor.radius * camera.scale, 4) * (body.airborne ? 1.35 : 1);
    return { index, actor, body, x, y, radius, colour: factionColour(body.faction ?? "") };
  });
}

/** @type {(pen: Pen, x: number, y: number, toX: number, toY: number) => void} */
function line(pen, x, y, toX, toY) {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(toX, toY);
  pen.stroke();
}

/** @type {(pen: Pen, centre: {x: number, y: number}, radius: number) => void} */
function circle(pen, { x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

/** @type {(pen: Pen, centre: Figure, radius: number, from: number, to: number) => void} */
function sector(pen, { x, y }, radius, from, to) {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.arc(x, y, radius, from, to, to < from);
  pen.closePath();
}

/** @type {(pen: Pen, text: string, x: number, y: number) => void} */
function outlinedText(pen, text, x, y) {
  Object.assign(pen, { strokeStyle: colours.void, lineWidth: 3, textAlign: "center" });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** @type {Layer} */
function drawTrails(pen, { replay, camera, time, living }) {
  const pieces = 8;
  for (const figure of living) {
    Object.assign(pen, { strokeStyle: figure.colour, lineWidth: figure.radius * 0.35, lineCap: "butt" });
    let { x, y } = figure;
    for (let piece = 1; piece <= pieces; piece++) {
      const [toX, toY] = camera.toScreen(replay.bodyAt(figure.index, time - (TRAIL * piece) / pieces));
      if (Math.hypot(toX - x, toY - y) > 3 * camera.scale) break;
      pen.globalAlpha = 0.22 * (1 - (piece - 1) / pieces);
      line(pen, x, y, toX, toY);
      [x, y] = [toX, toY];
    }
  }
}

/** @type {Layer} */
function drawTargets(pen, { figures, living, selected }) {
  for (const { index, body, x, y, colour } of living) {
    if (body.target < 0) continue;
    Object.assign(pen, { strokeStyle: colour, lineWidth: 1, globalAlpha: index === selected ? 0.9 : 0.25 });
    pen.setLineDash(body.seesTarget ? [] : [3, 5]);
    line(pen, x, y, figures[body.target].x, figures[body.target].y);
  }
}

/**
 * The arc fills outwards during the wind-up, and then the blade crosses it.
 * @type {(pen: Pen, figure: Figure, ability: import("viewer/replay.js").Ability, age: number, scale: number) => void}
 */
function drawSweep(pen, figure, { windup, active, reach, from, to }, age, scale) {
  const [start, end] = [from, to].map((degrees) => figure.body.heading + (degrees * TURN) / 360);
  if (age < windup) {
    Object.assign(pen, { strokeStyle: colours.windup, fillStyle: colours.windup, lineWidth: 1.25, globalAlpha: 0.75 });
    sector(pen, figure, reach * scale, start, end);
    pen.stroke();
    pen.globalAlpha = 0.25;
    sector(pen, figure, (reach * scale * age) / windup, start, end);
    pen.fill();
    return;
  }
  const fade = 1 - clamp((age - windup - active) / AFTERGLOW, 0, 1);
  const blade = mix(start, end, active > 0 ? clamp((age - windup) / active, 0, 1) : 1);
  Object.assign(pen, { strokeStyle: colours.strike, fillStyle: colours.strike, lineWidth: 2.5, globalAlpha: fade / 3 });
  sector(pen, figure, reach * scale, start, blade);
  pen.fill();
  pen.globalAlpha = fade;
  line(pen, figure.x, figure.y, figure.x + Math.cos(blade) * reach * scale, figure.y + Math.sin(blade) * reach * scale);
}

/** @type {(pen: Pen, figure: Figure, target: Figure | undefined, progress: number) => void} */
function drawAim(pen, figure, target, progress) {
  Object.assign(pen, { strokeStyle: colours.windup, lineWidth: 1.5, globalAlpha: 0.25 + 0.5 * progress });
  if (target) line(pen, figure.x, figure.y, target.x, target.y);
  Object.assign(pen, { lineWidth: 3, globalAlpha: 1 });
  pen.beginPath();
  pen.arc(figure.x, figure.y, figure.radius + 5, -TURN / 4, TURN * (progress - 0.25));
  pen.stroke();
}

/** @type {Layer} */
function drawAttacks(pen, { replay, camera, time, figures, living }) {
  for (const figure of living) {
    const attack = replay.attackAt(figure.index, time);
    if (!attack) continue;
    const { ability } = attack;
    const age = time - attack.time;
    if (ability.reach > 0) drawSweep(pen, figure, ability, age, camera.scale);
    else if (age < ability.windup) drawAim(pen, figure, figures[attack.target], age / ability.windup);
  }
}

/** @type {Layer} */
function drawDead(pen, { figures }) {
  for (const { body, x, y, radius, colour } of figures) {
    if (!body.present || !body.dead) continue;
    const arm = radius * 0.7;
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(2, radius / 4), globalAlpha: 0.6 });
    line(pen, x - arm, y - arm, x + arm, y + arm);
    line(pen, x - arm, y + arm, x + arm, y - arm);
  }
}

/** @type {Layer} */
function drawBodies(pen, { living }) {
  for (const figure of living) {
    const { actor, body, x, y, colour } = figure;
    const radius = figure.radius * (body.crouched ? 0.75 : 1);
    const rim = clamp(radius / 5, 1.25, 3);

    if (body.airborne) {
      Object.assign(pen, { fillStyle: "black", globalAlpha: 0.6 });
      circle(pen, { x: x + radius / 2, y: y + radius }, radius);
      pen.fill();
    }
    Object.assign(pen, { fillStyle: colour, globalAlpha: body.invulnerable ? 0.4 : 1 });
    pen.beginPath();
    pen.moveTo(x + Math.cos(body.heading) * radius * 1.55, y + Math.sin(body.heading) * radius * 1.55);
    pen.arc(x, y, radius, body.heading + 0.7, body.heading - 0.7 + TURN);
    pen.fill();
    pen.fillStyle = stateColour(shownState(actor, body));
    circle(pen, figure, radius - rim);
    pen.fill();

    if (!body.waiting) continue;
    Object.assign(pen, { strokeStyle: colours.windup, lineWidth: 1 });
    pen.setLineDash([2, 4]);
    circle(pen, figure, radius + 4);
    pen.stroke();
  }
}

/** @type {Layer} */
function drawGuards(pen, { living }) {
  Object.assign(pen, { strokeStyle: colours.accent, lineWidth: 4 });
  for (const { body, x, y, radius } of living) {
    if (!body.guarding) continue;
    pen.beginPath();
    pen.arc(x, y, radius * 1.55 + 3, body.heading - TURN / 6, body.heading + TURN / 6);
    pen.stroke();
  }
}

/** @type {Layer} */
function drawZones(pen, { replay, camera, time }) {
  for (const zone of replay.zonesAt(time)) {
    const [x, y] = camera.toScreen(zone);
    const colour = zone.isHazard ? colours.hit : colours.windup;
    Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineWidth: 1.5, globalAlpha: 0.2 });
    circle(pen, { x, y }, zone.radius * camera.scale);
    pen.fill();
    pen.globalAlpha = 0.8;
    pen.stroke();
  }
}

/** @type {Layer} */
function drawProjectiles(pen, { replay, camera, time, figures }) {
  for (const shot of replay.projectilesAt(time)) {
    const [x, y] = camera.toScreen(shot);
    const [tailX, tailY] = camera.toScreen({ x: shot.x - shot.vx * 0.06, z: shot.z - shot.vz * 0.06 });
    Object.assign(pen, { strokeStyle: figures[shot.source]?.colour ?? colours.faint, lineWidth: 2.5 });
    line(pen, x, y, tailX, tailY);
    pen.fillStyle = colours.strike;
    circle(pen, { x, y }, 3);
    pen.fill();
  }
}

/** @type {Layer} */
function drawBeams(pen, { replay, camera, time, figures }) {
  Object.assign(pen, { strokeStyle: colours.strike, lineWidth: 3 });
  for (const beam of replay.beamsAt(time)) {
    const source = figures[beam.source];
    if (source) line(pen, source.x, source.y, ...camera.toScreen(beam));
  }
}

/** @type {Layer} */
function drawNoises(pen, { replay, camera, time }) {
  for (const noise of between(replay.noises, time - NOISE, time)) {
    const [x, y] = camera.toScreen(noise);
    const age = (time - noise.time) / NOISE;
    Object.assign(pen, { strokeStyle: colours.text, lineWidth: 1, globalAlpha: 0.35 * (1 - age) });
    circle(pen, { x, y }, noise.radius * camera.scale * Math.sqrt(age));
    pen.stroke();
  }
}

/** @type {Layer} */
function drawBursts(pen, { replay, camera, time }) {
  for (const burst of between(replay.bursts, time - BURST, time)) {
    const [x, y] = camera.toScreen(burst);
    Object.assign(pen, { fillStyle: colours.strike, globalAlpha: 0.45 * (1 - (time - burst.time) / BURST) });
    circle(pen, { x, y }, burst.radius * camera.scale);
    pen.fill();
  }
}

/** @type {Layer} */
function drawSuspicion(pen, { living }) {
  Object.assign(pen, { strokeStyle: stateColour("investigate"), lineWidth: 3, lineCap: "butt" });
  for (const { body, x, y, radius } of living) {
    if (body.suspicion <= 0 || body.target >= 0) continue;
    pen.beginPath();
    pen.arc(x, y, radius + 5, -TURN / 4, TURN * (body.suspicion - 0.25));
    pen.stroke();
  }
}

/** @type {Layer} */
function drawSelection(pen, { figures, selected }) {
  if (!figures[selected]?.body.present) return;
  Object.assign(pen, { strokeStyle: colours.accent, lineWidth: 2 });
  circle(pen, figures[selected], figures[selected].radius + 9);
  pen.stroke();
}

/** @type {Layer} */
function drawHealth(pen, { living }) {
  for (const { body, x, y, radius } of living) {
    if (radius < 6 && body.health === 1) continue;
    const width = clamp(radius * 2, 14, 40);
    pen.fillStyle = colours.void;
    pen.fillRect(x - width / 2 - 1, y - radius - 10, width + 2, 5);
    pen.fillStyle = healthColour(body.health);
    pen.fillRect(x - width / 2, y - radius - 9, width * body.health, 3);
  }
}

/**
 * A name goes below its actor, or to one side if that would cover a body or a name, or else is left out.
 * The selected actor, and those with no brain, go first and are never left out.
 * @type {Layer}
 */
function drawNames(pen, { camera: { width, height }, figures, selected }) {
  const isKey = (/** @type {Figure} */ figure) => figure.index === selected || !figure.actor.isAgent;
  const inView = figures.filter(({ body, x, y }) => body.present && x > 0 && y > 0 && x < width && y < height);
  const taken = inView.map(({ x, y, radius }) => ({ x, y, across: radius, down: radius }));
  const named = inView.sort((a, b) => Number(isKey(b)) - Number(isKey(a))).slice(0, MOST_NAMES);
  Object.assign(pen, { font: `11px ${FONT}`, textBaseline: "middle" });
  for (const figure of named) {
    const { actor, body, x, y, radius } = figure;
    const [across, down] = [pen.measureText(actor.name).width / 2 + 1, 6];
    const aside = radius + across + 4;
    const places = [{ x, y: y + radius + 11 }, { x: x + aside, y }, { x: x - aside, y }];
    const isFree = (/** @type {{x: number, y: number}} */ at) =>
      taken.every((box) => Math.abs(box.x - at.x) > box.across + across || Math.abs(box.y - at.y) > box.down + down);
    const place = places.find(isFree) ?? (isKey(figure) ? places[0] : undefined);
    if (!place) continue;
    taken.push({ ...place, across, down });
    pen.fillStyle = body.dead ? colours.faint : colours.text;
    outlinedText(pen, actor.name, place.x, place.y);
  }
}

/** @type {Layer} */
function drawDamage(pen, { replay, time, figures }) {
  pen.font = `bold 15px ${FONT}`;
  for (const hit of between(replay.hits, time - DAMAGE_NUMBER, time)) {
    const victim = figures[hit.actor];
    const age = (time - hit.time) / DAMAGE_NUMBER;
    Object.assign(pen, { strokeStyle: colours.hit, lineWidth: 3, globalAlpha: clamp(1 - age * 3, 0, 1) });
    circle(pen, victim, victim.radius + 2 + age * 30);
    pen.stroke();

    // Hits that land together drift apart, each always the same way.
    const drift = Math.sin(hit.time * 997) * 26 * age;
    Object.assign(pen, { fillStyle: colours.hit, globalAlpha: clamp(3 - 3 * age, 0, 1) });
    const amount = Number(hit.amount.toFixed(hit.amount < 10 ? 1 : 0));
    outlinedText(pen, `\u2212${amount}`, victim.x + drift, victim.y - victim.radius - 14 - age * 30);
  }
}

/**
 * An actor's recent cues stack above it, the latest lowest.
 * @type {Layer}
 */
function drawCues(pen, { replay, time, figures }) {
  Object.assign(pen, { font: `italic 13px ${FONT}`, fillStyle: colours.accent });
  const stacked = figures.map(() => 0);
  for (const cue of between(replay.cues, time - CUE, time).toReversed()) {
    const { x, y, radius } = figures[cue.actor];
    pen.globalAlpha = clamp(3 - (3 * (time - cue.time)) / CUE, 0, 1);
    outlinedText(pen, `\u201c${cue.name}\u201d`, x, y - radius - 16 - 15 * stacked[cue.actor]++);
  }
}

/**
 * Beside the health bar, a later phase; and beside that, how it is reeling.
 * @type {Layer}
 */
function drawConditions(pen, { living }) {
  Object.assign(pen, { font: `11px ${FONT}`, textBaseline: "middle", fillStyle: stateColour("reaction") });
  for (const { body, x, y, radius } of living) {
    const text = [body.phase > 0 ? `phase ${body.phase}` : "", body.reeling].filter(Boolean).join(", ");
    if (text) outlinedText(pen, text, x + clamp(radius, 7, 20) + 5 + pen.measureText(text).width / 2, y - radius - 8);
  }
}

/** From the bottom up. */
const LAYERS = [
  drawZones,
  drawNoises,
  drawBursts,
  drawTrails,
  drawDead,
  drawTargets,
  drawAttacks,
  drawBeams,
  drawBodies,
  drawGuards,
  drawSuspicion,
  drawProjectiles,
  drawSelection,
  drawHealth,
  drawNames,
  drawConditions,
  drawDamage,
  drawCues,
];

/** @type {(pen: Pen, replay: Replay, camera: Camera, time: number, selected: number) => void} */
export function drawFight(pen, replay, camera, time, selected) {
  const figures = figuresAt(replay, camera, time);
  const living = figures.filter(({ body }) => body.present && !body.dead);
  for (const layer of LAYERS) {
    pen.save();
    pen.lineCap = pen.lineJoin = "round";
    layer(pen, { replay, camera, time, selected, figures, living });
    pen.restore();
  }
}
