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

/** @type {(list: HTMLElement, rows: Row[]) => void} */
export function fillOutline(list, rows) {
  for (const { kind, label, condition, place, depth, isRunning, answer, cooldown } of rows) {
    const item = add(list, "div", isRunning ? "node running" : "node");
    item.style.paddingLeft = `${4 + 7 * depth}px`;
    item.title = place;
    add(item, "span", "kind", kind);
    if (label) add(item, "b", "", label);
    if (condition) add(item, "span", "condition", condition);
    if (condition) add(item, "span", `answer ${answer}`, answer || "not asked");
    if (cooldown > 0) add(item, "span", "answer no", `${cooldown.toFixed(1)} s left`);
  }
}
