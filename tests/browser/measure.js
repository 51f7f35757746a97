// Prints how long a click takes to move a seed: SOWER=$PWD/build/sower node tests/browser/measure.js
import { test } from "node:test";
import { chooser, hole, open, serve } from "./support.js";

for (const game of ["uthi", "moruba"]) {
  test(`from a click to the first frame with the seeds in the air, in ${game}`, async (t) => {
    const server = await serve(t, game, "--north", "human");
    const [page, pick, times] = [await open(t, server.link, { reducedMotion: "no-preference" }), chooser(1), []];
    await page.evaluate(() => {
      addEventListener("pointerup", ({ timeStamp }) => Object.assign(window, { clicked: timeStamp, took: 0 }), true);
      const look = () => {
        if (!window.took && document.querySelector(".hand use")) window.took = performance.now() - window.clicked;
        requestAnimationFrame(look);
      };
      look();
    });
    while (times.length < 30) {
      const marked = await page.$$eval('#board .pit:not([data-state=""])', (pits) =>
        pits.map((pit) => pit.dataset.key),
      );
      await hole(page, pick(marked)).click();
      if (await page.locator(".arrow").count()) await page.locator(".arrow").first().click();
      times.push(await (await page.waitForFunction(() => window.took)).jsonValue());
      await page.keyboard.press("s");
      await page.waitForSelector("body:not([data-busy])");
      if (await page.locator("#offers").getByText("New game").count()) {
        await page.locator("#offers").getByText("New game").click();
        await page.getByText("South to move.").waitFor();
      }
    }
    times.sort((a, b) => a - b);
    t.diagnostic(`median ${times[15].toFixed(0)} ms, slowest ${times[29].toFixed(0)} ms`);
  });
}
