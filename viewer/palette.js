// What each colour means. Those of the page and its marks are in style.css.

const style = getComputedStyle(document.documentElement);
/** @param {string} name */
const styled = (name) => style.getPropertyValue(`--${name}`).trim();

export const colours = {
  void: styled("void"),
  raised: styled("raised"),
  line: styled("line"),
  text: styled("text"),
  faint: styled("faint"),
  accent: styled("accent"),
  wall: styled("wall"),
  block: styled("block"),
  low: styled("low"),
  high: styled("high"),
  red: styled("red"),
  orange: styled("orange"),
  yellow: styled("yellow"),
  green: styled("green"),
  blue: styled("blue"),
};

export const FONT = "system-ui, sans-serif";

const LONGEST_NAME = 18;

const FACTIONS = new Map([
  ["players", "#5fc3ff"],
  ["enemies", "#ff8f7a"],
  ["civilians", "#e8e0b8"],
  ["wildlife", "#9ad66b"],
  ["red", "#ff7a70"],
  ["blue", "#6cb4ff"],
  ["green", "#7ade93"],
  ["yellow", "#f5dd6e"],
]);

const STATES = new Map([
  ["", "#dcefff"],
  ["passive", "#5d6b80"],
  ["patrol", "#5b86a0"],
  ["investigate", "#a8b556"],
  ["return", "#7f7fb8"],
  ["scared", "#e87fc0"],
  ["search", "#5fae72"],
  ["combat", "#c9803f"],
  ["combat.alert", "#e0d060"],
  ["combat.chase", "#e08a35"],
  ["combat.hold", "#4a76c4"],
  ["combat.reposition", "#2f9c98"],
  ["combat.attack", "#d63848"],
  ["combat.recovery", "#96607a"],
  ["follow", "#58b7d8"],
  ["transition", "#f0a8e8"],
  ["reaction", "#b583f5"],
  ["hibernating", "#3d4a66"],
  ["dead", "#333a46"],
]);

/**
 * A name that has no colour of its own keeps the same one from run to run.
 * @param {string} name
 */
function hueOf(name) {
  return [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0) * 47) % 360, 0);
}

/** @param {string} faction */
export function factionColour(faction) {
  if (!FACTIONS.has(faction)) FACTIONS.set(faction, `hsl(${hueOf(faction)} 80% 74%)`);
  return FACTIONS.get(faction) ?? "";
}

/**
 * A state with no colour takes its parent's.
 * @type {(state: string) => string}
 */
export function stateColour(state) {
  const dot = state.lastIndexOf(".");
  return STATES.get(state) ?? (dot > 0 ? stateColour(state.slice(0, dot)) : `hsl(${hueOf(state)} 45% 52%)`);
}

/**
 * A summon's name starts with its summoner's, which is left off if the whole is long.
 * @param {string} name
 */
export function shortName(name) {
  const own = name.length > LONGEST_NAME ? name.replace(/^.*\.(?=[^.]+\.\d+$)/, "") : name;
  return own.length > LONGEST_NAME ? `\u2026${own.slice(1 - LONGEST_NAME)}` : own;
}

/** @param {string} state */
export const shortState = (state) => state.replace(/^combat\./, "");

/** @param {string} vital */
export const vitalColour = (vital) => ({ guard: colours.blue, poise: colours.yellow })[vital] ?? colours.green;

/** @param {number} share From 0, the lowest ground, to 1. */
export function groundColour(share) {
  return `color-mix(in srgb, ${colours.high} ${Math.round(share * 100)}%, ${colours.low})`;
}
