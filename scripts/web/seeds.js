// Where the seeds lie in a pit. Each keeps its spot as more are added, as in a real bowl.
/** @import { Game, Pit } from "./types.js" */
import { svg } from "./dom.js";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPACING = 10.2;
const LAYERS = 3;
const SHADES = 5;
const STONES = ["#2f6f9f", "#d9a520", "#3d7d4a", "#b8352c"];

/** @typedef {{ x: number, y: number, turn: number, shade: number }} Spot */

/**
 * The same number from 0 to 1 for the same argument.
 * @param {number} n
 */
const scatter = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

/**
 * Spirals out from the middle of a bowl with rounded ends, and then heaps further layers on top.
 * @param {number} width
 * @param {number} height
 * @param {number} salt makes this bowl unlike the next
 * @returns {Spot[]}
 */
export function spots(width, height, salt) {
  const radius = Math.min(width, height) / 2;
  const found = [];
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let i = 0, r = 0; r < Math.max(width, height) / 2; i++) {
      const angle = i * GOLDEN_ANGLE + salt * 2.1 + layer * 1.3;
      r = SPACING * Math.sqrt(i + 0.35 + layer * 0.3);
      const [x, y] = [r * Math.cos(angle), r * Math.sin(angle)];
      const out = Math.hypot(
        Math.max(0, Math.abs(x) - width / 2 + radius),
        Math.max(0, Math.abs(y) - height / 2 + radius),
      );
      const chance = scatter(salt * 131 + layer * 37 + i + 1);
      if (out > radius - 11 - 2 * layer) continue;
      found.push({ x, y: y - layer, turn: chance * 180, shade: Math.floor(chance * 97) % SHADES });
    }
  }
  return found;
}

/**
 * @param {Game["kinds"][0]} kind
 * @param {number} i its place among the kinds
 */
export const colourOf = ({ colour = "" }, i) => (CSS.supports("color", colour) ? colour : STONES[i % STONES.length]);

/**
 * Makes a group show a pit's pieces, as many as there are spots for. Plain seeds that are there already stay.
 * @param {SVGGElement} group
 * @param {Spot[]} free
 * @param {Pit} pit
 * @param {Game["kinds"]} kinds
 */
export function heap(group, free, pit, kinds) {
  const stones = kinds.flatMap((kind, i) =>
    Array(Math.min(free.length, pit.kinds?.[kind.name] ?? 0)).fill(colourOf(kind, i)),
  );
  const plain = Math.max(0, Math.min(pit.count, free.length) - stones.length);
  while (group.lastChild && (group.children.length > plain || group.querySelector(".stone"))) group.lastChild.remove();
  for (const { x, y, turn, shade } of free.slice(group.children.length, plain)) {
    group.append(svg("use", { href: `#seed${shade}`, transform: `translate(${x} ${y}) rotate(${turn / 2 - 45})` }));
  }
  // Stones lie on top, where they can be seen.
  free.slice(0, stones.length).forEach(({ x, y }, i) => {
    const stone = svg("use", { href: "#stone", class: "stone", x, y });
    stone.style.color = stones[i];
    group.append(stone);
  });
  // The pit's count is of all its pieces, so the top stone of each kind says how many there are like it.
  kinds.forEach((kind, i) => {
    const [count, spot] = [pit.kinds?.[kind.name] ?? 0, free[stones.lastIndexOf(colourOf(kind, i))]];
    if (count > 1 && spot) group.append(svg("text", { class: "tally", x: spot.x, y: spot.y }, String(count)));
  });
}
