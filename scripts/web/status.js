// Says who is playing, whose move it is, and what can be done next.
/** @import { Game, Move, Now } from "./types.js" */
import { button, byId, fill, html, prose } from "./dom.js";
import { send } from "./link.js";
import { colourOf } from "./seeds.js";

/** @type {HTMLElement[]} */
let legend = [];

/**
 * Says, beside the players, what the stones of this game are.
 * @param {Game} game
 */
export function setLegend({ kinds }) {
  legend = kinds.map((kind, i) => {
    const dot = html("i");
    dot.style.background = colourOf(kind, i);
    return html("li", { class: "counter" }, dot, kind.value === 1 ? kind.name : `${kind.name}, worth ${kind.value}`);
  });
}

/**
 * @param {Now} now
 * @param {string | undefined} active the seat whose move is being awaited or shown
 * @param {string} own this page's seat, or "owner"
 */
export function showSeats({ seats, counters }, active, own) {
  const people = seats.filter(({ kind }) => kind === "human").length;
  const who = (/** @type {Now["seats"][0]} */ { name, kind, player }) => {
    if (kind === "bot") return player;
    if (own !== "owner") return name === own ? "you" : kind === "human" ? "host" : "friend";
    return kind === "friend" ? "friend" : people > 1 ? "human" : "you";
  };
  fill(
    byId("seats"),
    ...seats.map((seat) =>
      html(
        "li",
        { "data-seat": seat.name, "aria-current": String(seat.name === active) },
        html("b", {}, seat.title),
        html("span", {}, who(seat)),
        seat.score !== undefined && html("strong", {}, String(seat.score)),
      ),
    ),
    ...legend,
    ...counters.map((words) => html("li", { class: "counter" }, words)),
  );
}

/**
 * @param {Now} now
 * @param {Move[]} legal the moves that this page may play
 * @param {string} own
 */
function situation({ result, work, seats, turn, due, away, exercise }, legal, own) {
  const name = seats.find((seat) => seat.name === turn)?.title;
  if (work) return `Thinking… ${work.share ? `${Math.round(100 * work.share)}%` : ""}`;
  if (exercise?.solved) return "Solved.";
  if (result) return result;
  if (away && own !== "owner") return "Your host is looking at another position.";
  if (away?.words) return away.words;
  if (due === "bot") return `${name} is thinking…`;
  if (!legal[0]) return name && !due ? `Waiting for ${name}.` : "";
  if (legal.every((move) => move.take)) return `${name}: take a marked hole.`;
  return legal.some((move) => move.hole) ? `${name} to move.` : `${name} to choose.`;
}

/**
 * @param {Now} now
 * @param {Move[]} legal
 * @param {string} own
 */
export function showStatus(now, legal, own) {
  const { exercise, away, result, paused, decided, work } = now;
  const words = situation(now, legal, own);
  showSeats(now, result ? undefined : now.turn, own);
  if (byId("status").textContent !== words) byId("status").textContent = words;
  fill(byId("task"), exercise && html("h2", {}, exercise.title), exercise && html("p", {}, ...prose(exercise.task)));
  /** @type {[unknown, string, string][]} when each is offered, its label and its command */
  const offers = [
    [work, "Stop", "stop"],
    [exercise, "Next", "next"],
    [away, exercise ? "Leave" : "Back to the game", "leave"],
    [paused && !result && !away, "Go", "go"],
    [decided && !result && !away, "Finish", "finish"],
    [result && !away, "New game", "new"],
  ];
  const shown = offers.filter(([when]) => when && own === "owner");
  fill(byId("offers"), ...shown.map(([, label, kind]) => button(label, () => send({ kind }))));
}
