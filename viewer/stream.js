// Turns the feed's bytes into a film, as they come. addons/inspector/feed_tape.h is the other half of the format.
import { Actor, Film, SHEETS } from "viewer/film.js";
import { Reader, unzigzag } from "viewer/reader.js";
import { Sheet } from "viewer/sheet.js";

const VERSION = 1;
const [START, TEXT, TITLE, NOTICE, LEVEL, TIME, JOIN, LEAVE, POSES, PEN, CHANNEL] = Array(11).keys();
const [EVENTS, SHOTS] = [25, 26];
const POSE_IN_FULL = 81;
/** For each short code of a pose, its four misses. */
const MISSES = Int8Array.from({ length: 4 * POSE_IN_FULL }, (_, i) => (((i >> 2) / 3 ** (3 - (i % 4))) % 3 | 0) - 1);
/** How often the bounds of the action are brought up to date. */
const FRAMES_IN_A_SURVEY = 8;
const REELINGS = ["", "flinching", "staggered", "stunned", "launched"];

const utf8 = new TextDecoder();

/** @type {(reader: Reader) => import("viewer/film.js").Mesh} */
function readMesh(reader) {
  const [vertexCount, triangleCount] = [reader.number(), reader.number()];
  const last = [0, 0, 0];
  let index = 0;
  return {
    vertices: Array.from({ length: 3 * vertexCount }, (_, i) => (last[i % 3] += reader.signed()) / 100),
    indices: Array.from({ length: 3 * triangleCount }, () => (index += reader.signed())),
  };
}

export class Stream {
  film = new Film();
  /** How many bytes of the film's are filled, and how many of those have been read. */
  size = 0;
  #read = 0;
  #microseconds = 0;
  /** The time of each step, from number 1. */
  #steps = [0];
  /** @type {{step: number, actor: number}[]} Of each channel's last record. */
  #channels = [];
  /** @type {Actor[]} */
  #present = [];

  /** Drops a message that is only partly here. */
  reset() {
    this.size = this.#read;
  }

