// The playground's rules, as checks of a page at rest against the service's own answers.
import assert from "node:assert/strict";

import { server } from "./browser.js";

/** What may be typed, and what it means. */
export const NUMBERS = {
  1: "1",
  5: "5",
  17: "17",
  18: "18",
  100: "100",
  "1,000": "1000",
  "1e3": "1000",
  166667: "166667",
  "10^6": "1000000",
  abc: "abc",
};
export const MOVES = {
  "": "",
  "x-1, x+1, 2x": "-1,+1,*2",
  "-1 +1 ×6": "-1,+1,*6",
  "*2": "*2",
  "^2": "^2",
  "+1,000, -7": "+1000,-7",
  "x/2 + 1": "/2,+1",
  "3x+1, x/2": "*3+1,/2",
};

function snapshot() {
  const one = (id) => document.getElementById(id);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((element) => element.checkVisibility());
  const numberIn = (element) => Number(element.lastChild.textContent.replaceAll(",", ""));
  const banner = one("banner").checkVisibility();
  const isBusy = shown("[aria-busy=true]").length > 0 || /…/.test(one("check-status").textContent);
  if (isBusy && !banner) return undefined;
  const fields = shown(".values input");
  return {
    banner,
    address: location.search,
    problem: one("ends").hidden && one("problem").value,
    choice: one("problem").value,
    walls: shown("#walls-text")
      .map(({ textContent }) => textContent)
      .join(),
    valueIds: fields.map(({ id }) => id),
    values: fields.map(({ value }) => value),
    rules: { moves: one("moves").value, min: one("min").value, max: one("max").value },
    marked: shown("#question [aria-invalid=true]").map(({ id }) => id),
    dots: shown("dd, pre, output").filter(({ textContent }) => textContent === "…").length,
    time: one("time").textContent,
    hasPager: one("pager").checkVisibility(),
    wayError: one("way-error").textContent,
    trail: shown("#trail li").map(numberIn),
    player: one("player").checkVisibility() && {
      text: one("level-text").textContent,
      frame: one("level").valueAsNumber,
      isAtEnd: one("level").value === one("level").max,
      start: one("from").ariaInvalid === "true" ? "" : one("from").value,
      cells: all("#cells b").map(numberIn),
      onWay: all("#cells .on-way b").map(numberIn),
    },
    searchNote: one("search-note").textContent,
    format: one("printed").value,
    output: one("output").value,
    hasAttachment: one("attachment").checkVisibility(),
    outputError: one("output-error").textContent,
    verdict: one("verdict").firstChild?.textContent ?? "",
    curl: one("copy-curl").ariaDisabled === "false" && one("curl").textContent,
  };
}

/** Waits until the page has nothing on its way, or shows its banner. */
export async function readPage(page, { awaitsRetry = false } = {}) {
  if (awaitsRetry) await page.waitForSelector("#banner", { state: "hidden" });
  return (await page.waitForFunction(snapshot, null, { polling: 10, timeout: 10_000 })).jsonValue();
}

async function post(route, body) {
  const headers = { "Content-Type": "application/json" };
  const url = new URL(route, server.url);
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

const valuesIn = (seen) => seen.values.map((text) => NUMBERS[text] ?? text);
const inputIn = (seen) => valuesIn(seen).map((text) => text.replaceAll(" ", "_") || "_");

/** The question as the user means it, and its answer. */
async function solve(seen) {
  if (seen.problem) {
    const input = inputIn(seen).join(" ");
    const { questions, output } = await post(`problems/${seen.problem}/solve`, { input });
    return { input, output, answer: questions && (await post("solve", questions[0])) };
  }
  const [n, k] = valuesIn(seen);
  const rules = { ...seen.rules, moves: MOVES[seen.rules.moves] ?? seen.rules.moves };
  const given = Object.fromEntries(Object.entries(rules).filter(([, text]) => text));
  const question = { n, k, ...given };
  const answer = await post("solve", question);
  return { question, answer: answer.code ? undefined : answer };
}

export async function rightOutput(seen) {
  const { output, answer } = await solve(seen);
  if (output || !answer || answer.time === null) return output ?? "-1";
  const lines = seen.format.split(",").map((field) => [answer[field]].flat().join(" "));
  return lines.join("\n");
}

function checkAnswer(seen, { answer }) {
  const seconds = answer.time?.toLocaleString("en");
  assert.match(seen.time, RegExp(seconds ? `^${seconds} seconds?$` : "^Out of reach$"));
  const hasTop = answer.max !== undefined && answer.max !== "2000000000000000000";
  const walls = [...(hasTop || answer.min ? [answer.min] : []), ...(hasTop ? [answer.max] : [])];
  assert.deepEqual(seen.walls.replaceAll(",", "").match(/\d+/g) ?? [], walls.map(String));
  if (seconds && !seen.wayError)
    assert.deepEqual([seen.trail[0], seen.trail.at(-1)], [answer.n, answer.k]);
}

function checkPlayer({ player, trail, searchNote }, { time, k, path }) {
  if (!player) return assert.match(searchNote, /can be shown/);
  if (player.start) assert.equal(player.cells[0], Number(player.start));
  if (time === null) return assert.deepEqual(player.onWay, []);
  const ending = `^Second ${time.toLocaleString("en")}: the way ends at ${k.toLocaleString("en")} `;
  if (player.isAtEnd) assert.match(player.text, RegExp(ending));
  if (trail.length !== path.length) return; // the trail folds a long way
  const walked = trail.slice(0, player.frame + 1);
  if (!player.start) assert(player.cells.includes(walked.at(-1)));
  if (trail.length > 10) return; // and the player a long walk
  assert.deepEqual(
    player.onWay,
    player.cells.filter((position) => walked.includes(position)),
  );
}

async function checkVerdict(seen, { input, question }, longOutput) {
  const output = seen.hasAttachment ? longOutput : seen.output;
  if (!output.trim()) return assert.equal(seen.verdict, "");
  const { correct } = seen.problem
    ? await post(`problems/${seen.problem}/check`, { input, output })
    : await post("check", { ...question, fields: seen.format, output });
  // The service refuses to check a count past 2^53.
  if (correct === undefined) return assert.match(seen.outputError, /too many ways/);
  assert.equal(seen.verdict, correct ? "✓ Correct" : "✗ Wrong");
}

async function checkCall({ curl }, { answer, output }) {
  const [, url, body] = curl.match(/'(.*?)'.*'(.*)'/s);
  const reply = await post(url, JSON.parse(body));
  if (reply.problem) assert.equal(reply.output, output);
  else assert.deepEqual([reply.time, reply.ways], [answer.time, answer.ways]);
}

function checkRefusal(seen) {
  assert.deepEqual([seen.time, seen.curl, seen.verdict, seen.player], ["–", false, "", false]);
  assert.equal(seen.walls, "");
  const noNumbers = seen.valueIds.filter((_, i) => !/^\d+$/.test(valuesIn(seen)[i]));
  assert(seen.marked.length > 0 && noNumbers.every((id) => seen.marked.includes(id)));
}

/** All but the rules of the history and of what was typed, which need to know the steps. */
export async function checkRules(seen, longOutput) {
  assert.equal(seen.dots, 0);
  const meant = await solve(seen);
  if (!meant.answer) return checkRefusal(seen);
  assert.deepEqual(seen.marked, []);
  checkAnswer(seen, meant);
  checkPlayer(seen, meant.answer);
  await checkVerdict(seen, meant, longOutput);
  await checkCall(seen, meant);
}
