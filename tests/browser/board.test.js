import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooser, clickMove, counts, hole, leaves, open, press, sees, serve, sower, stamp, write } from "./support.js";

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const MOVING = { reducedMotion: "no-preference" };
const RESULT = /wins|draw/;

const status = (page) => page.locator("#status").textContent();
const agrees = async (page, server) => assert.equal(await counts(page), (await server.position()).split(" ")[0]);
const variant = (fields, body = "") => `local game = sower.rules { from = "kalah", ${fields} }\n${body}\nreturn game\n`;

async function typed(server, page, line) {
  const old = await stamp(page);
  server.type(line);
  await leaves(page, old);
}

test("a whole game of Uthi against a bot, and its record", async (t) => {
  const server = await serve(t, "uthi");
  const [page, pick] = [await open(t, server.link), chooser(7)];
  while (!RESULT.test(await status(page))) await clickMove(page, pick);
  await agrees(page, server);
  const [result, last] = [await status(page), await counts(page)];

  await press(page, "More");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the record")]);
  const record = write("saved.sower", readFileSync(await download.path()));
  assert.ok(sower([], `load ${record}\n`).includes(result));

  await typed(server, page, "new kalah");
  await press(page, "More");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a record…")]);
  await picker.setFiles(record);
  await sees(page, "#status", result);
  assert.equal(await counts(page), last);

  await typed(server, page, "new oware");
  await press(page, "More");
  const [theirs] = await Promise.all([page.waitForEvent("download"), press(page, "Save in the notation ogn")]);
  assert.equal(theirs.suggestedFilename(), "Oware.ogn");
  assert.match(readFileSync(await theirs.path(), "utf8"), /Oware Abapa/);
});

test("a whole game of Moruba between two browsers, through a refresh and a dropped connection", async (t) => {
  const server = await serve(t, "moruba");
  const [host, pick] = [await open(t, server.link), chooser(3)];
  await press(host, "Players");
  await host.getByLabel("North's player").selectOption("@friend");
  const link = await host.getByLabel("The link for your friend").inputValue();
  await press(host, "Done");
  const friend = await open(t, link);
  assert.deepEqual(await friend.locator("nav > button:visible").allTextContents(), ["More"]);
  await hole(friend, "a3").click();
  await sees(friend, "#refusal", "It is South's move.");
  assert.ok((await hole(friend, "a4").boundingBox()).y > (await hole(friend, "a1").boundingBox()).y);

  for (let moves = 0, hasDropped = false; !RESULT.test(await status(host)); moves++) {
    if (moves === 5) await friend.reload().then(() => friend.waitForSelector("body[data-stamp]"));
    if (moves > 10 && !hasDropped && (await status(host)) === "South to move.") {
      await friend.context().setOffline(true);
      await clickMove(host, pick);
      await sees(friend, "#trouble", "cannot be reached");
      await friend.context().setOffline(false);
      await friend.waitForSelector("#trouble:empty", { state: "attached" });
      hasDropped = true;
    }
    (await clickMove(host, pick)) || (await clickMove(friend, pick));
  }
  await sees(friend, "#status", await status(host));
  await agrees(host, server);
  await agrees(friend, server);
});

test("every bundled game opens from the gallery, and offers a move", async (t) => {
  const server = await serve(t, "kalah", "--north", "human");
  const page = await open(t, server.link, { viewport: { width: 800, height: 480 } });
  await press(page, "Games");
  await page.waitForSelector("#start button");
  const ids = await page.$$eval("#cards button", (cards) => cards.map((card) => card.dataset.key));
  const listed = sower([
    "run",
    write("names.lua", 'print(table.unpack(require("sower.game.catalogue").names "rules"))'),
  ]);
  assert.deepEqual(ids.toSorted(), listed.trim().split("\t").toSorted());
  await press(page, "Close");
  for (const id of ids) {
    const old = await stamp(page);
    const answer = await page.evaluate(async (game) => (await import("./link.js")).ask({ kind: "new", game }), id);
    assert.equal(answer.refusal, undefined, id);
    await leaves(page, old);
    await page.waitForFunction(
      () => document.querySelector('#board .pit:not([data-state=""]), #choices button'),
      null,
      {
        polling: 5,
      },
    );
    const drawn = await page.$$eval("#board .pit", (pits) =>
      pits.map((pit) => pit.querySelector(".count")?.textContent),
    );
    assert.ok(drawn.length > 1 && drawn.every((count) => /^\d+$/.test(count)), id);
  }
});

