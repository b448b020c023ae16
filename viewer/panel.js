// The side panel for the selected actor: why it does what it does, and all that it knows and wants.
import { add, byId, setText } from "viewer/dom.js";
import { describe, isNews } from "viewer/events.js";
import { ROUNDING } from "viewer/film.js";
import { Mind } from "viewer/mind.js";
import { countUpTo } from "viewer/numbers.js";
import { fillOutline, runningBranch } from "viewer/outline.js";
import { shortState, vitalColour } from "viewer/palette.js";

/** @typedef {import("viewer/mind.js").Choice} Choice */

const EVENTS_LISTED = 8;

/** @type {(list: HTMLElement, vitals: import("viewer/film.js").Vital[]) => void} */
function fillVitals(list, vitals) {
  for (const { name, max, share } of vitals) {
    const item = add(list, "div", "", `${name} ${Math.ceil(share * max - 0.01)} / ${max}`);
    const bar = add(add(item, "span", "bar"), "i");
    Object.assign(bar.style, { width: `${share * 100}%`, background: vitalColour(name) });
  }
}

/** @type {(list: HTMLElement, pairs: string[][]) => void} */
function fillPairs(list, pairs) {
  for (const [name, value] of pairs) {
    add(list, "dt", "", name);
    add(list, "dd", "", value);
  }
}

/** @type {(list: HTMLElement, choices: Choice[]) => void} */
function fillChoices(list, choices) {
  for (const { name, hitch, isChosen, score, scoredAt, terms } of choices) {
    const item = add(list, "div", isChosen ? "choice running" : "choice");
    add(item, "b", "", name);
    add(item, "span", "hitch", [hitch, scoredAt >= 0 && `scored at ${scoredAt} s`].filter(Boolean).join(", "));
    add(item, "span", "score", terms.length > 0 ? score.toFixed(2) : "");
    const sum = add(item, "div", "terms");
    // The factors multiply the whole sum.
    const lastAdded = terms.map(({ kind }) => kind).lastIndexOf("adds");
    const hasBrackets = lastAdded > 0 && lastAdded < terms.length - 1;
    terms.forEach(({ label, kind, value }, index) => {
      if (kind === "gate") {
        add(add(sum, "span", "", `if ${label} `), "span", `answer ${value ? "yes" : "no"}`, value ? "yes" : "no");
      } else {
        const sign = kind === "adds" ? "+ " : "\u00d7 ";
        const before = index > 0 ? sign : hasBrackets ? "(" : "";
        const after = hasBrackets && index === lastAdded ? ")" : "";
        add(sum, "span", value === 0 && kind !== "adds" ? "no" : "", `${before}${label} ${value}${after}`);
      }
    });
  }
}

export class Panel {
  #playback;
  #wholeBrain = byId("whole-brain", HTMLInputElement);
  /** @type {Map<string, string>} What each part was last filled with. */
  #filled = new Map();

  /** @param {import("viewer/playback.js").Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    this.#wholeBrain.onchange = playback.changed;
  }

  /**
   * Rebuilds a part only if its items have changed, and hides its section if there are none.
   * @template T
   * @param {string} id
   * @param {T[]} items
   * @param {(list: HTMLElement, items: T[]) => void} fill
   */
  #show(id, items, fill) {
    const contents = JSON.stringify(items);
    if (this.#filled.get(id) === contents) return;
    this.#filled.set(id, contents);
    const list = byId(id, HTMLElement);
    list.replaceChildren();
    fill(list, items);
    (list.closest("details") ?? list).hidden = items.length === 0;
  }

  /** @param {import("viewer/film.js").Actor} actor */
  #showEvents({ events }) {
    const { film, time } = this.#playback;
    const latest = [];
    for (let at = countUpTo(events, time + ROUNDING) - 1; at >= 0 && latest.length < EVENTS_LISTED; at--) {
      if (isNews(events[at])) latest.push({ time: events[at].time, text: describe(film, events[at]) });
    }
    this.#show("lately", latest, (list, items) => {
      for (const event of items) {
        const button = add(list, "button");
        add(button, "span", "", `${event.time.toFixed(2)} s`);
        add(button, "span", "", event.text);
        button.onclick = () => this.#playback.pauseAt(event.time);
      }
    });
  }

  /** @param {import("viewer/film.js").Actor} actor */
  draw(actor) {
    const { film, time } = this.#playback;
    const mind = new Mind(film, actor, time);
    const { faction, state } = actor.statusAt(time);
    setText(byId("name", HTMLElement), actor.name);
    setText(byId("kind", HTMLElement), [actor.type, faction, shortState(state)].filter(Boolean).join(" \u00b7 "));
    setText(byId("why", HTMLElement), mind.sentence || "No reason is known for this moment.");
    this.#show("vitals", actor.isPresent(time) ? film.vitalsAt(actor, time) : [], fillVitals);

    const { name, rows } = mind.brain;
    setText(byId("brain-name", HTMLElement), name);
    const shown = this.#wholeBrain.checked ? rows : runningBranch(rows);
    this.#show("brain", shown.map((row) => ({ ...row, cooldown: Math.ceil(row.cooldown * 10) / 10 })), fillOutline);
    this.#show("memories", mind.memories, fillPairs);
    this.#show("targets", mind.choices("targets"), fillChoices);
    this.#show("abilities", mind.choices("abilities"), fillChoices);
    this.#show("blackboard", mind.keys("keys"), fillPairs);
    this.#show("built-in", mind.keys("builtInKeys"), fillPairs);
    this.#show("tags", mind.tags, (list, tags) => tags.forEach((tag) => add(list, "span", "answer", tag)));
    this.#showEvents(actor);
  }
}
