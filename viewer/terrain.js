// The level from above: ground shaded by height, and a line for each upright face.
//
// The level is sliced at a height. Whatever lies above is a roof, a block's top or another storey, and is painted
// first, so that it hides no floor on which the fight goes on.
import { freshPen } from "viewer/dom.js";
import { clamp, Extent } from "viewer/numbers.js";
import { colours, groundColour } from "viewer/palette.js";
import { Walls } from "viewer/walls.js";

/**
 * @typedef {import("viewer/camera.js").Camera} Camera
 * @typedef {import("viewer/film.js").Point} Point
 * @typedef {{ceiling: number, heights: {low: number, high: number}, hasNavmesh: boolean}} View
 * @typedef {{margin: Path2D, floor: Path2D, edges: Path2D, steps: Path2D, walls: Path2D}} Band
 */

/** Metres from an actor's feet to the slice. */
export const HEADROOM = 1.5;
const MOST_BANDS = 160;
/** Metres: the thinnest band; how far the shading reaches past the actors; the tallest step. */
const [THINNEST, RELIEF, STEP] = [0.25, 4, 0.6];
/** How much more than the view is painted and kept, since a large level takes longer than a frame to paint. */
const OVERSCAN = 1.5;

/** @type {(mesh: import("viewer/film.js").Mesh) => Generator<Point[]>} */
function* trianglesOf({ vertices, indices }) {
  for (let i = 0; i < indices.length; i += 3) {
    yield [0, 1, 2].map((corner) => {
      const at = 3 * indices[i + corner];
      return { x: vertices[at], y: vertices[at + 1], z: vertices[at + 2] };
    });
  }
}

/** @type {(triangle: Point[]) => Point} */
function normalOf([a, b, c]) {
  const [ux, uy, uz, vx, vy, vz] = [b.x - a.x, b.y - a.y, b.z - a.z, c.x - a.x, c.y - a.y, c.z - a.z];
  return { x: uy * vz - uz * vy, y: uz * vx - ux * vz, z: ux * vy - uy * vx };
}

/**
 * Every outline is wound the same way, or two that overlap would cancel and leave a hole.
 * @type {(path: Path2D, outline: Point[], reversed: boolean) => void}
 */
function addOutline(path, outline, reversed) {
  const [first, ...rest] = reversed ? outline.toReversed() : outline;
  path.moveTo(first.x, first.z);
  for (const point of [...rest, first]) path.lineTo(point.x, point.z);
}

/**
 * The part of an outline that lies above a height, or below it if `side` is -1.
 * @type {(outline: Point[], height: number, side: number) => Point[]}
 */
function cut(outline, height, side) {
  return outline.flatMap((a, i) => {
    const b = outline[(i + 1) % outline.length];
    const [keepsA, keepsB] = [(a.y - height) * side >= 0, (b.y - height) * side >= 0];
    const share = (height - a.y) / (b.y - a.y);
    const crossing = { x: a.x + (b.x - a.x) * share, y: height, z: a.z + (b.z - a.z) * share };
    return [...(keepsA ? [a] : []), ...(keepsA === keepsB ? [] : [crossing])];
  });
}

export class Terrain {
  extent = new Extent();
  walls = new Walls();
  /** The lowest and the highest of the walkable ground. */
  heights = { low: 0, high: 0 };
  /** How tall each band is. */
  #band = THINNEST;
  /** @type {Band[]} From the lowest. Those with nothing in them are holes. */
  #bands = [];
  #picture = document.createElement("canvas");
  /** The view that the picture holds. */
  #painted = { x: 0, z: 0, scale: 0, width: 0, height: 0, look: "" };

  /** @param {import("viewer/film.js").Level | undefined} level */
  constructor(level) {
    this.level = level;
    if (!level) return;
    const ground = level.walkable.indices.length > 0 ? level.walkable : level.solid;
    const heights = ground.vertices.filter((_, i) => i % 3 === 1);
    const [low, high] = [Math.min, Math.max].map((pick) => heights.reduce((a, b) => pick(a, b), heights[0] ?? 0));
    this.heights = { low, high };
    this.#band = Math.max((high - low) / MOST_BANDS, THINNEST);
    for (const triangle of trianglesOf(level.walkable)) this.#addGround("floor", triangle);
    for (const triangle of trianglesOf(level.solid)) this.#addSolid(triangle);
  }

  /** @param {number} height */
  #indexAt(height) {
    const { low, high } = this.heights;
    return Math.floor((clamp(height, low, high + 2 * HEADROOM) - low) / this.#band);
  }

  /** @param {number} index */
  #bandAt(index) {
    const fresh = () => new Path2D();
    return (this.#bands[index] ??= { margin: fresh(), floor: fresh(), edges: fresh(), steps: fresh(), walls: fresh() });
  }

