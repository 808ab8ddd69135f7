// The question: in the form, as a link, and as a request.
//
// It is either a picked problem's input, or n, k and the rules. A picked problem fills those in
// once it is answered, so that changing its rules makes it a question of one's own.
import { find, input, part, setError } from "./dom.js";
import { writeLink } from "./link.js";
import {
  describeMove,
  inputOf,
  sampleOf,
  showProblem,
  titleOf,
  valueIds,
  valuesOf,
} from "./problems.js";
import { shortened } from "./reasons.js";
import { integer, plainNumber, prettyMove, readMoves, severalValues } from "./typing.js";
import { words } from "./words.js";

/** @import { Schemas } from "./api.js" */
/** @import { NamedProblem } from "./problems.js" */

export const ENDS = ["n", "k"];
export const RULES = ["moves", "min", "max"];
const FIRST_ENDS = ["5", "17"];
const LONGEST_IN_HALF_A_ROW = 11;
const form = find("question", HTMLFormElement);
const picker = find("problem", HTMLSelectElement);
const rules = find("rules", HTMLDetailsElement);

/** @type {NamedProblem[]} */
let problems = [];
/** @type {NamedProblem | undefined} */
let picked;
/** @type {{ link: string, question: Schemas["Question"] } | undefined} */
let lastAnswered;
/** @type {Map<string, string[]>} the user's last values, shared by problems whose inputs are alike */
const entered = new Map();
/** @type {string[] | undefined} the rules that the user last gave */
let ownRules;

export const offeredProblems = () => problems;

export const pickedProblem = () => picked;

/** @param {string} id */
export const typed = (id) =>
  id === "moves" ? readMoves(input(id).value).moves.join(",") : plainNumber(input(id).value);

export const neededIds = () => (picked ? valueIds(picked) : ENDS);

/** @param {NamedProblem} [problem] */
const namesOf = (problem) => (problem ? valuesOf(problem).map(({ name }) => name) : ENDS);

/** @param {NamedProblem} [problem] */
const shapeOf = (problem) => namesOf(problem).join().toLowerCase();

/** @param {NamedProblem} [problem] */
const firstValues = (problem) => (problem ? sampleOf(problem) : FIRST_ENDS);

export const isBeingRetyped = () =>
  neededIds().some((id) => !typed(id) && input(id) === document.activeElement);

/** What the server made of the picked problem's input, once it has. */
const pickedQuestion = () =>
  lastAnswered?.link === questionLink() ? lastAnswered.question : undefined;

/** @returns {Schemas["Question"]} */
export function members() {
  const given = pickedQuestion();
  if (given) return given;
  const [moves, min, max] = RULES.map(typed);
  return {
    n: integer(typed("n")),
    k: integer(typed("k")),
    ...(moves && { moves: moves.split(",") }),
    ...(min && { min: integer(min) }),
    ...(max && { max: integer(max) }),
  };
}

export function questionLink() {
  if (picked) return writeLink({ problem: picked.id, input: inputOf(picked) });
  const ids = [...ENDS, ...RULES.filter(typed)];
  return writeLink(Object.fromEntries(ids.map((id) => [id, typed(id)])));
}

function showMovesRead() {
  const { moves, doubt } = readMoves(input("moves").value);
  const list = moves.map(describeMove).join(", ");
  part("moves-read").textContent = list && words.readAs(list);
  const [first, second] = doubt?.moves.map(prettyMove) ?? [];
  part("moves-doubt").textContent = doubt ? words.doubts[doubt.kind](first, second) : "";
}

function showFields() {
  showMovesRead();
  for (const box of form.querySelectorAll("input")) {
    box.parentElement?.classList.toggle("long", box.value.length > LONGEST_IN_HALF_A_ROW);
  }
}

/** @param {Record<string, unknown>} values */
function fill(values) {
  for (const id of [...ENDS, ...RULES]) input(id).value = String(values[id] ?? "");
}

/**
 * The form gets only the walls that the problem states.
 * @param {Schemas["Question"]} question
 */
export function takePickedQuestion(question) {
  lastAnswered = { link: questionLink(), question };
  const { min, max } = picked?.rules ?? {};
  fill({ ...question, min: min && question.min, max: max && question.max });
  showFields();
}

/** @param {NamedProblem} [problem] */
function pick(problem) {
  picked = problem;
  showProblem(problem);
  part("ends").hidden = problem !== undefined;
  rules.hidden = problem?.rules.target_moves === true;
}

