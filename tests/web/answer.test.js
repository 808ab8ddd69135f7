// The question, its answer and its drawing.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFitsWidth, BAD_REQUEST, open, PHONE, sees, useBrowser } from "./browser.js";

useBrowser();

const UNSETTLED = { expectedErrors: /status of 422/ };

const TOTALS = "#time, #ways";

test("it opens with 5 to 17 solved, and loads nothing from elsewhere", async (t) => {
  const page = await open(t);
  await sees(page, TOTALS, "4 seconds | 2");
  await sees(page, "#trail", "5 −1 4 ×2 8 ×2 16 +1 17");
  const dashes = await page.$$eval("#line .arc", (arcs) =>
    arcs.map((arc) => getComputedStyle(arc).strokeDasharray !== "none"),
  );
  assert.deepEqual(dashes, [false, true, true, false]);
  const loaded = await page.evaluate(() => performance.getEntries().map((entry) => entry.name));
  const origins = loaded.filter((name) => URL.canParse(name)).map((name) => new URL(name).origin);
  assert.deepEqual([...new Set(origins)], [new URL(page.url()).origin]);
});

test("changing n or k solves again, and the address shares the question", async (t) => {
  const page = await open(t);
  await page.fill("#n", "0");
  await page.fill("#k", "100000");
  await sees(page, TOTALS, "22 seconds | 8");
  await page.click("#next-way");
  await sees(page, "#curl", /"offset":1/);
  assert.equal(new URL(page.url()).search, "?n=0&k=100000&way=2");

  const other = await open(t, page.url());
  await sees(other, "#trail", /^0 \+1 1 .* 100,000$/);
  await sees(page, "#trail", (await other.innerText("#trail")).replace(/\s+/g, " "));
  assert.equal(await other.inputValue("#way"), "2");
});

function labelsOf(drawing) {
  const frame = drawing.getBoundingClientRect();
  const texts = [...drawing.querySelectorAll("text")];
  const boxes = texts.map((text) => text.getBoundingClientRect());
  const touch = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 13;
  const isClear = (box) =>
    box.left >= frame.left && box.right <= frame.right && !boxes.some((other) => touch(box, other));
  return { texts: texts.map((text) => text.textContent), clear: boxes.every(isClear) };
}

const LARGE = [
  ["0", "100000", "22 seconds"],
  ["100000", "0", "100,000 seconds"],
  ["0", "1000000000000000000", "76 seconds"],
  ["999999999999999999", "9007199254740993", "990,992,800,745,259,006 seconds"],
];

for (const [name, options] of Object.entries({ wide: {}, narrow: PHONE })) {
  test(`large questions are drawn exactly and legibly on a ${name} screen`, async (t) => {
    for (const [n, k, time] of LARGE) {
      const page = await open(t, `/?n=${n}&k=${k}`, options);
      await sees(page, "#time", time);
      const { texts, clear } = await page.$eval("#line", labelsOf);
      const [start, end] = [n, k].map((position) => BigInt(position).toLocaleString("en"));
      assert(clear && texts.includes(`n = ${start}`) && texts.includes(`k = ${end}`), `${texts}`);
      assert((await page.locator("#line *").count()) < 300);
      await sees(page, "#trail li:last-child", new RegExp(` ${end}$`));
      await assertFitsWidth(page);
    }
  });
}

test("a way of very many runs is drawn without its middle", async (t) => {
  const page = await open(t, "/");
  await sees(page, "#time", "4 seconds");
  await page.route("**/solve", async (route) => {
    const runs = Array.from({ length: 1000 }, (_, i) => ({ move: "+1", count: 1, to: i + 1 }));
    await route.fulfill({ json: { n: 0, k: 1000, time: 1000, ways: 1, runs } });
  });
  await page.fill("#k", "1000");
  await sees(page, "#trail", /\+1 60 880 more moves 940 \+1 941 .* 1,000$/);
});

