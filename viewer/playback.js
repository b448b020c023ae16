// What the reader is looking at: the time, the speed and the selected actor. The address holds the first and last.
import { clamp, countUpTo } from "viewer/numbers.js";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

export class Playback {
  time = 0;
  speed = 1;
  playing = false;
  /** An actor's index, or -1. */
  selected = -1;
  #replay;
  #changed;

  /**
   * @param {import("viewer/replay.js").Replay} replay
   * @param {() => void} changed
   */
  constructor(replay, changed) {
    this.#replay = replay;
    this.#changed = changed;
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, this.#replay.duration);
    if (this.time === this.#replay.duration) this.playing = false;
    this.#changed();
  }

  /** @param {number} time */
  pauseAt(time) {
    this.playing = false;
    this.seek(time);
  }

  toggle() {
    this.playing = !this.playing;
    this.seek(this.playing && this.time === this.#replay.duration ? 0 : this.time);
  }

  /** @param {number} frames */
  step(frames) {
    this.pauseAt(this.#replay.timeOf(this.#replay.frameAt(this.time) + frames));
  }

  /**
   * To the start of the next attack, or the last, by or on the selected actor if there is one.
   * @param {1 | -1} direction
   */
  jump(direction) {
    const { selected } = this;
    const attacks = this.#replay.attacks.filter((each) => selected < 0 || [each.actor, each.target].includes(selected));
    const attack = attacks[countUpTo(attacks, this.time + direction * 0.001) - (direction < 0 ? 1 : 0)];
    if (attack) this.seek(attack.time);
  }

  /** @param {number} index Into SPEEDS. */
  setSpeed(index) {
    this.speed = SPEEDS[clamp(index, 0, SPEEDS.length - 1)];
    this.#changed();
  }

  /** @param {number} actor */
  select(actor) {
    this.selected = actor;
    this.#changed();
  }

  /** Such as `#t=12.5&actor=hero`. */
  get address() {
    const parts = new URLSearchParams({ t: String(Number(this.time.toFixed(3))) });
    if (this.selected >= 0) parts.set("actor", this.#replay.actors[this.selected].name);
    return `#${parts}`;
  }

  set address(text) {
    const parts = new URLSearchParams(text.slice(1));
    this.selected = this.#replay.actors.findIndex(({ name }) => name === parts.get("actor"));
    this.pauseAt(Number(parts.get("t")) || 0);
  }
}