/** @param {string[]} values */
function setValues(values) {
  neededIds().forEach((id, i) => (input(id).value = values[i] ?? ""));
}

function rememberValues() {
  const values = neededIds().map((id) => input(id).value);
  entered.set(shapeOf(picked), values);
}

function rememberRules() {
  ownRules = RULES.map((id) => input(id).value);
}

/**
 * Puts a picked problem's values, as they are typed now, into some of the question's own fields.
 * @type {(problem: NamedProblem, ids: string[]) => void}
 */
function copyValues(problem, ids) {
  const stated = /** @type {Record<string, unknown>} */ (problem.rules);
  const valueOf = (/** @type {string} */ name) =>
    input(valueIds(problem)[namesOf(problem).indexOf(name)]).value;
  for (const id of ids) input(id).value = String(stated[id] ?? "").replace(/[a-z]+/gi, valueOf);
}

/** @param {import("./link.js").Link} link */
export function takeLink({ wanted, problem, values, rules: given, unused }) {
  pick(problem);
  fill(given);
  setValues(firstValues(problem).map((usual, i) => values[i] ?? usual));
  if (values.some(Boolean)) rememberValues();
  showFields();
  const hasRules = RULES.some(typed);
  if (hasRules) rememberRules();
  rules.open ||= hasRules;
  picker.value = problem?.id ?? (hasRules ? "own" : "classic");
  setError("problem", wanted && !problem ? words.noSuchProblem(shortened(wanted)) : undefined);
  part("question-note").textContent = unused.length ? words.unused(unused.map(shortened)) : "";
}

/** @param {NamedProblem[]} list */
export function offerProblems(list) {
  problems = list;
  picker.append(...list.map((problem) => new Option(titleOf(problem), problem.id)));
}

/**
 * Shares a pasted "5 17" out among the fields, and says so.
 * @param {HTMLInputElement} box
 */
function spread(box) {
  const [ids, values] = [neededIds(), severalValues(box.value)];
  const countsOneCase = picked?.inputs[0].counts_cases && values[0] === "1";
  if (countsOneCase && values.length === ids.length + 1) values.shift();
  const start = values.length === ids.length ? 0 : ids.indexOf(box.id);
  if (values.length === 0 || start + values.length > ids.length) return;
  values.forEach((text, i) => (input(ids[start + i]).value = text));
  input(ids[start + values.length - 1]).focus();
  const shares = values.map((text, i) => `${namesOf(picked)[start + i]} = ${shortened(text)}`);
  part("question-note").textContent = words.wasSplit(shares.join(", "));
}

/** One's own moves are those last given, or else start from the question that is there. */
function takeOwnPick() {
  if (picked) copyValues(picked, pickedQuestion() ? ENDS : [...ENDS, ...RULES]);
  ownRules?.forEach((text, i) => (input(RULES[i]).value = text));
  pick();
}

function takePick() {
  const problem = problems.find(({ id }) => id === picker.value);
  if (problem && problem === picked) return;
  rules.open = picker.value === "own";
  if (rules.open) return takeOwnPick();
  pick(problem);
  fill({});
  setValues(entered.get(shapeOf(problem)) ?? firstValues(problem));
}

/** @type {(box: HTMLInputElement, event: InputEvent) => void} */
function takeTyping(box, { inputType, data }) {
  if (RULES.includes(box.id)) {
    if (picked) copyValues(picked, ENDS);
    rememberRules();
    pick();
    picker.value = "own";
  } else {
    const isPaste =
      /^insertFrom/.test(inputType) || (!/Composition/.test(inputType) && (data?.length ?? 0) > 1);
    if (isPaste) spread(box);
  }
  rememberValues();
}

/** @type {(onEdit: () => void, onEnter: () => void) => void} */
export function setUpQuestion(onEdit, onEnter) {
  picker.append(new Option(words.classic, "classic"), new Option(words.ownMoves, "own"));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("keydown", ({ key }) => key === "Enter" && onEnter());
  form.addEventListener("input", (event) => {
    setError("problem");
    part("question-note").textContent = "";
    if (event.target instanceof HTMLInputElement)
      takeTyping(event.target, /** @type {InputEvent} */ (event));
    else takePick();
    showFields();
    onEdit();
  });
}