test("every way can be stepped to, or named", async (t) => {
  const page = await open(t);
  await page.click("#next-way");
  await sees(page, "#trail", "5 ×2 10 −1 9 ×2 18 −1 17");
  assert(await page.isDisabled("#next-way"));
  await page.click("#previous-way");
  await sees(page, "#trail", "5 −1 4 ×2 8 ×2 16 +1 17");

  await page.fill("#n", "0");
  await page.fill("#k", "807045053224792883");
  await sees(page, "#way-count", "of 2,692,538");
  await page.fill("#way", "2692539");
  await sees(page, "#way-error", "Enter a whole number from 1 to 2,692,538.");
  await page.click("#previous-way");
  await sees(page, "#trail", /807,045,053,224,792,883$/);
  assert.equal(await page.inputValue("#way"), "2692538");
  await page.fill("#way", "7");
  await page.click("#last-way");
  assert.equal(await page.inputValue("#way"), "2692538");
});

test("one's own moves are used, and survive a link", async (t) => {
  const page = await open(t);
  await page.click("summary");
  await page.fill("#moves", "+3, *10+1, /3:2");
  await sees(page, "#trail", "5 ×10+1 · 1 s 51 ÷3 · 2 s 17");
  const other = await open(t, page.url());
  await sees(other, TOTALS, "3 seconds | 1");
  await sees(other, "#moves-read:visible", /^Read as \+3, ×10\+1/);

  await other.fill("#moves", "+5");
  await sees(other, TOTALS, "Out of reach | 0");
  await sees(await open(t, "/?n=0&k=200&moves=+1:0,+2:0"), "#ways", "over 9,007,199,254,740,991");
});

test("an error stands beside its field, as text", async (t) => {
  const page = await open(t, "/", BAD_REQUEST);
  await page.fill("#k", "<img src=x>");
  await sees(page, "#k-error", /^Enter a whole number .* “<img src=x>” is not one.$/);
  await sees(page, TOTALS, "– | –");
  assert.equal(await page.getAttribute("#k", "aria-invalid"), "true");
  await page.fill("#k", "17");
  await sees(page, "#k-error, #time", " | 4 seconds");

  await sees(await open(t, "/?moves=/0", BAD_REQUEST), "#moves-error:visible", /by zero/);
});

for (const [k, width] of [
  ["107", 375],
  ["1000000000000000000", 1280],
]) {
  test(`every small step to ${k} has its arrow and its sign at ${width} px`, async (t) => {
    const page = await open(t, `/?n=0&k=${k}`, { viewport: { width, height: 800 } });
    await sees(page, "#time", /seconds/);
    const count = (selector) => page.locator(`#line ${selector}`).count();
    const steps = await count(".arc.step");
    assert(steps > 2);
    assert.deepEqual([await count(".arrow.step"), await count("text.step")], [steps, steps]);
  });
}

test("on a phone, numbers stay whole and controls are large enough to touch", async (t) => {
  const page = await open(t, "/?n=999990&k=1000000", PHONE);
  await sees(page, "#cells .end b", "999,990 | 1,000,000");
  const broken = await page.$$eval(
    "#cells b",
    (all) =>
      all.filter((b) => b.offsetHeight > 25 || b.scrollWidth > b.parentElement.clientWidth).length,
  );
  const heights = await page
    .locator("input:visible, select:visible, button:visible, summary")
    .evaluateAll((all) => all.map((one) => one.offsetHeight));
  assert.deepEqual([broken, heights.filter((height) => height < 44)], [0, []]);
});

test("with no wall typed, every panel uses the open line", async (t) => {
  const page = await open(t, "/?n=166667&k=1000000&moves=-1,+1,*6");
  await page.fill("#output", "3\n166667 1000002 1000001 1000000");
  await sees(page, "#time, #verdict", "3 seconds | ✓ Correct");
  await sees(page, "#search-note", /at most 1,000,000/);
  // The way that is shown stays low, but the other does not.
  const tied = await open(t, "/?n=333333&k=1000000&moves=-1,+1:2,*3,*3+3:1");
  await sees(tied, "#ways, #cells .end b", /^2 \| .*1,000,000/);
  for (const [query, answer] of [
    ["n=370&k=845&moves=*3+1,/2", "35 seconds | 2"],
    ["n=77031&k=1&moves=*3+1,/2", "50 seconds | 4"],
    ["n=542&k=4565&moves=-1,+1,*2,/3", /\| 1,330$/],
    ["n=999999&k=1000000&moves=+7,-5", "7 seconds | 35"],
    ["n=5&k=1000000000000000000&moves=+3,-2,*2", "73 seconds | 312"],
  ]) {
    await sees(await open(t, `/?${query}`, UNSETTLED), "#time, #ways", answer);
  }
});

