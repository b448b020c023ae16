// One moment as the map sees it: where everyone is on the screen, and which parts of the screen words have taken.
import { clamp, mix } from "viewer/numbers.js";
import { colours, factionColour, FONT } from "viewer/palette.js";

/**
 * @typedef {import("viewer/film.js").Actor} Actor
 * @typedef {{actor: Actor, status: import("viewer/film.js").Status, pose: import("viewer/film.js").Pose, x: number,
 *   y: number, radius: number, halo: number, colour: string, opacity: number}} Figure An actor's place on the screen.
 *   Its halo takes in the rings that are drawn round it.
 * @typedef {{x: number, y: number, across: number, down: number}} Box Its centre, and half its size.
 * @typedef {{text: string, colour: string, font?: string}} Line
 */

export const TURN = 2 * Math.PI;
/** Metres below the slice, past which something is on a lower floor. */
const STOREY = 5;
const LINE_HEIGHT = 13;

/** @type {(a: Box, b: Box) => boolean} */
const areApart = (a, b) => Math.abs(a.x - b.x) > a.across + b.across || Math.abs(a.y - b.y) > a.down + b.down;

export class Scene {
  /** @type {Map<number, Figure>} By the actor's number. */
  figures = new Map();
  /** @type {Box[]} */
  #taken = [];

  /**
   * @param {import("viewer/playback.js").Playback} playback
   * @param {import("viewer/camera.js").Camera} camera
   * @param {import("viewer/walls.js").Walls} walls
   * @param {number} ceiling
   * @param {boolean} isOneFloor
   */
  constructor({ film, time, selected }, camera, walls, ceiling, isOneFloor) {
    this.film = film;
    this.time = time;
    this.selected = selected;
    this.camera = camera;
    this.walls = walls;
    this.ceiling = ceiling;
    this.floor = isOneFloor ? ceiling - STOREY : -Infinity;
    for (const actor of film.presentAt(time)) {
      const [status, pose] = [actor.statusAt(time), film.poseAt(actor, time)];
      const [x, y] = camera.toScreen(pose);
      const radius = Math.max(actor.radius * camera.scale, 5) * (status.airborne ? 1.35 : 1);
      const [colour, opacity] = [factionColour(status.faction), this.opacityAt(pose.y)];
      this.figures.set(actor.number, { actor, status, pose, x, y, radius, halo: radius, colour, opacity });
    }
    this.inView = [...this.figures.values()].filter((figure) => this.shows(figure, figure.radius));
    for (const { x, y, radius } of this.inView) this.reserve({ x, y, across: radius, down: radius });
  }

  /** @type {(point: {x: number, y: number}, margin: number) => boolean} */
  shows({ x, y }, margin) {
    return x > -margin && y > -margin && x < this.camera.width + margin && y < this.camera.height + margin;
  }

  /**
   * What is on another floor is faint.
   * @param {number} height
   */
  opacityAt(height) {
    return height > this.ceiling || height < this.floor ? 0.3 : 1;
  }

  /** @param {Box} box */
  reserve(box) {
    this.#taken.push(box);
  }

  /**
   * Writes below a point that is `gap` from the words, or beside it if that would cover something. If there is no room
   * it writes nothing and returns false, unless it `insists`.
   * @type {(pen: CanvasRenderingContext2D, at: {x: number, y: number}, gap: number, lines: Line[],
   *   insists?: boolean) => boolean}
   */
  write(pen, { x, y }, gap, lines, insists = false) {
    const fontOf = (/** @type {Line} */ line) => `${line.font ?? "11px"} ${FONT}`;
    const widths = lines.map((line) => Object.assign(pen, { font: fontOf(line) }).measureText(line.text).width);
    const [across, down] = [Math.max(...widths) / 2 + 1, (lines.length * LINE_HEIGHT) / 2];
    const [aside, under] = [gap + across + 2, gap + down + 1];
    const offsets = [[0, under], [aside, 0], [-aside, 0], [0, -under - 12], [aside, under], [-aside, under]];
    const places = offsets.map(([right, lower]) => ({ x: x + right, y: y + lower, across, down }));
    const isFree = (/** @type {Box} */ at) =>
      at.x > across && at.x < this.camera.width - across && at.y < this.camera.height - down &&
      this.#taken.every((box) => areApart(box, at));
    const place = places.find(isFree) ?? (insists ? places[0] : undefined);
    if (!place) return false;
    this.reserve(place);
    // In a crowd, a name to one side could be a neighbour's.
    if (place !== places[0] && gap > 0) {
      const [toX, toY] = [clamp(x, place.x - across, place.x + across), clamp(y, place.y - down, place.y + down)];
      Object.assign(pen, { strokeStyle: colours.wall, lineWidth: 1 }).beginPath();
      pen.moveTo(mix(x, toX, 0.5), mix(y, toY, 0.5));
      pen.lineTo(toX, toY);
      pen.stroke();
    }
    lines.forEach((line, index) => {
      Object.assign(pen, { font: fontOf(line), fillStyle: line.colour });
      outlinedText(pen, line.text, place.x, place.y - down + (index + 0.5) * LINE_HEIGHT);
    });
    return true;
  }
}

/** @type {(pen: CanvasRenderingContext2D, text: string, x: number, y: number) => void} */
export function outlinedText(pen, text, x, y) {
  Object.assign(pen, { strokeStyle: colours.void, lineWidth: 3, textAlign: "center", textBaseline: "middle" });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** @type {(pen: CanvasRenderingContext2D, centre: {x: number, y: number}, radius: number) => void} */
export function circle(pen, { x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, Math.max(radius, 0), 0, TURN);
}
