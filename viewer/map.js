// The map: the terrain and the fight through a camera, and the mouse on it.
import { actionAt, Camera } from "viewer/camera.js";
import { freshPen } from "viewer/dom.js";
import {
  drawBars, drawBodies, drawCues, drawHits, drawNames, drawNoises, drawShots, drawTrails,
} from "viewer/figures.js";
import { layers } from "viewer/layers.js";
import { roundStep } from "viewer/numbers.js";
import { colours, FONT } from "viewer/palette.js";
import { Scene } from "viewer/scene.js";
import { drawLayer, drawPlaceNames } from "viewer/shapes.js";
import { HEADROOM, Terrain } from "viewer/terrain.js";

/**
 * @typedef {"follow" | "whole" | "free"} Framing
 * @typedef {import("viewer/figures.js").Painter} Painter
 */

/** Pixels by which a click may slip or miss. */
const SLACK = 5;
/** Metres across the shorter side of a view that starts to watch an actor. */
const WATCHED_SPAN = 26;

/** @type {(layer: import("viewer/layers.js").Layer) => Painter} */
const overlay = (layer) => (pen, scene) => drawLayer(pen, scene, layer);

/** From the bottom up. Words that come first get the best places. */
const PAINTERS = [
  ...[layers.volumes, layers.overlay, layers.routes, layers.sight, layers.leashes, layers.queries].map(overlay),
  drawNoises,
  drawTrails,
  ...[layers.paths, layers.memory, layers.attacks, layers.tokens].map(overlay),
  drawShots,
  drawBodies,
  drawBars,
  drawHits,
  drawNames,
  drawCues,
  drawPlaceNames,
];

export class MapView {
  /** @type {Framing} */
  framing = "follow";
  /** The player has the mouse's buttons. */
  isDriven = false;
  /** @type {number | null} The height of the slice, or null if it keeps above the action. */
  slice = null;
  /** The height at which the level was last cut. */
  ceiling = HEADROOM;
  terrain = new Terrain(undefined);
  #watched = "";
  /** Whether the reader, or the first sight of the watched actor, has set the scale. */
  #isScaled = false;
  #camera = new Camera();
  #canvas;
  #playback;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {[number, number] | null} */
  #pointer = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("viewer/playback.js").Playback} playback
   */
  constructor(canvas, playback) {
    this.#canvas = canvas;
    this.#playback = playback;
    this.#listen();
  }

  /** @param {Framing} framing */
  frame(framing) {
    this.framing = framing;
    this.#isScaled &&= framing !== "whole";
    this.#playback.changed();
  }

  /** @param {string} name */
  watch(name) {
    this.#watched = name;
    this.frame("follow");
  }

  /** @param {number} factor */
  zoom(factor, across = this.#camera.width / 2, down = this.#camera.height / 2) {
    this.#camera.zoom(factor, across, down);
    this.frame(this.#watched && this.framing === "follow" ? "follow" : "free");
  }

  /** The ground under the pointer, at the height of the action. */
  get pointer() {
    return this.#pointer && { ...this.#camera.toGround(...this.#pointer), y: this.ceiling - HEADROOM };
  }

  #listen() {
    const canvas = this.#canvas;
    /** @type {{x: number, y: number, dragged: boolean} | null} */
    let grip = null;
    canvas.onpointerdown = ({ pointerId, offsetX: x, offsetY: y }) => {
      this.#pointer = [x, y];
      if (this.isDriven) return;
      canvas.setPointerCapture(pointerId);
      grip = { x, y, dragged: false };
    };
    canvas.onpointermove = ({ offsetX: x, offsetY: y }) => {
      this.#pointer = [x, y];
      if (!grip || (!grip.dragged && Math.hypot(x - grip.x, y - grip.y) < SLACK)) return;
      this.#camera.pan(x - grip.x, y - grip.y);
      grip = { x, y, dragged: true };
      this.frame("free");
    };
    canvas.onpointerup = (event) => {
      if (grip && !grip.dragged) this.#playback.select(this.#actorAt(event.offsetX, event.offsetY));
      grip = null;
    };
    canvas.onpointercancel = () => (grip = null);
    canvas.onpointerleave = () => (this.#pointer = null);
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0015)), event.offsetX, event.offsetY);
    };
  }

  /** @type {(across: number, down: number) => import("viewer/film.js").Actor | undefined} */
  #actorAt(across, down) {
    let nearest;
    let least = SLACK;
    for (const { actor, x, y, radius } of this.#scene?.inView ?? []) {
      const gap = Math.hypot(x - across, y - down) - radius;
      if (gap < least) [nearest, least] = [actor, gap];
    }
    return nearest;
  }

  /**
   * A faint grid, so that movement shows on a bare floor, and the size of its squares.
   * @param {CanvasRenderingContext2D} pen
   */
  #drawGrid(pen) {
    const { x, z, scale, width, height } = this.#camera;
    const metres = roundStep(50 / scale);
    const side = metres * scale;
    const [left, top] = this.#camera.toScreen({ x: x - (x % metres), z: z - (z % metres) });
    Object.assign(pen, { fillStyle: colours.text, globalAlpha: 0.04 });
    for (let across = left % side; across < width; across += side) pen.fillRect(across, 0, 1, height);
    for (let down = top % side; down < height; down += side) pen.fillRect(0, down, width, 1);

    Object.assign(pen, { globalAlpha: 1, font: `11px ${FONT}` });
    pen.fillRect(14, height - 16, side, 2);
    pen.fillText(`${metres} m`, 14, height - 21);
  }

  /** @param {import("viewer/film.js").Actor} [watched] */
  #aim(watched) {
    const { film, time, selected } = this.#playback;
    const camera = this.#camera;
    if (this.framing === "whole") camera.fit(this.terrain.extent.joined(film.extent));
    if (this.framing !== "follow") return;
    if (!watched) return camera.fit(actionAt(film, time, selected));
    const { x, z } = film.poseAt(watched, time);
    const scale = this.#isScaled ? camera.scale : Math.min(camera.width, camera.height) / WATCHED_SPAN;
    Object.assign(camera, { x, z, scale });
    this.#isScaled = true;
  }

  /** @param {boolean} isHurried The picture is in motion, so the ground need not be sharp. */
  draw(isHurried) {
    const playback = this.#playback;
    const { film, time, selected } = playback;
    const camera = Object.assign(this.#camera, { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight });
    if (camera.width === 0 || camera.height === 0) return;
    if (this.terrain.level !== film.levelAt(time)) this.terrain = new Terrain(film.levelAt(time));
    const watched = this.#watched ? playback.named(this.#watched) : undefined;
    this.#aim(watched);

    const subject = [watched, selected].find((actor) => actor?.isPresent(time));
    const heights = (subject ? [subject] : film.presentAt(time)).map((actor) => film.poseAt(actor, time).y);
    this.ceiling = this.slice ?? heights.reduce((a, b) => Math.max(a, b), heights[0] ?? 0) + HEADROOM;

    const pen = freshPen(this.#canvas);
    const view = { ceiling: this.ceiling, heights: film.heights, hasNavmesh: layers.navmesh.isOn };
    this.terrain.draw(pen, camera, view, isHurried);
    this.#drawGrid(pen);
    const isOneFloor = this.slice !== null || subject !== undefined;
    this.#scene = new Scene(playback, camera, this.terrain.walls, this.ceiling, isOneFloor);
    for (const paint of PAINTERS) {
      pen.save();
      pen.lineJoin = "round";
      paint(pen, this.#scene);
      pen.restore();
    }
  }
}
