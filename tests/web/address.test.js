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
  stopClock,
  useBrowser,
  valuesOf,
} from "./browser.js";

useBrowser();

const steps = (page) => page.evaluate(() => history.length);

async function goesBackTo(page, ...addresses) {
  for (const address of addresses) {
    await page.evaluate(() => history.back());
    await page.waitForFunction((wanted) => location.search === wanted, address);
  }
}

test("a question whose answer stayed is one step, whichever field changes next", async (t) => {
  const page = await open(t);
  const pass = await stopClock(page);
  const stays = (way) => sees(page, "#answer[aria-busy=false] #trail", way).then(() => pass(4));
  await retype(page, "#k", "38");
  await sees(page, "#trail", /^5 .* 38$/);
  await retype(page, "#n", "10");
  await stays(/^10 .* 38$/);
  await pick(page, "own");
  await retype(page, "#moves", "+1");
  await stays(/^10 .* 28 times 38$/);
  await retype(page, "#k", "11");
  await sees(page, "#trail", "10 +1 11");
  await retype(page, "#k", "38");
  await stays(/ 38$/);
  await paste(page, "#n", "3 4");
  await stays(/^3 \+1 4$/);
  await goesBackTo(page, "?n=10&k=38&moves=%2B1", "?n=10&k=38", "?n=5&k=17");
  await sees(page, "#trail", /^5 .* 17$/);
});

test("keystrokes, arrow keys in the picker and refused questions are no steps", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  const pass = await stopClock(page);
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
  assert.equal(await steps(page), before + 1);
  await paste(page, "#value-K", "1000000");
  await sees(page, "#value-K-error", /is not one/);
  const refusedAt = await steps(page);
  await pass(9);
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

test("a link is honoured, or the page says what it could not use", async (t) => {
  for (const [query, shown] of [
    ["problem=1697&n=10&k=38", " | 3 seconds"],
    ["N=10&K=38", " | 3 seconds"],
    ["problem=cf-520b&n=4&k=6", " | 2 seconds"],
    ["moves=-1, x+1, 2x", " | 4 seconds"],
    ["moves=x - 1,+2x,++1", " | 4 seconds"],
    ["moves=3x+%2B+2", " | 1 second"],
    ["n=10&n=3&k=38&to", "The link has “n=3”, “to”, which could not be used. | 3 seconds"],
    ["problem=1697&max=9", "The link has “max=9”, which could not be used. | 4 seconds"],
  ]) {
    await sees(await open(t, `/?${query}`), "#question-note, #time", shown);
  }
});

test("what was typed goes along to a problem that takes the same input", async (t) => {
  const page = await open(t, "/?problem=12851");
  await paste(page, "#value-N", "10 38");
  await pick(page, "boj-1463");
  await pick(page, "boj-13913");
  await sees(page, "#judge-output", "3 10 20 19 38");
  await pick(page, "classic");
  assert.deepEqual(await valuesOf(page, "#ends input"), ["10", "38"]);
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

test("what the user typed outlasts a pick", async (t) => {
  const page = await open(t, "/?problem=1697", { expectedErrors: /status of 400/ });
  await page.fill("#value-K", "20000");
  await sees(page, "#judge-output", /^\d\d/);
  await page.fill("#value-K", "200000");
  await sees(page, "#value-K-error", /100,000/);
  await pick(page, "own");
  assert.equal(await page.inputValue("#k"), "200000");
  await page.fill("#moves", "+3, *2");
  for (const other of ["classic", "boj-13549"]) {
    await pick(page, other);
    await pick(page, "own");
    assert.equal(await page.inputValue("#moves"), "+3, *2");
  }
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