test("on a phone: the gallery, options, a level, a board stood on end, and a preview", async (t) => {
  const server = await serve(t, "kalah");
  const page = await open(t, server.link, PHONE);
  await press(page, "Games");
  await page.getByLabel("Search the games").fill("embu");
  await page.locator('#cards [data-key="uthi"]').tap();
  await sees(page, "#description", "Source:");
  await page.locator("#options [name=holes]").fill("7");
  await press(page, "Play Uthi");
  await sees(page, "h1", "Uthi");
  assert.equal(await counts(page), "5,5,5,5,5,5,5/5,5,5,5,5,5,5");
  assert.equal(...(await Promise.all(["a1", "g1"].map(async (name) => (await hole(page, name).boundingBox()).x))));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  await press(page, "Players");
  await page.getByLabel("North's level").selectOption("3");
  await sees(page, "#seats", "expert, level 3");
  await press(page, "Done");

  await press(page, "Preview");
  await hole(page, "c1").tap();
  await page.locator('.arrow[data-move="c1+"]').tap();
  await sees(page, "#caption", "Tap again to play it.");
  await page.locator('.arrow[data-move="c1+"]').tap();
  await sees(page, "#story", "South plays c1+.");
});

test("a move shows in both places, and `reload` changes the rules under the board", async (t) => {
  write("mine.lua", variant('name = "Before"'));
  const server = await serve(t, "./mine.lua", "--north", "human");
  const page = await open(t, server.link);
  await typed(server, page, "a1");
  await sees(page, "#story", "South plays a1.");
  await hole(page, "f2").click();
  await server.expect(/North plays f2/);
  await sees(page, "#story", "North plays f2.");
  write("mine.lua", variant('name = "After"'));
  await typed(server, page, "reload");
  await sees(page, "#caption", "Reloaded After.");
  assert.equal(await page.title(), "After · Sower");
  await agrees(page, server);
});

test("text from a rule file and a record stays text", async (t) => {
  const odd = "<img src=x id=odd>";
  const step = `function game:play(s, hole) s:sow(hole) s:say("${odd}") end`;
  write("odd.lua", variant(`name = "${odd}", people = "${odd}", changes = { "${odd}" }`, step));
  const server = await serve(t, "./odd.lua", "--north", "human");
  const page = await open(t, server.link);
  await hole(page, "a1").click();
  for (const where of ["h1", "#home", "#story", "#caption"]) await sees(page, where, odd);
  await page.locator("#file").setInputFiles(write("odd.sower", `[Game "kalah"]\n\n1. a1 {${odd}}\n`));
  await page.getByText("Moves", { exact: true }).click();
  await sees(page, "#moves", odd);
  assert.equal(await page.locator("#odd").count(), 0);
});

test("seeds travel hole by hole, and a capture is shown and told", async (t) => {
  const server = await serve(t, "kalah", "--north", "human");
  const page = await open(t, server.link, MOVING);
  await typed(server, page, "position 1,0,0,0,0,2/0,0,3,0,0,0 0,0 s");
  await page.evaluate(() => {
    window.seen = new Set();
    const look = () =>
      ["d1", "e1", "f1"].map((name) => document.querySelector(`[data-key=${name}] .count`).textContent);
    const options = { subtree: true, childList: true };
    new MutationObserver(() => window.seen.add(look().join(""))).observe(document.querySelector("#board"), options);
  });
  await hole(page, "c1").click();
  await page.waitForSelector("#board .hand.capture");
  await sees(page, "#caption", "South captures 2 seeds from f2");
  await sees(page, "#status", "North to move.");
  assert.deepEqual(await page.evaluate(() => [...window.seen]), ["000", "100", "110", "111"]);
});

test("a move of thousands of laps can be paused, stepped and skipped", async (t) => {
  const step = "function game:play(s, hole) for _ = 1, 3000 do hole = s:sow(hole) end end";
  write("long.lua", variant('name = "Long"', step));
  const server = await serve(t, "./long.lua", "--north", "human");
  const page = await open(t, server.link, MOVING);
  await hole(page, "a1").click();
  await sees(page, "#caption", "Lap 1 of 3000");
  await press(page, "Pause");
  const lap = async () => Number((await page.locator("#caption").textContent()).match(/\d+/)[0]);
  const still = () => page.waitForFunction(() => document.getAnimations().length === 0);
  await still();
  await press(page, "Step");
  await still();
  const first = await lap();
  await press(page, "Step");
  await still();
  assert.equal(await lap(), first + 1);
  await press(page, "Skip");
  await sees(page, "#status", "North to move.");
  await agrees(page, server);
});

