// Turns taps into moves: marks the legal ones, asks which way, and previews.
/** @import { Board } from "./board.js" */
/** @import { Move, Now, Pits } from "./types.js" */
import { tag } from "./board.js";
import { button, byId, complain, fill, svg } from "./dom.js";
import { ask, send } from "./link.js";

export class Chooser {
  /** @type {Now | undefined} undefined while a move is being shown */
  now;
  /** @type {Move[]} those that this page may play */
  legal = [];
  /** @type {string | undefined} a hole with several moves, one of which is to be chosen */
  picked;
  /** @type {string | undefined} */
  hinted;
  /** @type {Move | undefined} */
  previewed;
  previews = false;

  /**
   * @param {Board} board
   * @param {(words?: string) => void} caption without words, it goes back to what it said
   */
  constructor(board, caption) {
    this.board = board;
    this.caption = caption;
    board.onCarve = () => this.draw();
    board.onPoint = (name) => {
      const moves = this.movesFrom(name);
      if (!this.picked) this.point(name && moves.length === 1 ? moves[0] : undefined);
    };
  }

  /**
   * @param {Now} [now]
   * @param {Move[]} legal
   */
  offer(now, legal = []) {
    if (now?.stamp !== this.now?.stamp) this.picked = undefined;
    this.point(undefined);
    this.now = now;
    this.legal = legal;
    this.draw();
  }

  /** @param {string | undefined} name */
  movesFrom(name) {
    return this.legal.filter((move) => move.hole === name);
  }

  /**
   * @param {string} name
   * @param {Event} event
   */
  tap(name, event) {
    const moves = this.movesFrom(name);
    const again = this.picked === name;
    this.picked = moves.length > 1 && !again ? name : undefined;
    complain("");
    this.draw();
    // Sower says why, if it is not legal.
    const take = this.legal.some((move) => move.take) ? "x" : "";
    if (moves.length === 1) this.choose(moves[0], event);
    else if (moves.length === 0 && !name.includes(" ")) this.play(take + name);
    else if (this.picked && event instanceof KeyboardEvent) byId("choices").querySelector("button")?.focus();
  }

  cancel() {
    if (this.picked) this.board.focus(this.picked);
    this.picked = undefined;
    this.point(undefined);
    this.draw();
  }

  /**
   * A finger cannot hover, so with previews on, its first tap is the preview.
   * @param {Move} move
   * @param {Event} event
   */
  choose(move, event) {
    const byFinger = event instanceof PointerEvent && event.pointerType === "touch";
    if (this.previews && byFinger && this.previewed !== move) return this.point(move, " Tap again to play it.");
    if (byId("choices").contains(document.activeElement))
      this.board.focus(move.hole ?? [...this.board.bowls.keys()][0]);
    this.play(move.move);
  }

  /** @param {string} move */
  play(move) {
    send({ kind: "move", move, stamp: this.now?.stamp });
  }

  /** @param {Move | undefined} move to preview, if previews are on */
  async point(move, advice = "") {
    if (this.previewed) {
      this.board.show(this.now?.pits ?? {});
      fill(this.board.air);
      this.caption();
    }
    this.previewed = this.previews ? move : undefined;
    if (!move || !this.previews) return;
    // Holes that the pointer only passes over are not asked about.
    await new Promise((resume) => setTimeout(resume, 60));
    /** @type {{ pits?: Pits, words: string }} */
    const { pits, words } = this.previewed === move ? await ask({ kind: "preview", move: move.move }) : {};
    if (!pits || !this.now || this.previewed !== move) return;
    this.board.show(pits);
    this.caption(words + advice);
    byId("spoken").textContent = words;
    for (const [name, { place }] of this.board.bowls) {
      const change = pits[name]?.count - this.now.pits[name]?.count;
      const plate = change && tag(change > 0 ? `+${change}` : `−${-change}`, -6, change > 0 ? "gain" : "loss");
      if (plate) this.board.air.append(svg("g", { transform: `translate(${place.x} ${place.y})` }, plate));
    }
  }

  /** @param {Move} move */
  listeners(move) {
    return {
      click: (/** @type {Event} */ event) => this.choose(move, event),
      pointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.point(move),
      pointerleave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.point(undefined),
      focus: (/** @type {Event} */ { target }) =>
        target instanceof Element && target.matches(":focus-visible") && this.point(move),
    };
  }

  /**
   * An arrow on the pit that a move sows into first, unless another move goes there too.
   * @param {Move} move
   * @param {Move[]} rivals
   */
  arrow(move, rivals) {
    const [from, to] = [move.hole, move.towards].map((name) => this.board.bowls.get(name ?? "")?.place);
    if (!from || !to || rivals.some((other) => other !== move && other.towards === move.towards)) return undefined;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const transform = `translate(${to.x} ${to.y - 6}) rotate(${angle})`;
    return svg(
      "g",
      { class: "arrow", transform, "data-move": move.move, ...this.listeners(move) },
      svg("circle", { r: 50, class: "reach" }),
      svg("circle", { r: 28 }),
      svg("path", { d: "M-13 0H13M2-11L13 0 2 11" }),
    );
  }

  draw() {
    const across = (/** @type {Move} */ move) => this.board.bowls.get(move.towards ?? "")?.place.x ?? 0;
    const open = this.movesFrom(this.picked).sort((a, b) => across(a) - across(b));
    /** @type {Record<string, string>} */
    const marked = {};
    for (const { hole, take } of this.picked ? open : this.legal) {
      if (hole) marked[hole] = hole === this.picked ? "chosen" : take ? "can be taken" : "playable";
      if (hole && hole === this.hinted && !this.picked) marked[hole] += ", suggested";
    }
    this.board.mark(marked);
    fill(this.board.arrows, ...open.map((move) => this.arrow(move, open)));
    fill(
      byId("choices"),
      ...open.map((move) =>
        button(move.label, () => {}, { class: "primary", "data-move": move.move, ...this.listeners(move) }),
      ),
    );
  }
}
