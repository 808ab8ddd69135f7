// Sends a program's output to be judged, and shows the verdict.
import { Channel } from "./api.js";
import { find, make, part, setError } from "./dom.js";
import { pastedOutput, setUpOutput } from "./output.js";
import { inputOf } from "./problems.js";
import { members, pickedProblem } from "./question.js";
import { errorText, faultText, shortened } from "./reasons.js";
import { clearTrouble, retryAll, showTrouble } from "./trouble.js";
import { words } from "./words.js";

/** @import { Reply, Schemas } from "./api.js" */
/** @typedef {Schemas["Verdict"] | Schemas["ProblemVerdict"]} Verdict */

const NEIGHBOURS = 8;
const printed = find("printed", HTMLSelectElement);

/** @type {Channel<Verdict>} */
const channel = new Channel();
let isAnswered = false;

const fields = () => pickedProblem()?.prints ?? printed.value.split(",");

/**
 * The part of the pasted path around its first wrong position.
 * @param {number} wrong
 */
function markedPath(wrong) {
  const path = pastedOutput()
    .trim()
    .split(/\s+/)
    .slice(fields().length - 1);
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
  const subject = rules?.time_plus ? words.output : words.fields[fault.field];
  const line = make("p", "", make("b", "", `${subject}: `), faultText(fault, rules));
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
  if (!error || error.status >= 429) return showTrouble(reply, askVerdict);
  clearTrouble(askVerdict);
  setError("output", error.field === "ways" ? words.tooManyWays : errorText(error));
}

/** @type {(output: string, show: (verdict: Verdict) => void) => void} */
function judge(output, show) {
  const problem = pickedProblem();
  const route = problem ? `problems/${problem.id}/check` : "check";
  const question = problem ? { input: inputOf(problem) } : { ...members(), fields: fields() };
  channel.ask(route, { ...question, output }, (reply) => {
    if (!reply.answer) return showFailure(reply);
    show(reply.answer);
    clearTrouble(askVerdict);
  });
}

/**
 * Lines before a right answer shift every value, so the answer is also judged without them.
 * @param {Verdict} verdict
 */
function explain({ correct, faults }) {
  if (correct) return showVerdict("correct");
  const showFaults = () => showVerdict("wrong", ...faults.flatMap(describe));
  const lines = pastedOutput()
    .trim()
    .split(/\s*\n\s*/);
  const lastLines = lines.splice(-fields().length);
  if (lines.length === 0) return showFaults();
  judge(lastLines.join("\n"), (ofLastLines) => {
    if (!ofLastLines.correct) return showFaults();
    showVerdict("wrong", make("p", "", words.linesBefore(shortened(lines[0]))));
  });
}

function askVerdict() {
  channel.cancel();
  part("verdict").replaceChildren();
  setError("output");
  const hasOutput = pastedOutput().trim() !== "";
  const status = isAnswered ? words.checking : words.checkWaits;
  part("check-status").textContent = hasOutput ? status : "";
  if (hasOutput && isAnswered) judge(pastedOutput(), explain);
}

/** @param {boolean} answered whether the page's question has its answer; if not, nothing is judged */
export function showCheck(answered) {
  isAnswered = answered;
  part("printed-field").hidden = pickedProblem() !== undefined;
  askVerdict();
}

export function setUpCheck() {
  printed.addEventListener("input", askVerdict);
  setUpOutput(() => {
    askVerdict();
    if (!isAnswered) retryAll();
  });
}
