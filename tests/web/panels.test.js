// The search player, the checker and the calls to copy.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";

import { open, paste, PHONE, sees, useBrowser } from "./browser.js";

useBrowser();

test("the search plays level by level up to k", async (t) => {
  const page = await open(t);
  await sees(page, "#cells .end", "5 0 s 1 way | 17 4 s 2 ways");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.click("#play");
  await sees(page, "#cells .reached", "5 0 s 1 way");
  await page.clock.runFor(700);
  await sees(page, "#cells .newest b", "4 | 6 | 10");
  await page.click("#play");
  await page.clock.runFor(5000);
  await sees(page, "#play, #level-text", "Play | Second 1: the way is at 4 · 3 new positions here");
  await page.click("#play");
  await page.clock.runFor(5000);
  await sees(page, "#play, #cells .newest b", "Play | 1 | 15 | 17 | 23");
});

test("the player shows each stop of the way that is drawn", async (t) => {
  for (const [query, stops] of [
    ["n=5&k=17", [5, 4, 8, 16, 17]],
    ["n=5&k=17&way=2", [5, 10, 9, 18, 17]],
    ["n=15&k=44", [15, 14, 13, 12, 11, 22, 44]],
    ["problem=13549&input=1+16", [1, 2, 4, 8, 16]],
  ]) {
    const page = await open(t, `/?${query}`);
    await sees(page, "#cells .on-way b", stops.toSorted((a, b) => a - b).join(" | "));
    for (const [i, stop] of stops.entries()) {
      await page.locator("#level").fill(String(i));
      await sees(page, "#cells [aria-current] b", String(stop));
    }
  }
});

