// Numbers and moves as people type them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { BAD_REQUEST, open, paste, pick, retype, sees, useBrowser, valuesOf } from "./browser.js";

useBrowser();

test("moves are taken in the page's own notation, and shown as they were read", async (t) => {
  const page = await open(t);
  await pick(page, "own");
  for (const [typed, read, time] of [
    ["x-1, x+1, 2x", "−1, +1, ×2", "4 seconds"],
    ["x3, −1,", "×3, −1", "6 seconds"],
    ["×3, ÷2, + 1", "×3, ÷2, +1", "3 seconds"],
    ["* 3, +1", "×3, +1", "3 seconds"],
    ["*3: 0, +1", "×3 (0 s), +1", "2 seconds"],
    ["3x + 2", "×3+2", "1 second"],
  ]) {
    await page.fill("#moves", typed);
    await sees(page, "#moves-read", `Read as ${read}`);
    await sees(page, "#time", RegExp(`^${time}$`));
  }
});

test("moves that are refused are not shown as read", async (t) => {
  const page = await open(t, "/?moves=*3,?2", { expectedErrors: /status of 400/ });
  await sees(page, "#moves-error, #moves-read:visible", /^“\?2” is not a move[^|]*$/);
});

test("spaces separate moves, and what could be one or two says which it is", async (t) => {
  const page = await open(t);
  await pick(page, "own");
  for (const [typed, shown] of [
    ["*2 +1", /^Read as ×2, \+1 \| ×2 and \+1 are two moves.*“×2\+1”. \| 5 seconds$/],
    ["*2 -1", /^Read as ×2, −1 \| ×2 and −1 are two moves.* \| 4 seconds$/],
    ["*2 - 1", /^Read as ×2−1 \| ×2−1 is one move.*“×2, −1”. \| 2 seconds$/],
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
  await sees(page, "#time", "22 seconds");
  await retype(page, "#k", "100 000");
  await sees(page, "#k-error", /“100 000” is not one. Each field takes one number/);
  await retype(page, "#n", "10 38");
  assert.deepEqual(await valuesOf(page, "#ends input"), ["10 38", "100 000"]);
  await paste(page, "#n", "100 000");
  assert.deepEqual(await valuesOf(page, "#ends input"), ["100 000", "100 000"]);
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
  await page.click("h1");
  await sees(
    page,
    "#k-error, #time, #check-status",
    /^Enter a whole number .* \| – \| This is checked once/,
  );
  await page.fill("#n", "x");
  await sees(page, "#n-error", /“x” is not one/);
});

test("a field that is empty while it is retyped is no error, and moves nothing", async (t) => {
  const page = await open(t);
  await sees(page, "#cells .end b", "5 | 17");
  const placeOfOutput = () => page.$eval("#output", (box) => box.getBoundingClientRect().top);
  const before = await placeOfOutput();
  await page.fill("#k", "");
  await page.waitForFunction(() => location.search === "?n=5&k=");
  await sees(page, "#k-error, #time", " | …");
  assert.equal(await placeOfOutput(), before);
});