  /** @param {Uint8Array} bytes */
  push(bytes) {
    if (this.size + bytes.length > this.film.bytes.length) {
      const larger = new Uint8Array(2 * this.size + bytes.length);
      larger.set(this.film.bytes.subarray(0, this.size));
      this.film.bytes = larger;
    }
    this.film.bytes.set(bytes, this.size);
    this.size += bytes.length;
    while (this.#readMessage());
  }

  /** False if the next is not all here. */
  #readMessage() {
    const reader = new Reader(this.film.bytes, this.#read);
    const end = reader.number() + reader.at;
    if (!(end <= this.size)) return false;
    if (reader.bytes[reader.at] === START && this.#read > 0) {
      this.#restart();
      return true;
    }
    while (reader.at < end) this.#readRecord(reader);
    this.#read = end;
    return true;
  }

  #restart() {
    this.film = Object.assign(new Film(), { bytes: this.film.bytes.slice(this.#read, this.size) });
    this.size -= this.#read;
    this.#read = this.#microseconds = 0;
    this.#steps = [0];
    this.#channels = [];
    this.#present = [];
  }

  /** @param {Reader} reader */
  #readRecord(reader) {
    const { film } = this;
    const time = this.#microseconds / 1e6;
    const tag = reader.number();
    if (tag === CHANNEL) {
      this.#readChannel(reader);
    } else if (tag === TIME) {
      this.#microseconds += reader.number();
      this.#steps.push(this.#microseconds / 1e6);
    } else if (tag === POSES) {
      for (const actor of this.#present) this.#readPose(reader, actor.track);
      film.frames.push(time);
    } else if (tag === TEXT) {
      const size = reader.number();
      film.texts.push(utf8.decode(reader.bytes.subarray(reader.at, (reader.at += size))));
    } else if (tag === PEN) {
      const [style, colour, label] = [reader.number(), reader.number(), film.texts[reader.number()]];
      film.inks.push({ style, colour: `#${colour.toString(16).padStart(8, "0")}`, label });
    } else if (tag === JOIN) {
      const actor = new Actor(film.actors.length, time, film.frames.length);
      film.actors.push(actor);
      this.#present.push(actor);
    } else if (tag === LEAVE) {
      const actor = film.actors[reader.number()];
      actor.until = time;
      this.#present.splice(this.#present.indexOf(actor), 1);
    } else if (tag === LEVEL) {
      film.levels.push({ time, solid: readMesh(reader), walkable: readMesh(reader) });
    } else if (tag === TITLE) {
      [film.title, film.subtitle] = [film.texts[reader.number()], film.texts[reader.number()]];
    } else if (tag === NOTICE) {
      film.notices.push(film.texts[reader.number()]);
    } else if (reader.number() !== VERSION) {
      throw new Error("the feed is from another version of Foeman; reload the page");
    }
  }

  /**
   * Each part is sent as its difference from a guess: that it changes as it last did.
   * @type {(reader: Reader, track: number[]) => void}
   */
  #readPose(reader, track) {
    const code = reader.number();
    const at = track.length;
    for (let part = 0; part < 4; part++) {
      const miss = code === POSE_IN_FULL ? reader.signed() : MISSES[4 * code + part];
      track.push(miss + (at >= 4 ? 2 * track[at + part - 4] : 0) - (at >= 8 ? track[at + part - 8] : 0));
    }
    if (at % (4 * FRAMES_IN_A_SURVEY) !== 0) return;
    const { extent, heights } = this.film;
    extent.include(track[at] / 100, track[at + 1] / 100);
    heights.low = Math.min(heights.low, track[at + 3] / 100);
    heights.high = Math.max(heights.high, track[at + 3] / 100);
  }

  /** @param {Reader} reader */
  #readChannel(reader) {
    const channel = reader.number();
    const end = reader.number() + reader.at;
    const last = (this.#channels[channel] ??= { step: 0, actor: 0 });
    while (reader.at < end) {
      const code = reader.number();
      if (code === 0) {
        last.step += reader.number();
        last.actor = 0;
        continue;
      }
      const [actor, time] = [this.film.actors[(last.actor += unzigzag(code - 1))], this.#steps[last.step]];
      if (channel === EVENTS) this.#addEvent(actor, reader.list(), time);
      else if (channel === SHOTS) this.#addShot(actor, reader.list(), time);
      else this.#readSheet(reader, channel, actor, time);
    }
  }

  /** @type {(actor: Actor, values: number[], time: number) => void} */
  #addEvent(actor, values, time) {
    const { texts, events } = this.film;
    const event = {
      time,
      actor: actor.number,
      kind: texts[values[0]],
      other: values[1],
      name: texts[values[2]],
      detail: texts[values[3]],
      numbers: values.slice(4).map((value) => value / 100),
    };
    events.push(event);
    actor.events.push(event);
  }

  /** @type {(actor: Actor, values: number[], time: number) => void} */
  #addShot(actor, values, time) {
    const { shots } = this.film;
    if (values.length === 1) shots[shots.length - values[0]].until = time;
    else shots.push({ time, until: Infinity, actor: actor.number, tenths: values });
  }

  /** @type {(reader: Reader, kind: number, actor: Actor, time: number) => void} */
  #readSheet(reader, kind, actor, time) {
    const { texts } = this.film;
    const sheet = (actor.sheets[kind] ??= new Sheet());
    sheet.add(time, reader);
    if (kind === SHEETS.status) this.#addStatus(actor, sheet.at(time, reader.bytes), time);
    if (kind !== SHEETS.identity) return;
    const [name, type, radius, isAgent, isPlayer] = sheet.at(time, reader.bytes);
    Object.assign(actor, { name: texts[name], type: texts[type], radius: radius / 100 });
    Object.assign(actor, { isAgent: isAgent > 0, isPlayer: isPlayer > 0 });
  }

  /** @type {(actor: Actor, values: number[], time: number) => void} */
  #addStatus(actor, [flags, state, faction, target, ability, reeling, phase], time) {
    const { texts, states, factions } = this.film;
    const has = (/** @type {number} */ bit) => (flags >> bit) % 2 === 1;
    // An actor with no brain has no state worth showing until something befalls it.
    const living = actor.isAgent || texts[state] !== "passive" ? texts[state] : "";
    const waking = has(2) ? "hibernating" : living;
    const status = {
      time,
      state: has(0) ? "dead" : waking,
      faction: texts[faction],
      target,
      ability: texts[ability],
      reeling: REELINGS[reeling],
      phase,
      dead: has(0),
      crouched: has(1),
      hibernating: has(2),
      airborne: has(3),
      guarding: has(4),
      waiting: has(5),
      invulnerable: has(6),
    };
    actor.statuses.push(status);
    states.add(status.state);
    factions.add(status.faction);
  }
}
