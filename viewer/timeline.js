// The timeline: a lane for each actor, coloured by state, with its attacks, its cues, the hits on it and its deaths.
import { freshPen } from "viewer/dom.js";
import { clamp, roundStep } from "viewer/numbers.js";
import { colours, FONT, shownState, stateColour } from "viewer/palette.js";

/** Pixels. */
const [RULER, GUTTER, TALLEST_LANE, ALL_LANES] = [18, 84, 16, 168];

export class Timeline {
  #canvas;
  #replay;
  #playback;
  /** All but the playhead, which is drawn again only when its size changes. */
  #lanes = document.createElement("canvas");
  #paintedFor = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("viewer/replay.js").Replay} replay
   * @param {import("viewer/playback.js").Playback} playback
   */
  constructor(canvas, replay, playback) {
    this.#canvas = canvas;
    this.#replay = replay;
    this.#playback = playback;
    canvas.style.height = `${RULER + clamp(replay.actors.length * TALLEST_LANE, TALLEST_LANE, ALL_LANES)}px`;
    canvas.ariaValueMax = String(replay.duration);

    /** @param {PointerEvent} event */
    const scrub = (event) => playback.pauseAt((event.offsetX - GUTTER) / this.#pixelsPerSecond);
    canvas.onpointerdown = (event) => {
      const lane = Math.floor((event.offsetY - RULER) / this.#laneHeight);
      if (event.offsetX < GUTTER && replay.actors[lane]) return playback.select(lane);
      canvas.setPointerCapture(event.pointerId);
      scrub(event);
    };
    canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && scrub(event);
  }

  get #pixelsPerSecond() {
    return Math.max(this.#canvas.clientWidth - GUTTER - 1, 1) / (this.#replay.duration || 1);
  }

  get #laneHeight() {
    return (this.#canvas.clientHeight - RULER) / Math.max(this.#replay.actors.length, 1);
  }

  /** @param {number} time */
  #across(time) {
    return GUTTER + Math.min(time, this.#replay.duration) * this.#pixelsPerSecond;
  }

  /**
   * Fills a span of an actor's lane, leaving `inset` of its height free above and below.
   * @type {(pen: CanvasRenderingContext2D, actor: number, from: number, to: number, inset: number) => void}
   */
  #fill(pen, actor, from, to, inset) {
    const lane = this.#laneHeight;
    const width = Math.max(this.#across(to) - this.#across(from), 1.5);
    pen.fillRect(this.#across(from), RULER + (actor + inset) * lane, width, lane * (1 - 2 * inset));
  }

  /** @param {CanvasRenderingContext2D} pen */
  #paintRuler(pen) {
    const step = roundStep(60 / this.#pixelsPerSecond);
    for (let mark = 0; mark * step <= this.#replay.duration; mark++) {
      const across = this.#across(mark * step);
      pen.fillStyle = colours.line;
      pen.fillRect(across, 4, 1, this.#canvas.clientHeight);
      pen.fillStyle = colours.faint;
      if (across + 36 < this.#canvas.clientWidth) pen.fillText(`${Number((mark * step).toFixed(3))} s`, across + 4, 9);
    }
  }

  /** @type {(pen: CanvasRenderingContext2D, index: number) => void} */
  #paintStates(pen, index) {
    const replay = this.#replay;
    const actor = replay.actors[index];
    const colourIn = (/** @type {number} */ frame) => {
      const body = replay.bodyIn(index, frame);
      if (!body.present) return "transparent";
      const state = shownState(actor, body);
      return state ? stateColour(state) : colours.line;
    };
    pen.globalAlpha = 0.7;
    for (let start = 0, end = 1; start < replay.frameCount; start = end++) {
      const colour = colourIn(start);
      while (end < replay.frameCount && colourIn(end) === colour) end++;
      pen.fillStyle = colour;
      this.#fill(pen, index, replay.timeOf(start), replay.timeOf(end), 0.08);
    }
    pen.globalAlpha = 1;
    pen.fillStyle = colours.faint;
    const name = actor.name.length > 13 ? `\u2026${actor.name.slice(-12)}` : actor.name;
    if (this.#laneHeight >= 9) pen.fillText(name, 0, RULER + (index + 0.55) * this.#laneHeight, GUTTER - 6);
  }

  #paint() {
    const pen = freshPen(this.#lanes, this.#canvas.clientWidth, this.#canvas.clientHeight);
    Object.assign(pen, { font: `10px ${FONT}`, textBaseline: "middle", textAlign: "left" });
    this.#paintRuler(pen);
    this.#replay.actors.forEach((_, index) => this.#paintStates(pen, index));

    for (const { actor, time, end, ability } of this.#replay.attacks) {
      const strike = time + ability.windup;
      pen.fillStyle = colours.windup;
      this.#fill(pen, actor, time, Math.min(strike, end), 0.33);
      pen.fillStyle = colours.strike;
      if (strike <= Math.min(end, this.#replay.duration)) this.#fill(pen, actor, strike, strike + ability.active, 0.2);
    }
    pen.fillStyle = colours.accent;
    for (const { actor, time } of this.#replay.cues) this.#fill(pen, actor, time, time, 0);
    pen.fillStyle = colours.hit;
    for (const { actor, time } of this.#replay.hits) this.#fill(pen, actor, time, time, 0.08);
    Object.assign(pen, { fillStyle: colours.text, font: `bold 15px ${FONT}`, textAlign: "center" });
    for (const { actor, time } of this.#replay.deaths) {
      pen.fillText("\u00d7", this.#across(time), RULER + (actor + 0.5) * this.#laneHeight);
    }
  }

  draw() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const size = `${width} ${height} ${devicePixelRatio}`;
    if (size !== this.#paintedFor) this.#paint();
    this.#paintedFor = size;

    const { time, selected } = this.#playback;
    const pen = freshPen(this.#canvas);
    pen.drawImage(this.#lanes, 0, 0, width, height);
    pen.strokeStyle = colours.accent;
    const lane = this.#laneHeight;
    if (selected >= 0) pen.strokeRect(GUTTER, RULER + selected * lane, width - GUTTER - 1, lane);
    pen.fillStyle = colours.text;
    pen.fillRect(this.#across(time) - 1, 0, 2, height);
    pen.fillRect(this.#across(time) - 4, 0, 8, 4);
    this.#canvas.ariaValueNow = time.toFixed(2);
  }
}
