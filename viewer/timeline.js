// The timeline: a lane for each actor, coloured by state, with its attacks, its cues, the hits on it and its deaths.
import { freshPen } from "viewer/dom.js";
import { between, clamp, countUpTo, roundStep } from "viewer/numbers.js";
import { colours, FONT, shortName, stateColour } from "viewer/palette.js";

/** @typedef {import("viewer/film.js").Actor} Actor */

/** Pixels. */
const [RULER, GUTTER, LANE, SCROLLBAR, DENSEST_MARKS] = [18, 104, 14, 10, 1.5];
/** Seconds. The rest of a long active time, such as a buff's, is a thin line. */
const LONGEST_STRIKE = 0.3;
const MOST_LANES = 11;
/** Seconds: what a live game's timeline shows at first, the least that any shows, and the longest attack looked for. */
const [LIVE_SPAN, LEAST_SPAN, LONGEST_ATTACK] = [30, 2, 10];

export class Timeline {
  #canvas;
  #playback;
  /** All but the playhead, which is painted again only when it changes. */
  #lanes = document.createElement("canvas");
  #paintedFor = "";
  #width = 0;
  /** The seconds on show. Until the reader zooms, the span is the whole film. */
  #from = 0;
  #span = 1;
  #zoomedSpan = 0;
  /** How many lanes are scrolled out of sight. */
  #scrolled = 0;
  /** @type {Actor | undefined} */
  #revealed;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("viewer/playback.js").Playback} playback
   */
  constructor(canvas, playback) {
    this.#canvas = canvas;
    this.#playback = playback;
    let isScrolling = false;
    /** @param {PointerEvent} event */
    const drag = ({ offsetX, offsetY }) => {
      if (!isScrolling) return playback.pauseAt(this.#timeAt(offsetX));
      this.#scrolled = ((offsetY - RULER) / (MOST_LANES * LANE)) * this.#laneCount - MOST_LANES / 2;
      playback.changed();
    };
    canvas.onpointerdown = (event) => {
      const actor = this.#shown[Math.floor((event.offsetY - RULER) / LANE)];
      if (event.offsetX < GUTTER && actor) return playback.select(actor);
      isScrolling = this.#laneCount > MOST_LANES && event.offsetX > canvas.clientWidth - SCROLLBAR;
      canvas.setPointerCapture(event.pointerId);
      drag(event);
    };
    canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && drag(event);
    canvas.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? LANE : 1);
      if (event.ctrlKey || this.#laneCount <= MOST_LANES) this.#zoom(Math.exp(pixels * 0.003));
      else this.#scrolled += pixels / LANE / 2;
      playback.changed();
    };
  }

