// A board with seeds in it, which can be tapped or walked with the arrow keys.
/** @import { Game, Pit, Pits, Place } from "./types.js" */
/** @import { Box } from "./carving.js" */
/** @import { Spot } from "./seeds.js" */
import { carve, layOut, outline } from "./carving.js";
import { fill, svg } from "./dom.js";
import { heap, spots } from "./seeds.js";

const TURN_GAIN = 1.1; // how much larger a board must get, to be stood on end
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Bowl
 * @property {Place} place
 * @property {SVGGElement} node
 * @property {SVGGElement} seeds
 * @property {SVGGElement} tags
 * @property {Spot[]} spots
 * @property {Box} [count] where its count stands, if that is beside it
 */

/**
 * Words on a small plate.
 * @param {string} text
 * @param {number} y
 * @param {string} className
 */
export function tag(text, y, className, size = 24) {
  const box = { x: 0, y, w: Math.max(size + 6, text.length * size * 0.6 + 15), h: size + 6 };
  return svg("g", { class: `tag ${className}` }, outline(box, ""), svg("text", { y, "font-size": size }, text));
}

export class Board {
  /** @type {Map<string, Bowl>} */
  bowls = new Map();
  /** @type {Pits} */
  pits = {};
  /** @type {Record<string, string>} */
  marked = {};
  /** @type {Game | undefined} */
  game;
  flipped = false;
  quarters = 0;
  wood = svg("svg", { class: "wood", "aria-hidden": "true" });
  face = svg("svg", { class: "face", role: "group", "aria-label": "The board. Arrow keys move, and Enter plays." });
  arrows = svg("g", { "aria-hidden": "true" });
  air = svg("g", { class: "air", "aria-hidden": "true" });
  /** @type {(name: string, event: Event) => void} */
  onTap = () => {};
  /** @type {(name?: string) => void} */
  onPoint = () => {};
  onCarve = () => {};

  /**
   * @param {HTMLElement} frame
   * @param {() => number} height the frame's usual height, so that a line of text cannot turn the board
   */
  constructor(frame, height = () => frame.clientHeight) {
    this.height = height;
    this.frame = fill(frame, this.wood, this.face);
    new ResizeObserver(() => this.game && this.bestTurn(this.game) !== this.quarters && this.set(this.game)).observe(
      frame,
    );
  }

  /** @param {Game} game */
  bestTurn(game) {
    const scale = (/** @type {number} */ quarters) => {
      const { body } = layOut(game.places, quarters);
      return Math.min(this.frame.clientWidth / body.w, this.height() / body.h, 0.75);
    };
    const isNarrow = this.frame.clientWidth < this.height();
    return (isNarrow && scale(1) > TURN_GAIN * scale(0) ? 1 : 0) + (this.flipped ? 2 : 0);
  }

  /** @param {Game} game */
  set(game) {
    this.game = game;
    this.quarters = this.bestTurn(game);
    const layout = layOut(game.places, this.quarters);
    const { x, y, w, h } = layout.body;
    const width = Math.max(w + 8, 320);
    for (const layer of [this.wood, this.face]) {
      layer.setAttribute("viewBox", `${x - width / 2} ${y - h / 2 - 4} ${width} ${h + 20}`);
      layer.style.maxWidth = `${1.15 * width}px`;
    }
    this.bowls = new Map(
      layout.bowls.map((place, i) => [place.name, this.bowl(place, i, layout.counts.get(place.name))]),
    );
    fill(this.wood, ...carve(layout));
    fill(this.face, ...[...this.bowls.values()].map((bowl) => bowl.node), this.arrows, this.air);
    this.show(this.pits, true);
    this.mark(this.marked);
    this.onCarve();
  }

  /**
   * @param {Place} place
   * @param {number} salt
   * @param {Box} [count]
   * @returns {Bowl}
   */
  bowl(place, salt, count) {
    const [seeds, tags, own] = [
      svg("g", { transform: `translate(0 ${count ? 0 : -6})` }),
      svg("g"),
      { ...place, x: 0, y: 0 },
    ];
    const node = svg(
      "g",
      {
        class: "pit",
        role: "button",
        transform: `translate(${place.x} ${place.y})`,
        "data-key": place.name,
        "data-seat": place.seat,
        click: (event) => this.onTap(place.name, event),
        keydown: (event) => this.press(place, event),
        focus: ({ target }) => target.matches(":focus-visible") && this.onPoint(place.name),
        blur: () => this.onPoint(),
        pointerenter: (event) => event.pointerType === "mouse" && this.onPoint(place.name),
        pointerleave: (event) => event.pointerType === "mouse" && this.onPoint(),
      },
      svg("title", {}, place.title),
      outline(own, "reach", 6.5, 0),
      outline(own, "ring", 1),
      outline(own, "focus", 6),
      seeds,
      tags,
    );
    return { place, node, seeds, tags, count, spots: spots(place.w - 2, place.h - (count ? 2 : 8), salt) };
  }

