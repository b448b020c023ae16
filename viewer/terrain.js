// The level from above: ground shaded by height, and a line for each upright face.
//
// Whatever lies well above every actor is a roof, a block's top or an empty storey. It is painted first, so
// that it hides no floor on which the fight goes on.
import { freshPen } from "viewer/dom.js";
import { clamp, Extent } from "viewer/numbers.js";
import { colours, groundColour } from "viewer/palette.js";

/**
 * @typedef {import("viewer/camera.js").Camera} Camera
 * @typedef {import("viewer/replay.js").Replay} Replay
 * @typedef {{x: number, y: number, z: number}} Point
 */

const SHADES = 32;
/** Metres: above the highest actor's feet; how far the shading reaches past the actors; the tallest step. */
const [HEADROOM, RELIEF, STEP] = [1.5, 8, 0.6];
/** How much more than the view is painted and kept, since a large level takes longer than a frame to paint. */
const OVERSCAN = 1.5;

/** @type {(mesh: import("viewer/replay.js").Mesh) => Generator<Point[]>} */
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

const newBands = () =>
  Array.from({ length: SHADES }, () => ({
    margin: new Path2D(),
    floor: new Path2D(),
    steps: new Path2D(),
    walls: new Path2D(),
  }));

export class Terrain {
  /** Of the level and everywhere that an actor goes. */
  extent = new Extent();
  /** Above this nobody goes. */
  #ceiling = 0;
  /** Where the darkest band starts, and how tall each is. */
  #base = 0;
  #band = 1;
  #underfoot = newBands();
  #overhead = newBands();
  #tops = new Path2D();
  #picture = document.createElement("canvas");
  /** The view that the picture holds. */
  #painted = { x: 0, z: 0, scale: 0, width: 0, height: 0 };

  /** @param {Replay} replay */
  constructor(replay) {
    this.#survey(replay);
    for (const triangle of trianglesOf(replay.walkable)) this.#addGround("floor", triangle);
    for (const triangle of trianglesOf(replay.solid)) this.#addSolid(triangle);
  }

  /** @param {Replay} replay */
  #survey(replay) {
    let [lowest, highest] = [Infinity, -Infinity];
    for (let frame = 0; frame < replay.frameCount; frame += 5) {
      for (let actor = 0; actor < replay.actors.length; actor++) {
        const body = replay.bodyIn(actor, frame);
        if (!body.appeared) continue;
        this.extent.include(body.x, body.z);
        [lowest, highest] = [Math.min(lowest, body.y), Math.max(highest, body.y)];
      }
    }
    if (lowest > highest) [lowest, highest] = [0, 0];
    const heights = replay.walkable.vertices.filter((_, i) => i % 3 === 1);
    const bottom = Math.max(heights.reduce((a, b) => Math.min(a, b), lowest), lowest - RELIEF);
    const top = Math.min(heights.reduce((a, b) => Math.max(a, b), highest), highest + RELIEF);
    this.#ceiling = highest + HEADROOM;
    // Flat ground comes out a quarter of the way up the shades, which stands clear of the void.
    const range = Math.max(top - bottom, RELIEF / 2);
    this.#base = bottom - range / 3;
    this.#band = (range * 4) / 3 / (SHADES - 1);
  }

  /** @param {number} height */
  #shadeAt(height) {
    return clamp(Math.floor((height - this.#base) / this.#band), 0, SHADES - 1);
  }

  /**
   * A slope is cut into bands of height, so that a ramp of two triangles still reads as a ramp.
   * @type {(part: "floor" | "margin", triangle: Point[]) => void}
   */
  #addGround(part, triangle) {
    const heights = triangle.map((point) => point.y);
    const reversed = normalOf(triangle).y < 0;
    const isOverhead = Math.min(...heights) > this.#ceiling;
    if (isOverhead && part === "margin") return addOutline(this.#tops, triangle, reversed);

    const bands = isOverhead ? this.#overhead : this.#underfoot;
    const [lowest, highest] = [this.#shadeAt(Math.min(...heights)), this.#shadeAt(Math.max(...heights))];
    for (let shade = lowest; shade <= highest; shade++) {
      let piece = shade > lowest ? cut(triangle, this.#base + shade * this.#band, 1) : triangle;
      if (shade < highest) piece = cut(piece, this.#base + (shade + 1) * this.#band, -1);
      if (piece.length > 2) addOutline(bands[shade][part], piece, reversed);
    }
  }

  /** @param {Point[]} triangle */
  #addSolid(triangle) {
    for (const point of triangle) this.extent.include(point.x, point.z);
    const normal = normalOf(triangle);
    if (Math.abs(normal.y) > 0.2 * Math.hypot(normal.x, normal.z)) return this.#addGround("margin", triangle);

    const heights = triangle.map((point) => point.y);
    const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
    // A face is painted with the ground a little above its foot, so that the floor of the next storey covers it.
    const bands = bottom > this.#ceiling ? this.#overhead : this.#underfoot;
    const band = bands[this.#shadeAt(Math.min(top + STEP, bottom + HEADROOM))];
    addOutline(top - bottom > STEP ? band.walls : band.steps, triangle, false);
  }

  /** @param {Camera} camera */
  #paint({ x, z, scale, width, height }) {
    this.#painted = { x, z, scale, width, height };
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
    this.#underfoot.forEach(({ margin }, shade) => {
      fill(margin, `color-mix(in srgb, ${groundColour(shade / (SHADES - 1))} 75%, ${colours.void})`);
    });
    fill(this.#tops, colours.block);
    for (const bands of [this.#overhead, this.#underfoot]) {
      bands.forEach(({ floor, steps, walls }, shade) => {
        fill(floor, groundColour(shade / (SHADES - 1)));
        stroke(steps, colours.wall, 1, 0.15);
        stroke(walls, colours.wall, clamp(scale * 0.05, 0.6, 2), bands === this.#overhead ? 0.15 : 0.8);
      });
    }
    pen.globalAlpha = 1;
  }

  /**
   * While `hurried`, a picture that was painted at nearly this scale is stretched to fit.
   * @type {(pen: CanvasRenderingContext2D, camera: Camera, hurried: boolean) => void}
   */
  draw(pen, camera, hurried) {
    const placement = () => {
      const stretch = camera.scale / this.#painted.scale;
      const [across, down] = camera.toScreen(this.#painted);
      const [width, height] = [this.#painted.width * OVERSCAN * stretch, this.#painted.height * OVERSCAN * stretch];
      return { stretch, left: across - width / 2, top: down - height / 2, width, height };
    };
    let box = placement();
    const covers =
      box.left <= 0 && box.top <= 0 && box.left + box.width >= camera.width && box.top + box.height >= camera.height;
    if (!covers || Math.abs(box.stretch - 1) > (hurried ? 0.15 : 0)) {
      this.#paint(camera);
      box = placement();
    }
    pen.drawImage(this.#picture, box.left, box.top, box.width, box.height);
  }
}