  get #laneCount() {
    return this.#playback.film.actors.length - 1;
  }

  get #shown() {
    const first = 1 + Math.round(this.#scrolled);
    return this.#playback.film.actors.slice(first, first + MOST_LANES);
  }

  get #pixelsPerSecond() {
    return Math.max(this.#width - GUTTER - SCROLLBAR, 1) / this.#span;
  }

  /** @param {number} across */
  #timeAt(across) {
    return this.#from + (across - GUTTER) / this.#pixelsPerSecond;
  }

  /** @param {number} time */
  #across(time) {
    return GUTTER + clamp(time - this.#from, 0, this.#span) * this.#pixelsPerSecond;
  }

  /**
   * About the playhead.
   * @param {number} factor
   */
  #zoom(factor) {
    const { film, time } = this.#playback;
    this.#zoomedSpan = Math.max(Math.min(this.#span * factor, film.end - film.start), LEAST_SPAN);
    this.#from = time - ((time - this.#from) * this.#zoomedSpan) / this.#span;
  }

  /** Keeps the playhead in sight, and the lane of an actor that has just been selected. */
  #settle() {
    const { film, time, selected, isLive } = this.#playback;
    this.#span = this.#zoomedSpan || (isLive ? LIVE_SPAN : film.end - film.start || 1);
    const margin = this.#span / 20;
    this.#from = clamp(this.#from, time + margin - this.#span, time - margin);
    this.#from = Math.max(Math.min(this.#from, film.end - this.#span), film.start);
    if (selected && selected !== this.#revealed) {
      this.#scrolled = clamp(this.#scrolled, selected.number - MOST_LANES, selected.number - 1);
    }
    this.#revealed = selected;
    this.#scrolled = clamp(this.#scrolled, 0, Math.max(this.#laneCount - MOST_LANES, 0));
  }

  /**
   * Fills a span of the lane at the pen's origin, leaving `inset` pixels free above and below.
   * @type {(pen: CanvasRenderingContext2D, colour: string, from: number, to: number, inset: number) => void}
   */
  #fill(pen, colour, from, to, inset) {
    if (to < this.#from || from > Math.min(this.#from + this.#span, this.#playback.film.end)) return;
    const width = this.#across(Math.min(to, this.#playback.film.end)) - this.#across(from);
    pen.fillStyle = colour;
    pen.fillRect(this.#across(from), inset, Math.max(width, 1.5), LANE - 2 * inset);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #paintRuler(pen) {
    const step = roundStep(60 / this.#pixelsPerSecond);
    for (let mark = Math.ceil(this.#from / step); mark * step <= this.#from + this.#span; mark++) {
      const across = this.#across(mark * step);
      pen.fillStyle = colours.line;
      pen.fillRect(across, 4, 1, this.#canvas.clientHeight);
      pen.fillStyle = colours.faint;
      if (across + 36 < this.#canvas.clientWidth) pen.fillText(`${Number((mark * step).toFixed(3))} s`, across + 4, 9);
    }
    if (this.#laneCount <= MOST_LANES) return;
    const pixels = (MOST_LANES * LANE) / this.#laneCount;
    pen.fillRect(this.#canvas.clientWidth - 5, RULER + this.#scrolled * pixels, 5, Math.max(MOST_LANES * pixels, 3));
    pen.fillText(`${MOST_LANES} of ${this.#laneCount}: scroll`, 0, 9, GUTTER - 6);
  }

  /** @type {(pen: CanvasRenderingContext2D, actor: Actor) => void} */
  #paintStates(pen, { statuses, until }) {
    const last = countUpTo(statuses, this.#from + this.#span);
    pen.globalAlpha = 0.75;
    for (let start = Math.max(countUpTo(statuses, this.#from) - 1, 0), end = start + 1; start < last; start = end++) {
      const { state, time } = statuses[start];
      while (end < last && statuses[end].state === state) end++;
      this.#fill(pen, state ? stateColour(state) : colours.line, time, statuses[end]?.time ?? until, 1);
    }
    pen.globalAlpha = 1;
  }

  /** @type {(pen: CanvasRenderingContext2D, actor: Actor) => void} */
  #paintEvents(pen, actor) {
    const events = between(actor.events, this.#from - LONGEST_ATTACK, this.#from + this.#span);
    // Marks that would cover the states are squeezed into a strip along the foot of the lane.
    pen.save();
    if (events.length > this.#width / DENSEST_MARKS) pen.transform(1, 0, 0, 0.35, 0, 0.6 * LANE);
    events.forEach(({ kind, name, time, numbers: [first, second] }, index) => {
      if (kind === "hit" && first > 0) this.#fill(pen, colours.red, time, time, 0);
      if (kind === "cue") this.#fill(pen, colours.accent, time, time, 0);
      if (kind === "death" && time >= this.#from) {
        pen.fillStyle = colours.text;
        pen.fillText("\u2715", this.#across(time) + 2, LANE / 2);
      }
      if (kind !== "start") return;
      let next = index + 1;
      while (events[next]?.time < time + first && !(events[next].kind === "cut" && events[next].name === name)) next++;
      const strike = Math.min(time + first, events[next]?.time ?? Infinity);
      this.#fill(pen, colours.yellow, time, strike, 5);
      if (strike !== time + first) return;
      this.#fill(pen, colours.text, strike, strike + Math.min(second, LONGEST_STRIKE), 3);
      this.#fill(pen, colours.text, strike, strike + second, 6.5);
    });
    pen.restore();
  }

  #paint() {
    const pen = freshPen(this.#lanes, this.#canvas.clientWidth, this.#canvas.clientHeight);
    Object.assign(pen, { font: `11px ${FONT}`, textBaseline: "middle" });
    this.#paintRuler(pen);
    pen.translate(0, RULER);
    for (const actor of this.#shown) {
      this.#paintStates(pen, actor);
      this.#paintEvents(pen, actor);
      pen.fillStyle = colours.wall;
      pen.fillText(shortName(actor.name), 0, LANE / 2, GUTTER - 6);
      pen.translate(0, LANE);
    }
  }

  draw() {
    const { film, time, selected } = this.#playback;
    this.#canvas.style.height = `${RULER + clamp(this.#laneCount, 1, MOST_LANES) * LANE}px`;
    this.#settle();
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    this.#width = width;
    const look = [width, height, devicePixelRatio, this.#from, this.#span, this.#scrolled, film.frames.length].join();
    if (look !== this.#paintedFor) this.#paint();
    this.#paintedFor = look;

    const pen = freshPen(this.#canvas);
    pen.drawImage(this.#lanes, 0, 0, width, height);
    pen.strokeStyle = pen.fillStyle = colours.text;
    const lane = this.#shown.findIndex((actor) => actor === selected);
    if (lane >= 0) pen.strokeRect(GUTTER - 0.5, RULER + lane * LANE + 0.5, width - GUTTER - SCROLLBAR + 1, LANE - 1);
    pen.fillRect(this.#across(time) - 1, 0, 2, height);
    pen.fillRect(this.#across(time) - 4, 0, 8, 4);
    const [ariaValueMin, ariaValueNow, ariaValueMax] = [film.start, time, film.end].map((each) => each.toFixed(2));
    Object.assign(this.#canvas, { ariaValueMin, ariaValueNow, ariaValueMax });
  }
}