test("by keyboard alone: a refusal, a preview, a direction, undo and a hint", async (t) => {
  const server = await serve(t, "uthi", "--north", "human");
  const page = await open(t, server.link);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const start = await counts(page);
  await keys("Tab", "Tab", "Tab", "Tab", "Tab");
  assert.equal(await focused(), "a1, 5 seeds, playable");
  await keys("ArrowUp", "Enter");
  await sees(page, "#refusal", "a2 is illegal: that hole is North's");
  await keys("ArrowDown", "ArrowRight", "p", "Enter");
  await keys("Tab");
  assert.match(await focused(), /Counterclockwise/);
  await sees(page, "#caption", "South would play b1+.");
  const previewed = await counts(page);
  assert.notEqual(previewed, start);
  await keys("Enter");
  await sees(page, "#story", "South plays b1+.");
  assert.match(await focused(), /^b1, /);
  assert.equal(await counts(page), previewed);
  await keys("p", "u");
  await sees(page, "#caption", "Took back 1 move.");
  assert.equal(await counts(page), start);
  await keys("h");
  await sees(page, "#caption", /^Try [a-h]1/);
  assert.equal(await page.getByRole("button", { name: /suggested/ }).count(), 1);
});

test("the page works while a bot thinks", async (t) => {
  write("slow.lua", "return function() while true do end end");
  const server = await serve(t, "kalah", "--north", "./slow.lua", "--time", "600000");
  const page = await open(t, server.link);
  server.type("board");
  await hole(page, "a1").click();
  await sees(page, "#status", "North is thinking");
  await press(page, "Undo");
  await sees(page, "#status", "South to move.");
});

test("the list of moves, the review, a lesson and a puzzle", async (t) => {
  const server = await serve(t, "kalah:holes=4,seeds=3", "--north", "human");
  const [page, pick] = [await open(t, server.link), chooser(5)];
  const start = await counts(page);
  while (await clickMove(page, pick));
  const result = await status(page);
  await page.getByText("Moves", { exact: true }).click();
  await press(page, "Start");
  await sees(page, "#status", "Move 1 of the game");
  assert.equal(await counts(page), start);
  await press(page, "Back to the game");

  await page.getByText("Review", { exact: true }).click();
  await press(page, "Review the game");
  await page.getByRole("img", { name: "The lead, move by move" }).waitFor();
  const solve = async (title) => {
    await sees(page, "#task h2", title);
    await press(page, "Hint");
    await page.getByRole("button", { name: /suggested/ }).click();
    await sees(page, "#caption", "Well done.");
  };
  await page.getByRole("button", { name: "Retry" }).first().click();
  await solve("Mistake");
  await press(page, "Learn");
  await page.locator("#lessons button").first().click();
  await solve("Lesson 1");
  await press(page, "Learn");
  await press(page, "Easy");
  await solve("Puzzle");
  await press(page, "Leave");
  await sees(page, "#status", result);
});

test("rings, more seats, stones, lots, carries and counts can all be played", async (t) => {
  const server = await serve(t, "kalah");
  const [page, pick] = [await open(t, server.link), chooser(2)];
  for (const name of ["circle", "gems", "dice", "porter"]) {
    await typed(server, page, `new ${new URL(`../fixtures/wide/${name}.lua`, import.meta.url).pathname}`);
    if (name === "gems") await page.waitForSelector("#board .stone");
    for (let moves = 0; moves < 12 && !RESULT.test(await status(page)); ) moves += await clickMove(page, pick);
    await sees(page, "#status", /South to|wins|draw/);
    const shown = await page.$$eval("#board .pit", (pits) =>
      pits
        .filter((pit) => /\d$/.test(pit.dataset.key))
        .map((pit) => [pit.dataset.key, pit.querySelector(".count").textContent]),
    );
    server.type(`print("holes", ${shown.map(([hole]) => `state:seeds "${hole}"`).join(", ")})`);
    assert.equal(await server.expect(/^holes/), ["holes", ...shown.map(([, count]) => count)].join("\t"), name);
  }
});
