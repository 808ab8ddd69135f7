// Links, reloads and the Back button.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  BAD_REQUEST,
  open,
  paste,
  pick,
  retype,
  sees,
  server,
  useBrowser,
  valuesOf,
} from "./browser.js";

useBrowser();

const steps = (page) => page.evaluate(() => history.length);

test("each finished question is one step back, typed or pasted", async (t) => {
  const page = await open(t);
  await sees(page, "#time", "4 seconds");
  const seesWay = (n, k) => sees(page, "#trail", RegExp(`^${n} .* ${k}$`));
  for (const [n, k] of [
    ["10", "38"],
    ["0", "107"],
  ]) {
    await retype(page, "#n", n);
    await sees(page, "#trail", RegExp(`^${n} `));
    await retype(page, "#k", k);
    await seesWay(n, k);
  }
  await paste(page, "#n", "3 99");
  await seesWay(3, 99);
  for (const [n, k] of [
    [0, 107],
    [10, 38],
    [5, 17],
  ]) {
    await page.evaluate(() => history.back());
    await seesWay(n, k);
  }
});

test("keystrokes, arrow keys in the picker and refused questions are no steps", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  await page.clock.setFixedTime(0); // so that a slow machine makes no pause
  await sees(page, "#time", "4 seconds");
  const before = await steps(page);
  await page.press("#k", "End");
  for (const k of ["171", "1,712"]) {
    await page.keyboard.type(k.at(-1));
    await sees(page, "#trail", RegExp(` ${k}$`));
  }
  await page.waitForSelector("#problem option[value=boj-1697]", { state: "attached" });
  for (const shown of [/moves/, /1697/, /12851/]) {
    await page.press("#problem", "ArrowDown");
    await sees(page, "#problem :checked", shown);
    await page.waitForSelector("#answer[aria-busy=false]");
  }
  assert.equal(await steps(page), before + 2);
  await paste(page, "#value-K", "1000000");
  await sees(page, "#value-K-error", /is not one/);
  const refusedAt = await steps(page);
  await paste(page, "#value-K", "10");
  await sees(page, "#time", "1 second");
  assert.equal(await steps(page), refusedAt);
});

test("a link's values stay in their fields", async (t) => {
  const page = await open(t, "/?problem=1697&input=5++17", BAD_REQUEST);
  await sees(page, "#time", "4 seconds");
  await page.fill("#value-N", "");
  await page.waitForURL(/input=_/);
  await page.reload();
  await sees(page, "#value-N-error", /^Enter a whole number from 0 to 100,000.$/);
  assert.deepEqual(await valuesOf(page, "#values input"), ["", "17"]);
  await sees(await open(t, "/?problem=1697&input=5+17+3", BAD_REQUEST), "#value-K-error", /“17 3”/);
  await sees(await open(t, "/?problem=boj-9999"), "#problem-error", /no problem “boj-9999”/);
});

test("one's own moves start from a problem's, with no wall that it does not state", async (t) => {
  const page = await open(t, "/?problem=16953");
  await sees(page, "#judge-output, #time", "4 seconds | 5");
  await pick(page, "own");
  await page.fill("#moves", "+2,*3");
  await sees(page, "#max-error, #time", " | 4 seconds");
  await page.fill("#moves", "");
  await page.fill("#n", "81");
  await sees(page, "#problem :checked, #time", "Your own moves | 1 second");
});

test("a list of problems that fails to load is said to, and can be tried again", async (t) => {
  const page = await open(t, "about:blank", { expectedErrors: /status of 502/ });
  await page.route("**/problems", (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.goto(`${server.url}/?problem=1463`);
  await sees(
    page,
    "#no-problems:visible p, #time",
    "The list of problems could not be loaded. | –",
  );
  await page.click("#retry-problems");
  await sees(page, "#no-problems:visible, #time", "3 seconds");
});
