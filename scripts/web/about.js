// A game's rules, and where they come from.
/** @import { Game } from "./types.js" */
import { html, prose } from "./dom.js";

/** @param {string[]} sentences */
const items = (sentences) => sentences.map((sentence) => html("li", {}, ...prose(sentence)));

/** @param {Game} game */
export const about = ({ rules, readings, aliases, source }) => [
  html("ol", {}, ...items(rules)),
  readings.length > 0 && html("h3", {}, "Our readings, where the source is silent"),
  readings.length > 0 && html("ul", {}, ...items(readings)),
  aliases.length > 0 && html("p", { class: "quiet" }, `Also called: ${aliases.join(", ")}`),
  source !== "" && html("p", { class: "quiet" }, `Source: ${source}`),
];
