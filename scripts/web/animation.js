// Shows a move seed by seed, and lets the player pause it, step through it or skip it.
/** @import { Board } from "./board.js" */
/** @import { Pits, Step, Told } from "./types.js" */
import { tag } from "./board.js";
import { outline } from "./carving.js";
import { fill, svg } from "./dom.js";
import { heap, spots } from "./seeds.js";

const HANDFUL = spots(74, 74, 3);
const HEIGHT = 20; // of the hand above the board
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Animator {
  /** Milliseconds for a seed to reach the next hole. 0 shows only the result, unless it is paused. */
  pace = 0;
  paused = false;
  stepping = false;
  skipping = false;
  wake = () => {};
  /** @type {Animation | undefined} */
  running;
  hand = svg("g", { class: "hand" });
  /** @type {string | undefined} the pit that the hand is over */
  over;
  beat = 0;
  /** @type {Pits} the board before the move */
  before = {};

  /**
   * @param {Board} board
   * @param {(words: string) => void} caption
   */
  constructor(board, caption) {
    this.board = board;
    this.caption = caption;
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    this.wake();
  }

  /** Goes on to the end of the next lap or capture, and pauses there. */
  step() {
    this.stepping = true;
    this.pause(true);
  }

  /** It holds until `skipping` is cleared, so that it also covers the moves that wait to be shown. */
  skip() {
    this.skipping = true;
    this.running?.finish();
    this.pause(false);
  }

  /** Waits while it is paused, and says whether to go on. */
  async proceed() {
    while (this.paused && !this.stepping) await new Promise((wake) => (this.wake = () => wake(undefined)));
    return !this.skipping && !document.hidden && (this.pace > 0 || this.paused);
  }

  /**
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} beats
   */
  async run(element, frames, beats) {
    const duration = this.skipping ? 0 : beats * this.beat;
    this.running = element.animate(reducedMotion.matches ? [] : frames, { duration, easing: "ease-in-out" });
    await this.running.finished;
  }

  /**
   * @param {string | undefined} name
   * @param {number} height
   */
  above(name, height) {
    const { x = 0, y = 0 } = this.board.bowls.get(name ?? "")?.place ?? {};
    return `translate(${x}px, ${y - height}px)`;
  }

  /**
   * @param {SVGGElement} group
   * @param {number} count
   * @param {string} words
   * @param {Record<string, number>} [kinds]
   */
  load(group, count, words, kinds) {
    const seeds = svg("g");
    heap(seeds, HANDFUL, { count, kinds }, this.board.game?.kinds ?? []);
    return count ? fill(group, svg("circle", { r: 34, class: "palm" }), seeds, tag(words, -38, "held")) : fill(group);
  }

  /**
   * Fills the hand. The stones in it are those that the board has lost.
   * @param {number} count
   * @returns {string | undefined} the kind that will fall next, since plain seeds fall first
   */
  hold(count) {
    /** @type {(pits: Pits, kind: string) => number} */
    const total = (pits, kind) =>
      [...this.board.bowls.keys()].reduce((sum, name) => sum + (pits[name]?.kinds?.[kind] ?? 0), 0);
    /** @type {[string, number][]} */
    const stones = (this.board.game?.kinds ?? []).map(({ name }) => [
      name,
      Math.max(0, total(this.before, name) - total(this.board.pits, name)),
    ]);
    this.load(this.hand, count, String(count), Object.fromEntries(stones));
    const hasPlain = count > stones.reduce((sum, [, number]) => sum + number, 0);
    return hasPlain ? undefined : stones.find(([, number]) => number > 0)?.[0];
  }

  /**
   * @param {string | undefined} name
   * @param {number} beats
   */
  async reach(name, beats, from = this.above(this.over ?? name, HEIGHT)) {
    this.over = name;
    this.hand.style.transform = this.above(name, HEIGHT);
    await this.run(this.hand, [{ transform: from }, { transform: this.hand.style.transform }], beats);
  }

  /**
   * @param {string | undefined} name
   * @param {string} className
   */
  flash(name, className) {
    const place = this.board.bowls.get(name ?? "")?.place;
    if (!place || reducedMotion.matches) return;
    const ring = outline(place, `flash ${className}`, 1);
    ring.addEventListener("animationend", () => ring.remove());
    this.board.air.prepend(ring);
  }

  /**
   * @param {string} name
   * @param {number} count
   */
  async lift(name, count, beats = 0.8) {
    this.hold(count);
    await this.reach(name, beats, this.above(name, 5));
  }

  /** @param {Step} step */
  async sow({ from = "", path = [], count, pits }) {
    const { board } = this;
    // A plain lap lifts its own seeds.
    const left = (pits[from] ?? board.pits[from])?.count - path.filter((name) => name === from).length;
    if (left < board.pits[from]?.count) {
      board.show({ [from]: { ...board.pits[from], count: left, kinds: undefined } });
      await this.lift(from, count);
    }
    for (const [i, name] of path.entries()) {
      if (!(await this.proceed())) return;
      await this.reach(name, Math.min(1, 6 / Math.sqrt(path.length * 2)));
      const [pit, kind] = [board.pits[name], this.hold(count - i)];
      const kinds = kind ? { ...pit.kinds, [kind]: (pit.kinds?.[kind] ?? 0) + 1 } : pit.kinds;
      board.show({ [name]: { ...pit, count: pit.count + 1, kinds } });
      this.flash(name, "sown");
      this.hold(count - i - 1);
    }
  }

  /** @param {Step} step */
  async carry({ kind, from = "", to, count, pits }) {
    const { kinds } = this.board.pits[from] ?? {};
    const isKept = this.board.bowls.has(to ?? "");
    const load = this.load(
      svg("g", { class: `hand ${kind}` }),
      count,
      `${kind === "capture" ? "+" : ""}${count}`,
      kinds,
    );
    const [start, end] = [this.above(from, HEIGHT), isKept ? this.above(to, 5) : this.above(from, 120)];
    this.board.show(pits[from] ? { [from]: pits[from] } : {});
    this.flash(from, kind);
    load.style.transform = start;
    this.board.air.append(load);
    await this.run(
      load,
      [
        { transform: this.above(from, 5) },
        { transform: start, opacity: 1, offset: 0.35 },
        { transform: end, opacity: Number(isKept) },
      ],
      3,
    );
    load.remove();
    this.flash(to, kind);
  }

  /** @param {Step} step */
  async act(step) {
    const { kind, from, to, count, hand, pits } = step;
    if (step.path) await this.sow(step);
    else if (from && (kind === "lift" || kind === "seize")) {
      this.board.show(pits);
      this.flash(from, kind);
      await this.lift(from, hand, kind === "seize" ? 3 : 0.8);
    } else if (from && count) await this.carry(step);
    else if (to && count) await this.reach(to, 1).then(() => this.flash(to, "sown"));
    else if (step.text) await this.run(this.hand, [], 2);
    this.board.show(pits);
    this.hold(hand);
  }

  /** @param {Told} told */
  async play({ before = {}, steps = [], laps = 0, heading = "" }) {
    this.before = before;
    this.board.show(before);
    this.caption(heading);
    this.over = undefined;
    fill(this.board.air, fill(this.hand));
    for (const [i, step] of steps.entries()) {
      if (!(await this.proceed())) break;
      // A long move quickens as it goes.
      this.beat = (this.pace || 90) * (this.paused ? 1 : Math.max(0.15, 0.93 ** Math.max(0, step.lap - 3)));
      if (step.text)
        this.caption(
          (["lift", "lap", "drop"].includes(step.kind) && laps > 1 ? `Lap ${step.lap} of ${laps}: ` : "") + step.text,
        );
      await this.act(step);
      if (steps[i + 1]?.text) this.stepping = false;
    }
    this.stepping = false;
    this.hand.remove();
  }
}
