// Each problem as its judge has it, and in Korean.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertFitsWidth,
  BAD_REQUEST,
  open,
  openRules,
  PHONE,
  pick,
  sees,
  server,
  stopClock,
  useBrowser,
} from "./browser.js";

useBrowser();

test("each problem of /problems can be picked, and its sample is judged right", async (t) => {
  const page = await open(t);
  const { problems } = await (await fetch(`${server.url}/problems`)).json();
  for (const { id, inputs, sample } of problems) {
    const output = inputs[0].counts_cases ? sample.output.split("\n")[0] : sample.output.trim();
    await pick(page, id);
    await sees(
      page,
      "#values label b",
      inputs
        .filter((one) => !one.counts_cases)
        .map((one) => one.name)
        .join(" | "),
    );
    await sees(page, "#judge-output", output.replaceAll("\n", " "));
    await page.fill("#output", output);
    await sees(page, "#verdict, #command-text", `✓ Correct | hideseek judge ${id} mine.cpp`);
  }
  assert.equal(await page.locator("#problem option").count(), problems.length + 1);
});

test("a problem has its own rules and words", async (t) => {
  const page = await open(t, "/?problem=5014&input=100+2+1+1+0");
  await sees(page, "#rules-text", /Get from S to G by \+U, −D.* between 1 and F.*“use the stairs”/);
  await page.fill("#output", "use the stairs");
  await sees(page, "#time, #verdict", "Out of reach | ✓ Correct");

  await pick(page, "boj-13549");
  await page.fill("#output", "3");
  await sees(page, "#trail", "5 −1 · 1 s 4 ×2 · 0 s 8 ×2 · 0 s 16 +1 · 1 s 17");
  await sees(page, "#verdict p", "✗ Wrong | Time: yours is 3, but the least is 2, by 5 4 8 16 17");
  assert((await page.locator("#line text").allTextContents()).includes("×2 · 0 s"));

  await pick(page, "boj-17071");
  await page.fill("#value-N", "17 5");
  await sees(page, "#time, #figure:visible, #search:visible", "4 seconds");
  await sees(await open(t, page.url()), "#judge-output", "4");
});

test("Back returns to the question before a pick", async (t) => {
  const page = await open(t);
  const pass = await stopClock(page);
  await page.fill("#n", "10");
  await page.fill("#k", "38");
  await sees(page, "#trail", /^10 .* 38$/);
  await pass(4);
  await pick(page, "boj-16953");
  await sees(page, "#judge-output", "5");
  await page.goBack();
  await sees(page, "#problem :checked, #trail", /^The classic, or your own moves \| 10 .* 38$/);
  await page.goForward();
  await sees(page, "#judge-output:visible", "5");
});

test("a problem's walls are shown beside its answer, and stay", async (t) => {
  const page = await open(t, "/?problem=5014");
  await sees(page, "#walls:visible", "This answer is for the line from 1 to 10.");
});

test("a link from before problems had names opens its question", async (t) => {
  const page = await open(t, "/?n=1&k=10&moves=%2B2,-1&min=1&max=10&way=2");
  await sees(page, "#time, #trail", "6 seconds | 1 +2 3 +2 5 +2 7 −1 6 +2 8 +2 10");
});

test("errors and faults are Korean on the Korean page", async (t) => {
  const page = await open(t, "/", { locale: "ko-KR", ...BAD_REQUEST });
  const KOREAN_ONLY = /^(?=.*[가-힣])(?!.*[A-Za-z]{2})/;
  const verdicts = new Set();
  for (const output of [
    "3 5 11",
    "9 4",
    "-1 5 4",
    "4 5 -1",
    "4 5 6 7 8 16 17",
    "4",
    "? -1",
    "4 [5]",
  ]) {
    await page.fill("#output", output);
    await sees(page, "#verdict", KOREAN_ONLY);
    verdicts.add(await page.innerText("#verdict"));
  }
  assert.equal(verdicts.size, 8);
  await openRules(page);
  const seventeen = Array.from({ length: 17 }, (_, i) => `+${i}`).join();
  for (const moves of ["?", "/0", "+2000000", "+1:?", "+1,+1", "+1:0,-1:0", seventeen]) {
    await page.fill("#moves", moves);
    await page.waitForSelector("#answer[aria-busy=false]");
    await sees(page, "#moves-error", KOREAN_ONLY);
  }
  await page.fill("#moves", "+7,-5");
  await page.fill("#k", "999999999999");
  await sees(page, "#k-error", /^탐색이 너무 커서/);
  await page.fill("#moves", "+500001,-500000");
  await page.fill("#k", "400000");
  await sees(page, "#max-error", /^이렇게 긴 수직선에서는/);
  await page.fill("#max", "9");
  await sees(page, "#k-error", /^0부터 9까지.*가장 큰 위치/);
  await pick(page, "boj-16953");
  await page.fill("#value-B", "1");
  await sees(page, "#value-B-error", /^3부터 1,000,000,000까지/);
  await sees(page, "#rules-text", KOREAN_ONLY);
});

