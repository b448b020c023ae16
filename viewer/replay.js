// A run, unpacked from what cli/report/replay.c wrote, and what was so at any moment of it.
import { clamp, countUpTo, mix } from "viewer/numbers.js";

/**
 * @typedef {{name: string, type: string, radius: number, isAgent: boolean}} Actor
 * @typedef {{name: string, windup: number, active: number, reach: number, from: number, to: number}} Ability
 * @typedef {[time: number, actor: number, kind: string, other: number, detail: number, radius: number]} PackedEvent
 *
 * A place's `changes` are the times at which it came and went. An area with an `actor` moves with it.
 * @typedef {{x: number, z: number, halfX: number, halfZ: number, radius: number, actor: number}} Area
 * @typedef {{name: string, changes: number[], spline: boolean, stops: Area[]}} Route
 * @typedef {{name: string, changes: number[], area?: Area, look?: string}} Region A volume or a spawner.
 *
 * @typedef {{title: string, seed: string, duration: number, tickRate: number, stride: number, frameCount: number,
 *   actors: Actor[], abilities: Ability[], states: string[], cues: string[], events: PackedEvent[], frames: string,
 *   solid: string, walkable: string, factions: string[], routes: Route[], volumes: Region[],
 *   spawners: Region[]}} Packed
 *
 * Actors are known by index, and -1 is nobody. Headings are radians from +X towards +Z.
 * @typedef {{time: number, end: number, actor: number, target: number, ability: Ability}} Attack
 * @typedef {{time: number, actor: number, amount: number}} Hit
 * @typedef {{source: number, x: number, z: number, vx: number, vz: number}} Projectile
 * @typedef {{source: number, x: number, z: number}} Beam Where it ends.
 * @typedef {{x: number, z: number, radius: number, isHazard: boolean}} Zone If no hazard, a blast that is to come.
 * @typedef {{time: number, x: number, z: number, radius: number}} Ring
 * @typedef {{vertices: Float32Array, indices: Uint32Array}} Mesh
 * @typedef {{x: number, y: number, z: number, heading: number, state: string, health: number, target: number,
 *   suspicion: number, faction: string, appeared: boolean, present: boolean, dead: boolean, crouched: boolean,
 *   waiting: boolean, seesTarget: boolean, hibernating: boolean, guarding: boolean, airborne: boolean,
 *   invulnerable: boolean, reeling: string, phase: number}} Body
 */

const [X, Z, HEADING, Y, STATE, HEALTH, TARGET, FLAGS, SUSPICION, FACTION, REELING, PHASE, CHANNELS] = Array(13).keys();
const [PRESENT, DEAD, CROUCHED, WAITING, SEES_TARGET, HIBERNATING] = [1, 2, 4, 8, 16, 32];
const [GUARDING, AIRBORNE, INVULNERABLE] = [64, 128, 256];
const REELINGS = ["", "flinching", "staggered", "stunned", "launched"];
const [CENTIMETRES, HEADINGS, HEALTH_STEPS, SUSPICION_STEPS] = [100, 256, 10000, 100];

/** Faster than this between two frames, in m/s, is a teleport, and is not drawn as a glide. */
const TELEPORT_SPEED = 40;

/**
 * Returns a function that gives each packed integer in turn.
 * @param {string} base64
 */
function unpacker(base64) {
  const bytes = atob(base64);
  let at = 0;
  return () => {
    let value = 0;
    for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
      byte = bytes.charCodeAt(at++);
      value += (byte & 127) * weight;
    }
    return value % 2 ? -(value + 1) / 2 : value / 2;
  };
}

/** @type {(base64: string) => Mesh} */
function unpackMesh(base64) {
  const next = unpacker(base64);
  const indices = new Uint32Array(3 * next());
  const vertices = new Float32Array(3 * next());
  const last = [0, 0, 0];
  for (let i = 0; i < vertices.length; i++) vertices[i] = (last[i % 3] += next()) / CENTIMETRES;
  for (let i = 0; i < indices.length; i++) indices[i] = (i > 0 ? indices[i - 1] : 0) + next();
  return { vertices, indices };
}

export class Replay {
  /** @type {Attack[]} */ attacks = [];
  /** @type {Hit[]} */ hits = [];
  /** @type {{time: number, actor: number}[]} */ deaths = [];
  /** @type {{time: number, actor: number, name: string}[]} */ cues = [];
  /** @type {Ring[]} */ noises = [];
  /** @type {Ring[]} */ bursts = [];
  /** @type {number[]} How many actors had appeared by each frame. */ #headCounts = [];
  /** @type {Beam[][]} */ #beams = [];
  /** @type {Zone[][]} */ #zones = [];
  /** @type {Attack[][]} */ #attacksByActor;
  /** @type {Projectile[][]} */ #projectiles = [];
  #channels;

  /** @param {Packed} packed */
  constructor(packed) {
    this.title = packed.title;
    this.seed = packed.seed;
    this.duration = packed.duration;
    this.actors = packed.actors;
    this.states = packed.states;
    this.factions = packed.factions;
    this.routes = packed.routes;
    this.regions = [...packed.volumes, ...packed.spawners];
    this.frameCount = packed.frameCount;
    this.frameSeconds = packed.stride / packed.tickRate;
    this.solid = unpackMesh(packed.solid);
    this.walkable = unpackMesh(packed.walkable);
    this.#channels = new Int32Array(this.frameCount * this.actors.length * CHANNELS);
    this.#attacksByActor = this.actors.map(() => []);
    this.#unpackFrames(unpacker(packed.frames));
    this.#unpackEvents(packed.events.toSorted((a, b) => a[0] - b[0]), packed);
  }

