// Sends a program's output to be judged, and shows the verdict.
import { Channel } from "./api.js";
import { find, make, part, setError } from "./dom.js";
import { pastedOutput, setUpOutput } from "./output.js";
import { inputOf } from "./problems.js";
import { members, pickedProblem } from "./question.js";
import { errorText, faultText, isAboutStart, shortened } from "./reasons.js";
import { clearBanner, retryAll, showBanner } from "./banner.js";
import { wordsIn } from "./typing.js";
import { words } from "./words.js";

/** @import { Reply, Schemas } from "./api.js" */
/** @typedef {Schemas["Verdict"] | Schemas["ProblemVerdict"]} Verdict */
/** @typedef {Schemas["Fault"]["field"]} Field */

const NEIGHBOURS = 8;
const printed = find("printed", HTMLSelectElement);

/** @type {Channel<Verdict>} */
const channel = new Channel();
/** @type {Partial<Schemas["Solution"]> | undefined} */
let answer;

const fields = () => pickedProblem()?.prints ?? /** @type {Field[]} */ (printed.value.split(","));

/**
 * Points to the menu, if the output has the shape of another of its choices and no fault names the
 * text that is the cause.
 * @param {Schemas["Fault"][]} faults
 */
function formatHint(faults) {
  if (faults.some(({ word, reason }) => word && reason !== "goes_on")) return [];
  const all = wordsIn(pastedOutput());
  if (pickedProblem() || answer?.time === null || !all.every((word) => /^-?\d+$/.test(word)))
    return [];
  const start = String(answer?.n);
  const shapes = {
    time: all.length === 1,
    "time,ways": all.length === 2,
    "time,path": all[1] === start,
    "time,ways,path": all[2] === start,
  };
  const fitting = Object.entries(shapes).flatMap(([value, fits]) => (fits ? [value] : []));
  const other = [...printed.options].find(({ value }) => fitting.includes(value));
  if (!other || fitting.includes(fields().join())) return [];
  return [make("p", "note", words.otherFormat(other.text))];
}

/**
 * The part of the pasted path around its first wrong position.
 * @param {number} wrong
 */
function markedPath(wrong) {
  const path = wordsIn(pastedOutput()).slice(fields().length - 1);
  const [first, end] = [Math.max(wrong - NEIGHBOURS, 0), wrong + NEIGHBOURS + 1];
  const items = path
    .slice(first, end)
    .map(shortened)
    .map((position, i) => {
      if (first + i !== wrong) return make("span", "", position);
      return make("mark", "", position, make("span", "unseen", ` (${words.firstWrong})`));
    });
  if (first > 0) items.unshift(make("span", "", "…"));
  if (end < path.length) items.push(make("span", "", "…"));
  return make("ol", "trail", ...items.map((item) => make("li", "", item)));
}

/** @param {Schemas["Fault"]} fault */
function describe(fault) {
  const rules = pickedProblem()?.rules;
  const subject =
    rules?.time_plus || isAboutStart(fault) ? words.output : words.fields[fault.field];
  const line = make(
    "p",
    "",
    make("b", "", `${subject}: `),
    faultText(fault, pastedOutput(), rules),
  );
  return fault.index === undefined ? [line] : [line, markedPath(fault.index)];
}

/** @type {(outcome: "correct" | "wrong", ...details: HTMLElement[]) => void} */
function showVerdict(outcome, ...details) {
  part("check-status").textContent = "";
  part("verdict").append(make("p", outcome, words[outcome]), ...details);
  if (document.activeElement === part("output"))
    part("verdict").scrollIntoView({ block: "nearest" });
}

/** @param {Reply<Verdict>} reply */
function showFailure(reply) {
  const { error } = reply;
  part("check-status").textContent = "";
  if (!error || error.status >= 429) return showBanner(reply, askVerdict);
  clearBanner(askVerdict);
  setError("output", error.field === "ways" ? words.tooManyWays : errorText(error));
}

/** @param {Reply<Verdict>} reply */
function showReply(reply) {
  if (!reply.answer) return showFailure(reply);
  const { correct, faults } = reply.answer;
  if (correct) showVerdict("correct");
  else showVerdict("wrong", ...faults.flatMap(describe), ...formatHint(faults));
  clearBanner(askVerdict);
}

/** @param {string} output */
function judge(output) {
  const problem = pickedProblem();
  const route = problem ? `problems/${problem.id}/check` : "check";
  const question = problem ? { input: inputOf(problem) } : { ...members(), fields: fields() };
  channel.ask(route, { ...question, output }, showReply);
}

function askVerdict() {
  channel.cancel();
  part("verdict").replaceChildren();
  setError("output");
  const hasOutput = pastedOutput().trim() !== "";
  const status = answer ? words.checking : words.checkWaits;
  part("check-status").textContent = hasOutput ? status : "";
  if (!answer) return;
  if (hasOutput) judge(pastedOutput());
  else clearBanner(askVerdict); // there is nothing left to try again
}

/** @param {Partial<Schemas["Solution"]>} [given] the question's answer; with none, nothing is judged */
export function showCheck(given) {
  answer = given;
  part("printed-field").hidden = pickedProblem() !== undefined;
  askVerdict();
}

export function setUpCheck() {
  printed.addEventListener("input", askVerdict);
  setUpOutput(() => {
    askVerdict();
    if (!answer) retryAll();
  });
}