test("the proxy's own errors are Korean too", async (t) => {
  const page = await open(t, "/", { locale: "ko-KR", expectedErrors: /status of (429|50\d)/ });
  for (const [code, status, said] of [
    ["rate_limited", 429, /^요청이 너무 많습니다/],
    ["proxy_failed", 500, /^서버의 프록시에/],
    ["unreachable", 502, /^서버가 꺼져/],
  ]) {
    await page.route("**/solve", (route) =>
      route.fulfill({ status, json: { code, status, detail: "English" } }),
    );
    await page.fill("#k", String(status));
    await sees(page, "#banner-text", said);
  }
});

test("LeetCode 397 shows a way that it allows, and no count", async (t) => {
  const page = await open(t, "/?problem=leetcode-397&input=7");
  await sees(
    page,
    "#time, #ways:visible, #trail, #search:visible",
    "4 seconds | 7 +1 8 ÷2 4 ÷2 2 ÷2 1",
  );
  await sees(page, "#rules-text, #ways-note", /may only be halved.* \| This is one fastest way/);
});

test("a verdict says what to mend", async (t) => {
  for (const [url, output, said] of [
    [
      "problem=16953",
      "4",
      /yours is 4, but the least is 5\. This problem prints the fewest moves plus 1/,
    ],
    ["problem=12851&input=5+10", "1 2", /yours is 2, but there is 1/],
    ["problem=5014&input=100+2+1+1+0", "Use the stairs", /print “use the stairs”/],
    ["problem=1697", "04", /print 4, not 04/],
    ["n=5&k=17", "04\n5 4 8 16 17", /^✗ Wrong Time: .*print 4, not 04$/],
    ["n=5&k=17", "4", /prints the time \(1697\), pick that under “It prints”/],
    ["n=5&k=17", "4\n2", /prints the time and the ways \(12851\), pick that/],
    ["n=5&k=17", "debug\n5\n5 10 20 19 18 17", /^✗ Wrong Time: "debug" is not a whole number$/],
    ["n=5&k=17&moves=*2", "4", /but there is no way, so print “-1”$/],
    ["n=5&k=17&moves=*2", "-1", /^✓ Correct$/],
    ["problem=1697", "4\u200b", /"4⟨U\+200B⟩".*invisible character/],
    [
      "problem=13913",
      "5 17\n4\n5 10 9 18 17\n",
      /^✗ Wrong Its output: it starts with the input, “5 17”[^:]*$/,
    ],
    [
      "n=5&k=17",
      "debug\n4\n5 10 9 18 17",
      /^✗ Wrong Its output: it ends as a right one would.*“debug”[^:]*$/,
    ],
  ]) {
    const page = await open(t, `/?${url}`);
    await sees(page, "#time", /second|reach/);
    await page.fill("#output", output);
    await sees(page, "#verdict", said);
  }
});

test("a path with no spaces is told so, and fits the page", async (t) => {
  const page = await open(t, "/?problem=13913&input=100+0", PHONE);
  const path = Array.from({ length: 101 }, (_, i) => 100 - i).join("");
  await page.fill("#output", `100\n${path}`);
  await sees(page, "#verdict", /Spaces are missing in “100999897\d+…”/);
  await assertFitsWidth(page);
});
