// The level from above: ground shaded by height, and a line for each upright face.
//
// Whatever lies well above every actor is a roof or the top of a block. It is painted first, so that it hides no
// floor on which the fight goes on.
import { freshPen } from "viewer/dom.js";
import { clamp, Extent } from "viewer/numbers.js";
import { colours, groundColour } from "viewer/palette.js";

/**
 * @typedef {import("viewer/camera.js").Camera} Camera
 * @typedef {import("viewer/replay.js").Replay} Replay
 * @typedef {{x: number, y: number, z: number}} Point
 */

const SHADES = 32;
/** Metres: above the highest actor's feet; the least range of the shading; the tallest face that is only a step. */
const [HEADROOM, LEAST_RELIEF, STEP] = [1.5, 3, 0.6];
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

export class Terrain {
  /** Of the level and everywhere that an actor goes. */
  extent = new Extent();
  #low = Infinity;
  #ceiling = -Infinity;
  #margins = Array.from({ length: SHADES }, () => new Path2D());
  #floors = Array.from({ length: SHADES }, () => new Path2D());
  #tops = new Path2D();
  #walls = new Path2D();
  #steps = new Path2D();
  #picture = document.createElement("canvas");
  /** The view that the picture holds. */
  #painted = { x: 0, z: 0, scale: 0, width: 0, height: 0 };

  /** @param {Replay} replay */
  constructor(replay) {
    this.#surveyActors(replay);
    for (const triangle of trianglesOf(replay.walkable)) this.#addGround(this.#floors, triangle);
    for (const triangle of trianglesOf(replay.solid)) this.#addSolid(triangle);
  }

  /** @param {Replay} replay */
  #surveyActors(replay) {
    for (let frame = 0; frame < replay.frameCount; frame += 5) {
      for (let actor = 0; actor < replay.actors.length; actor++) {
        const body = replay.bodyIn(actor, frame);
        this.extent.include(body.x, body.z);
        this.#low = Math.min(this.#low, body.y);
        this.#ceiling = Math.max(this.#ceiling, body.y + HEADROOM);
      }
    }
    if (replay.actors.length === 0) [this.#low, this.#ceiling] = [0, HEADROOM];
  }

  /**
   * A slope is cut into bands of height, so that a ramp of two triangles still reads as a ramp.
   * @type {(shades: Path2D[], triangle: Point[]) => void}
   */
  #addGround(shades, triangle) {
    const heights = triangle.map((point) => point.y);
    const reversed = normalOf(triangle).y < 0;
    if (Math.min(...heights) > this.#ceiling) return addOutline(this.#tops, triangle, reversed);

    const band = Math.max(this.#ceiling - HEADROOM - this.#low, LEAST_RELIEF) / (SHADES - 1);
    const shadeAt = (/** @type {number} */ y) => clamp(Math.floor((y - this.#low) / band), 0, SHADES - 1);
    const [lowest, highest] = [shadeAt(Math.min(...heights)), shadeAt(Math.max(...heights))];
    for (let shade = lowest; shade <= highest; shade++) {
      let piece = shade > lowest ? cut(triangle, this.#low + shade * band, 1) : triangle;
      if (shade < highest) piece = cut(piece, this.#low + (shade + 1) * band, -1);
      if (piece.length > 2) addOutline(shades[shade], piece, reversed);
    }
  }

  /** @param {Point[]} triangle */
  #addSolid(triangle) {
    for (const point of triangle) this.extent.include(point.x, point.z);
    const normal = normalOf(triangle);
    if (Math.abs(normal.y) > 0.2 * Math.hypot(normal.x, normal.z)) return this.#addGround(this.#margins, triangle);

    const heights = triangle.map((point) => point.y);
    const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
    if (bottom > this.#ceiling) return;
    addOutline(top - bottom > STEP && top > this.#low + STEP ? this.#walls : this.#steps, triangle, false);
  }

  /** @param {Camera} camera */
  #paint({ x, z, scale, width, height }) {
    this.#painted = { x, z, scale, width, height };
    const pen = freshPen(this.#picture, width * OVERSCAN, height * OVERSCAN);
    pen.translate((width * OVERSCAN) / 2, (height * OVERSCAN) / 2);
    pen.scale(scale, scale);
    pen.translate(-x, -z);
    pen.lineJoin = pen.lineCap = "round";

    /** @type {(path: Path2D, colour: string) => void} */
    const fill = (path, colour) => {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.fill(path);
      pen.stroke(path); // Closes the hairline between two shades.
    };
    pen.lineWidth = 1 / scale;
    this.#margins.forEach((path, shade) => {
      fill(path, `color-mix(in srgb, ${groundColour(shade / (SHADES - 1))} 75%, ${colours.void})`);
    });
    fill(this.#tops, colours.block);
    this.#floors.forEach((path, shade) => fill(path, groundColour(shade / (SHADES - 1))));

    pen.strokeStyle = colours.wall;
    pen.globalAlpha = 0.2;
    pen.stroke(this.#steps);
    pen.globalAlpha = 0.8;
    pen.lineWidth = clamp(scale * 0.06, 0.6, 2) / scale;
    pen.stroke(this.#walls);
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