  /** @param {number} index */
  #footOf(index) {
    return this.heights.low + index * this.#band;
  }

  /**
   * A slope is cut into bands of height, so that a ramp of two triangles still reads as a ramp.
   * @type {(part: "floor" | "margin", triangle: Point[]) => void}
   */
  #addGround(part, triangle) {
    for (const point of triangle) this.extent.include(point.x, point.z);
    const heights = triangle.map((point) => point.y);
    const reversed = normalOf(triangle).y < 0;
    const [lowest, highest] = [this.#indexAt(Math.min(...heights)), this.#indexAt(Math.max(...heights))];
    if (part === "floor") addOutline(this.#bandAt(lowest).edges, triangle, false);
    for (let index = lowest; index <= highest; index++) {
      let piece = index > lowest ? cut(triangle, this.#footOf(index), 1) : triangle;
      if (index < highest) piece = cut(piece, this.#footOf(index + 1), -1);
      if (piece.length > 2) addOutline(this.#bandAt(index)[part], piece, reversed);
    }
  }

  /** @param {Point[]} triangle */
  #addSolid(triangle) {
    const normal = normalOf(triangle);
    if (Math.abs(normal.y) > 0.2 * Math.hypot(normal.x, normal.z)) return this.#addGround("margin", triangle);

    const heights = triangle.map((point) => point.y);
    const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
    if (top - bottom > STEP) this.walls.add(triangle);
    // A face is painted with the ground a little above its foot, so that the floor of the next storey covers it.
    const band = this.#bandAt(this.#indexAt(Math.min(top + STEP, bottom + 2 * STEP)));
    addOutline(top - bottom > STEP ? band.walls : band.steps, triangle, false);
  }

  /** @type {(camera: Camera, view: View, look: string) => void} */
  #paint({ x, z, scale, width, height }, { ceiling, heights, hasNavmesh }, look) {
    this.#painted = { x, z, scale, width, height, look };
    const pen = freshPen(this.#picture, width * OVERSCAN, height * OVERSCAN);
    pen.translate((width * OVERSCAN) / 2, (height * OVERSCAN) / 2);
    pen.scale(scale, scale);
    pen.translate(-x, -z);

    /** @type {(path: Path2D, colour: string, pixels: number, opacity: number) => void} */
    const stroke = (path, colour, pixels, opacity) => {
      Object.assign(pen, { strokeStyle: colour, lineWidth: pixels / scale, globalAlpha: opacity, lineJoin: "bevel" });
      pen.stroke(path);
    };
    /** @type {(path: Path2D, colour: string) => void} */
    const fill = (path, colour) => {
      stroke(path, colour, 1, 1); // Closes the hairline between two shades.
      pen.fillStyle = colour;
      pen.fill(path);
    };
    // Flat ground comes out a quarter of the way up the shades, which stands clear of the void.
    const base = Math.max(this.heights.low, Math.min(heights.low, ceiling) - RELIEF);
    const range = Math.max(heights.high - base, RELIEF);
    const shade = (/** @type {number} */ index) =>
      groundColour(clamp((this.#footOf(index) - base) / range, -0.3, 1) * 0.75 + 0.25);
    const top = this.#indexAt(ceiling);
    const underfoot = this.#bands.slice(0, top + 1);

    underfoot.forEach(({ margin }, index) => fill(margin, `color-mix(in srgb, ${shade(index)} 80%, ${colours.void})`));
    this.#bands.slice(top + 1).forEach(({ margin, floor }) => {
      fill(margin, colours.block);
      fill(floor, colours.block);
    });
    underfoot.forEach(({ floor, edges, steps, walls }, index) => {
      fill(floor, shade(index));
      if (hasNavmesh) stroke(edges, colours.blue, 1, 0.4);
      stroke(steps, colours.wall, 1, 0.15);
      stroke(walls, colours.wall, clamp(scale * 0.05, 0.6, 1.5), 0.7);
    });
    pen.globalAlpha = 1;
  }

  /**
   * While it `isHurried`, a picture that was painted at nearly this scale is stretched to fit.
   * @type {(pen: CanvasRenderingContext2D, camera: Camera, view: View, isHurried: boolean) => void}
   */
  draw(pen, camera, view, isHurried) {
    const placement = () => {
      const stretch = camera.scale / this.#painted.scale;
      const [across, down] = camera.toScreen(this.#painted);
      const [width, height] = [this.#painted.width * OVERSCAN * stretch, this.#painted.height * OVERSCAN * stretch];
      return { stretch, left: across - width / 2, top: down - height / 2, width, height };
    };
    let box = placement();
    const covers =
      box.left <= 0 && box.top <= 0 && box.left + box.width >= camera.width && box.top + box.height >= camera.height;
    const look = [this.#indexAt(view.ceiling), view.hasNavmesh, Math.round(view.heights.high)].join();
    if (!covers || look !== this.#painted.look || Math.abs(box.stretch - 1) > (isHurried ? 0.2 : 0)) {
      this.#paint(camera, view, look);
      box = placement();
    }
    pen.drawImage(this.#picture, box.left, box.top, box.width, box.height);
  }
}
