// The side panel while nobody is selected: everyone in the world, and why each is doing what it does.
import { add, byId, setText } from "viewer/dom.js";
import { activityOf } from "viewer/figures.js";
import { Mind } from "viewer/mind.js";
import { factionColour, shortName, stateColour } from "viewer/palette.js";

/** A horde's list would be too long to read, and too slow to keep up to date. A crowd's has no sentences. */
const [MOST_ROWS, MOST_SENTENCES] = [120, 16];

export class Roster {
  #playback;
  /** @type {{button: HTMLButtonElement, parts: Record<string, HTMLElement>}[]} */
  #rows = [];

  /** @param {import("viewer/playback.js").Playback} playback */
  constructor(playback) {
    this.#playback = playback;
  }

  #addRow() {
    const button = add(byId("roster", HTMLDivElement), "button");
    const parts = ["dot", "name", "state", "bar", "why"].map((part) => add(button, "span", part));
    const [dot, name, state, bar, why] = parts;
    this.#rows.push({ button, parts: { dot, name, state, why, health: add(bar, "i") } });
  }

  draw() {
    const { film, time } = this.#playback;
    const actors = film.presentAt(time);
    while (this.#rows.length < Math.min(actors.length, MOST_ROWS)) this.#addRow();
    while (this.#rows.length > actors.length) this.#rows.pop()?.button.remove();
    const others = actors.length - this.#rows.length;
    setText(byId("others", HTMLParagraphElement), others > 0 ? `and ${others} more` : "");

    this.#rows.forEach(({ button, parts }, index) => {
      const actor = actors[index];
      const status = actor.statusAt(time);
      const isTold = actors.length <= MOST_SENTENCES && actor.isAgent && !status.dead;
      setText(parts.name, shortName(actor.name));
      button.title = `${actor.name}: ${actor.type}`;
      setText(parts.state, activityOf(status) || actor.type);
      setText(parts.why, isTold ? new Mind(film, actor, time).sentence : "");
      parts.dot.style.background = stateColour(status.state);
      parts.dot.style.borderColor = factionColour(status.faction);
      parts.health.style.width = `${Math.round((film.vitalsAt(actor, time)[0]?.share ?? 0) * 100)}%`;
      button.classList.toggle("gone", status.dead);
      button.onclick = () => this.#playback.select(actor);
    });
  }
}