test("an empty Way box keeps the way that is drawn", async (t) => {
  const page = await open(t, "/?way=2");
  await sees(page, "#trail", /^5 ×2 10/);
  await page.fill("#way", "");
  await sees(page, "#answer[aria-busy=false] #trail:visible", /^5 ×2 10/);
});

test("a question that needs a wall offers to set it", async (t) => {
  const page = await open(t, "/?n=0&k=400000&moves=+500001,-500000", UNSETTLED);
  await sees(
    page,
    "#max-error, #set-wall",
    /^The search is too large.* End the line at 1,000,000$/,
  );
  await page.click("#set-wall");
  await sees(page, "#time, #set-wall:visible", "800,000 seconds");
  assert.equal(await page.inputValue("#max"), "1000000");
});

test("an answer shows its wall, which can be lifted", async (t) => {
  const page = await open(t, "/?n=166667&k=1000000&moves=-1,+1,*6&max=1000000", UNSETTLED);
  await sees(page, "#time, #walls-text:visible", /^6 seconds \| .* from 0 to 1,000,000.$/);
  await page.click("#lift-walls");
  await sees(page, "#time, #walls:visible", "3 seconds");
  assert.equal(await page.evaluate(() => document.activeElement.id), "answer");
});

test("a refusal advises only what can work", async (t) => {
  for (const [query, said] of [
    ["n=1&k=5000000&moves=+2,+3", /^The search is too large, so .* cannot be answered.$/],
    ["n=5000000&k=0&moves=-2,-3", /^The search is too large, so .* cannot be answered.$/],
    ["n=0&k=99999999999&moves=+1:1000000000", /^The least time .* cannot be answered.$/],
  ]) {
    const page = await open(t, `/?${query}`, UNSETTLED);
    await sees(
      page,
      "#question .error:not(:empty):visible, #set-wall:visible, #banner:visible",
      said,
    );
  }
});

test("where the ways are too many to count, the last one shown is not called the last", async (t) => {
  const page = await open(t, "/?problem=12761&input=30+30+100000+0");
  await sees(page, "#ways", /^over/);
  await page.click("#last-way");
  await sees(page, "#ways-note", /None past way 1,000,000,000,000,000,000 .* later ones may exist/);
  const fewer = await open(t, "/?n=0&k=80&moves=+1:0,+2:0&way=1000000000000000000");
  await sees(fewer, "#way-error", "There are fewer ways than that.");
});

test("at 375 px, long numbers show whole, and no label is missing or under the wrong dot", async (t) => {
  const narrow = { viewport: { width: 375, height: 800 } };
  const page = await open(t, "/?n=0&k=1000000000000000000", narrow);
  await sees(page, "#time", "76 seconds");
  assert.equal(await page.$eval("#k", (box) => box.scrollWidth - box.clientWidth), 0);
  const misplaced = await page.$eval("#line", (line) => {
    const dots = [...line.querySelectorAll(".end")].map((dot) => dot.cx.baseVal.value);
    const numbers = [...line.querySelectorAll("text")].filter((text) =>
      /^\d/.test(text.textContent),
    );
    const covers = ({ x, width }) => dots.some((dot) => x <= dot && dot <= x + width);
    return numbers.filter((text) => covers(text.getBBox())).length;
  });
  assert.equal(misplaced, 0);
  const lift = await open(t, "/?problem=5014", narrow);
  await sees(lift, "#time", "6 seconds");
  const labels = await lift.locator("#line text.step").allTextContents();
  assert.deepEqual(labels.sort(), ["+2", "+2", "+2", "+2", "+2", "−1"]);
});

test("on a phone, a limit of 10^18 stays on one line", async (t) => {
  const viewport = { width: 375, height: 700 };
  const page = await open(t, "/?n=5&k=x&moves=+1&max=x", {
    viewport,
    expectedErrors: /status of 400/,
  });
  for (const id of ["#k-error", "#max-error"]) {
    await sees(page, id, /000,000,000,000,000,000/);
    const lines = await page.$eval(id, ({ firstChild }) => {
      const { 0: digits, index } = firstChild.data.match(/[\d,]{25}/);
      const range = new Range();
      range.setStart(firstChild, index);
      range.setEnd(firstChild, index + digits.length);
      return range.getClientRects().length;
    });
    assert.equal(lines, 1);
  }
});
