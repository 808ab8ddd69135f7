// A picked problem: its inputs, its rules in words, and what its judge prints.
import { find, input, make, part } from "./dom.js";
import { LAST_POSITION } from "./numbers.js";
import { plainNumber, prettyMove, wordsIn } from "./typing.js";
import { language, number, words } from "./words.js";

/** @typedef {import("./api.js").Schemas["NamedProblem"]} NamedProblem */

const LONGEST_OUTPUT = 240;
const BLANK = "_";
const SITES = {
  boj: words.baekjoon,
  cf: "Codeforces",
  abc: "AtCoder",
  agc: "AtCoder",
  leetcode: "LeetCode",
};

/** The page asks one case at a time. */
export const valuesOf = (/** @type {NamedProblem} */ problem) =>
  problem.inputs.filter((value) => !value.counts_cases);

/** @param {NamedProblem} problem */
export const valueIds = (problem) => valuesOf(problem).map(({ name }) => `value-${name}`);

/** @param {NamedProblem} [problem] whether the service's ways are exactly those that it allows */
export const countsWays = (problem) =>
  !problem?.rules.target_moves && !problem?.rules.steps_only_from_odd;

/** @param {NamedProblem} problem */
export function titleOf({ id, title, korean_title }) {
  const site = Object.entries(SITES).find(([start]) => id.startsWith(start));
  const code = id.replace(/^[a-z]+-/, "").toUpperCase();
  return `${site?.[1] ?? ""} ${code} · ${language === "ko" ? korean_title : title}`.trim();
}

/**
 * Each field is one word of it, so that no value can move into another's place.
 * @param {NamedProblem} problem
 */
export function inputOf(problem) {
  const values = valueIds(problem).map((id) => wordsIn(plainNumber(input(id).value)));
  const line = values.map((pieces) => pieces.join(BLANK) || BLANK).join(" ");
  return problem.inputs[0].counts_cases ? `1\n${line}` : line;
}

/**
 * The reverse. What is left over stays in the last field, where it is seen to be wrong.
 * @type {(problem: NamedProblem, text: string) => string[]}
 */
export function fieldsOf(problem, text) {
  const values = wordsIn(text).slice(problem.inputs[0].counts_cases ? 1 : 0);
  values.push(values.splice(valuesOf(problem).length - 1).join(" "));
  return values.map((value) => value.replaceAll(BLANK, " ").trim());
}

/** @param {NamedProblem} problem */
export const sampleOf = (problem) =>
  fieldsOf(problem, problem.sample.input.split("\n").slice(0, 2).join(" "));

/** @param {number | string} max which would not fit beside its field in full */
const limit = (max) => (String(max) === LAST_POSITION ? "10¹⁸" : number(max));

/** @param {NamedProblem["inputs"][0]} value */
function fieldFor({ name, min, max, above, at_most }) {
  const id = `value-${name}`;
  const range = words.range(above ? `${above} + 1` : number(min), at_most ?? limit(max));
  const label = Object.assign(make("label", "", make("b", "", name), ` ${range}`), { htmlFor: id });
  const box = Object.assign(make("input", ""), { id, inputMode: "numeric" });
  box.setAttribute("aria-describedby", `${id}-error`);
  const error = Object.assign(make("p", "error"), { id: `${id}-error`, ariaLive: "polite" });
  return make("div", "field", label, box, error);
}

/**
 * A move, and its cost unless that is one second.
 * @param {string} move
 */
export function describeMove(move) {
  const [name, cost = "1"] = move.split(":");
  return cost === "1" ? prettyMove(name) : `${prettyMove(name)} (${words.costs(cost)})`;
}

/** @param {NamedProblem} problem */
function describe({ rules, inputs, prints }) {
  const { n, k, moves = "-1,+1,*2", min = "0", max } = rules;
  const shown = (/** @type {string} */ bound) => (/^\d+$/.test(bound) ? number(bound) : bound);
  const sentences = [
    words.goal(n, k, moves.split(",").map(describeMove).join(", ")),
    moves.includes("/") && words.exactDivision,
    rules.steps_only_from_odd && words.stepsFromOdd,
    max && words.between(shown(min), shown(max)),
    rules.target_moves && words.targetMoves,
    words.prints(prints, rules.time_plus ?? 0),
    (rules.no_way || rules.time_plus || rules.target_moves) &&
      words.otherwise(rules.no_way ?? "-1"),
    inputs[0].counts_cases && words.oneCase(inputs[0].name),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {NamedProblem} [problem] none hides all this */
export function showProblem(problem) {
  for (const id of ["values", "statement", "judged", "command"]) part(id).hidden = !problem;
  if (!problem) return part("values").replaceChildren();
  part("values").replaceChildren(...valuesOf(problem).map(fieldFor));
  part("rules-text").textContent = describe(problem);
  find("statement-link", HTMLAnchorElement).href = problem.url;
  part("command-text").textContent = `hideseek judge ${problem.id} mine.cpp`;
}

/** @param {string} output */
export function showJudgeOutput(output) {
  const end = output.length > LONGEST_OUTPUT ? output.lastIndexOf(" ", LONGEST_OUTPUT) : 0;
  part("judge-output").textContent = end > 0 ? `${output.slice(0, end)} …` : output.trim();
}
