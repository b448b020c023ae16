// The view of the ground from above, with +X to the right and +Z down.
import { clamp, Extent, mix } from "viewer/numbers.js";

/** Metres: the least that a fitted view shows, and the room that it leaves at each side. */
const [LEAST_SPAN, MARGIN] = [15, 2.5];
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
 * Round those who are fighting, or everyone if nobody is. With a selection, round it and its target.
 * @type {(replay: import("viewer/replay.js").Replay, frame: number, selected: number) => Extent}
 */
function actionIn(replay, frame, selected) {
  const bodies = replay.actors.map((_, actor) => replay.bodyIn(actor, frame));
  const fighters = bodies[selected]?.appeared
    ? [bodies[selected]]
    : bodies.filter((body) => body.present && body.target >= 0);
  const extent = new Extent();
  for (const body of fighters.length > 0 ? fighters : bodies.filter(({ appeared }) => appeared)) {
    extent.include(body.x, body.z);
    if (body.present && body.target >= 0) extent.include(bodies[body.target].x, bodies[body.target].z);
  }
  return extent;
}

/**
 * Where the action is. It depends on the time alone, so one address always gives one picture.
 * @type {(replay: import("viewer/replay.js").Replay, time: number, selected: number) => Extent}
 */
export function actionAt(replay, time, selected) {
  const smooth = Object.assign(new Extent(), { left: 0, right: 0, top: 0, bottom: 0 });
  if (replay.actors.length === 0) return smooth;

  // Samples lie on a fixed beat and fade in and out, so the view does not shake as they come and go.
  const beat = SMOOTHING / 6;
  let total = 0;
  for (let sample = Math.floor((time - SMOOTHING) / beat) + 1; sample * beat < time + SMOOTHING; sample++) {
    const weight = SMOOTHING - Math.abs(sample * beat - time) + 1e-6;
    const extent = actionIn(replay, replay.frameAt(sample * beat), selected);
    if (extent.isEmpty) continue;
    total += weight;
    for (const side of /** @type {const} */ (["left", "right", "top", "bottom"])) {
      smooth[side] = mix(smooth[side], extent[side], weight / total);
    }
  }
  return smooth;
}
