// A brain as an outline: the running branch lit, and each condition's last answer beside it.
import { add } from "viewer/dom.js";

/** @typedef {import("viewer/mind.js").Row} Row */

/**
 * The running branch and its nodes' children. A child that is only a decorator is named for what it leads to.
 * @type {(rows: Row[]) => Row[]}
 */
export function runningBranch(rows) {
  let openTo = 0;
  return rows.flatMap((row, index) => {
    if (row.depth > openTo) return [];
    openTo = row.depth + Number(row.isRunning);
    if (row.isRunning || row.label) return [row];
    let inner = index;
    while (!rows[inner].label && hasOneChild(rows, inner)) inner++;
    return [inner === index ? row : { ...row, label: `\u203a ${rows[inner].label || rows[inner].kind}` }];
  });
}

/** @type {(rows: Row[], index: number) => boolean} */
function hasOneChild(rows, index) {
  const { depth } = rows[index];
  let children = 0;
  for (let at = index + 1; rows[at]?.depth > depth; at++) children += Number(rows[at].depth === depth + 1);
  return children === 1;
}

/**
 * Rows after the running task were not reached this time, so each is kept to one line.
 * @type {(list: HTMLElement, rows: Row[]) => void}
 */
export function fillOutline(list, rows) {
  const lastRunning = rows.findLastIndex(({ isRunning }) => isRunning);
  rows.forEach(({ kind, label, condition, place, depth, isRunning, answer, cooldown }, index) => {
    const item = add(list, "div", "node");
    item.classList.toggle("running", isRunning);
    item.classList.toggle("unreached", index > lastRunning);
    item.style.paddingLeft = `${4 + 8 * depth}px`;
    item.title = [condition, place].filter(Boolean).join("\n");
    const words = add(item, "span", "words");
    if (kind !== "guard") add(words, "span", "", `${kind} `);
    if (label) add(words, "b", "", `${label} `);
    if (condition) add(words, "i", "", `if ${condition}`);
    if (cooldown > 0) add(item, "span", "answer no", `${cooldown.toFixed(1)} s left`);
    if (condition) add(item, "span", `answer ${answer}`, answer || "not asked");
  });
}
