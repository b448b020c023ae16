// Events in words. addons/inspector/feed_events.c chooses them.

/** @typedef {import("viewer/film.js").Happening} Happening */

/** @param {number} amount */
export const damageText = (amount) => String(Number(amount.toFixed(amount < 10 ? 1 : 0)));

/** @type {(before: string, text: string, after?: string) => string} */
const optional = (before, text, after = "") => (text ? before + text + after : "");

/** @type {Record<string, (event: Happening, other: string) => string>} */
const WORDINGS = {
  start: ({ name }, other) => `starts ${name}${optional(" at ", other)}`,
  cut: ({ name }) => `breaks off ${name}`,
  hit: ({ name, detail, numbers: [amount] }, other) =>
    `takes ${damageText(amount)}${optional(" from ", other)}${optional(", by ", name)}${optional(" (", detail, ")")}`,
  death: (_, other) => (other ? `is killed by ${other}` : "dies"),
  state: ({ name, detail }) => `\u2192 ${name}${optional(": ", detail)}`,
  target: ({ detail }, other) => `${other ? `targets ${other}` : "drops its target"}${optional(": ", detail)}`,
  notice: ({ name }, other) => `notices ${other || "something"}, by ${name}`,
  cue: ({ name }) => `cues ${name}`,
  phase: ({ name }) => `enters ${name ? `the phase ${name}` : "its next phase"}`,
  warning: ({ name, detail }) => `warning, of ${name}: ${detail}`,
};

/**
 * Whether it is worth listing, and jumping to.
 * @param {Happening} event
 */
export const isNews = (event) => Object.hasOwn(WORDINGS, event.kind);

/** @type {(film: import("viewer/film.js").Film, event: Happening) => string} */
export const describe = (film, event) => WORDINGS[event.kind](event, film.actors[event.other].name);
