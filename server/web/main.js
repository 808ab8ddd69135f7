// Joins the parts of the page: a question is asked, and its answer feeds the other panels.
import {
  answerCall,
  resetWay,
  setUpAnswer,
  showAnswer,
  showMeeting,
  showPending,
} from "./answer.js";
import { Channel } from "./api.js";
import { setUpCalls, showCalls } from "./calls.js";
import { setUpCheck, showCheck } from "./check.js";
import { part } from "./dom.js";
import { inputOf, showJudgeOutput } from "./problems.js";
import {
  addressNamesProblem,
  blame,
  fill,
  isComplete,
  loadFromAddress,
  members,
  offerProblems,
  pickedProblem,
  saveInAddress,
  setUpQuestion,
} from "./question.js";
import { holdSearch, setUpSearch, showSearch } from "./search.js";
import { clearTrouble, setUpTrouble, showTrouble } from "./trouble.js";
import { translatePage } from "./words.js";

/** @import { Answer } from "./answer.js" */
/** @import { Reply, Schemas } from "./api.js" */

const TYPING_PAUSE_MS = 120;

/** @type {Channel<Answer>} */
const answers = new Channel();
/** @type {Channel<Schemas["ProblemOutput"]>} */
const outputs = new Channel();
/** @type {Channel<Schemas["ProblemList"]>} */
const lists = new Channel();
/** @type {number | undefined} */
let timer;
let isNewQuestion = true; // another way of the same question leaves the other panels as they are

/** @param {Reply<unknown>} reply */
function showOutcome(reply) {
  if (blame(reply.problem) || reply.answer) clearTrouble(ask);
  else showTrouble(reply, ask);
  part("answer").ariaBusy = "false";
}

/** @param {Reply<Answer>} reply */
function showReply(reply) {
  const way = showAnswer(reply.answer, isNewQuestion);
  if (isNewQuestion) {
    showSearch(reply.answer, members().moves, way);
    showCheck(reply.answer !== undefined);
  }
  isNewQuestion &&= !reply.answer;
  showOutcome(reply);
}

function askAnswer() {
  const call = answerCall();
  answers.ask(call.route, call.body, showReply);
  if (!pickedProblem()) showCalls(call);
}

/** @param {Reply<Schemas["ProblemOutput"]>} reply */
function showOutput({ answer, ...failure }) {
  showJudgeOutput(answer?.output ?? "–");
  if (!answer) return showReply(failure);
  if (answer.questions.length > 0) {
    fill(answer.questions[0]);
    return askAnswer();
  }
  showMeeting(Number(answer.output));
  showCheck(true);
  showOutcome({ answer });
}

function ask() {
  saveInAddress();
  const problem = pickedProblem();
  if (!isComplete()) return blame();
  if (!problem || !isNewQuestion) return askAnswer();
  const call = { route: `problems/${problem.id}/solve`, body: { input: inputOf(problem) } };
  outputs.ask(call.route, call.body, showOutput);
  showCalls(call);
}

/** @param {number} delay */
function askAfter(delay) {
  answers.cancel();
  outputs.cancel();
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
  holdSearch();
  showCheck(false);
  part("search").hidden = pickedProblem()?.rules.target_moves === true;
  askAfter(delay);
}

function followAddress() {
  loadFromAddress();
  askAnew(0);
}

function askProblems() {
  lists.ask("problems", undefined, (reply) => {
    if (!reply.answer) return showTrouble(reply, askProblems);
    offerProblems(reply.answer.problems);
    clearTrouble(askProblems);
    if (addressNamesProblem()) followAddress();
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
addEventListener("popstate", followAddress);
askProblems();
if (!addressNamesProblem()) followAddress();
