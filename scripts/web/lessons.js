// Chooses a lesson or a puzzle. Either is then played on the board.
import { button, byId, dialog, fill, html } from "./dom.js";
import { send } from "./link.js";

/**
 * @param {string} label
 * @param {{ kind: string, [field: string]: unknown }} command
 */
const item = (label, command) =>
  html(
    "li",
    {},
    button(label, async () => (await send(command)) && dialog("school").close()),
  );

export async function openLessons() {
  dialog("school").showModal();
  fill(
    byId("puzzles"),
    ...["Easy", "Middling", "Hard"].map((label, i) => item(label, { kind: "puzzle", level: 2 * i + 1 })),
  );
  /** @type {string[]} */
  const titles = (await send({ kind: "lessons" }))?.titles ?? [];
  fill(byId("lessons"), ...titles.map((title, i) => item(title, { kind: "learn", number: i + 1 })));
  if (!titles[0]) fill(byId("lessons"), item("Learn this game", { kind: "learn" }));
}
