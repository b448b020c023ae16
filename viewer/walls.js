// The level's upright faces, filed by place, for cutting a cone of sight short where they stop it.

/** @typedef {import("viewer/film.js").Point} Point */

/** Metres along the side of a cell. A face that spans more cells than this is tried from everywhere. */
const [CELL, MOST_CELLS] = [16, 64];
const TURN = 2 * Math.PI;
const RAYS_IN_A_TURN = 720;

/** @type {(left: number, right: number, top: number, bottom: number) => string[] | undefined} */
function cellsOver(left, right, top, bottom) {
  if (((right - left) / CELL + 1) * ((bottom - top) / CELL + 1) > MOST_CELLS) return undefined;
  const cells = [];
  for (let x = Math.floor(left / CELL); x <= right / CELL; x++) {
    for (let z = Math.floor(top / CELL); z <= bottom / CELL; z++) cells.push(`${x} ${z}`);
  }
  return cells;
}

/**
 * Where a triangle's edges pass the height of `eye`, measured from it.
 * @type {(triangle: Point[], eye: Point) => {x: number, z: number}[]}
 */
function crossings(triangle, eye) {
  const points = [];
  for (let i = 0; i < 3; i++) {
    const [a, b] = [triangle[i], triangle[(i + 1) % 3]];
    if (a.y > eye.y === b.y > eye.y) continue;
    const share = (eye.y - a.y) / (b.y - a.y);
    points.push({ x: a.x + (b.x - a.x) * share - eye.x, z: a.z + (b.z - a.z) * share - eye.z });
  }
  return points;
}

export class Walls {
  /** @type {Map<string, Point[][]>} */
  #cells = new Map();

  /** @param {Point[]} triangle */
  add(triangle) {
    const [xs, zs] = [triangle.map(({ x }) => x), triangle.map(({ z }) => z)];
    for (const cell of cellsOver(Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)) ?? [""]) {
      if (!this.#cells.get(cell)?.push(triangle)) this.#cells.set(cell, [triangle]);
    }
  }

  /**
   * How far level rays get, evenly spread from one angle to another.
   * @type {(eye: Point, reach: number, from: number, to: number) => number[]}
   */
  fan(eye, reach, from, to) {
    const gaps = Math.max(Math.ceil(((to - from) / TURN) * RAYS_IN_A_TURN), 1);
    const step = (to - from) / gaps || 1;
    const lengths = Array(gaps + 1).fill(reach);
    const near = cellsOver(eye.x - reach, eye.x + reach, eye.z - reach, eye.z + reach) ?? this.#cells.keys();
    for (const triangle of ["", ...near].flatMap((cell) => this.#cells.get(cell) ?? [])) {
      const ends = crossings(triangle, eye);
      if (ends.length < 2) continue;
      const [a, b] = ends[0].x * ends[1].z > ends[0].z * ends[1].x ? ends : ends.toReversed();
      const area = a.x * b.z - a.z * b.x;
      const width = Math.atan2(area, a.x * b.x + a.z * b.z);
      const start = (((Math.atan2(a.z, a.x) - from) % TURN) + TURN) % TURN;
      for (const first of [start - TURN, start]) {
        for (let ray = Math.max(Math.ceil(first / step), 0); ray <= gaps && ray * step <= first + width; ray++) {
          const angle = from + ray * step;
          const length = area / (Math.cos(angle) * (b.z - a.z) - Math.sin(angle) * (b.x - a.x));
          if (length >= 0 && length < lengths[ray]) lengths[ray] = length;
        }
      }
    }
    return lengths;
  }
}
