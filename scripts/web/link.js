// Talks to Sower. The token is in the page's own address, so every path here is relative.
/** @import { News } from "./types.js" */
import { byId, complain } from "./dom.js";

const SLOW = 2500; // milliseconds
const LOST = "Sower cannot be reached. Trying again…";

/** @param {string} words */
function report(words) {
  byId("trouble").textContent = words;
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Sends a command, after those sent before it.
 * @param {{ kind: string, [field: string]: unknown }} command
 * @returns {Promise<any>} its answer, which has a `refusal` if it failed
 */
export function ask(command) {
  last = last.then(async () => {
    const timer = setTimeout(report, SLOW, "Sower is busy at the prompt. Waiting…");
    try {
      const response = await fetch("command", { method: "POST", body: JSON.stringify(command) });
      return response.ok ? await response.json() : { refusal: await response.text() };
    } catch {
      return { refusal: "That did not reach Sower. Try it again." };
    } finally {
      clearTimeout(timer);
      report("");
    }
  });
  return last;
}

/**
 * As `ask`, but a refusal is shown to the player.
 * @param {{ kind: string, [field: string]: unknown }} command
 * @returns {Promise<any>} undefined if it was refused
 */
export async function send(command) {
  const answer = await ask(command);
  complain(answer.refusal ?? "");
  return answer.refusal ? undefined : answer;
}

/**
 * Hears of every change, and picks up where it left off after a dropped connection.
 * @param {(news: News) => void} hear
 */
export async function watch(hear) {
  for (let version = 0; ; ) {
    /** @type {News | undefined} */
    let news;
    try {
      const response = await fetch(`news/${version}`, { signal: AbortSignal.timeout(30000) });
      if (response.status === 403) return report("This link has been withdrawn.");
      news = await response.json();
    } catch {
      report(LOST);
      await new Promise((resume) => setTimeout(resume, 1000));
      // The board as it stands comes at once, where news might be long in coming.
      version = 0;
    }
    if (!news) continue;
    if (byId("trouble").textContent === LOST) report("");
    version = news.version;
    hear(news);
  }
}
