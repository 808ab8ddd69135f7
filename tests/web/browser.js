// A server and a browser for the tests of one file, and a fresh page for each test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

import { until } from "../support/child.js";
import { startServer } from "../support/server.js";

export const PHONE = { viewport: { width: 360, height: 740 } };

export const BAD_REQUEST = { expectedErrors: /status of 4/ };

export const IS_FIREFOX = process.env.BROWSER === "firefox";

// Firefox cannot be told to emulate these.
const UNEMULATED = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };

const onPath = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** A stock Firefox is driven over WebDriver BiDi. */
function launchBrowser() {
  if (IS_FIREFOX)
    return firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr") });
  // The shell needs half the CPU of the whole browser.
  const executablePath = process.env.CHROMIUM ?? onPath("chromium-headless-shell");
  return chromium.launch({ executablePath });
}

export let server;
let browser;

export function useBrowser() {
  before(async () => ([server, browser] = await Promise.all([startServer(), launchBrowser()])));
  after(() => Promise.all([server.stop(), browser.close()]));
}

/** The test fails on any console error but those it names: Chromium logs each failed request. */
export async function open(test, url = "/", { expectedErrors, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: server.url,
    locale: "en-US",
    ...(IS_FIREFOX && UNEMULATED),
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !expectedErrors?.test(message.text())) {
      errors.push(message.text());
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/** Waits until the elements' texts, joined by " | ", equal a string or match a pattern. */
export async function sees(page, selector, expected) {
  let text;
  async function matches() {
    text = (await page.locator(selector).allInnerTexts()).join(" | ").replace(/\s+/g, " ");
    return typeof expected === "string" ? text === expected : expected.test(text);
  }
  await until(selector, matches, 10).catch(() => assert.fail(`${selector}: ${text} ≠ ${expected}`));
}

/** Stops the page's clock, and returns a function that moves it on by some seconds. */
export async function stopClock(page) {
  let now = Date.now();
  const pass = (seconds) => page.clock.setFixedTime((now += seconds * 1000));
  await pass(0);
  return pass;
}

/** Picks from the list once that has come from the server. */
export async function pick(page, id) {
  await page.waitForSelector(`#problem option[value="${id}"]`, { state: "attached" });
  await page.selectOption("#problem", id);
}

export async function openRules(page) {
  await pick(page, "classic");
  await page.$eval("#rules", (details) => (details.open = true));
}

/** Replaces a field's text through the clipboard, as Ctrl+V does. */
export async function paste(page, selector, text) {
  await page.evaluate((copied) => {
    const put = (event) => {
      event.clipboardData.setData("text/plain", copied);
      event.preventDefault();
    };
    document.addEventListener("copy", put, { once: true });
  }, text);
  for (const key of ["a", "c", "v"]) await page.press(selector, `Control+${key}`);
}

/** Replaces it key by key. */
export async function retype(page, selector, text) {
  await page.press(selector, "Control+a");
  await page.keyboard.type(text);
}

export const valuesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ value }) => value));

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const places = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  assert.deepEqual(places, []);
}

export async function assertFitsWidth(page) {
  assert.equal(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth), 0);
}
