// The question: in the form, in the address bar, and as a request.
//
// It is either a picked problem's input, or n, k and the rules. A picked problem fills those in
// once it is answered, so that changing its rules makes it a question of one's own.
import { find, input, part, setError } from "./dom.js";
import { finishQuestion, noteEdit } from "./history.js";
import { describeMove, inputOf, showProblem, titleOf, valueIds } from "./problems.js";
import { errorText } from "./reasons.js";
import { integer, plainNumber, prettyMove, readMoves, severalValues } from "./typing.js";
import { words } from "./words.js";

/** @import { ApiError, Schemas } from "./api.js" */
/** @import { NamedProblem } from "./problems.js" */

const ENDS = ["n", "k"];
const RULES = ["moves", "min", "max"];
const LONGEST_IN_HALF_A_ROW = 11;
const form = find("question", HTMLFormElement);
const picker = find("problem", HTMLSelectElement);
const rules = find("rules", HTMLDetailsElement);

/** @type {NamedProblem[]} */
let problems = [];
/** @type {NamedProblem | undefined} */
let picked;
/** @type {Schemas["Question"] | undefined} what the server last made of the picked problem's input */
let pickedQuestion;

export const pickedProblem = () => picked;

/** @param {string} id */
export const typed = (id) =>
  id === "moves" ? readMoves(input(id).value).moves.join(",") : plainNumber(input(id).value);

const neededIds = () => (picked ? valueIds(picked) : ENDS);

/** A field that is empty while it has the focus is no error yet. */
export const isBeingRetyped = () =>
  neededIds().some((id) => !typed(id) && input(id) === document.activeElement);

/** @returns {Schemas["Question"]} */
export function members() {
  const [moves, min, max] = RULES.map(typed);
  return (
    pickedQuestion ?? {
      n: integer(typed("n")),
      k: integer(typed("k")),
      ...(moves && { moves: moves.split(",") }),
      ...(min && { min: integer(min) }),
      ...(max && { max: integer(max) }),
    }
  );
}

function showMovesRead() {
  const { moves, doubt } = readMoves(input("moves").value);
  const list = moves.map(describeMove).join(", ");
  part("moves-read").textContent = list && words.readAs(list);
  const doubtful = doubt && moves.slice(doubt.index, doubt.index + (doubt.isOne ? 1 : 2)).join("");
  const [, first, second] = doubtful?.match(/^(\*\d+)([-+]\d+)/)?.map(prettyMove) ?? [];
  const say = doubt?.isOne ? words.isOneMove : words.areTwoMoves;
  part("moves-doubt").textContent = second ? say(first, second) : "";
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
  showFields();
}

/**
 * The form gets only the walls that the problem states.
 * @param {Schemas["Question"]} question
 */
export function takePickedQuestion(question) {
  pickedQuestion = question;
  const { min, max } = picked?.rules ?? {};
  fill({ ...question, min: min && question.min, max: max && question.max });
}

/** @type {(problem?: NamedProblem, text?: string) => void} */
function pick(problem, text) {
  picked = problem;
  pickedQuestion = undefined;
  showProblem(problem, text);
  part("ends").hidden = problem !== undefined;
  rules.hidden = problem?.rules.target_moves === true;
  if (problem) fill({});
  else rules.open ||= RULES.some(typed);
}

export function address() {
  const given = [...ENDS, ...RULES.filter(typed)].map((id) => [id, typed(id)]);
  const shared = new URLSearchParams(
    picked ? { problem: picked.id, input: inputOf(picked) } : given,
  );
  if (typed("way") !== "1") shared.set("way", typed("way"));
  return `?${String(shared).replace(/%2C|%2F|%3A/g, decodeURIComponent)}`;
}

export const addressNamesProblem = () => new URLSearchParams(location.search).has("problem");

