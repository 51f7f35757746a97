// Starts the real program and a real Chromium, and plays as a person does.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

const SOWER = process.env.SOWER;
const folder = mkdtempSync(join(tmpdir(), "sower-browser-"));
const env = {
  PATH: process.env.PATH,
  LANG: "C.UTF-8",
  SOWER_NATIVE: "off",
  XDG_DATA_HOME: join(folder, "data"),
  XDG_STATE_HOME: join(folder, "state"),
  XDG_CACHE_HOME: join(dirname(SOWER), "cache"),
};
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const sower = (words, input = "") => execFileSync(SOWER, words, { cwd: folder, env, input, encoding: "utf8" });

export function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Starts `sower serve`. `type` sends its prompt a line, and `expect` gives the next line of output that fits. */
export async function serve(test, ...words) {
  const child = spawn(SOWER, ["serve", ...words, "--port", "0", "--seed", "1"], {
    cwd: folder,
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  test.after(() => child.kill() && once(child, "exit"));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function expect(pattern) {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (pattern.test(line.value)) return line.value;
    }
    assert.fail(`never saw ${pattern}`);
  }
  const type = (line) => child.stdin.write(`${line}\n`);
  const position = () => type("position") && expect(/^[\d,/]+ \d+,\d+/);
  return { link: await expect(/^http/), type, expect, position };
}

/** A browser of its own, without animation unless the options ask. A page error, or a fetch from elsewhere, fails the test. */
export async function open(test, link, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1000, height: 640 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => /Content Security|Trusted|attribute/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().startsWith(link) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(link);
  await page.waitForSelector("body[data-stamp]");
  return page;
}

export const hole = (page, name) => page.locator(`#board [data-key="${name}"] .reach`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, where, words) => page.locator(where).getByText(words).first().waitFor();
export const stamp = (page) => page.evaluate(() => document.body.dataset.stamp);

/** Waits until the page has come to rest at another position than this. */
export const leaves = (page, old) =>
  page.waitForFunction((old) => document.body.dataset.stamp !== old && !("busy" in document.body.dataset), old, {
    polling: 5,
  });

/** The counts that the page shows, as the first word of a position line. */
export const counts = (page) =>
  page.evaluate(() => {
    const rows = [];
    for (const pit of document.querySelectorAll("#board .pit")) {
      const row = pit.dataset.key.match(/^[a-z]+(\d+)$/)?.[1];
      if (row) rows[row] = [...(rows[row] ?? []), pit.querySelector(".count").textContent];
    }
    return rows.slice(1).reverse().join("/");
  });

/** A seeded choice from a list. */
export function chooser(seed) {
  return (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
}

const centres = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.map((each) => each.getBoundingClientRect()).map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
  );

/** Clicks a marked hole, and then an arrow or a button if any appear. Returns false if no move is on offer. */
export async function clickMove(page, pick) {
  const [old, holes] = [
    await stamp(page),
    await centres(page, 'body:not([data-busy]) .pit:not([data-state=""]) .ring'),
  ];
  if (holes[0]) await page.mouse.click(...pick(holes));
  const choices = await centres(
    page,
    holes[0] ? 'body:has([data-state="chosen"]) [data-move]' : `[data-stamp="${old}"] #choices button`,
  );
  if (choices[0]) await page.mouse.click(...pick(choices));
  if (holes[0] || choices[0]) await leaves(page, old);
  return Boolean(holes[0] || choices[0]);
}
