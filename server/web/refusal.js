// Marks the fields of a question that was refused. The server names only the first that is wrong,
// so the others are held to their ranges here.
import { find, input, part, setError } from "./dom.js";
import { LAST_POSITION, LAST_WALL } from "./numbers.js";
import { valuesOf } from "./problems.js";
import { ENDS, enter, neededIds, pickedProblem, RULES, typed } from "./question.js";
import { errorText } from "./reasons.js";
import { isMove } from "./typing.js";
import { words } from "./words.js";

/** @import { ApiError } from "./api.js" */
/** @import { Count } from "./numbers.js" */
/** @typedef {[bigint, bigint]} Range */

/** @type {(low: Count, high: Count) => Range} */
const range = (low, high) => [BigInt(low), BigInt(high)];

/** @type {(id: string, range: Range) => bigint | undefined} */
function numberIn(id, [low, high]) {
  const value = /^\d+$/.test(typed(id)) ? BigInt(typed(id)) : -1n;
  return low <= value && value <= high ? value : undefined;
}

/** @type {(problem: import("./problems.js").NamedProblem) => Map<string, Range>} */
function rangesOfProblem(problem) {
  /** @type {Map<string, Range>} */
  const ranges = new Map();
  /** @param {string} [name] of an earlier value */
  function valueOf(name) {
    const own = ranges.get(`value-${name}`);
    return own && numberIn(`value-${name}`, own);
  }
  for (const { name, min, max, above, at_most } of valuesOf(problem)) {
    const below = valueOf(above);
    const low = below === undefined ? min : below + 1n;
    ranges.set(`value-${name}`, range(low, valueOf(at_most) ?? max));
  }
  return ranges;
}

/** @returns {Map<string, Range>} */
function rangesOfOwn() {
  const positions = range(0, LAST_POSITION);
  const low = numberIn("min", positions) ?? 0;
  const walls = range(low, LAST_WALL);
  const ends = range(low, numberIn("max", range(low, positions[1])) ?? positions[1]);
  const ranges = new Map(ENDS.map((id) => [id, ends]));
  if (typed("min")) ranges.set("min", positions);
  if (typed("max")) ranges.set("max", walls);
  return ranges;
}

/** @type {(refusal: ApiError) => Map<string, ApiError>} */
function errorsOf(refusal) {
  const problem = pickedProblem();
  const moves = problem ? [] : typed("moves").split(",");
  const badMove = moves.find((move) => move && !isMove(move));
  const ranges = problem ? rangesOfProblem(problem) : rangesOfOwn();
  /** @type {Map<string, ApiError>} */
  const errors = new Map();
  if (badMove) errors.set("moves", { ...refusal, reason: "bad_move", value: badMove });
  for (const [id, own] of ranges) {
    const [min, max] = own.map(String);
    if (numberIn(id, own) === undefined)
      errors.set(id, { ...refusal, reason: "not_in_range", min, max });
  }
  return errors;
}

/** @param {ApiError} [refusal] */
function offerWall(refusal) {
  const wall = refusal?.reason === "needs_max" ? refusal.limit : undefined;
  const button = part("set-wall");
  button.hidden = wall === undefined;
  if (wall === undefined) return;
  button.textContent = words.setWall(wall);
  button.onclick = () => {
    input("max").focus();
    enter("max", String(wall));
  };
}

/**
 * Asking again would not mend these two refusals, so they too go beside the field that led to them.
 * @param {ApiError} refusal
 */
function fieldOf({ reason, limit = 0, name, field }) {
  if (reason === "time_too_large") return "moves";
  if (reason === "search_too_wide") return numberIn("k", range(0, limit)) === undefined ? "k" : "n";
  return name ? `value-${name}` : field;
}

/**
 * Shows an error beside each wrong field, and clears the others. Says whether a field is at fault.
 * @param {ApiError} [refusal]
 */
export function blame(refusal) {
  const ids = [...new Set([...neededIds(), ...ENDS, ...RULES])];
  const named = ids.find((id) => refusal && id === fieldOf(refusal));
  const errors = refusal && named ? errorsOf(refusal).set(named, refusal) : undefined;
  const hasWalls = !pickedProblem() && Boolean(typed("min") || typed("max"));
  for (const id of ids) {
    const error = errors?.get(id);
    const value = error?.reason === "not_in_range" ? typed(id) : error?.value;
    setError(id, error && errorText({ ...error, value }, typed(id), hasWalls && ENDS.includes(id)));
    if (error && RULES.includes(id)) find("rules", HTMLDetailsElement).open = true;
  }
  offerWall(refusal);
  return named !== undefined;
}
