// Takes seeded random steps on the playground, and checks its rules after each.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { open, paste, pick, retype, sees, stopClock, useBrowser } from "./browser.js";
import { checkRules, MOVES, NUMBERS, readPage, rightOutput } from "./rules.js";

useBrowser();

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 300;
const PROBLEMS = [
  "classic",
  "classic",
  "boj-1697",
  "boj-13913",
  "boj-13549",
  "boj-5014",
  "boj-16953",
];
const LONG_OUTPUT = `${" ".repeat(20_000)}4\n5 4 8 16 17`;
const CALLS = /\/(solve|paths|check|table)$/;

let state = SEED;
const random = (count) => (state = (state * 48271) % 2147483647) % count;
const oneOf = (list) => list[random(list.length)];
const spelling = (table) => oneOf(Object.keys(table));
const FIRST_VALUES = {
  classic: { n: "5", k: "17", moves: "", min: "", max: "" },
  "boj-1697": { "value-N": "5", "value-K": "17" },
  "boj-13913": { "value-N": "5", "value-K": "17" },
  "boj-13549": { "value-N": "5", "value-K": "17" },
  "boj-5014": { "value-F": "10", "value-S": "1", "value-G": "10", "value-U": "2", "value-D": "1" },
  "boj-16953": { "value-A": "2", "value-B": "162" },
};

/** What was typed under each choice, in each entry of the history. It never looks at the page. */
class Model {
  entries = [{ choice: "classic", fields: FIRST_VALUES }];
  at = 0;
  hasPaused = true;

  get form() {
    return this.entries[this.at];
  }

  edit(form) {
    const isStep = this.hasPaused || form.choice !== this.form.choice;
    if (isStep) this.at++;
    this.entries.splice(this.at, isStep ? Infinity : 1, form);
    this.hasPaused = false;
  }

  type(typed) {
    const { choice, fields } = this.form;
    this.edit({ choice, fields: { ...fields, [choice]: { ...fields[choice], ...typed } } });
  }

  pick(choice) {
    if (choice !== this.form.choice) this.edit({ ...this.form, choice });
  }

  check({ choice, valueIds, values, problem, rules }) {
    const shown = Object.fromEntries(valueIds.map((id, i) => [id, values[i]]));
    assert.equal(choice, this.form.choice);
    assert.deepEqual({ ...shown, ...(!problem && rules) }, this.form.fields[choice]);
  }
}

/** Each takes one step, if the page as it stands allows it. */
function actionsOn(page, pass, model, pasted) {
  const keys = async (selector, ...all) => {
    for (const key of all) await page.press(selector, key);
  };
  /** Each of these edits is sure to reach the page, even where it leaves the same text. */
  async function put(id, text) {
    await retype(page, `#${id}`, text || "0");
    if (!text) await keys(`#${id}`, "Backspace");
    model.type({ [id]: text });
  }
  async function rule(seen, id, text) {
    if (seen.problem) return;
    await page.$eval("#rules", (details) => (details.open = true));
    await put(id, text);
  }
  async function output(text) {
    if (text.length > 10_000) pasted.long = text;
    await paste(page, "#output", text);
  }
  async function travel(direction) {
    if (!model.entries[model.at + direction]) return;
    model.at += direction;
    model.hasPaused = true;
    await page.evaluate((delta) => {
      history.go(delta);
      return new Promise((done) => addEventListener("popstate", () => done(), { once: true }));
    }, direction);
  }
  const type = (seen) => put(oneOf(seen.valueIds), spelling(NUMBERS));
  const back = () => travel(-1);
  async function pause() {
    await pass(4);
    model.hasPaused = true;
  }
  return [
    ...Object.entries({ type, pause, back }),
    ...Object.entries({
      type,
      pause,
      back,
      forward: () => travel(1),
      async pastePair({ valueIds: [first, second] }) {
        const pair = oneOf(["5 17", "10 38", "15 44", "12 345"]);
        await paste(page, `#${first}`, pair);
        model.type({ [first]: pair.split(" ")[0], [second]: pair.split(" ")[1] });
      },
      async empty(seen) {
        await put(oneOf(seen.valueIds), "");
        await page.keyboard.press("Enter");
      },
      async refused(seen) {
        if (seen.problem) return;
        await rule(seen, "moves", "+1:1000000000");
        await put("k", "99999999999");
      },
      moves: (seen) => rule(seen, "moves", spelling(MOVES)),
      async lift(seen) {
        if (!seen.walls || seen.problem) return;
        await page.click("#lift-walls");
        model.type({ min: "", max: "" });
      },
      wall: (seen) => rule(seen, "max", oneOf(["", "", "400", "abc"])),
      async pick() {
        const choice = oneOf(PROBLEMS);
        await pick(page, choice);
        model.pick(choice);
      },
      way: (seen) => seen.hasPager && page.fill("#way", oneOf(["", "1", "2"])),
      slide: (seen) => seen.player && keys("#level", oneOf(["Home", "End", "ArrowLeft"])),
      start: (seen) => seen.player && page.fill("#from", oneOf(["", "1", "100"])),
      format: (seen) => !seen.problem && page.selectOption("#printed", { index: random(3) }),
      pasteRight: async (seen) => output(await rightOutput(seen)),
      pasteOther: () => output(oneOf(["4", "04", "-1", "debug\n4", LONG_OUTPUT, LONG_OUTPUT])),
      // With nothing deleted here, the browser would undo an edit of the form.
      undo: (seen) => seen.output && keys("#output", "Control+a", "Delete", "Control+z"),
      cut: (seen) => seen.output && keys("#output", "Control+a", "Control+x", "Control+v"),
      async reload() {
        await page.reload();
        await page.waitForSelector("#problem option[value=boj-1697]", { state: "attached" });
        model.hasPaused = true;
      },
    }),
  ];
}

test(`the rules hold after each of ${STEPS} random steps, with seed ${SEED}`, async (t) => {
  const page = await open(t, "/", { expectedErrors: /status of (400|422|502)/ });
  const pass = await stopClock(page);
  let network = "sound";
  await page.route(CALLS, async (route) => {
    if (network === "slow") await sleep(200);
    await (network === "down" ? route.fulfill({ status: 502 }) : route.continue()).catch(() => {});
  });
  await sees(page, "#time", "4 seconds");
  const [model, pasted, taken] = [new Model(), {}, []];
  const actions = actionsOn(page, pass, model, pasted);

  let seen = await readPage(page);
  for (let i = 0; i < STEPS; i++) {
    const [name, act] = oneOf(actions);
    network = { 0: "slow", 1: "down" }[random(12)] ?? "sound";
    taken.push(`${name} (${network}) at ${seen.address}`);
    try {
      await act(seen);
      if (network === "slow") await oneOf([() => sleep(150), () => page.fill("#output", "4")])();
      seen = await readPage(page);
      network = "sound";
      // Any other reply may have taken the banner away by now, so this does not wait for it.
      if (seen.banner) await page.dispatchEvent("#retry", "click");
      if (seen.banner) seen = await readPage(page, { awaitsRetry: true });
      model.check(seen);
      await checkRules(seen, pasted.long);
    } catch (error) {
      const story = `step ${i}, after\n${taken.slice(-6).join("\n")}\n${JSON.stringify(seen)}`;
      throw new Error(`${error.message}\n${story}`, { cause: error });
    }
  }
});
