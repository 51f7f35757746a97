// Lays a board out to suit the screen, and draws its wood.
/** @import { Place } from "./types.js" */
import { svg } from "./dom.js";

const UNIT = 100;
const GAP = 13; // between two bowls
const RIM = 22;
const AISLE = 10;
const LONGEST = 6; // times its depth, for a board in one piece

/** @typedef {{ x: number, y: number, w: number, h: number }} Box a centre and a size */
/** @typedef {Box & { text: string }} Label */
/** @typedef {{ bowls: Place[], labels: Label[], counts: Map<string, Box>, planks: Box[], body: Box }} Layout */

/** @param {Box[]} boxes */
function bounds(boxes) {
  const xs = boxes.flatMap((box) => [box.x - box.w / 2, box.x + box.w / 2]);
  const ys = boxes.flatMap((box) => [box.y - box.h / 2, box.y + box.h / 2]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, w: right - left, h: bottom - top };
}

/**
 * Letters and numbers along two edges if the holes line up by name, and else a name beside each hole.
 * @param {Place[]} holes
 * @param {boolean} hasAisle whether the letters can stand between two rows
 * @returns {Label[]}
 */
function coordinates(holes, hasAisle) {
  const edge = bounds(holes);
  const regular = holes.filter(({ h }) => h < 1.5 * UNIT);
  /** @type {Map<string, Label>} */
  const labels = new Map();
  const isGrid = regular.every(({ name, x, y }) => {
    const [, column, row] = name.match(/^(\D*)(.*)$/) ?? [];
    const size = { w: 8, h: 8 };
    const letter = labels.get(column) ?? { ...size, x, y: edge.y + (hasAisle ? 0 : edge.h / 2 + 23), text: column };
    const number = labels.get(row) ?? { ...size, x: edge.x - edge.w / 2 - 17, y, text: row };
    labels.set(column, letter).set(row, number);
    return Math.abs(letter.x - x) < 1 && Math.abs(number.y - y) < 1;
  });
  if (isGrid) return [...labels.values()];
  return holes.map(({ name, x, y, w }) => {
    const outwards = 1 + (w / 2 + 24) / (Math.hypot(x - edge.x, y - edge.y) || 1);
    return { x: edge.x + (x - edge.x) * outwards, y: edge.y + (y - edge.y) * outwards, w: 20, h: 20, text: name };
  });
}

/**
 * Cuts a board that is too long to read into lengths that lie like lines of text, and moves all that is on it.
 * @param {Box} body
 * @param {Box} edge of its holes
 * @param {Box[]} boxes
 * @param {Label[]} labels it gains dots at each cut
 */
function saw(body, edge, boxes, labels) {
  if (body.w < LONGEST * body.h) return [body];
  const count = Math.round(Math.sqrt(body.w / body.h / 1.6));
  const [left, length] = [edge.x - (edge.w + GAP) / 2, Math.ceil(edge.w / UNIT / count) * UNIT];
  /** @type {Box[][]} */
  const parts = Array.from({ length: count }, () => []);
  for (const box of [...boxes, ...labels]) {
    const i = Math.max(0, Math.min(count - 1, Math.floor((box.x - left) / length)));
    parts[i].push(Object.assign(box, { x: box.x - i * length, y: box.y + i * (body.h + RIM) }));
  }
  return parts.map((part, i) => {
    const y = body.y + i * (body.h + RIM);
    const cuts = [i > 0 && left - 10, i < count - 1 && left + length + 10].filter((x) => x !== false);
    const dots = cuts.map((x) => ({ x, y, w: 20, h: 8, text: "…" }));
    labels.push(...dots);
    const { x, w } = bounds([...part, ...dots]);
    return { x, y, w: w + 2 * RIM, h: body.h };
  });
}

/**
 * @template {Box} T
 * @param {T} box
 * @param {number} quarters
 * @returns {T}
 */
const turned = (box, quarters) =>
  quarters ? turned({ ...box, x: -box.y, y: box.x, w: box.h, h: box.w }, quarters - 1) : box;

/**
 * @param {Place[]} places
 * @param {number} quarters turns clockwise
 * @returns {Layout}
 */
