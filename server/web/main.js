// Joins the parts of the page. Every panel follows one state: the question, and the way shown.
import {
  answerCall,
  resetWay,
  setUpAnswer,
  showAnswer,
  showPending,
  showTimeAlone,
} from "./answer.js";
import { Channel } from "./api.js";
import { setUpCalls, showCalls } from "./calls.js";
import { setUpCheck, showCheck } from "./check.js";
import { part } from "./dom.js";
import { enterStep, giveUpStep, saveInHistory } from "./history.js";
import { inputOf, showJudgeOutput } from "./problems.js";
import {
  address,
  addressNamesProblem,
  blame,
  isBeingRetyped,
  loadFromAddress,
  members,
  offerProblems,
  pickedProblem,
  setUpQuestion,
  takePickedQuestion,
} from "./question.js";
import { holdSearch, setUpSearch, showSearch } from "./search.js";
import { clearTrouble, setUpTrouble, showTrouble } from "./trouble.js";
import { translatePage, words } from "./words.js";

/** @import { Answer } from "./answer.js" */
/** @import { Reply, Schemas } from "./api.js" */
/** @import { NamedProblem } from "./problems.js" */

const TYPING_PAUSE_MS = 120;

/** @type {Channel<Answer>} */
const answers = new Channel();
/** @type {Channel<Schemas["ProblemOutput"]>} */
const outputs = new Channel();
/** @type {Channel<Schemas["ProblemList"]>} */
const lists = new Channel();
/** @type {number | undefined} */
let timer;
let isNewQuestion = true; // another way of the same question keeps the totals and the verdict

/** @param {NamedProblem} [problem] whether /solve gives the ways that it allows */
const hasWays = (problem) => !problem?.rules.target_moves && !problem?.rules.steps_only_from_odd;

/** @param {NamedProblem} problem */
const outputCall = (problem) => ({
  route: `problems/${problem.id}/solve`,
  body: { input: inputOf(problem) },
});

/** @param {Reply<unknown>} reply */
function showOutcome(reply) {
  const isRefused = blame(reply.error);
  if (isRefused) giveUpStep();
  if (isRefused || reply.answer) clearTrouble(ask);
  else showTrouble(reply, ask);
  part("answer").ariaBusy = "false";
}

/** @param {Reply<Answer>} reply */
function showReply(reply) {
  const way = showAnswer(reply.answer, isNewQuestion);
  showSearch(reply.answer, members().moves, way);
  if (isNewQuestion) showCheck(reply.answer !== undefined);
  isNewQuestion &&= !reply.answer;
  showOutcome(reply);
}

function askAnswer() {
  const [call, problem] = [answerCall(), pickedProblem()];
  answers.ask(call.route, call.body, showReply);
  showCalls(problem && call.route === "solve" ? outputCall(problem) : call);
}

/** @param {Reply<Schemas["ProblemOutput"]>} reply */
function showOutput({ answer, ...failure }) {
  showJudgeOutput(answer?.output ?? "–");
  if (!answer) return showReply(failure);
  const [question] = answer.questions;
  if (question) takePickedQuestion(question);
  if (hasWays(pickedProblem())) return askAnswer();
  showTimeAlone(Number(answer.output), question ? words.waysNotShown : "");
  showCheck(true);
  showOutcome({ answer });
}

function ask() {
  saveInHistory(address());
  const problem = pickedProblem();
  if (isBeingRetyped()) {
    giveUpStep();
    return blame();
  }
  if (!problem || !isNewQuestion) return askAnswer();
  const call = outputCall(problem);
  outputs.ask(call.route, call.body, showOutput);
  showCalls(call);
}

/** @param {number} delay */
function askAfter(delay) {
  answers.cancel();
  outputs.cancel();
  holdSearch();
  showCalls();
  part("answer").ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(ask, delay);
}

/**
 * Nothing of the last question may pass for an answer to this one.
 * @param {number} delay
 */
function askAnew(delay) {
  isNewQuestion = true;
  showPending();
  showJudgeOutput("…");
  showCheck(false);
  part("search").hidden = !hasWays(pickedProblem());
  askAfter(delay);
}

function followAddress() {
  enterStep();
  loadFromAddress();
  askAnew(0);
}

function askProblems() {
  lists.ask("problems", undefined, ({ answer }) => {
    if (answer && document.activeElement === part("retry-problems")) part("problem").focus();
    part("no-problems").hidden = answer !== undefined;
    if (answer) offerProblems(answer.problems);
    if (!addressNamesProblem()) return;
    if (answer) return followAddress();
    showAnswer(undefined, true);
    showSearch();
  });
}

translatePage();
part("not-loaded").remove();
setUpQuestion(() => {
  resetWay();
  askAnew(TYPING_PAUSE_MS);
});
setUpAnswer(() => askAfter(0));
setUpSearch();
setUpCheck();
setUpCalls();
setUpTrouble();
part("retry-problems").addEventListener("click", askProblems);
addEventListener("popstate", followAddress);
askProblems();
if (!addressNamesProblem()) followAddress();
