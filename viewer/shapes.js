// The overlays that the library drew, from the sheets that addons/inspector/feed_shapes.c writes.
import { HEADING, SHEETS } from "viewer/film.js";
import { isShown, layers } from "viewer/layers.js";
import { mix } from "viewer/numbers.js";
import { Cursor } from "viewer/reader.js";
import { TURN } from "viewer/scene.js";

/**
 * @typedef {import("viewer/scene.js").Scene} Scene
 * @typedef {import("viewer/scene.js").Figure} Figure
 * @typedef {import("viewer/layers.js").Layer} Layer
 * @typedef {{x: number, y: number, height: number}} Spot On the screen, with its height in the world.
 * @typedef {{ink: import("viewer/film.js").Ink, points: Spot[],
 *   arc?: {radius: number, from: number, to: number}}} Shape
 */

const [FILLED, DASHED, CLOSED, SECTOR, TURNS_WITH_BODY] = [1, 2, 4, 8, 16];
/** Their points are in decimetres and their radii in half that. The others' are in centimetres. */
const COARSE = [layers.queries, layers.paths, layers.leashes, layers.memory];
const PLACES = [layers.volumes, layers.overlay, layers.routes];
/** Past the first, cones grow fainter; past the second, only the selected actor's is drawn. */
const [FEW_CONES, MOST_CONES] = [3, 40];
/** Metres. */
const EYE_HEIGHT = 1.6;

/** @type {(scene: Scene, actor: import("viewer/film.js").Actor, layer: Layer) => Shape[]} */
function shapesOf({ film, time, camera, figures }, actor, layer) {
  const cursor = new Cursor(film.read(actor, SHEETS.layers + layer.bit, time), film);
  const isCoarse = COARSE.includes(layer);
  const unit = isCoarse ? 0.1 : 0.01;
  let last = { x: 0, y: 0, z: 0 };
  const readPoint = () => {
    const anchor = cursor.next();
    const [across, up, down] = [cursor.next(), cursor.next(), cursor.next()];
    const base = anchor ? (figures.get(anchor)?.pose ?? film.poseAt(film.actors[anchor], time)) : last;
    const step = anchor ? 0.5 : unit;
    const point = { x: base.x + across * step, y: base.y + up * step, z: base.z + down * step };
    if (!anchor) last = point;
    const [x, y] = camera.toScreen(point);
    return { x, y, height: point.y };
  };
  return cursor.rest(() => {
    const ink = film.inks[cursor.next()];
    if (!(ink.style & SECTOR)) return { ink, points: Array.from({ length: cursor.next() }, readPoint) };
    const points = [readPoint()];
    const front = ink.style & TURNS_WITH_BODY ? (figures.get(actor.number)?.pose.heading ?? 0) : 0;
    const heading = front + cursor.next() * HEADING;
    const radius = (cursor.next() / (isCoarse ? 20 : 100)) * camera.scale;
    const half = (Math.max(180 - cursor.next(), 1) * TURN) / 360;
    return { ink, points, arc: { radius: Math.max(radius, 1.5), from: heading - half, to: heading + half } };
  });
}

/** @type {(pen: CanvasRenderingContext2D, shape: Shape, layer: Layer) => void} */
function drawShape(pen, { ink, points, arc }, layer) {
  const isWedge = arc && arc.to - arc.from < TURN - 0.01 && (ink.style & FILLED || layer === layers.attacks);
  pen.beginPath();
  if (!arc || isWedge) for (const { x, y } of points) pen.lineTo(x, y);
  if (arc) pen.arc(points[0].x, points[0].y, arc.radius, arc.from, arc.to);
  if (isWedge || ink.style & CLOSED) pen.closePath();
  pen.fillStyle = pen.strokeStyle = ink.colour;
  if (ink.style & FILLED) return pen.fill();
  pen.setLineDash(ink.style & DASHED ? [5, 4] : []);
  pen.lineWidth = arc && (layer === layers.tokens || layer === layers.sight) ? 3 : 1.5;
  pen.stroke();
}

/**
 * It ends where a wall stops it.
 * @type {(pen: CanvasRenderingContext2D, scene: Scene, figure: Figure, shape: Shape) => void}
 */
