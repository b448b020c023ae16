// The view of the ground from above, with +X to the right and +Z down.
import { clamp, Extent, mix } from "viewer/numbers.js";

/**
 * @typedef {import("viewer/film.js").Film} Film
 * @typedef {import("viewer/film.js").Actor} Actor
 */

/** Metres: the least that a fitted view shows, and the room that it leaves at each side. */
const [LEAST_SPAN, MARGIN] = [13, 3];
/** Metres round a selected actor with no target, within which the view takes in others. */
const NEIGHBOURHOOD = 25;
/** Seconds either side of now, over which the view of the action is averaged. */
const SMOOTHING = 1.5;

export class Camera {
  x = 0;
  z = 0;
  /** Pixels to a metre. */
  scale = 20;
  width = 1;
  height = 1;

  /** @type {(point: {x: number, z: number}) => [number, number]} */
  toScreen({ x, z }) {
    return [(x - this.x) * this.scale + this.width / 2, (z - this.z) * this.scale + this.height / 2];
  }

  /** @type {(across: number, down: number) => {x: number, z: number}} */
  toGround(across, down) {
    return { x: this.x + (across - this.width / 2) / this.scale, z: this.z + (down - this.height / 2) / this.scale };
  }

  /** @type {(across: number, down: number) => void} */
  pan(across, down) {
    this.x -= across / this.scale;
    this.z -= down / this.scale;
  }

  /**
   * Keeps the ground under that pixel where it is.
   * @type {(factor: number, across: number, down: number) => void}
   */
  zoom(factor, across, down) {
    this.pan(this.width / 2 - across, this.height / 2 - down);
    this.scale = clamp(this.scale * factor, 0.05, 400);
    this.pan(across - this.width / 2, down - this.height / 2);
  }

  /** @param {Extent} extent */
  fit(extent) {
    if (extent.isEmpty) return;
    this.x = (extent.left + extent.right) / 2;
    this.z = (extent.top + extent.bottom) / 2;
    const across = Math.max(extent.right - extent.left + 2 * MARGIN, LEAST_SPAN);
    const down = Math.max(extent.bottom - extent.top + 2 * MARGIN, LEAST_SPAN);
    this.scale = Math.min(this.width / across, this.height / down);
  }
}

/**
 * Round those who are fighting, or everyone if nobody is. With a selection, round it and its target, or else its
 * neighbours.
 * @type {(film: Film, time: number, selected: Actor | undefined) => Extent}
 */
function actionIn(film, time, selected) {
  const present = film.presentAt(time);
  const targetOf = (/** @type {Actor} */ actor) => film.actors[actor.statusAt(time).target];
  const fighters = (selected ? [selected] : present).filter((actor) => targetOf(actor).isPresent(time));
  const cast = fighters.length > 0 ? [...fighters, ...fighters.map(targetOf)] : present;
  const centre = selected && fighters.length === 0 ? film.poseAt(selected, time) : undefined;
  const extent = new Extent();
  if (centre) extent.include(centre.x, centre.z);
  for (const { x, z } of cast.map((actor) => film.poseAt(actor, time))) {
    if (!centre || Math.hypot(x - centre.x, z - centre.z) < NEIGHBOURHOOD) extent.include(x, z);
  }
  return extent;
}

/**
 * Where the action is. It depends on the time alone, so one address always gives one picture.
 * @type {(film: Film, time: number, selected: Actor | undefined) => Extent}
 */
export function actionAt(film, time, selected) {
  const smooth = Object.assign(new Extent(), { left: 0, right: 0, top: 0, bottom: 0 });

  // Samples lie on a fixed beat and fade in and out, so the view does not shake as they come and go.
  const beat = SMOOTHING / 6;
  let total = 0;
  for (let sample = Math.floor((time - SMOOTHING) / beat) + 1; sample * beat < time + SMOOTHING; sample++) {
    const weight = SMOOTHING - Math.abs(sample * beat - time) + 1e-6;
    const extent = actionIn(film, clamp(sample * beat, film.start, film.end), selected);
    if (extent.isEmpty) continue;
    total += weight;
    for (const side of /** @type {const} */ (["left", "right", "top", "bottom"])) {
      smooth[side] = mix(smooth[side], extent[side], weight / total);
    }
  }
  return smooth;
}
