// Numbers and moves as people type them.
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
  useBrowser,
  valuesOf,
} from "./browser.js";

useBrowser();

test("moves are taken in the page's own notation, and shown as they were read", async (t) => {
  const page = await open(t);
  await openRules(page);
  for (const [typed, read, time] of [
    ["x-1, x+1, 2x", "−1, +1, ×2", "4 seconds"],
    ["x3, −1,", "×3, −1", "6 seconds"],
    ["×3, ÷2, + 1", "×3, ÷2, +1", "3 seconds"],
    ["* 3, +1", "×3, +1", "3 seconds"],
    ["*3: 0, +1", "×3 (0 s), +1", "2 seconds"],
    ["3x + 2", "×3+2", "1 second"],
    ["+1,000, -1,100x", "+1000, −1, ×100", "88 seconds"],
  ]) {
    await page.fill("#moves", typed);
    await sees(page, "#moves-read", `Read as ${read}`);
    await sees(page, "#time", RegExp(`^${time}$`));
  }
});

test("moves that are refused are not shown as read", async (t) => {
  const page = await open(t, "/?moves=*3,?2", { expectedErrors: /status of 400/ });
  await sees(page, "#moves-error, #moves-read:visible", /^“\?2” is not a move[^|]*$/);
  assert.equal(await page.textContent("#moves-read"), "");
  await page.fill("#moves", "^2");
  assert.equal(await page.textContent("#moves-read"), "");
});

test("spaces separate moves, and what could be one or two says which it is", async (t) => {
  const page = await open(t);
  await openRules(page);
  for (const [typed, shown] of [
    ["*2 +1", /^Read as ×2, \+1 \| ×2 and \+1 are two moves.*“×2\+1”. \| 5 seconds$/],
    ["*2 -1", /^Read as ×2, −1 \| ×2 and −1 are two moves.* \| 4 seconds$/],
    ["*2 - 1", /^Read as ×2−1 \| ×2−1 is one move.*“×2, −1”. \| 2 seconds$/],
    ["x/2 + 1", /^Read as ÷2, \+1 \| ÷2 and \+1 are two moves. Only a .* \| 12 seconds$/],
    ["-1 +1 *2", /^Read as −1, \+1, ×2 \| \| 4 seconds$/],
    ["x - 1  x + 1  2 * x", /^Read as −1, \+1, ×2 \| \| 4 seconds$/],
    ["*2:0 +1", /^Read as ×2 \(0 s\), \+1 \| \| 4 seconds$/],
  ]) {
    await page.fill("#moves", typed);
    await sees(page, "#moves-read, #moves-doubt, #time", shown);
  }
});

test("a pasted pair fills both fields, and typing never changes another", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  await paste(page, "#k", "0 100,000");
  await sees(
    page,
    "#question-note, #time",
    "What you pasted was split: n = 0, k = 100000. | 22 seconds",
  );
  await retype(page, "#k", "100 000");
  await sees(page, "#k-error", /“100 000” is not one. Each field takes one number/);
  await retype(page, "#n", "10 38");
  assert.deepEqual(await valuesOf(page, "#ends input"), ["10 38", "100 000"]);
  await paste(page, "#n", "100 000");
  assert.deepEqual(await valuesOf(page, "#ends input"), ["100 000", "100 000"]);
});

test("a number may be written as a power", async (t) => {
  const page = await open(t, "/?n=0", BAD_REQUEST);
  for (const [text, k] of [
    ["10^18", 10n ** 18n],
    ["2 × 10¹⁷", 2n * 10n ** 17n],
    ["1e18", 10n ** 18n],
    ["1.5E3", 1500n],
    ["2**20", 2n ** 20n],
  ]) {
    await page.fill("#k", text);
    await sees(page, "#trail", RegExp(` ${k.toLocaleString("en")}$`));
  }
  await page.fill("#k", "1.55e1");
  await sees(page, "#k-error", /“1.55e1” is not one/);
});

test("every wrong field is marked", async (t) => {
  for (const [query, wrong] of [
    ["n=a&k=b", ["a", "b"]],
    ["n=1&k=10&moves=q&min=z&max=9", ["10", "q", "z"]],
    ["problem=5014&input=9+10+11+x+1", ["10", "11", "x"]],
  ]) {
    const page = await open(t, `/?${query}`, BAD_REQUEST);
    await sees(page, "#time", "–");
    assert.deepEqual(await valuesOf(page, "input[aria-invalid=true]"), wrong);
  }
});

test("an error stands beside the field that shows the bad value", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  for (const [id, enter, field, text, blamed, shown] of [
    ["boj-5014", paste, "F", "100 2 1 1 -1", "D", "-1"],
    ["boj-1697", retype, "N", "5 x", "N", "5 x"],
    ["agc044-a", paste, "N", "2\n11 1 2 4 8\n32 10 8 5 4", "N", "2 11 1 2 4 8 32 10 8 5 4"],
  ]) {
    await pick(page, id);
    await enter(page, `#value-${field}`, text);
    await sees(page, `#value-${blamed}-error`, RegExp(`“${shown}” is not one`));
    assert.deepEqual(await valuesOf(page, "input[aria-invalid=true]"), [shown]);
  }
  await paste(page, "#value-N", "1\n32 10 8 5 4\n");
  await sees(page, "#judge-output", "26");
});

test("a field that is left empty says so, and hides no other error", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  await page.fill("#output", "4");
  await page.fill("#k", "");
  await sees(page, "#curl, #fetch", "… | …");
  assert(await page.isDisabled("#copy-curl"));
  await page.press("#k", "Enter");
  await sees(
    page,
    "#k-error, #time, #check-status",
    /^Enter a whole number .* \| – \| This is checked once/,
  );
  await page.fill("#n", "x");
  await sees(page, "#n-error", /“x” is not one/);
});

test("a field that is empty while it is retyped is no error at first, and moves nothing", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  await sees(page, "#cells .end b", "5 | 17");
  const placeOfOutput = () => page.$eval("#output", (box) => box.getBoundingClientRect().top);
  const before = await placeOfOutput();
  await page.fill("#k", "");
  await page.waitForFunction(() => location.search === "?n=5&k=");
  await sees(page, "#k-error, #time", " | …");
  assert.equal(await placeOfOutput(), before);
  await sees(page, "#k-error, #time", /^Enter a whole number .* \| –$/);
});
