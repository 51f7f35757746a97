// The list of moves and side lines. Choosing one shows the position after it.
/** @import { Entry, History, Now } from "./types.js" */
import { button, byId, fill, html } from "./dom.js";
import { ask, send } from "./link.js";

/** @type {{ now: Now, seat: string } | undefined} */
let shown;

/**
 * @param {Entry[]} entries
 * @param {number} from how many moves come before them
 * @param {number} line
 */
function list(entries, from, line) {
  const { now, seat } = /** @type {NonNullable<typeof shown>} */ (shown);
  return entries.flatMap((entry, i) => {
    const at = from + i + 1;
    const remark = line === 0 ? now.review?.remarks.find(({ index }) => index === at) : undefined;
    const move = button(entry.move + (remark?.mark.match(/^\?+/) ?? ""), () => send({ kind: "visit", at, line }), {
      "data-key": `${line} ${at}`,
      "data-seat": entry.side,
      "aria-label": `Move ${entry.number}, ${entry.side}, ${entry.move}`,
      "aria-current": String(at === now.played && line === (now.away ? now.away.line : 0)),
      disabled: seat !== "owner",
    });
    const number = entry.number !== entries[i - 1]?.number && html("span", { class: "number" }, `${entry.number}.`);
    return [number, move, entry.comment && html("q", {}, entry.comment)];
  });
}

/** A long game has a long list, so it is asked for only while it can be seen. */
async function draw() {
  if (!shown || !byId("moves").checkVisibility()) return;
  /** @type {Partial<History>} */
  const { moves, lines = [] } = await ask({ kind: "history" });
  if (!moves) return;
  const isOwner = shown.seat === "owner";
  const start = isOwner && button("Start", () => send({ kind: "visit", at: 0 }));
  fill(
    byId("moves"),
    moves[0]
      ? html("div", { class: "line" }, start, ...list(moves, 0, 0))
      : html("p", {}, "No move has been played yet."),
    ...lines.flatMap((line, i) => [
      html("h3", {}, `Side line ${i + 1} `, isOwner && button("Forget", () => send({ kind: "forget", line: i + 1 }))),
      html("div", { class: "line" }, ...list(line.moves, line.from, i + 1)),
    ]),
  );
}

/**
 * @param {Now} now
 * @param {string} seat
 */
export function showMoves(now, seat) {
  shown = { now, seat };
  if (!now.work) draw();
}

byId("moves-tab").addEventListener("change", draw);
