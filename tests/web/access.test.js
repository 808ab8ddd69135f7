// Languages, colour schemes, small screens and the keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertAccessible,
  assertFitsWidth,
  IS_FIREFOX,
  open,
  openRules,
  PHONE,
  pick,
  sees,
  useBrowser,
} from "./browser.js";

useBrowser();

test("the browser's language is followed", async (t) => {
  const korean = await open(t, "/", { locale: "ko-KR" });
  await sees(korean, "h1, #time, #play", "숨바꼭질 | 4초 | 재생");
  assert.equal(await korean.getAttribute("html", "lang"), "ko");
  await sees(await open(t, "/", { locale: "fr-FR" }), "h1", "Hide and Seek");
});

const LOOKS = {
  "light, wide, in English": { colorScheme: "light" },
  "dark, narrow, in Korean": { colorScheme: "dark", locale: "ko-KR", ...PHONE },
};

for (const [name, look] of Object.entries(LOOKS)) {
  const skip = IS_FIREFOX && look.colorScheme === "dark" && "Firefox cannot be told to be dark";
  test(`axe-core finds nothing in any state: ${name}`, { skip }, async (t) => {
    const page = await open(t, "/", { ...look, expectedErrors: /status of 400|ERR_FAILED/ });
    const red = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    assert.equal(Number(red.match(/\d+/)) < 128, look.colorScheme === "dark");
    async function after(action, selector) {
      await action;
      await page.waitForSelector(selector);
      await page.waitForFunction(
        () =>
          document.getAnimations().length === 0 &&
          !document.querySelector("[aria-busy=true]:not([hidden] *)"),
      );
      await assertAccessible(page);
      await assertFitsWidth(page);
    }
    await after(page.fill("#output", "4 5 4 8 16 17"), "#verdict .correct");
    await after(page.fill("#output", "5 5 6 17"), "#verdict mark");
    await after(page.fill("#k", "1000000000000000000"), "#scale-note");
    await after(pick(page, "boj-5014"), "#cells[aria-busy=false] .reached");
    await openRules(page);
    await after(page.fill("#max", "2000000000000000"), "#k[aria-invalid=true]");
    await after(page.fill("#k", "17"), "#lift-walls");
    await after(page.fill("#moves", "+1, ?"), "#moves[aria-invalid=true]");
    await page.route("**/solve", (route) => route.abort());
    await after(page.fill("#moves", "+1"), "#banner");
  });
}

test("the keyboard alone reaches and works everything", async (t) => {
  const page = await open(t, "/", { permissions: ["clipboard-write"] });
  await sees(page, "#cells .end b", "5 | 17");
  async function tabTo(selector, ...keys) {
    for (let tabs = 0; (await page.locator(`${selector}:focus`).count()) === 0; tabs++) {
      assert(tabs < 5, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
    for (const key of keys) await page.keyboard.press(key);
  }
  await tabTo("#n", "1");
  await tabTo("#k", "2", "Enter");
  await sees(page, "#trail", "1 +1 2");
  await tabTo("summary", "Enter");
  await tabTo("#max");
  await tabTo("#next-way", "Enter");
  await sees(page, "#trail", "1 ×2 2");
  await tabTo("#level", "End", "Home");
  await sees(page, "#cells .reached", "1 0 s 1 way");
  await tabTo("#printed", "ArrowDown");
  await tabTo("#output", "1", "Enter", "2");
  await sees(page, "#verdict", "✓ Correct");
  await tabTo("#copy-curl", "Space");
  await sees(page, "#copied", "Copied.");
});