test("a typed start outlasts a late grid and the slider, and Play mends a failed grid", async (t) => {
  const page = await open(t, "/", { expectedErrors: /ERR_FAILED/ });
  await sees(page, "#cells .end b", "5 | 17");
  await page.route("**/table", () => {}, { times: 1 });
  await page.fill("#k", "18");
  await sees(page, "#time", "3 seconds");
  await page.fill("#from", "100");
  await sees(page, "#level-text, #cells li:first-child b", /^Second 3: .* is reached \| 100$/);
  await page.locator("#level").fill("1");
  await sees(page, "#level-text, #cells li:first-child b", /^Second 1: .* \| 100$/);

  await page.route("**/table", (route) => route.abort(), { times: 1 });
  await page.fill("#from", "");
  await sees(page, "#banner-text:visible", /is down/);
  await page.click("#play");
  await page.waitForSelector("#banner", { state: "hidden" });
  await page.focus("#output");
  const scrolled = await page.evaluate(() => scrollY);
  await sees(page, "#banner:visible p, #play, #cells [aria-current] b", "Play | 18");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("the search can be shown anywhere on its line", async (t) => {
  const page = await open(t, "/?n=0&k=100000", { expectedErrors: /status of 400/ });
  await sees(page, "#cells .end", "100,000 22 s 8 ways");
  await page.fill("#from", "999999");
  await sees(page, "#cells b", "999,999 | 1,000,000");
  await page.fill("#from", "x");
  await sees(page, "#from-error", "Enter a whole number from 0 to 1,000,000.");
  await page.fill("#k", "1000001");
  await sees(page, "#search-note", /at most 1,000,000/);
});

test("a way plays to its end, and a view that /table refuses shows only the way", async (t) => {
  const page = await open(t, "/?n=5&k=100&moves=*3+1,/2", { expectedErrors: /status of 422/ });
  await sees(page, "#time", "14 seconds");
  await page.click("#play");
  await sees(page, "#play", "Pause");
  await page.waitForFunction(() => document.querySelector("#play").textContent === "Play");
  await sees(page, "#level-text", /^Second 14: the way ends at 100/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "play");
  await sees(page, "#cells .end.newest", /^100 14 s \d+ ways?$/);

  // This is done in the page, since Firefox shows a test no request's body.
  await page.evaluate(() => {
    const realFetch = window.fetch;
    window.asked = [];
    window.fetch = async (url, options) => {
      window.asked.push(String(url));
      return String(url).endsWith("table")
        ? Response.json({ code: "search_too_large", detail: "" }, { status: 422 })
        : realFetch(url, options);
    };
  });
  await page.fill("#from", "1");
  await sees(page, "#unknown-note:visible", /dashed edge is not known/);
  await sees(page, "#cells li:nth-child(5), #cells .unknown:nth-child(7)", "5 0 s | 7");
  assert.deepEqual(await page.evaluate(() => window.asked), ["table"]);
  assert.equal(await page.evaluate(() => document.activeElement.id), "from");
});

test("a pasted output is judged, and its first wrong step marked", async (t) => {
  const page = await open(t);
  await page.fill("#output", "4\n5 10 9 18 17\n");
  await sees(page, "#verdict", "✓ Correct");
  await page.fill("#output", "4\n5 10 11 17");
  await sees(page, "#verdict p", "✗ Wrong | Path: no move leads from 11 to 17");
  await sees(page, "#verdict li:nth-child(4) mark", /^17/);

  await page.selectOption("#printed", "time,ways");
  await page.fill("#output", "4 <b>");
  await sees(page, "#verdict p", '✗ Wrong | Ways: "<b>" is not a whole number');
  await page.fill("#output", "4 1");
  await page.fill("#k", "21");
  await page.fill("#output", "3 1");
  await sees(page, "#verdict", "✓ Correct");
});

test("a long output is an attachment, which typing replaces", async (t) => {
  const page = await open(t, "/?n=100000&k=0");
  const path = Array.from({ length: 100_001 }, (_, i) => 100_000 - i);
  await paste(page, "#output", `100000\n${path.join(" ")}`);
  await sees(page, "#attachment:visible p, #verdict", /588,903 characters \| ✓ Correct$/);
  assert.equal(await page.inputValue("#output"), "");
  await page.press("#output", "Enter");
  await sees(page, "#attachment:visible p, #verdict", /588,903 characters \| ✓ Correct$/);
  await page.press("#output", "7");
  await sees(page, "#attachment:visible p, #verdict .wrong", "✗ Wrong");
  assert.equal(await page.inputValue("#output"), "7");
});

test("the service's verdict on an echoed input is shown", async (t) => {
  const page = await open(t);
  await page.selectOption("#printed", "time,ways");
  await page.fill("#output", "C:\\x41\\main.exe\n4 2");
  await sees(
    page,
    "#verdict p",
    /it ends as a right one would, but “C:\\x41\\main.exe” comes before that/,
  );
  await page.fill("#output", "5 17\n4\n3");
  await sees(page, "#verdict p", /starts with the input, “5 17”.*only the answer$/);
  await page.fill("#output", "2");
  await sees(
    page,
    "#verdict p",
    /Time: its line is missing; the lines that were printed are right/,
  );
  await page.selectOption("#printed", "time");
  await page.fill("#output", "9\n4");
  await sees(page, "#verdict p", /comes before that; print only the answer$/);
});

test("a long pasted path is shown only around its fault", async (t) => {
  const page = await open(t, "/?n=100000&k=0");
  const path = Array.from({ length: 100_001 }, (_, i) => (i === 60_000 ? 7 : 100_000 - i));
  await page.fill("#output", `100000\n${path.join(" ")}`);
  await sees(page, "#verdict ol", /^… 40008 .* 40001 7 .* 39992 …$/);
  assert((await page.inputValue("#output")).length < 300, "the box would stall the page");
  await page.click("#remove-attachment");
  await page.fill("#output", "100000\n[100000, 99999]");
  await sees(page, "#verdict p", /Print plain numbers/);
});

test("the copied calls ask the page's question", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "/?n=9007199254740993&k=9007199254740992", { permissions });
  await sees(page, "#time", "1 second");
  async function copy(name) {
    await page.click(`#copy-${name}`);
    await sees(page, "#copied", "Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  }
  const byCurl = JSON.parse(execSync(await copy("curl"), { stdio: "pipe" }));
  const input = await copy("fetch");
  const byFetch = JSON.parse(execSync("node --input-type=module", { input }));
  assert.deepEqual(byCurl.runs, [{ move: "-1", count: 1, to: "9007199254740992" }]);
  assert.deepEqual(byFetch, byCurl);
});

test("a link cannot put a command into the curl call", async (t) => {
  const url = `/?n=${encodeURIComponent("'; echo $0 '")}`;
  const page = await open(t, url, { expectedErrors: /status of 400/ });
  await sees(
    page,
    "#n-error, #curl",
    /echo.* \| There is a call once the question above has an answer.$/,
  );
  assert(await page.isDisabled("#copy-curl"));
});

for (const [n, k, time] of [
  [0, 100000, 22],
  [5, 100, 6],
  [100000, 0, 100000],
]) {
  test(`the search from ${n} to ${k} plays from n, says what it skips, and stops at k`, async (t) => {
    const page = await open(t, `/?n=${n}&k=${k}`);
    const [start, end, seconds] = [n, k, time].map((count) => count.toLocaleString("en"));
    await sees(page, "#level-text", RegExp(`^Second ${seconds}: the way ends at ${end} .*skipped`));
    await page.click("#play");
    await page.click("#play");
    await page.locator("#level").press("Home");
    await sees(page, "#cells[aria-busy=false] .reached", `${start} 0 s 1 way`);
    await page.click("#play");
    await page.waitForFunction(() => document.querySelector("#play").textContent === "Play");
    await sees(page, "#level-text", RegExp(`^Second ${seconds}: the way ends at ${end}`));
    await sees(page, "#cells .end.newest b", end);
  });
}

test("the verdict, the grid and Copied. come into view", async (t) => {
  const page = await open(t, "/", { ...PHONE, permissions: ["clipboard-write"] });
  await sees(page, "#cells .end b", "5 | 17");
  async function assertInView(selector) {
    const { top, bottom } = await page.$eval(selector, (one) =>
      one.getBoundingClientRect().toJSON(),
    );
    assert(top >= 0 && bottom <= PHONE.viewport.height + 1, selector);
  }
  const putAtBottom = (selector) =>
    page.$eval(selector, (one) => one.scrollIntoView({ block: "end" }));
  await putAtBottom("#play");
  await page.click("#play");
  await assertInView("#cells");
  await putAtBottom("#output");
  await page.fill("#output", "4 5 10 17");
  await sees(page, "#verdict", /Wrong/);
  await assertInView("#verdict");
  await putAtBottom("#copy-curl");
  await page.click("#copy-curl");
  await sees(page, "#copied", "Copied.");
  await assertInView("#copied");
});

test("the player and the copied call follow the way that is shown", async (t) => {
  const page = await open(t, "/?problem=13913&input=0+100000");
  await sees(page, "#way-count", "of 8");
  await page.click("#last-way");
  await sees(page, "#curl", /paths.*"offset":7/);
  await page.waitForSelector("#answer[aria-busy=false]");
  const stops = (await page.innerText("#trail")).match(/(?<=\s)[\d,]+(?=\s|$)/g);
  for (const [i, stop] of stops.slice(0, 8).entries()) {
    await page.locator("#level").fill(String(i + 1));
    await sees(page, "#level-text", RegExp(`the way is at ${stop}\\b`));
  }
  await page.fill("#way", "99");
  await sees(page, "#player:visible, #search-note", /^The search can be shown once there is a way/);
});

test("at 375 px the current cell stays on the screen, and none in the grid is called skipped", async (t) => {
  const page = await open(t, "/?n=10&k=38", { viewport: { width: 375, height: 560 } });
  await sees(page, "#cells .end b", "10 | 38");
  await page.$eval("#player", (player) => player.scrollIntoView({ block: "nearest" }));
  await page.locator("#level").fill("0");
  for (const at of [10, 20, 19, 38]) {
    const seen = await page.waitForFunction((wanted) => {
      const cell = document.querySelector("#cells [aria-current] b");
      if (cell?.textContent !== String(wanted)) return false;
      const { x, y } = cell.getBoundingClientRect();
      const text = document.getElementById("level-text").textContent;
      return { isOnScreen: document.elementFromPoint(x + 2, y + 2) === cell, text };
    }, at);
    const { isOnScreen, text } = await seen.jsonValue();
    assert(isOnScreen && !text.includes("skipped"), text);
    if (at !== 38)
      await page.$eval("#level", (slider) => {
        slider.stepUp();
        slider.dispatchEvent(new Event("input"));
      });
  }
  await sees(await open(t, "/?n=100&k=200"), "#level-text", /99 positions skipped/);
});

test("the player ends by saying whether k is reached, with k in view", async (t) => {
  const page = await open(t, "/?n=10&k=38", { viewport: { width: 375, height: 560 } });
  await sees(page, "#cells .end b", "10 | 38");
  await page.click("#play");
  await sees(page, "#play", "Pause");
  await sees(page, "#play, #level-text", /^Play \| Second 3: .* k = 38 is reached$/);
  for (const element of [page.locator("#level-text"), page.locator("#cells .end").last()]) {
    const { y, height } = await element.boundingBox();
    assert(y >= -1 && y + height <= 561);
  }
  await sees(
    await open(t, "/?problem=5014&input=100+2+1+1+0"),
    "#level-text",
    /k = 1 cannot be reached$/,
  );
  const walk = await open(t, "/?n=1000&k=900");
  await sees(walk, "#level-text", /k = 900 is reached$/);
  await walk.locator("#level").fill("5");
  await sees(walk, "#level-text", /^Second 50: the way is at 950/);
});

test("the check panel says that it is checking, and a long paste can be deleted", async (t) => {
  const page = await open(t);
  await sees(page, "#time", "4 seconds");
  await page.route("**/check", () => {});
  await page.fill("#output", "4 ".repeat(9999));
  await sees(page, "#attachment-text, #check-status", /19,998 characters \| Checking…$/);
  await page.click("#remove-attachment");
  await sees(page, "#attachment:visible, #check-status", "");
  assert.equal(await page.inputValue("#output"), "");
});