  /**
   * @param {Place} from
   * @param {KeyboardEvent} event
   */
  press(from, event) {
    const way = ARROWS[event.key];
    if (!way && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!way) return this.onTap(from.name, event);
    const cost = (/** @type {Bowl} */ { place }) => {
      const [dx, dy] = [place.x - from.x, place.y - from.y];
      const along = dx * way[0] + dy * way[1];
      return along > 10 ? along + 3 * Math.abs(dx * way[1] + dy * way[0]) : Infinity;
    };
    const next = [...this.bowls.values()].reduce((a, b) => (cost(b) < cost(a) ? b : a));
    if (cost(next) < Infinity) this.focus(next.place.name);
  }

  /** @param {string} name */
  focus(name) {
    for (const [other, { node }] of this.bowls) node.tabIndex = other === name ? 0 : -1;
    this.bowls.get(name)?.node.focus({ preventScroll: true });
  }

  /**
   * @param {Pits} pits all of them, or those that have changed
   * @param {boolean} afresh whether to draw even those that look the same
   */
  show(pits, afresh = false) {
    const old = this.pits;
    this.pits = { ...old, ...pits };
    for (const [name, pit] of Object.entries(pits)) {
      const bowl = this.bowls.get(name);
      if (bowl && (afresh || JSON.stringify(pit) !== JSON.stringify(old[name]))) this.draw(bowl, pit);
    }
  }

  /**
   * @param {Bowl} bowl
   * @param {Pit} pit
   */
  draw(bowl, pit) {
    const { place, count } = bowl;
    const total = String(pit.count + (pit.bonus ?? 0));
    const style = pit.count ? "count" : "count none";
    const title = place.kind === "store" ? place.title.split("'")[0] : place.kind === "reserve" ? "reserve" : "";
    // A mark that names a player shows only the name, in that player's colour.
    const holder = pit.marks?.[0].match(/: ([A-Z][a-z]+)$/)?.[1];
    const name = (holder ?? pit.marks?.[0] ?? place.label ?? title).slice(0, 10);
    heap(bowl.seeds, bowl.spots, pit, this.game?.kinds ?? []);
    fill(
      bowl.tags,
      count
        ? svg("text", { class: `${style} beside`, x: count.x - place.x, y: count.y - place.y }, total)
        : tag(total, place.h / 2 - 10, style, place.kind === "store" ? 30 : 25),
      name !== "" &&
        svg(
          "g",
          { "data-seat": holder?.toLowerCase() },
          tag(name, 9 - place.h / 2, pit.marks && !holder ? "mark" : "name", 16),
        ),
    );
    bowl.node.classList.toggle("has-mark", pit.marks !== undefined);
    this.describe(bowl);
  }

  /** @param {Bowl} bowl */
  describe({ place, node }) {
    const { count = 0, kinds = {}, marks = [] } = this.pits[place.name] ?? {};
    const stones = Object.entries(kinds).map(([kind, number]) => `${number} ${kind}`);
    const seeds = `${count} ${this.game?.piece}${count === 1 ? "" : "s"}`;
    const words = [place.title, place.label, seeds, ...stones, ...marks, this.marked[place.name]];
    node.setAttribute("aria-label", words.filter(Boolean).join(", "));
    fill(/** @type {Element} */ (node.firstChild), words.filter(Boolean).join(", "));
  }

  /**
   * Says which pits can be played, and so on. Tab then leads to the first of them.
   * @param {Record<string, string>} marked words by pit, for the style sheet and for screen readers
   */
  mark(marked) {
    this.marked = marked;
    const focused = [...this.bowls.values()].find(({ node }) => node === document.activeElement);
    const entry = focused?.place.name ?? Object.keys(marked)[0] ?? [...this.bowls.keys()][0];
    for (const [name, bowl] of this.bowls) {
      bowl.node.dataset.state = marked[name] ?? "";
      bowl.node.tabIndex = name === entry ? 0 : -1;
      this.describe(bowl);
    }
  }
}
