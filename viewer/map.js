// The map: the terrain and the fight through a camera, and the mouse on it.
import { actionAt, Camera } from "viewer/camera.js";
import { freshPen } from "viewer/dom.js";
import { drawFight, figuresAt } from "viewer/fight.js";
import { roundStep } from "viewer/numbers.js";
import { colours, FONT } from "viewer/palette.js";
import { drawPlaces } from "viewer/places.js";
import { Terrain } from "viewer/terrain.js";

/** @typedef {"follow" | "whole" | "free"} Framing */

/** Pixels by which a click may slip or miss. */
const SLACK = 5;

export class MapView {
  /** @type {Framing} */
  framing = "follow";
  #camera = new Camera();
  #canvas;
  #replay;
  #playback;
  #terrain;
  #changed;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("viewer/replay.js").Replay} replay
   * @param {import("viewer/playback.js").Playback} playback
   * @param {() => void} changed
   */
  constructor(canvas, replay, playback, changed) {
    this.#canvas = canvas;
    this.#replay = replay;
    this.#playback = playback;
    this.#changed = changed;
    this.#terrain = new Terrain(replay);
    this.#listen();
  }

  /** @param {Framing} framing */
  frame(framing) {
    this.framing = framing;
    this.#changed();
  }

  /** @param {number} factor */
  zoom(factor, across = this.#camera.width / 2, down = this.#camera.height / 2) {
    this.#camera.zoom(factor, across, down);
    this.frame("free");
  }

  #listen() {
    const canvas = this.#canvas;
    /** @type {{x: number, y: number, dragged: boolean} | null} */
    let grip = null;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      grip = { x: event.offsetX, y: event.offsetY, dragged: false };
    };
    canvas.onpointermove = ({ offsetX: x, offsetY: y }) => {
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
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0015)), event.offsetX, event.offsetY);
    };
  }

  /** @type {(across: number, down: number) => number} */
  #actorAt(across, down) {
    let [nearest, least] = [-1, SLACK];
    for (const { index, body, x, y, radius } of figuresAt(this.#replay, this.#camera, this.#playback.time)) {
      const gap = Math.hypot(x - across, y - down) - radius;
      if (body.present && gap < least) [nearest, least] = [index, gap];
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
    Object.assign(pen, { fillStyle: colours.text, globalAlpha: 0.045 });
    for (let across = left % side; across < width; across += side) pen.fillRect(across, 0, 1, height);
    for (let down = top % side; down < height; down += side) pen.fillRect(0, down, width, 1);

    Object.assign(pen, { globalAlpha: 1, font: `11px ${FONT}` });
    pen.fillRect(14, height - 16, side, 2);
    pen.fillText(`${metres} m`, 14, height - 21);
  }

  draw() {
    const { time, selected, playing } = this.#playback;
    const camera = Object.assign(this.#camera, { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight });
    if (camera.width === 0 || camera.height === 0) return;
    if (this.framing === "follow") camera.fit(actionAt(this.#replay, time, selected));
    if (this.framing === "whole") camera.fit(this.#terrain.extent);

    const pen = freshPen(this.#canvas);
    this.#terrain.draw(pen, camera, playing);
    this.#drawGrid(pen);
    drawPlaces(pen, this.#replay, camera, time);
    drawFight(pen, this.#replay, camera, time, selected);
  }
}
