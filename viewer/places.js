// Routes, volumes and spawners, drawn on the ground beneath the fight.
import { FONT } from "viewer/palette.js";

/**
 * @typedef {import("viewer/replay.js").Area} Area
 * @typedef {import("viewer/camera.js").Camera} Camera
 * @typedef {CanvasRenderingContext2D} Pen
 */

const ROUTE = "#7fb2cf";
/** Pixels: the radius at which a bare point is drawn. */
const POINT = 3;

/** @type {Record<string, {edge: string, fill: string}>} */
const LOOKS = {
  shadow: { edge: "#8f86c9", fill: "#05031099" },
  arena: { edge: "#d9895b", fill: "#d9895b12" },
  hotspot: { edge: "#d8c85a", fill: "#d8c85a1a" },
  zone: { edge: "#93a1b5", fill: "#93a1b512" },
  spawner: { edge: "#e06a8a", fill: "#e06a8a1f" },
};

/** @type {(place: {changes: number[]}, time: number) => boolean} */
const isThere = ({ changes }, time) => changes.filter((change) => change <= time).length % 2 === 1;

/**
 * Begins a path round it, and returns the middle of its top edge.
 * @type {(pen: Pen, camera: Camera, area: Area) => [number, number]}
 */
function outline(pen, camera, area) {
  const [x, y] = camera.toScreen(area);
  const radius = Math.max(area.radius * camera.scale, area.halfX + area.halfZ > 0 ? 0 : POINT);
  const [across, down] = [area.halfX * camera.scale + radius, area.halfZ * camera.scale + radius];
  pen.beginPath();
  pen.roundRect(x - across, y - down, 2 * across, 2 * down, radius);
  return [x, y - down];
}

/** @type {(pen: Pen, text: string, at: [number, number], colour: string) => void} */
function label(pen, text, [x, y], colour) {
  Object.assign(pen, { fillStyle: colour, font: `10px ${FONT}`, textAlign: "center" });
  pen.fillText(text, x, y - 4);
}

/**
 * The line shows the order of the stops, and not the way round what lies between them. The leg back to the first is
 * fainter, as whether it is a loop is up to each agent.
 * @type {(pen: Pen, camera: Camera, name: string, stops: Area[]) => void}
 */
function drawRoute(pen, camera, name, stops) {
  Object.assign(pen, { strokeStyle: ROUTE, lineWidth: 1.25, globalAlpha: 0.6 });
  pen.setLineDash([6, 5]);
  pen.beginPath();
  for (const stop of stops) pen.lineTo(...camera.toScreen(stop));
  pen.stroke();
  pen.globalAlpha = 0.25;
  pen.beginPath();
  for (const stop of stops.length > 2 ? [stops[stops.length - 1], stops[0]] : []) pen.lineTo(...camera.toScreen(stop));
  pen.stroke();
  pen.globalAlpha = 0.6;
  pen.setLineDash([]);
  stops.forEach((stop, index) => {
    const top = outline(pen, camera, stop);
    pen.stroke();
    label(pen, index === 0 ? name : String(index), top, ROUTE);
  });
}

/** @type {(pen: Pen, replay: import("viewer/replay.js").Replay, camera: Camera, time: number) => void} */
export function drawPlaces(pen, replay, camera, time) {
  pen.save();
  for (const region of replay.regions) {
    if (!region.area || !region.look || !isThere(region, time)) continue;
    const { edge, fill } = LOOKS[region.look];
    Object.assign(pen, { strokeStyle: edge, fillStyle: fill, lineWidth: 1, globalAlpha: 0.8 });
    const top = outline(pen, camera, region.area);
    pen.fill();
    pen.stroke();
    label(pen, region.name, top, edge);
  }
  for (const route of replay.routes) {
    if (!isThere(route, time)) continue;
    const stops = route.stops.map((stop) => {
      const { x, z } = stop.actor < 0 ? stop : replay.bodyAt(stop.actor, time);
      return { ...stop, x, z };
    });
    drawRoute(pen, camera, route.name, stops);
  }
  pen.restore();
}
