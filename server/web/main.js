// Joins the parts of the page. Every panel follows one state: the question, and the way shown.
import {
  answerCall,
  setUpAnswer,
  setWay,
  showAnswer,
  showPending,
  showTimeAlone,
  wayInLink,
} from "./answer.js";
import { Channel } from "./api.js";
import { holdCalls, setUpCalls, showCalls } from "./calls.js";
import { setUpCheck, showCheck } from "./check.js";
import { part } from "./dom.js";
import { savedForm, saveEdit, saveForm, setUpHistory } from "./history.js";
import { readLink } from "./link.js";
import { countsWays, inputOf, showJudgeOutput } from "./problems.js";
import {
  isBeingRetyped,
  members,
  offeredProblems,
  offerProblems,
  pickedProblem,
  questionLink,
  setUpQuestion,
  showForm,
  takeLink,
  takePickedQuestion,
  wholeForm,
} from "./question.js";
import { blame } from "./refusal.js";
import { forgetView, holdSearch, setUpSearch, showSearch } from "./search.js";
import { clearBanner, setUpBanner, showBanner } from "./banner.js";
import { translatePage } from "./words.js";

/** @import { Answer, Call } from "./answer.js" */
/** @import { Reply, Schemas } from "./api.js" */
/** @import { NamedProblem } from "./problems.js" */

const TYPING_PAUSE_MS = 120;
const RETYPING_PAUSE_MS = 2000; // before a field that was emptied counts as an error

/** @type {Channel<Answer>} */
const answers = new Channel();
/** @type {Channel<Schemas["ProblemOutput"]>} */
const outputs = new Channel();
/** @type {Channel<Schemas["ProblemList"]>} */
const lists = new Channel();
/** @type {number | undefined} */
let timer;
/** @type {string | undefined} as a link; none while a link waits for the list of problems */
let question;
let isNewQuestion = true; // another way of the same question keeps the totals and the verdict

/** @param {NamedProblem} problem */
const outputCall = (problem) => ({
  route: `problems/${problem.id}/solve`,
  body: { input: inputOf(problem) },
});

/** @type {(reply: Reply<unknown>, call: Call) => void} */
function showOutcome(reply, call) {
  const isRefused = blame(reply.error);
  if (isRefused || reply.answer) clearBanner(ask);
  else showBanner(reply, ask);
  showCalls(reply.answer ? call : undefined);
  part("answer").ariaBusy = "false";
}

/** @type {(reply: Reply<Answer>, call: Call) => void} */
function showReply(reply, call) {
  const way = showAnswer(reply.answer, isNewQuestion);
  showSearch(countsWays(pickedProblem()) ? reply.answer : undefined, members().moves, way);
  if (isNewQuestion) showCheck(reply.answer);
  isNewQuestion &&= !reply.answer;
  showOutcome(reply, call);
}

function askAnswer() {
  const [call, problem] = [answerCall(), pickedProblem()];
  const shown = problem && call.route === "solve" ? outputCall(problem) : call;
  answers.ask(call.route, call.body, (reply) => showReply(reply, shown));
}

/** @param {NamedProblem} problem */
function askOutput(problem) {
  const call = outputCall(problem);
  outputs.ask(call.route, call.body, ({ answer, ...failure }) => {
    showJudgeOutput(answer?.output ?? "–");
    if (!answer) return showReply(failure, call);
    if (answer.questions.length > 0) {
      takePickedQuestion(answer.questions[0]);
      return askAnswer();
    }
    showTimeAlone(Number(answer.output));
    showCheck({});
    showOutcome({ answer }, call);
  });
}

const address = () => questionLink() + wayInLink();

function ask() {
  clearTimeout(timer);
  timer = undefined;
  if (!question) return;
  saveForm(wholeForm(), address());
  const problem = pickedProblem();
  if (problem && isNewQuestion) askOutput(problem);
  else askAnswer();
}

function askUnlessRetyping() {
  if (isBeingRetyped()) timer = setTimeout(ask, RETYPING_PAUSE_MS);
  else ask();
}

function holdWay() {
  clearTimeout(timer);
  answers.cancel();
  outputs.cancel();
  holdSearch();
  holdCalls();
  part("answer").ariaBusy = "true";
}

/** Nothing of the last question may pass for an answer to the next. */
function holdQuestion() {
  isNewQuestion = true;
  holdWay();
  showPending();
  showJudgeOutput("…");
  showCheck();
  forgetView();
  part("search").hidden = !countsWays(pickedProblem());
}

function takeEdit() {
  const isSame = questionLink() === question;
  if (!isSame) setWay();
  saveEdit(wholeForm(), address());
  if (isSame) return;
  question = questionLink();
  holdQuestion();
  timer = setTimeout(askUnlessRetyping, TYPING_PAUSE_MS);
}

function askProblems() {
  lists.ask("problems", undefined, ({ answer }) => {
    if (answer && document.activeElement === part("retry-problems")) part("problem").focus();
    part("no-problems").hidden = answer !== undefined;
    if (answer) offerProblems(answer.problems);
    if (question) return;
    if (answer) return followEntry();
    showAnswer(undefined, true);
    showSearch();
    showCalls();
    part("answer").ariaBusy = "false";
  });
}

function followEntry() {
  const link = readLink(location.search, offeredProblems());
  const hasList = offeredProblems().length > 0;
  const canFollow = hasList || !link.wanted;
  const saved = savedForm();
  if (canFollow && saved) showForm(saved);
  else if (canFollow) takeLink(link);
  question = canFollow ? questionLink() : undefined;
  setWay(link.way);
  holdQuestion();
  ask();
  if (!hasList) askProblems();
}

translatePage();
part("not-loaded").remove();
setUpQuestion(takeEdit, () => timer !== undefined && ask());
setUpAnswer(() => {
  holdWay();
  ask();
});
setUpSearch();
setUpCheck();
setUpCalls();
setUpBanner();
setUpHistory(followEntry);
part("retry-problems").addEventListener("click", askProblems);
followEntry();