  /** @param {() => number} next */
  #unpackFrames(next) {
    const size = this.actors.length * CHANNELS;
    for (let frame = 0; frame < this.frameCount; frame++) {
      if (frame > 0) this.#channels.copyWithin(frame * size, (frame - 1) * size, frame * size);
      const headCount = next();
      this.#headCounts.push(headCount);
      for (let at = frame * size; at < frame * size + headCount * CHANNELS; at += CHANNELS) {
        for (let mask = next(), channel = at; mask; mask >>= 1, channel++) {
          if (mask & 1) this.#channels[channel] += next();
        }
      }
      const metres = () => next() / CENTIMETRES;
      const projectile = () => ({ source: next(), x: metres(), z: metres(), vx: metres(), vz: metres() });
      this.#projectiles.push(Array.from({ length: next() }, projectile));
      this.#beams.push(Array.from({ length: next() }, () => ({ source: next(), x: metres(), z: metres() })));
      const zone = () => ({ x: metres(), z: metres(), radius: metres(), isHazard: next() !== 0 });
      this.#zones.push(Array.from({ length: next() }, zone));
    }
  }

  /**
   * @param {PackedEvent[]} events
   * @param {Packed} packed
   */
  #unpackEvents(events, { abilities, cues }) {
    for (const [time, actor, kind, other, detail, radius] of events) {
      const own = this.#attacksByActor[actor];
      if (kind === "start") {
        const attack = { time, end: Infinity, actor, target: other, ability: abilities[detail] };
        own.push(attack);
        this.attacks.push(attack);
      }
      if (kind === "end" && own.length > 0) own[own.length - 1].end = time;
      if (kind === "hit") this.hits.push({ time, actor, amount: detail });
      if (kind === "cue") this.cues.push({ time, actor, name: cues[detail] });
      if (kind === "noise") this.noises.push({ time, x: other, z: detail, radius });
      if (kind === "burst") this.bursts.push({ time, x: other, z: detail, radius });
      if (kind === "death") this.deaths.push({ time, actor });
    }
  }

  /**
   * The last frame that is no later than `time`, allowing for an address that holds it only to the millisecond.
   * @param {number} time
   */
  frameAt(time) {
    if (time >= this.duration) return this.frameCount - 1;
    return clamp(Math.floor((time + 0.0005) / this.frameSeconds), 0, this.frameCount - 1);
  }

  /** @param {number} frame */
  timeOf(frame) {
    return clamp(frame * this.frameSeconds, 0, this.duration);
  }

  /** @type {(actor: number, frame: number) => Body} */
  bodyIn(actor, frame) {
    const at = (frame * this.actors.length + actor) * CHANNELS;
    const values = this.#channels;
    const flags = values[at + FLAGS];
    return {
      x: values[at + X] / CENTIMETRES,
      y: values[at + Y] / CENTIMETRES,
      z: values[at + Z] / CENTIMETRES,
      heading: (values[at + HEADING] / HEADINGS) * 2 * Math.PI,
      state: this.states[values[at + STATE]],
      health: values[at + HEALTH] / HEALTH_STEPS,
      target: values[at + TARGET],
      suspicion: values[at + SUSPICION] / SUSPICION_STEPS,
      faction: this.factions[values[at + FACTION]],
      appeared: actor < this.#headCounts[frame],
      present: (flags & PRESENT) !== 0,
      dead: (flags & DEAD) !== 0,
      crouched: (flags & CROUCHED) !== 0,
      waiting: (flags & WAITING) !== 0,
      seesTarget: (flags & SEES_TARGET) !== 0,
      hibernating: (flags & HIBERNATING) !== 0,
      guarding: (flags & GUARDING) !== 0,
      airborne: (flags & AIRBORNE) !== 0,
      invulnerable: (flags & INVULNERABLE) !== 0,
      reeling: REELINGS[values[at + REELING]],
      phase: values[at + PHASE],
    };
  }

  /** @type {(actor: number, time: number) => Body} */
  bodyAt(actor, time) {
    const frame = this.frameAt(time);
    const body = this.bodyIn(actor, frame);
    const next = this.bodyIn(actor, Math.min(frame + 1, this.frameCount - 1));
    if (Math.hypot(next.x - body.x, next.z - body.z) > TELEPORT_SPEED * this.frameSeconds) return body;

    const share = clamp((time - this.timeOf(frame)) / this.frameSeconds, 0, 1);
    const turn = next.heading - body.heading;
    body.x = mix(body.x, next.x, share);
    body.z = mix(body.z, next.z, share);
    body.heading += Math.atan2(Math.sin(turn), Math.cos(turn)) * share;
    return body;
  }

  /** @type {(time: number) => Projectile[]} */
  projectilesAt(time) {
    const frame = this.frameAt(time);
    const since = time - this.timeOf(frame);
    const shots = this.#projectiles[frame];
    return shots.map((shot) => ({ ...shot, x: shot.x + shot.vx * since, z: shot.z + shot.vz * since }));
  }

  /** @type {(time: number) => Beam[]} */
  beamsAt(time) {
    return this.#beams[this.frameAt(time)];
  }

  /** @type {(time: number) => Zone[]} */
  zonesAt(time) {
    return this.#zones[this.frameAt(time)];
  }

  /** @type {(actor: number, time: number) => Attack | undefined} */
  attackAt(actor, time) {
    const own = this.#attacksByActor[actor];
    const latest = own[countUpTo(own, time) - 1];
    return latest && time < latest.end ? latest : undefined;
  }
}