export function loadFromAddress() {
  const shared = Object.fromEntries(new URLSearchParams(location.search));
  // A plus sign in a link that someone typed arrives as a space.
  fill({ n: "5", k: "17", ...shared, moves: shared.moves?.replace(/ (?=\d)/g, "+") });
  input("way").value = shared.way ?? "1";
  const wanted = shared.problem?.toLowerCase();
  const problem = problems.find(({ id }) => id === wanted || id === `boj-${wanted}`);
  pick(problem, shared.input);
  picker.value = problem?.id ?? (RULES.some(typed) ? "own" : "classic");
  setError("problem", wanted && !problem ? words.noSuchProblem(wanted) : undefined);
}

/**
 * Shows an error beside its field, and clears the others. Says whether it had a field.
 * @param {ApiError} [error]
 */
export function blame(error) {
  const ids = [...new Set([...neededIds(), ...ENDS, ...RULES])];
  const blamed = ids.find((id) => id === (error?.name ? `value-${error.name}` : error?.field));
  for (const id of ids.filter((one) => one !== blamed)) setError(id);
  if (!error || !blamed) return false;
  const isWalled = !picked && ENDS.includes(blamed) && Boolean(typed("min") || typed("max"));
  const value = error.reason === "not_in_range" ? typed(blamed) : error.value;
  setError(blamed, errorText({ ...error, value }, isWalled));
  rules.open ||= RULES.includes(blamed);
  return true;
}

/** @param {NamedProblem[]} list */
export function offerProblems(list) {
  problems = list;
  picker.append(...list.map((problem) => new Option(titleOf(problem), problem.id)));
}

/**
 * Shares a pasted "5 17" out among the fields, and returns the last that it fills.
 * @param {HTMLInputElement} box
 */
function spread(box) {
  const [ids, values] = [neededIds(), severalValues(box.value)];
  const countsOneCase = picked?.inputs[0].counts_cases && values[0] === "1";
  if (countsOneCase && values.length === ids.length + 1) values.shift();
  const start = values.length === ids.length ? 0 : ids.indexOf(box.id);
  if (!ids.includes(box.id) || values.length === 0 || start + values.length > ids.length)
    return box;
  values.forEach((text, i) => (input(ids[start + i]).value = text));
  const last = input(ids[start + values.length - 1]);
  last.focus();
  return last;
}

/** @param {boolean} isByKey */
function takePick(isByKey) {
  const choice = picker.value;
  if (choice === "classic" || (choice === "own" && !typed("n"))) {
    fill(picked ? { n: 5, k: 17 } : { n: typed("n"), k: typed("k") });
  }
  pick(problems.find(({ id }) => id === choice));
  rules.open = choice === "own";
  noteEdit(picker, !isByKey);
}

/** @type {(box: HTMLInputElement, event: InputEvent) => void} */
function takeTyping(box, { inputType, data }) {
  const isPaste =
    /^insertFrom/.test(inputType) || (!/Composition/.test(inputType) && (data?.length ?? 0) > 1);
  const changesRules = RULES.includes(box.id);
  if (picked && changesRules) finishQuestion();
  noteEdit(isPaste ? spread(box) : box, isPaste);
  pickedQuestion = undefined;
  if (picked && changesRules) pick();
  if (changesRules) picker.value = "own";
  showFields();
}

/** @param {() => void} onChange is also called when a field is left empty */
export function setUpQuestion(onChange) {
  let isPickedByKey = false;
  picker.append(new Option(words.classic, "classic"), new Option(words.ownMoves, "own"));
  picker.addEventListener("keydown", () => (isPickedByKey = true));
  picker.addEventListener("pointerdown", () => (isPickedByKey = false));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    setError("problem");
    if (event.target instanceof HTMLInputElement)
      takeTyping(event.target, /** @type {InputEvent} */ (event));
    else takePick(isPickedByKey);
    onChange();
  });
  form.addEventListener("keydown", ({ key }) => key === "Enter" && finishQuestion());
  form.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (!(relatedTarget instanceof Node && form.contains(relatedTarget))) finishQuestion();
    if (target instanceof HTMLInputElement && neededIds().includes(target.id) && !typed(target.id))
      onChange();
  });
}
