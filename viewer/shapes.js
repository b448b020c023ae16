// The overlays that the library drew, from the sheets that addons/inspector/feed_shapes.c writes.
import { HEADING, SHEETS } from "viewer/film.js";
import { isShown, layers } from "viewer/layers.js";
import { Cursor } from "viewer/reader.js";
import { TURN } from "viewer/scene.js";

/**
 * @typedef {import("viewer/scene.js").Scene} Scene
 * @typedef {import("viewer/layers.js").Layer} Layer
 * @typedef {{x: number, y: number, height: number}} Spot On the screen, with its height in the world.
 * @typedef {{ink: import("viewer/film.js").Ink, points: Spot[],
 *   arc?: {radius: number, from: number, to: number}}} Shape
 */

const [FILLED, DASHED, CLOSED, SECTOR, TURNS_WITH_BODY] = [1, 2, 4, 8, 16];
/** Their points are in decimetres, and the others' in centimetres. */
const COARSE = [layers.queries, layers.paths, layers.leashes, layers.memory];
const PLACES = [layers.volumes, layers.overlay, layers.routes];
/** Past this many, cones grow fainter, so that together they hide nothing. */
const FEW_CONES = 5;

/** @type {(scene: Scene, actor: import("viewer/film.js").Actor, layer: Layer) => Shape[]} */
function shapesOf({ film, time, camera, figures }, actor, layer) {
  const cursor = new Cursor(film.read(actor, SHEETS.layers + layer.bit, time), film);
  const unit = COARSE.includes(layer) ? 0.1 : 0.01;
  const last = { x: 0, y: 0, z: 0 };
  const readPoint = () => {
    const anchor = cursor.next();
    last.x += cursor.next() * unit;
    last.y += cursor.next() * unit;
    last.z += cursor.next() * unit;
    const point = anchor ? (figures.get(anchor)?.pose ?? film.poseAt(film.actors[anchor], time)) : last;
    const [x, y] = camera.toScreen(point);
    return { x, y, height: point.y };
  };
  return cursor.rest(() => {
    const ink = film.inks[cursor.next()];
    if (!(ink.style & SECTOR)) return { ink, points: Array.from({ length: cursor.next() }, readPoint) };
    const points = [readPoint()];
    const front = ink.style & TURNS_WITH_BODY ? (figures.get(actor.number)?.pose.heading ?? 0) : 0;
    const heading = front + cursor.next() * HEADING;
    const [radius, half] = [(cursor.next() / 100) * camera.scale, (cursor.next() * TURN) / 360];
    return { ink, points, arc: { radius: Math.max(radius, 1.5), from: heading - half, to: heading + half } };
  });
}

/** @type {(pen: CanvasRenderingContext2D, shape: Shape, layer: Layer) => void} */
function drawShape(pen, { ink, points, arc }, layer) {
  pen.beginPath();
  if (!arc || (ink.style & FILLED && arc.to - arc.from < TURN - 0.01)) for (const { x, y } of points) pen.lineTo(x, y);
  if (arc) pen.arc(points[0].x, points[0].y, arc.radius, arc.from, arc.to);
  if (ink.style & (CLOSED | FILLED)) pen.closePath();
  pen.fillStyle = pen.strokeStyle = ink.colour;
  pen.setLineDash(ink.style & DASHED ? [5, 4] : []);
  if (ink.style & FILLED) {
    pen.fill();
    if (layer !== layers.sight) return;
  }
  const isGauge = arc && !(ink.style & FILLED) && (layer === layers.tokens || layer === layers.sight);
  pen.lineWidth = isGauge ? 3 : 1.5;
  pen.stroke();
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
  const watchers = figures.filter(({ actor, status }) => actor.isAgent && !status.target && !status.dead).length;
  for (const { actor, status, opacity } of figures) {
    for (const shape of shapesOf(scene, actor, layer)) {
      // The cones of a crowd that is fighting would tell nothing, and cover everything.
      const isOthersCone = layer === layers.sight && shape.ink.style & FILLED && actor !== scene.selected;
      if (isOthersCone && status.target) continue;
      pen.globalAlpha = opacity * (isOthersCone ? Math.min(0.8, Math.sqrt(FEW_CONES / watchers) * 0.6) : 1);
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
      if (scene.write(pen, at, 3, [line])) named.add(ink.label);
    }
  }
}
