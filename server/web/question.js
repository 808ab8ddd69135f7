// The question: in the form, as a link, and as a request.
//
// It is either a picked problem's input, or n, k and the rules. One value holds the whole form, with
// what was typed under each choice in the picker. The fields show it, and every edit replaces it.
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
import { integer, isMove, plainNumber, prettyMove, readMoves, severalValues } from "./typing.js";
import { words } from "./words.js";

/** @import { Schemas } from "./api.js" */
/** @import { NamedProblem } from "./problems.js" */
/** @typedef {Record<string, string | undefined>} Fields by their ids */
/** @typedef {{ choice: string, fields: Record<string, Fields> }} Form */

export const ENDS = ["n", "k"];
export const RULES = ["moves", "min", "max"];
const CLASSIC = "classic";
const FIRST_ENDS = ["5", "17"];
const LONGEST_IN_HALF_A_ROW = 11;
const element = find("question", HTMLFormElement);
const picker = find("problem", HTMLSelectElement);
const rules = find("rules", HTMLDetailsElement);

/** @type {NamedProblem[]} */
let problems = [];
/** @type {Form} */
let form = { choice: CLASSIC, fields: {} };
/** @type {{ link: string, question: Schemas["Question"] } | undefined} */
let lastAnswered;

export const offeredProblems = () => problems;

export const wholeForm = () => form;

export const pickedProblem = () => problems.find(({ id }) => id === form.choice);

/** @param {string} id */
export const typed = (id) =>
  id === "moves" ? readMoves(input(id).value).moves.join(",") : plainNumber(input(id).value);

export function neededIds() {
  const picked = pickedProblem();
  return picked ? valueIds(picked) : ENDS;
}

/** @param {NamedProblem} [problem] */
const namesOf = (problem) => (problem ? valuesOf(problem).map(({ name }) => name) : ENDS);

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
  const picked = pickedProblem();
  if (picked) return writeLink({ problem: picked.id, input: inputOf(picked) });
  const ids = [...ENDS, ...RULES.filter(typed)];
  return writeLink(Object.fromEntries(ids.map((id) => [id, typed(id)])));
}

function showMovesRead() {
  const { moves, doubt } = readMoves(input("moves").value);
  const list = moves.every(isMove) ? moves.map(describeMove).join(", ") : "";
  part("moves-read").textContent = list && words.readAs(list);
  const [first, second] = doubt?.moves.map(prettyMove) ?? [];
  part("moves-doubt").textContent = doubt ? words.doubts[doubt.kind](first, second) : "";
}

function showFields() {
  showMovesRead();
  for (const box of element.querySelectorAll("input")) {
    box.parentElement?.classList.toggle("long", box.value.length > LONGEST_IN_HALF_A_ROW);
  }
}

/** @param {Schemas["Question"]} question what the server made of the picked problem's input */
export function takePickedQuestion(question) {
  lastAnswered = { link: questionLink(), question };
}

const shownIds = () => (pickedProblem() ? neededIds() : [...ENDS, ...RULES]);

function clearNotes() {
  setError("problem");
  part("question-note").textContent = "";
}

/** @param {Form} shown in which a value that is not given is the sample's */
export function showForm(shown) {
  form = shown;
  const [picked, fields = {}] = [pickedProblem(), form.fields[form.choice]];
  picker.value = form.choice;
  showProblem(picked);
  part("ends").hidden = rules.hidden = picked !== undefined;
  for (const id of RULES) input(id).value = fields[id] ?? "";
  neededIds().forEach((id, i) => (input(id).value = fields[id] ?? firstValues(picked)[i]));
  rules.open ||= RULES.some((id) => fields[id]);
  showFields();
  clearNotes();
}

/** @param {import("./link.js").Link} link */
export function takeLink({ wanted, problem, values, rules: given, unused }) {
  const choice = problem?.id ?? CLASSIC;
  const ids = problem ? valueIds(problem) : ENDS;
  const fields = { ...given, ...Object.fromEntries(ids.map((id, i) => [id, values[i]])) };
  showForm({ choice, fields: { [choice]: fields } });
  if (wanted && !problem) setError("problem", words.noSuchProblem(shortened(wanted)));
  if (unused.length > 0) part("question-note").textContent = words.unused(unused.map(shortened));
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
  const [picked, ids, values] = [pickedProblem(), neededIds(), severalValues(box.value)];
  const countsOneCase = picked?.inputs[0].counts_cases && values[0] === "1";
  if (countsOneCase && values.length === ids.length + 1) values.shift();
  const start = values.length === ids.length ? 0 : ids.indexOf(box.id);
  if (values.length === 0 || start + values.length > ids.length) return;
  values.forEach((text, i) => (input(ids[start + i]).value = text));
  input(ids[start + values.length - 1]).focus();
  const shares = values.map((text, i) => `${namesOf(picked)[start + i]} = ${shortened(text)}`);
  part("question-note").textContent = words.wasSplit(shares.join(", "));
}

/** @type {(box: HTMLInputElement, event: InputEvent) => void} */
function takeTyping(box, { inputType, data }) {
  const isPaste =
    /^insertFrom/.test(inputType) || (!/Composition/.test(inputType) && (data?.length ?? 0) > 1);
  clearNotes();
  if (isPaste && !RULES.includes(box.id)) spread(box);
  const fields = Object.fromEntries(shownIds().map((id) => [id, input(id).value]));
  form = { ...form, fields: { ...form.fields, [form.choice]: fields } };
  showFields();
}

/**
 * Puts a text into a field, as if the user had typed it.
 * @type {(id: string, text: string) => void}
 */
export function enter(id, text) {
  input(id).value = text;
  input(id).dispatchEvent(new InputEvent("input", { bubbles: true }));
}

/** @type {(onEdit: () => void, onEnter: () => void) => void} */
export function setUpQuestion(onEdit, onEnter) {
  picker.append(new Option(words.classic, CLASSIC));
  element.addEventListener("submit", (event) => event.preventDefault());
  element.addEventListener("keydown", ({ key }) => key === "Enter" && onEnter());
  element.addEventListener("input", (event) => {
    if (event.target instanceof HTMLInputElement)
      takeTyping(event.target, /** @type {InputEvent} */ (event));
    else if (picker.value !== form.choice) showForm({ ...form, choice: picker.value });
    else return;
    onEdit();
  });
}
