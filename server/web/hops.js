// Turns a way's runs into a list short enough to draw. Positions are BigInts, so they stay exact.
import { RAISED_DIGITS } from "./numbers.js";
import { prettyMove } from "./typing.js";
import { words } from "./words.js";

/** @typedef {import("./api.js").Schemas["Run"]} Run */
/**
 * `labels` are for the drawing, longest first, and the first is also the trail's. A hop that stands
 * for many runs has no `move`.
 * @typedef {{ move?: string, from: bigint, to: bigint, kind: string, count: bigint, cost: bigint, labels: string[] }} Hop
 */
/** @typedef {Map<string, bigint>} Costs those that are not one second, by the move's name */

const MOST_UNFOLDED = 24n;
const KEPT_AT_EACH_END = 60;

/** @param {Run[]} runs */
const moveCount = (runs) => runs.reduce((sum, run) => sum + BigInt(run.count), 0n);

/** @type {(move: string, x: bigint) => bigint} */
export function apply(move, x) {
  const [operand, addend = 0n] = move
    .slice(1)
    .split(/(?=[-+])/)
    .map(BigInt);
  if (move[0] === "*") return x * operand + addend;
  if (move[0] === "/") return x / operand;
  return move[0] === "+" ? x + operand : x - operand;
}

/** @type {(moves: string[]) => Costs} */
function costsOf(moves) {
  const pairs = moves.map((move) => move.replace(/\b0+(?=\d)|(?<=\d)[-+]0+\b/g, "").split(":"));
  return new Map(
    pairs.filter(([, cost = "1"]) => cost !== "1").map(([name, cost]) => [name, BigInt(cost)]),
  );
}

/** @type {(run: Run, costs: Costs) => bigint} */
const costOf = ({ move, count }, costs) => BigInt(count) * (costs.get(move) ?? 1n);

/** @type {(run: Run) => string[]} */
function labelsOf({ move, count }) {
  const sign = prettyMove(move);
  const isStep = /^[-+]/.test(move);
  if (BigInt(count) === 1n) return isStep ? [sign, sign[0]] : [sign];
  const power = [...String(count)].map((digit) => RAISED_DIGITS[Number(digit)]).join("");
  const brief = isStep ? [sign[0]] : /^[*/]\d+$/.test(move) ? [sign + power] : [];
  return [`${sign}, ${words.times(count)}`, ...brief];
}

/** @type {(start: bigint, runs: Run[], costs: Costs) => Hop[]} */
const folded = (start, runs, costs) =>
  runs.map((run, i) => {
    const [labels, cost] = [labelsOf(run), costOf(run, costs)];
    if (costs.size > 0) labels.unshift(`${labels[0]} · ${words.shortSeconds(cost)}`);
    const kind = /^[-+]/.test(run.move) ? "step" : "teleport";
    const from = i ? BigInt(runs[i - 1].to) : start;
    return {
      move: run.move,
      from,
      to: BigInt(run.to),
      kind,
      count: BigInt(run.count),
      cost,
      labels,
    };
  });

/** @type {(start: bigint, runs: Run[]) => Run[]} */
function singleMoves(start, runs) {
  let at = start;
  const moves = runs.flatMap((run) => Array(Number(run.count)).fill(run.move));
  return moves.map((move) => ({ move, count: 1, to: String((at = apply(move, at))) }));
}

/**
 * A short way has a hop for each move, a longer one for each run, and a very long one has a single
 * hop in place of its middle.
 * @type {(start: bigint, runs: Run[], moves?: string[]) => Hop[]}
 */
export function hopsOf(start, runs, moves = []) {
  const costs = costsOf(moves);
  if (moveCount(runs) <= MOST_UNFOLDED) return folded(start, singleMoves(start, runs), costs);
  if (runs.length <= 2 * KEPT_AT_EACH_END + 1) return folded(start, runs, costs);
  const head = folded(start, runs.slice(0, KEPT_AT_EACH_END), costs);
  const middle = runs.slice(KEPT_AT_EACH_END, -KEPT_AT_EACH_END);
  const [from, to] = [head[head.length - 1].to, BigInt(middle[middle.length - 1].to)];
  const cost = middle.reduce((sum, run) => sum + costOf(run, costs), 0n);
  const count = moveCount(middle);
  const skipped = { from, to, kind: "skipped", count, cost, labels: [words.moreMoves(count)] };
  return [...head, skipped, ...folded(to, runs.slice(-KEPT_AT_EACH_END), costs)];
}
