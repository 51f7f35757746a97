// Who plays each seat: someone here, a bot at some level, or a friend with a link.
import { button, byId, dialog, fill, html, prose, select } from "./dom.js";
import { send } from "./link.js";

/** @typedef {{ name: string, about: string, levels?: number }} Bot */
/** @typedef {{ name: string, title: string, who: string, level?: number, link?: string }} Chair */
/** @typedef {{ seats: Chair[], bots: Bot[], advice: string }} Players */

/**
 * @param {string} link
 * @param {string} advice
 */
function invitation(link, advice) {
  const field = html("input", {
    readonly: true,
    value: link,
    "aria-label": "The link for your friend",
    focus: ({ target }) => target.select(),
  });
  const copy = button("Copy", async () => {
    field.select();
    // A browser offers no clipboard to a page from another machine, unless it is encrypted.
    await navigator.clipboard?.writeText(link);
    copy.textContent = navigator.clipboard ? "Copied" : "Selected";
  });
  return [html("div", { class: "row" }, field, copy), html("small", {}, ...prose(advice))];
}

/**
 * @param {Chair} chair
 * @param {Players} players
 */
function row({ name, title, who, level, link }, { bots, advice }) {
  const bot = bots.find((each) => each.name === who);
  const change = async (/** @type {object} */ choice) => draw(await send({ kind: "seat", side: name, who, ...choice }));
  /** @type {[string, string][]} */
  const choices = [
    ["@here", "Someone at this screen"],
    ["@friend", "A friend, by a link"],
  ];
  for (const each of new Set([...bots.map((each) => each.name), who])) {
    if (!choices.some(([value]) => value === each)) choices.push([each, `Computer: ${each.replace(/^@/, "")}`]);
  }
  /** @type {[string, string][]} */
  const levels = Array.from({ length: bot?.levels ?? 0 }, (_, i) => [String(i + 1), `Level ${i + 1}`]);
  return html(
    "fieldset",
    { "data-seat": name },
    html("legend", {}, title),
    html(
      "div",
      { class: "row" },
      select(choices, who, {
        "data-key": `${name} who`,
        "aria-label": `${title}'s player`,
        change: ({ target }) =>
          change({ who: target.value, level: bots.find((each) => each.name === target.value)?.levels && 1 }),
      }),
      levels[0] &&
        select([...levels, ["0", "Full strength"]], String(level ?? 0), {
          "data-key": `${name} level`,
          "aria-label": `${title}'s level`,
          change: ({ target }) => change({ level: Number(target.value) }),
        }),
    ),
    ...(link ? invitation(link, advice) : [bot && html("small", {}, ...prose(bot.about))]),
  );
}

/** @param {Players | undefined} players */
function draw(players) {
  if (players) fill(byId("chairs"), ...players.seats.map((chair) => row(chair, players)));
}

export async function openPlayers() {
  dialog("seating").showModal();
  draw(await send({ kind: "players" }));
}