function drawCone(pen, { walls, camera }, { x, y, pose }, { ink, arc }) {
  if (!arc) return;
  const lengths = walls.fan({ ...pose, y: pose.y + EYE_HEIGHT }, arc.radius / camera.scale, arc.from, arc.to);
  pen.beginPath();
  if (arc.to - arc.from < TURN - 0.01) pen.moveTo(x, y);
  lengths.forEach((length, ray) => {
    const angle = mix(arc.from, arc.to, ray / (lengths.length - 1));
    pen.lineTo(x + Math.cos(angle) * length * camera.scale, y + Math.sin(angle) * length * camera.scale);
  });
  pen.closePath();
  Object.assign(pen, { fillStyle: ink.colour, strokeStyle: `${ink.colour.slice(0, 7)}40`, lineWidth: 1 });
  pen.setLineDash([]);
  pen.fill();
  pen.stroke();
}

/**
 * Of what an actor remembers, only the line from it and the cross at the end of that.
 * @type {(shapes: Shape[], figure: Figure, scale: number) => Shape[]}
 */
function withoutOtherFoes(shapes, figure, scale) {
  const isNear = (/** @type {{x: number, y: number}} */ a, /** @type {{x: number, y: number}} */ b) =>
    Math.hypot(a.x - b.x, a.y - b.y) < 0.6 * scale;
  const end = shapes.find(({ points: [from] }) => from.x === figure.x && from.y === figure.y)?.points[1];
  return shapes.filter(({ points }) => end && isNear(points[1], end));
}

/** @type {(pen: CanvasRenderingContext2D, scene: Scene, layer: Layer) => void} */
export function drawLayer(pen, scene, layer) {
  if (!layer.isOn) return;
  for (const shape of shapesOf(scene, scene.film.actors[0], layer)) {
    // The foot of a volume is no guide to its floor.
    pen.globalAlpha = layer === layers.volumes ? 1 : scene.opacityAt(shape.points[0].height);
    drawShape(pen, shape, layer);
  }
  const figures = [...scene.figures.values()].filter(({ actor }) => isShown(layer, actor === scene.selected));
  // The cones of a crowd that is fighting would tell nothing, and cover everything.
  const watchers = scene.inView.filter(({ actor, status }) => actor.isAgent && !status.target && !status.dead).length;
  const fighters = scene.inView.filter(({ status }) => status.target).length;
  const conesOpacity = fighters > watchers || watchers > MOST_CONES ? 0 : Math.min(1, Math.sqrt(FEW_CONES / watchers));
  for (const figure of figures) {
    const isSelected = figure.actor === scene.selected;
    const shapes = shapesOf(scene, figure.actor, layer);
    const isBrief = layer === layers.memory && !isSelected;
    for (const shape of isBrief ? withoutOtherFoes(shapes, figure, scene.camera.scale) : shapes) {
      const radius = shape.arc?.radius ?? 0;
      pen.globalAlpha = figure.opacity;
      if (layer === layers.sight && shape.ink.style & FILLED) {
        if (!isSelected) pen.globalAlpha *= figure.status.target ? 0 : conesOpacity;
        if (pen.globalAlpha > 0 && scene.shows(figure, radius)) drawCone(pen, scene, figure, shape);
        continue;
      }
      if (layer === layers.tokens || layer === layers.sight) figure.halo = Math.max(figure.halo, radius);
      drawShape(pen, shape, layer);
    }
  }
}

/** @type {(pen: CanvasRenderingContext2D, scene: Scene) => void} */
export function drawPlaceNames(pen, scene) {
  for (const layer of PLACES.filter(({ isOn }) => isOn && layers.labels.isOn)) {
    const named = new Set([""]);
    for (const { ink, points } of shapesOf(scene, scene.film.actors[0], layer)) {
      const middle = (/** @type {"x" | "y"} */ axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
      const at = { x: middle("x"), y: middle("y") };
      if (named.has(ink.label) || !scene.shows(at, 0)) continue;
      const line = { text: ink.label, colour: ink.colour.slice(0, 7), font: "italic 11px" };
      if (scene.write(pen, at, 0, [line])) named.add(ink.label);
    }
  }
}
