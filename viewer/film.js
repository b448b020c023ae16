// All that a stream has told so far, to be asked about any moment. Lengths are in metres, and angles in radians.
import { clamp, countAtMost, countUpTo, Extent, mix } from "viewer/numbers.js";

/**
 * @typedef {{x: number, y: number, z: number}} Point
 * @typedef {Point & {heading: number}} Pose
 * @typedef {{vertices: number[], indices: number[]}} Mesh
 * @typedef {{time: number, solid: Mesh, walkable: Mesh}} Level
 * @typedef {{time: number, state: string, faction: string, target: number, ability: string, reeling: string,
 *   phase: number, dead: boolean, crouched: boolean, hibernating: boolean, airborne: boolean, guarding: boolean,
 *   waiting: boolean, invulnerable: boolean}} Status
 * @typedef {{time: number, kind: string, actor: number, other: number, name: string, detail: string,
 *   numbers: number[]}} Happening
 * @typedef {{time: number, until: number, actor: number, tenths: number[]}} Shot Its numbers are its offset from its
 *   actor, its velocity in x and z, and its radius.
 * @typedef {{name: string, max: number, share: number}} Vital
 * @typedef {{style: number, colour: string, label: string}} Ink
 */

export const SHEETS = {
  identity: 0,
  status: 1,
  vitals: 2,
  sentence: 3,
  outline: 4,
  branch: 5,
  keys: 6,
  builtInKeys: 7,
  tags: 8,
  memories: 9,
  targets: 10,
  abilities: 11,
  layers: 12,
};

/** Radians in a step of a heading. */
export const HEADING = (2 * Math.PI) / 256;
/** Seconds by which a time from the address may miss its step. */
export const ROUNDING = 0.001;
/** Metres between two frames, past which a body was teleported. */
const LONGEST_STRIDE = 3;

/** @type {number[]} */
const EMPTY = [];

export class Actor {
  name = "";
  type = "";
  radius = 0.4;
  isAgent = false;
  isPlayer = false;
  /** When it left the world. */
  until = Infinity;
  /** @type {number[]} For each frame from its first: x and z, heading, and y, as they were sent. */
  track = [];
  /** @type {Status[]} */
  statuses = [];
  /** @type {Happening[]} */
  events = [];
  /** @type {(import("viewer/sheet.js").Sheet | undefined)[]} */
  sheets = [];

  /**
   * @param {number} number
   * @param {number} since
   * @param {number} firstFrame
   */
  constructor(number, since, firstFrame) {
    this.number = number;
    this.since = since;
    this.firstFrame = firstFrame;
  }

  /** @param {number} time */
  isPresent(time) {
    return this.track.length > 0 && time + ROUNDING >= this.since && time + ROUNDING < this.until;
  }

  /** @param {number} time */
  statusAt(time) {
    return this.statuses[Math.max(countUpTo(this.statuses, time + ROUNDING) - 1, 0)];
  }
}

export class Film {
  title = "";
  subtitle = "";
  /** The stream, in which the sheets' patches lie. */
  bytes = new Uint8Array(0);
  texts = [""];
  /** @type {string[]} */
  notices = [];
  /** @type {Ink[]} */
  inks = [];
  /** @type {Level[]} */
  levels = [];
  /** @type {number[]} The time of each frame of poses. */
  frames = [];
  /** @type {Happening[]} */
  events = [];
  /** @type {Shot[]} */
  shots = [];
  /** By number. The first is no actor, but owns the sheets of the world. */
  actors = [new Actor(0, Infinity, 0)];
  /** Of everywhere that an actor has been. */
  extent = new Extent();
  heights = { low: Infinity, high: -Infinity };
  /** @type {Set<string>} */
  states = new Set();
  /** @type {Set<string>} */
  factions = new Set();

  get start() {
    return this.frames[0] ?? 0;
  }

  get end() {
    return this.frames.at(-1) ?? 0;
  }

  /** @param {number} time */
  frameAt(time) {
    return Math.max(countAtMost(this.frames, time + ROUNDING) - 1, 0);
  }

  /** @param {number} time */
  presentAt(time) {
    return this.actors.filter((actor) => actor.isPresent(time));
  }

  /** @type {(time: number) => Level | undefined} */
  levelAt(time) {
    return this.levels[countUpTo(this.levels, time + ROUNDING) - 1];
  }

  /** @type {(actor: Actor, sheet: number, time: number) => number[]} */
  read(actor, sheet, time) {
    return actor.sheets[sheet]?.at(time + ROUNDING, this.bytes) ?? EMPTY;
  }

  /**
   * Outside its life, an actor is where that began or ended.
   * @type {(actor: Actor, time: number) => Pose}
   */
  poseAt({ track, firstFrame }, time) {
    const frame = this.frameAt(time);
    const from = clamp(4 * (frame - firstFrame), 0, track.length - 4);
    const to = clamp(4 * (frame + 1 - firstFrame), 0, track.length - 4);
    const isStride = Math.hypot(track[to] - track[from], track[to + 1] - track[from + 1]) < 100 * LONGEST_STRIDE;
    const length = this.frames[frame + 1] - this.frames[frame];
    const share = isStride && length > 0 ? clamp((time - this.frames[frame]) / length, 0, 1) : 0;
    const part = (/** @type {number} */ index) => mix(track[from + index], track[to + index], share);
    return { x: part(0) / 100, z: part(1) / 100, heading: part(2) * HEADING, y: part(3) / 100 };
  }

  /**
   * What the offsets in a step are measured from.
   * @type {(actor: number, time: number) => Point}
   */
  originOf(actor, time) {
    return actor ? this.poseAt(this.actors[actor], this.frames[this.frameAt(time)]) : { x: 0, y: 0, z: 0 };
  }

  /**
   * Those of health, guard and poise that it has.
   * @type {(actor: Actor, time: number) => Vital[]}
   */
  vitalsAt(actor, time) {
    const values = this.read(actor, SHEETS.vitals, time);
    return ["health", "guard", "poise"]
      .map((name, index) => ({ name, max: values[2 * index], share: values[2 * index + 1] / (index ? 100 : 1000) }))
      .filter(({ max }) => max > 0);
  }
}