export function layOut(places, quarters) {
  const bowls = places.map((p) => ({ ...p, x: p.x * UNIT, y: p.y * UNIT, w: p.w * UNIT - GAP, h: p.h * UNIT - GAP }));
  const holes = bowls.filter(({ kind }) => kind === "hole");
  const edge = bounds(holes);
  // Two rows move apart, and have their counts outside them. On other boards a count lies on its hole's rim.
  const hasAisle = Math.round(edge.h) === 2 * UNIT - GAP;
  /** @type {Map<string, Box>} */
  const counts = new Map();
  for (const bowl of bowls) {
    const side = Math.sign(Math.round(bowl.y - edge.y));
    if (Math.abs(bowl.x - edge.x) > edge.w / 2) bowl.x += 20 * Math.sign(bowl.x - edge.x);
    if (Math.abs(bowl.y - edge.y) > edge.h / 2) bowl.y += (hasAisle ? 44 : 22) * side;
    if (!hasAisle) continue;
    if (side) bowl.y += AISLE * side;
    else bowl.h += 2 * AISLE;
    if (side && bowl.kind === "hole") counts.set(bowl.name, { x: bowl.x, y: bowl.y + 69 * side, w: 30, h: 24 });
  }
  const labels = coordinates(holes, hasAisle);
  const [{ x, y }, all] = [bounds(bowls), bounds([...bowls, ...labels, ...counts.values()])];
  const body = { x, y, w: all.w + 2 * Math.abs(all.x - x) + 2 * RIM, h: all.h + 2 * Math.abs(all.y - y) + 2 * RIM };
  const planks = saw(body, edge, [...bowls, ...counts.values()], labels).map((plank) => turned(plank, quarters));
  return {
    bowls: bowls.map((bowl) => turned(bowl, quarters)),
    labels: labels.map((label) => turned(label, quarters)),
    counts: new Map([...counts].map(([name, box]) => [name, turned(box, quarters)])),
    planks,
    body: bounds(planks),
  };
}

/**
 * A rectangle with rounded ends.
 * @param {Box} box
 * @param {string} className
 * @param {number} grow on each side
 */
export function outline({ x, y, w, h }, className, grow = 0, radius = Math.min(w, h) / 2) {
  const [width, height] = [w + 2 * grow, h + 2 * grow];
  return svg("rect", { class: className, x: x - width / 2, y: y - height / 2, width, height, rx: radius + grow });
}

/**
 * The roundest corners that cut nothing off, so that a ring of holes gets a round board.
 * @param {Layout} layout
 * @param {Box} body one plank of it
 */
function cornerRadius({ bowls, labels, counts }, body) {
  const boxes = [...bowls, ...labels, ...counts.values()].filter(
    ({ x, y }) => Math.abs(x - body.x) < body.w / 2 && Math.abs(y - body.y) < body.h / 2,
  );
  /** @type {(box: Box, radius: number) => boolean} */
  const fits = (box, radius) => {
    const own = Math.min(box.w, box.h) / 2;
    const dx = Math.abs(box.x - body.x) + box.w / 2 - own - (body.w / 2 - radius);
    const dy = Math.abs(box.y - body.y) + box.h / 2 - own - (body.h / 2 - radius);
    return dx <= 0 || dy <= 0 || Math.hypot(dx, dy) + own + RIM - 1 <= radius;
  };
  let radius = Math.min(body.w, body.h) / 2;
  while (radius > RIM && !boxes.every((box) => fits(box, radius))) radius -= 4;
  return radius;
}

/**
 * All that never moves. It has a layer of its own, since the grain is slow to paint.
 * @param {Layout} layout
 */
export function carve(layout) {
  const { bowls, labels, planks } = layout;
  const wood = (/** @type {Box} */ body, radius = cornerRadius(layout, body)) => [
    outline({ ...body, y: body.y + 20 }, "shadow", -4, radius),
    outline({ ...body, y: body.y + 9 }, "edge", 0, radius),
    outline(body, "top", 0, radius),
    outline(body, body.w >= body.h ? "grain across" : "grain down", 0, radius),
    outline(body, "bevel", -1.5, radius),
    outline({ ...body, y: body.y + 1.2 }, "groove lit", -8, radius),
    outline(body, "groove", -8, radius),
  ];
  return [
    ...planks.flatMap((plank) => wood(plank)),
    ...bowls.flatMap((bowl) => [outline(bowl, "lip", 2.5), outline(bowl, "bowl")]),
    ...labels.map(({ x, y, text }) => svg("text", { class: "coordinate", x, y }, text)),
  ];
}
