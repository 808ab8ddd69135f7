// Links, reloads and the Back button.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  BAD_REQUEST,
  open,
  openRules,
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

test("a form that was left for a while is one step, whichever field changes next", async (t) => {
  const page = await open(t);
  const pass = await stopClock(page);
  const stays = (way) => sees(page, "#answer[aria-busy=false] #trail", way).then(() => pass(4));
  await retype(page, "#k", "38");
  await sees(page, "#trail", /^5 .* 38$/);
  await retype(page, "#n", "10");
  await stays(/^10 .* 38$/);
  await openRules(page);
  await retype(page, "#moves", "+1");
  await stays(/^10 .* 28 times 38$/);
  await retype(page, "#k", "11");
  await sees(page, "#trail", "10 +1 11");
  await paste(page, "#n", "3 4");
  await stays(/^3 \+1 4$/);
  await goesBackTo(page, "?n=10&k=38&moves=%2B1", "?n=10&k=38", "?n=5&k=17");
  await sees(page, "#trail", /^5 .* 17$/);
});

test("keys in a row are one step, and each pick is another", async (t) => {
  const page = await open(t);
  await stopClock(page);
  await sees(page, "#time", "4 seconds");
  const before = await steps(page);
  await page.press("#k", "End");
  for (const k of ["171", "1,712"]) {
    await page.keyboard.type(k.at(-1));
    await sees(page, "#trail", RegExp(` ${k}$`));
  }
  assert.equal(await steps(page), before + 1);
  for (const id of ["boj-1697", "boj-12851"]) await pick(page, id);
  assert.equal(await steps(page), before + 3);
});

const FIELDS = "#ends input, #rules input";

async function holds(page, selector, values) {
  await page.waitForFunction(
    ([all, wanted]) =>
      String([...document.querySelectorAll(all)].map(({ value }) => value)) === wanted,
    [selector, String(values)],
  );
}

test("Back and a reload bring back a refused question, as it was typed", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  await openRules(page);
  await paste(page, "#n", "1 5000000");
  await page.fill("#moves", "x+2, x+3");
  await sees(page, "#k-error", /cannot be answered/);
  await pick(page, "boj-1463");
  await page.fill("#value-N", "1e3");
  await page.reload();
  await holds(page, "#problem, #values input", ["boj-1463", "1e3"]);
  await pick(page, "classic");
  await holds(page, FIELDS, ["1", "5000000", "x+2, x+3", "", ""]);
  await goesBackTo(page, "?problem=boj-1463&input=1000", "?n=1&k=5000000&moves=%2B2,%2B3");
  await holds(page, FIELDS, ["1", "5000000", "x+2, x+3", "", ""]);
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

test("each choice keeps what was typed under it, and gets nothing else", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  await openRules(page);
  await page.fill("#moves", "*3+1, /2");
  await paste(page, "#n", "77031 1");
  await page.fill("#max", "10^10");
  await pick(page, "boj-1463");
  await page.fill("#value-N", "99");
  await pick(page, "boj-1697");
  assert.deepEqual(await valuesOf(page, "#values input"), ["5", "17"]);
  for (const [choice, fields, values] of [
    ["classic", FIELDS, ["77031", "1", "*3+1, /2", "", "10^10"]],
    ["boj-1463", "#values input", ["99"]],
  ]) {
    await pick(page, choice);
    assert.deepEqual(await valuesOf(page, fields), values);
  }
});

test("a problem's moves and walls do not follow into one's own", async (t) => {
  const page = await open(t, "/?n=10&k=38");
  for (const problem of ["boj-5014", "boj-16953"]) {
    await pick(page, problem);
    await sees(page, "#judge-output", /^\d$/);
    await pick(page, "classic");
    assert.deepEqual(await valuesOf(page, FIELDS), ["10", "38", "", "", ""]);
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
