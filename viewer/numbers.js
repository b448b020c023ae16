// Arithmetic that several parts of the page share.

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * The least of 1, 2, 5, 10, 20 and so on that is no less than `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/**
 * The items of a list, sorted by time, that lie after `from` and no later than `to`.
 * @template {{time: number}} T
 * @param {T[]} items
 * @param {number} from
 * @param {number} to
 */
export function between(items, from, to) {
  return items.slice(countUpTo(items, from), countUpTo(items, to));
}

/**
 * How many items of such a list are no later than `time`.
 * @param {{time: number}[]} items
 * @param {number} time
 */
export function countUpTo(items, time) {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (items[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A rectangle on the ground, which starts empty. */
export class Extent {
  left = Infinity;
  right = -Infinity;
  top = Infinity;
  bottom = -Infinity;

  /** @type {(x: number, z: number) => void} */
  include(x, z) {
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.top = Math.min(this.top, z);
    this.bottom = Math.max(this.bottom, z);
  }

  /** @param {Extent} other */
  joined(other) {
    const both = Object.assign(new Extent(), this);
    if (other.isEmpty) return both;
    both.include(other.left, other.top);
    both.include(other.right, other.bottom);
    return both;
  }

  get isEmpty() {
    return this.left > this.right;
  }
}

/**
 * How many of some sorted numbers are no greater than `most`.
 * @type {(numbers: number[], most: number) => number}
 */
export function countAtMost(numbers, most) {
  let low = 0;
  for (let high = numbers.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}
