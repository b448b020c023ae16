// What an agent was thinking at a moment, from the sheets that addons/inspector/feed_mind.c writes.
import { SHEETS } from "viewer/film.js";
import { Cursor } from "viewer/reader.js";

/**
 * @typedef {{kind: string, label: string, condition: string, place: string, depth: number, isRunning: boolean,
 *   answer: string, cooldown: number}} Row
 * @typedef {{label: string, kind: string, value: number}} Term
 * @typedef {{name: string, hitch: string, isChosen: boolean, score: number, scoredAt: number, terms: Term[]}} Choice
 *   `scoredAt` is negative if it was just now.
 */

const ANSWERS = ["", "no", "yes"];
const AWARENESS = ["known only by its blows", "suspected", "detected", "lost", "forgotten"];
const TERMS = ["adds", "multiplies", "gate"];

/** @param {Cursor} cursor */
function readNumber(cursor) {
  const value = cursor.next();
  return Math.abs(value) < 1e9 ? String(value / 100) : `${value < 0 ? "\u2212" : ""}\u221e`;
}

/** @type {((cursor: Cursor) => string)[]} By foe_value_kind. */
const VALUES = [
  (cursor) => String(cursor.next() > 0),
  readNumber,
  (cursor) => `${readNumber(cursor)} to ${readNumber(cursor)}`,
  (cursor) => `[${[cursor.next(), cursor.next(), cursor.next()].map((part) => part / 10).join(", ")}]`,
  (cursor) => cursor.text() || "none",
  (cursor) => cursor.name(),
];

export class Mind {
  /**
   * @param {import("viewer/film.js").Film} film
   * @param {import("viewer/film.js").Actor} actor
   * @param {number} time
   */
  constructor(film, actor, time) {
    this.film = film;
    this.actor = actor;
    this.time = time;
  }

  /** @param {number} sheet */
  #values(sheet) {
    return this.actor.isPresent(this.time) ? this.film.read(this.actor, sheet, this.time) : [];
  }

  /** @param {number} sheet */
  #open(sheet) {
    return new Cursor(this.#values(sheet), this.film);
  }

  /** Its numbers come first, and then a text with a mark where each goes. */
  get sentence() {
    if (!this.actor.isPresent(this.time)) {
      const { name, since, until } = this.actor;
      return this.time < since ? `${name} spawns at ${since.toFixed(1)} s.` : `${name} left at ${until.toFixed(1)} s.`;
    }
    const values = this.#values(SHEETS.sentence);
    let next = 0;
    const fill = (/** @type {string} */ letter) => {
      if (letter === "\x01") return values[next++];
      return letter === "\x02" ? (values[next++] / 10).toFixed(1) : letter;
    };
    return Array.from(this.film.texts[values.at(-1) ?? 0], fill).join("");
  }

  /** @returns {{name: string, rows: Row[]}} */
  get brain() {
    const [outline, branch] = [this.#open(SHEETS.outline), this.#open(SHEETS.branch)];
    const name = outline.text() ?? "";
    const rows = outline.rest(() => {
      const [kind, label, condition, file] = [outline.text(), outline.text(), outline.text(), outline.text()];
      const [line, depth, marks] = [outline.next(), outline.next(), branch.next()];
      const [place, isRunning] = [file && `${file}:${line}`, marks % 2 === 1];
      return { kind, label, condition, place, depth, isRunning, answer: ANSWERS[marks >> 1], cooldown: 0 };
    });
    for (const [row, end] of branch.rest(() => [branch.next(), branch.next()])) {
      if (rows[row]) rows[row].cooldown = Math.max(end / 10 - this.time, 0);
    }
    return { name, rows };
  }

  /** @param {"keys" | "builtInKeys"} sheet */
  keys(sheet) {
    return this.#open(SHEETS[sheet]).rest((cursor) => [cursor.text(), VALUES[cursor.next()](cursor)]);
  }

  get tags() {
    return this.#open(SHEETS.tags).rest((cursor) => cursor.text());
  }

  /** Each is a name and a description. */
  get memories() {
    return this.#open(SHEETS.memories).rest((cursor) => {
      const [name, awareness] = [cursor.name(), AWARENESS[cursor.next()]];
      const [suspicion, threat, sensed, forgotten] = [cursor.next(), cursor.next(), cursor.next(), cursor.next()];
      const parts = [awareness === "suspected" ? `suspected (${suspicion}%)` : awareness];
      if (sensed) parts.push(`sensed ${(this.time - (sensed - 1) / 10).toFixed(0)} s ago`);
      if (sensed && forgotten < 1e9) parts.push(`forgotten in ${Math.max(forgotten / 10 - this.time, 0).toFixed(0)} s`);
      if (threat) parts.push(`threat ${threat}`);
      return [name, parts.join(", ")];
    });
  }

  /** @type {(sheet: "targets" | "abilities") => Choice[]} */
  choices(sheet) {
    return this.#open(SHEETS[sheet]).rest((cursor) => ({
      name: sheet === "targets" ? cursor.name() : cursor.text(),
      hitch: cursor.text(),
      isChosen: cursor.next() > 0,
      score: cursor.next() / 100,
      scoredAt: (cursor.next() - 1) / 10,
      terms: Array.from({ length: cursor.next() }, () => ({
        label: cursor.text(),
        kind: TERMS[cursor.next()],
        value: cursor.next() / 100,
      })),
    }));
  }
}
