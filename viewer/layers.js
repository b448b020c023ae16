// The map's layers: their switches, and the legend that says what each mark means.
import { add, byId } from "viewer/dom.js";
import { factionColour, shortState, stateColour } from "viewer/palette.js";

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {number} bit Its place in foe_layer.
 * @property {boolean} isOn
 * @property {boolean} [isForAll] Else it is only drawn for the selected actor. Absent if it is about no actor.
 * @property {string[][]} marks The class of each swatch, and its meaning.
 */

/** @satisfies {Record<string, Layer>} */
const TABLE = {
  labels: { name: "Names and states", bit: -1, isOn: true, marks: [["cross grey", "a body"]] },
  bars: {
    name: "Bars", bit: -1, isOn: true,
    marks: [["line green", "health"], ["line blue", "guard"], ["line yellow", "poise"], ["arc blue", "guarding"]],
  },
  attacks: {
    name: "Attacks", bit: 10, isOn: true, isForAll: true,
    marks: [["wedge orange", "wind-up"], ["wedge red", "strike"], ["dashes orange", "aim"], ["spot yellow", "shot"],
      ["line violet", "beam"], ["disc red", "hazard"], ["disc orange", "blast"]],
  },
  tokens: {
    name: "Attack tokens", bit: 11, isOn: true, isForAll: true,
    marks: [["arc red", "taken"], ["arc green", "free"], ["arc yellow", "kept"], ["arc grey", "resting"],
      ["line red", "has a turn"], ["ring yellow", "awaits one"]],
  },
  sight: {
    name: "Sight", bit: 4, isOn: true, isForAll: true,
    marks: [["wedge yellow", "view"], ["arc yellow", "suspicion"]],
  },
  memory: {
    name: "Targets", bit: 6, isOn: true, isForAll: true,
    marks: [["thin red", "in sight"], ["cross orange", "last known"], ["cross yellow", "looking into"]],
  },
  noises: { name: "Noises", bit: 5, isOn: true, isForAll: true, marks: [["circle white", "how far one carries"]] },
  paths: {
    name: "Paths", bit: 7, isOn: true, isForAll: false,
    marks: [["thin teal", "path"], ["dashes red", "no way"]],
  },
  queries: {
    name: "Query points", bit: 12, isOn: true, isForAll: false,
    marks: [["spot green", "best"], ["spot red", "worst"], ["spot grey", "dropped"], ["ring white", "its spot"]],
  },
  leashes: { name: "Leashes", bit: 9, isOn: true, isForAll: false, marks: [["ring violet", "how far it may go"]] },
  routes: { name: "Patrol routes", bit: 8, isOn: true, marks: [["dashes green", "route"]] },
  volumes: {
    name: "Volumes", bit: 2, isOn: true,
    marks: [["disc violet", "volume"], ["disc yellow", "hotspot"], ["ring grey", "spawner"]],
  },
  overlay: {
    name: "Doors and links", bit: 1, isOn: true,
    marks: [["block orange", "blocker"], ["dashes teal", "link"]],
  },
  navmesh: { name: "Navmesh", bit: 0, isOn: false, marks: [] },
};

/** @type {Record<keyof TABLE, Layer>} */
export const layers = TABLE;

/** @type {(layer: Layer, isSelected: boolean) => boolean} */
export const isShown = (layer, isSelected) => layer.isOn && (isSelected || layer.isForAll !== false);

/** @type {(list: HTMLElement, className: string, text: string) => CSSStyleDeclaration} */
function addMark(list, className, text) {
  const item = add(list, "li");
  const swatch = add(item, "i", className);
  add(item, "span", "", text);
  return swatch.style;
}

/** @type {(layer: Layer, id: string, changed: () => void) => void} */
function addSwitch(layer, id, changed) {
  const row = add(byId("layers", HTMLDivElement), "div", "layer");
  const label = add(row, "label");
  const box = Object.assign(add(label, "input"), { type: "checkbox", checked: layer.isOn, id: `layer-${id}` });
  add(label, "span", "", layer.name);
  box.onchange = () => {
    layer.isOn = box.checked;
    changed();
  };
  if (layer.isForAll !== undefined) {
    const scope = add(row, "button", "scope", layer.isForAll ? "all" : "selected");
    scope.title = "Show it for all, or only for the selected actor";
    scope.onclick = () => {
      layer.isForAll = !layer.isForAll;
      scope.textContent = layer.isForAll ? "all" : "selected";
      changed();
    };
  }
  const legend = add(row, "ul", "legend");
  for (const [className, text] of layer.marks) addMark(legend, `mark ${className}`, text);
}

/**
 * Returns a function that brings the legend up to date.
 * @type {(changed: () => void) => (film: import("viewer/film.js").Film) => void}
 */
export function connectLayers(changed) {
  for (const [id, layer] of Object.entries(layers)) addSwitch(layer, id, changed);
  const [factions, states] = [byId("factions", HTMLUListElement), byId("states", HTMLUListElement)];
  let listed = "";
  return (film) => {
    const names = [...film.factions, ...film.states].join();
    if (names === listed) return;
    listed = names;
    factions.replaceChildren();
    states.replaceChildren();
    for (const name of film.factions) if (name) addMark(factions, "dot", name).borderColor = factionColour(name);
    const kinds = new Set([...film.states].map((name) => name.replace(/^reaction\..*/, "reaction")));
    for (const name of [...kinds].filter(Boolean).sort()) {
      addMark(states, "dot", shortState(name)).background = stateColour(name);
    }
  };
}
