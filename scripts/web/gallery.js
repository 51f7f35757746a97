// The gallery: search the games, read about one, set its options and start it.
/** @import { Game, Option, Pits } from "./types.js" */
import { about } from "./about.js";
import { Board } from "./board.js";
import { button, byId, dialog, fill, html, select, svg } from "./dom.js";
import { send } from "./link.js";

/** @typedef {{ id: string, name: string, home: string, rows: number, columns: number }} Card */

const search = /** @type {HTMLInputElement} */ (byId("search"));
const sample = new Board(byId("sample"));
/** @type {Card[]} */
let cards = [];
/** @type {string | undefined} */
let chosen;

/** @param {Card} card */
function thumbnail({ rows, columns }) {
  const dots = Array.from({ length: rows }, (_, row) => `M1 ${row + 1}h${columns - 0.99}`).join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${columns + 1} ${rows + 1}`, "aria-hidden": "true" },
    svg("rect", { width: columns + 1, height: rows + 1, rx: 0.8 }),
    svg("path", { d: dots }),
  );
}

function list() {
  const item = (/** @type {Card} */ card) =>
    html(
      "button",
      {
        type: "button",
        "data-key": card.id,
        "aria-current": String(card.id === chosen),
        click: () => read(card.id, true),
      },
      thumbnail(card),
      html("span", {}, html("b", {}, card.name), html("small", {}, card.home)),
    );
  byId("found").textContent = `${cards.length} game${cards.length === 1 ? "" : "s"}`;
  fill(byId("cards"), ...cards.map((card) => html("li", {}, item(card))));
}

const form = /** @type {HTMLFormElement} */ (byId("options"));
const options = () => Object.fromEntries(new FormData(form));

/** @param {Option} option */
function field({ name, value, about, choices, min, max }) {
  const control = choices
    ? select(
        choices.map((choice) => [choice, choice]),
        value,
        { name },
      )
    : html("input", { type: "number", name, value, min, max, required: true });
  return html("label", {}, html("span", {}, html("b", {}, name), html("small", {}, about)), control);
}

/** @param {{ game: Game, pits: Pits } | undefined} answer */
function drawSample(answer) {
  if (!answer) return;
  sample.pits = answer.pits;
  sample.set(answer.game);
}

/**
 * @param {string} id
 * @param {boolean} wanted whether the player asked for it, and so a narrow screen should turn to it
 */
async function read(id, wanted) {
  /** @type {{ game: Game, pits: Pits } | undefined} */
  const answer = await send({ kind: "about", game: id });
  if (!answer) return;
  const { game } = answer;
  chosen = id;
  byId("gallery").classList.toggle("reading", wanted);
  fill(byId("title"), html("h2", {}, game.name), html("p", {}, game.home));
  fill(form, ...game.options.map(field));
  fill(byId("description"), ...about(game));
  fill(
    byId("start"),
    button("Play", () => form.requestSubmit(), { class: "primary", "aria-label": `Play ${game.name}` }),
  );
  drawSample(answer);
  list();
  byId("game").scrollTop = 0;
  if (wanted) byId("start").querySelector("button")?.focus({ preventScroll: true });
}

async function find() {
  cards = (await send({ kind: "games", search: search.value }))?.games ?? [];
  list();
}

search.addEventListener("input", find);
search.addEventListener(
  "keydown",
  ({ key }) => key === "Enter" && find().then(() => cards[0] && read(cards[0].id, true)),
);
byId("back").addEventListener("click", () => {
  byId("gallery").classList.remove("reading");
  /** @type {HTMLElement} */ (byId("cards").querySelector("[aria-current=true]") ?? search).focus();
});
form.addEventListener("change", async () =>
  drawSample(await send({ kind: "about", game: chosen, options: options() })),
);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await send({ kind: "new", game: chosen, options: options() })) dialog("gallery").close();
});

/** @param {Game | undefined} current */
export async function openGallery(current) {
  byId("gallery").classList.remove("reading");
  dialog("gallery").showModal();
  await find();
  if (cards[0]) await read((cards.find(({ id }) => id === current?.id) ?? cards[0]).id, false);
  byId("cards").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}
