// Opens and saves records. The browser reads and writes the file, so Sower is never given a path.
/** @import { Game } from "./types.js" */
import { button, byId, complain, fill, html } from "./dom.js";
import { send } from "./link.js";

const MAX_SIZE = 256; // KiB
const picker = /** @type {HTMLInputElement} */ (byId("file"));

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  if (file.size > MAX_SIZE * 1024)
    complain(`${file.name} is larger than ${MAX_SIZE} KiB. \`load\` at the prompt takes more.`);
  else {
    // Sower works out the encoding, as it does for any file.
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => byte.toString(16).padStart(2, "0"));
    await send({ kind: "open", name: file.name, bytes: bytes.join("") });
  }
  picker.value = "";
});

export const openRecord = () => picker.click();

/** @param {Game | undefined} game */
export async function saveRecord(game, notation = "sower") {
  const saved = await send({ kind: "save", notation });
  if (!saved) return;
  const href = URL.createObjectURL(new Blob([saved.text], { type: "application/octet-stream" }));
  const extension = notation === "sower" || notation === "ogn" ? notation : "pgn";
  html("a", { href, download: `${game?.name}.${extension}` }).click();
  setTimeout(URL.revokeObjectURL, 60000, href);
}

/** @param {Game} game */
export function offerNotations(game) {
  const offer = (/** @type {string} */ name) =>
    button(`Save in the notation ${name}`, () => {
      byId("menu").hidePopover();
      saveRecord(game, name);
    });
  fill(byId("notations"), ...game.notations.map(offer));
}
