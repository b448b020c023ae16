// The side panel: a row for each actor, and the legend.
import { add, byId } from "viewer/dom.js";
import { colours, factionColour, healthColour, shownState, stateColour } from "viewer/palette.js";

/** @typedef {import("viewer/replay.js").Replay} Replay */

/** A horde's list would be too long to read, and too slow to keep up to date. */
const MOST_ROWS = 300;

/** @param {string} state */
const shortState = (state) => state.replace(/^combat\./, "");

/** @param {Replay} replay */
export function fillLegend(replay) {
  for (const faction of replay.factions) {
    const item = add(byId("factions", HTMLUListElement), "li");
    add(item, "i", "dot").style.borderColor = factionColour(faction);
    add(item, "span", "", faction || "none");
  }
  for (const state of replay.states.filter((name) => name && name !== "dead").sort()) {
    const item = add(byId("states", HTMLUListElement), "li");
    add(item, "i", "dot").style.background = stateColour(state);
    add(item, "span", "", shortState(state));
  }
}

export class Roster {
  #replay;
  #playback;
  #rows;

  /**
   * @param {HTMLUListElement} list
   * @param {Replay} replay
   * @param {import("viewer/playback.js").Playback} playback
   */
  constructor(list, replay, playback) {
    this.#replay = replay;
    this.#playback = playback;
    this.#rows = replay.actors.slice(0, MOST_ROWS).map((actor, index) => {
      const button = add(add(list, "li"), "button");
      button.title = `${actor.name}: ${actor.type}`;
      button.onclick = () => playback.select(playback.selected === index ? -1 : index);
      const dot = add(button, "i", "dot");
      add(button, "span", "name", actor.name);
      return { button, dot, state: add(button, "span", "state"), health: add(add(button, "span", "bar"), "i") };
    });
    if (replay.actors.length > MOST_ROWS) add(list, "li", "state", `and ${replay.actors.length - MOST_ROWS} more`);
  }

  draw() {
    const frame = this.#replay.frameAt(this.#playback.time);
    this.#rows.forEach((row, index) => {
      const actor = this.#replay.actors[index];
      const body = this.#replay.bodyIn(index, frame);
      const state = shownState(actor, body);
      const absence = body.appeared ? "despawned" : "yet to spawn";
      const text = body.present ? shortState(state) || actor.type : absence;
      if (row.state.textContent !== text) row.state.textContent = text;
      row.dot.style.background = body.appeared ? stateColour(state) : "none";
      row.dot.style.borderColor = body.appeared ? factionColour(body.faction) : colours.faint;
      row.health.style.width = `${body.present ? body.health * 100 : 0}%`;
      row.health.style.background = healthColour(body.health);
      row.button.classList.toggle("gone", body.dead || !body.present);
      row.button.ariaPressed = String(index === this.#playback.selected);
    });
  }
}
