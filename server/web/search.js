// The search player. Its frames come from the way that is shown, and /table gives the positions in
// view. The view follows the way, unless the user has typed where it starts.
import { Channel } from "./api.js";
import { showCells } from "./cells.js";
import { input, part, setError } from "./dom.js";
import {
  cellCount,
  fitsOneView,
  framesOfView,
  framesOfWay,
  isInView,
  viewAround,
} from "./frames.js";
import { LINE_END } from "./numbers.js";
import { clearBanner, showBanner } from "./banner.js";
import { plainNumber } from "./typing.js";
import { words } from "./words.js";

/** @import { Schemas } from "./api.js" */
/** @import { Table } from "./cells.js" */
/** @import { Frame, Line } from "./frames.js" */
/**
 * @typedef {object} Search
 * @property {number} n
 * @property {number} k
 * @property {boolean} hasWay
 * @property {Schemas["Rules"]} rules
 * @property {Line} line
 * @property {Frame[]} frames
 * @property {number} start of the view that follows the way
 */

const slider = input("level");
const startBox = input("from");

/** @type {Channel<Schemas["Table"]>} */
const channel = new Channel();
/** @type {Search | undefined} */
let search;
/** @type {number | undefined} the start of the table that is in view, or on its way */
let askedStart;
/** @type {Table | undefined} */
let table;
/** @type {number | undefined} */
let timer;

const isAtEnd = () => slider.value === slider.max;

/** @param {Search} shown */
function describe({ frames, hasWay, k, line, start }) {
  const index = slider.valueAsNumber;
  const [frame, before = frame] = [frames[index], frames[index - 1]];
  const skipped = frame.time - before.time - 1;
  const passed = isInView(line, start, before.at) ? 0 : Math.abs(frame.at - before.at) - 1;
  const times = table?.time.includes(undefined) ? undefined : table?.time;
  const fresh = times && words.newHere(times.filter((time) => time === frame.time).length);
  const sentences = [
    hasWay && words.wayAt(frame.at, isAtEnd()),
    fresh,
    skipped > 0 && words.skippedSeconds(skipped),
    passed > 0 && words.skippedPositions(passed),
    isAtEnd() && (hasWay ? words.reached(k) : words.neverReached(k)),
  ];
  return words.atSecond(frame.time, sentences.filter(Boolean).join(" · "));
}

/** @param {string} [obstacle] why there is no player */
function showObstacle(obstacle) {
  part("search-note").textContent = obstacle ?? words.searchHint;
  part("player").hidden = true;
}

/** @type {(shown: Search, frames: Frame[]) => void} */
function setFrames(shown, frames) {
  shown.frames = frames;
  slider.max = String(frames.length - 1);
  slider.value = timer === undefined ? slider.max : "0";
}

/**
 * Stands in for a table that is refused. The way itself gives the times of its own positions.
 * @type {(shown: Search, from: number, to: number) => Table}
 */
function tableOfWay({ frames }, from, to) {
  const timeAt = (/** @type {number} */ i) => frames.find(({ at }) => at === from + i)?.time;
  return { from, to, time: Array.from({ length: to - from + 1 }, (_, i) => timeAt(i)), ways: [] };
}

/** @type {(shown: Search, from: number) => void} */
function askView(shown, from) {
  const to = Math.min(from + cellCount(shown.line) - 1, shown.line.max);
  askedStart = from;
  table = undefined;
  channel.ask("table", { ...shown.rules, n: shown.n, from, to }, (reply) => {
    if (!reply.answer && reply.error?.code !== "search_too_large") {
      askedStart = undefined;
      pause();
      return showBanner(reply, show);
    }
    table = reply.answer ?? tableOfWay(shown, from, to);
    if (!shown.hasWay) setFrames(shown, framesOfView(shown.n, table.time));
    show();
    clearBanner(show);
  });
}

/** @param {Line} line */
function typedStart({ min, max }) {
  const text = plainNumber(startBox.value);
  const start = /^\d+$/.test(text) ? Number(text) : NaN;
  const isValid = start >= min && start <= max;
  setError("from", isValid || !text ? undefined : words.enterNumber(min, max));
  return isValid ? start : undefined;
}

/** Shows the slider's frame, and asks for its view if that is another. */
function show() {
  if (!search) return;
  const { n, k, line, frames } = search;
  const { time, at } = frames[slider.valueAsNumber];
  if (!isInView(line, search.start, at)) search.start = viewAround(line, at);
  startBox.placeholder = String(search.start);
  const from = typedStart(line) ?? search.start;
  if (from !== askedStart) askView(search, from);
  const walked = search.hasWay ? frames.slice(0, slider.valueAsNumber + 1) : [];
  if (table) showCells(table, time, [n, k], walked);
  part("cells").ariaBusy = String(!table);
  if (table) part("unknown-note").hidden = !table.time.includes(undefined);
  part("level-text").textContent = slider.ariaValueText = describe(search);
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  part("play").textContent = words.play;
}

/** Plays on to the end, from the start if it is already there. It waits for each view to arrive. */
function play() {
  if (!search) return;
  if (isAtEnd()) slider.value = "0";
  show();
  part("play").textContent = words.pause;
  part("player").scrollIntoView({ block: "nearest" });
  function advance() {
    if (!table) return;
    slider.stepUp();
    show();
    if (isAtEnd() && table) pause();
  }
  const shortest = fitsOneView(search.line) ? 150 : 500;
  timer = setInterval(advance, Math.max(shortest, Math.min(700, 7000 / Number(slider.max))));
}

/** Greys the grid out until the next answer. */
export function holdSearch() {
  pause();
  channel.cancel();
  search = table = askedStart = undefined;
  part("cells").ariaBusy = "true";
  part("level-text").textContent = "…";
}

/** A start that was typed for one question means nothing for the next. */
export function forgetView() {
  startBox.value = "";
  setError("from");
}

/**
 * @param {Schemas["Solution"]} [answer] none hides the player
 * @param {string[]} [moves]
 * @param {import("./line.js").Way} [way]
 */
export function showSearch(answer, moves, way) {
  holdSearch();
  if (!answer) return showObstacle();
  const [n, k] = [Number(answer.n), Number(answer.k)];
  const stops = [n, k, ...(way?.hops ?? []).map((hop) => Number(hop.to))];
  const min = Number(answer.min ?? 0);
  const max = Math.min(Number(answer.max ?? LINE_END), LINE_END);
  const line = { low: Math.min(...stops), high: Math.max(...stops), min, max };
  if (line.high > LINE_END) return showObstacle(words.searchTooFar);
  if (answer.time !== null && !way) return showObstacle(words.searchNeedsWay);

  part("search-note").textContent = words.searchHint;
  part("player").hidden = false;
  const rules = answer.max === undefined ? {} : { moves, min, max: answer.max };
  const start = viewAround(line, way ? k : n);
  search = { n, k, hasWay: Boolean(way), rules, line, frames: [], start };
  setFrames(search, way ? framesOfWay(way, line) : framesOfView(n, []));
  show();
}

export function setUpSearch() {
  pause();
  part("play").addEventListener("click", () => (timer === undefined ? play() : pause()));
  for (const control of [slider, startBox]) {
    control.addEventListener("input", () => {
      pause();
      show();
    });
  }
}
