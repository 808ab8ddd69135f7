// The search player. It steps through frames from n to k, and asks /table for the positions in view.
// Where n and k are too far apart for one view, the view follows the way.
import { Channel } from "./api.js";
import { showCells } from "./cells.js";
import { input, part, setError } from "./dom.js";
import {
  cellCount,
  FEWEST_CELLS,
  fitsOneView,
  framesOfView,
  framesOfWay,
  viewAround,
} from "./frames.js";
import { LINE_END } from "./numbers.js";
import { clearTrouble, showTrouble } from "./trouble.js";
import { plainNumber } from "./typing.js";
import { words } from "./words.js";

/** @import { Reply, Schemas } from "./api.js" */
/** @import { Frame, Line } from "./frames.js" */
/** @typedef {Line & { rules: Schemas["Rules"], frames: Frame[], followsWay: boolean, reaches: boolean }} Search */

const slider = input("level");

/** @type {Channel<Schemas["Table"]>} */
const channel = new Channel();
/** @type {Search | undefined} */
let search;
/** @type {Schemas["Table"] | undefined} the one in view; none while another is on its way */
let table;
/** @type {number | undefined} */
let timer;

/** @type {(shown: Search, index: number, fresh: number) => string} */
function describe({ frames, followsWay, reaches, k }, index, fresh) {
  const [frame, before = frame] = [frames[index], frames[index - 1]];
  const skipped = frame.time - before.time - 1;
  const passed = Math.abs(frame.at - before.at) - 1;
  const sentences = [
    followsWay
      ? words.wayAt(frame.time, frame.at, frame.at === k)
      : words.levelText(frame.time, fresh),
    skipped > 0 && words.skippedSeconds(skipped),
    passed >= FEWEST_CELLS / 2 && words.skippedPositions(passed),
    index === frames.length - 1 && (reaches ? words.reached(k) : words.neverReached(k)),
  ];
  return sentences.filter(Boolean).join(" · ");
}

function draw() {
  if (!search || !table) return;
  const { time, at } = search.frames[slider.valueAsNumber];
  const text = describe(
    search,
    slider.valueAsNumber,
    showCells(table, time, [search.n, search.k, at]),
  );
  part("level-text").textContent = slider.ariaValueText = text;
  part("cells").ariaBusy = "false";
}

/** @param {Frame[]} frames */
function showLastOf(frames) {
  slider.max = String(frames.length - 1);
  slider.valueAsNumber = frames.length - 1;
}

/** @param {Reply<Schemas["Table"]>} reply */
function showReply(reply) {
  if (!search) return;
  if (!reply.answer) {
    pause();
    return showTrouble(reply, askTable);
  }
  table = reply.answer;
  if (search.frames.length === 0) showLastOf((search.frames = framesOfView(search, table)));
  draw();
  clearTrouble(askTable);
}

function dropTable() {
  channel.cancel();
  table = undefined;
  part("cells").ariaBusy = "true";
}

function askTable() {
  if (!search) return;
  const text = plainNumber(input("from").value);
  const from = /^\d+$/.test(text) ? Number(text) : NaN;
  const isValid = from >= search.min && from <= search.max;
  setError("from", isValid || !text ? undefined : words.enterNumber(search.min, search.max));
  dropTable();
  if (!isValid) return;
  const to = Math.min(from + cellCount(search) - 1, search.max);
  channel.ask("table", { ...search.rules, n: search.n, from, to }, showReply);
}

/** @param {number} index */
function showFrame(index) {
  if (!search?.frames.length) return;
  slider.valueAsNumber = index;
  const { at } = search.frames[index];
  if (table && table.from <= at && at <= table.to) return draw();
  input("from").value = String(viewAround(search, at));
  askTable();
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  part("play").textContent = words.play;
}

/** Plays on to k, from the start if it is already there. It waits for each view to arrive. */
function play() {
  if (!search?.frames.length) return;
  const [last, k] = [search.frames.length - 1, search.k];
  showFrame(slider.valueAsNumber < last ? slider.valueAsNumber : 0);
  part("play").textContent = words.pause;
  part("player").scrollIntoView({ block: "nearest" });
  function advance() {
    if (table) showFrame(Math.min(slider.valueAsNumber + 1, last));
    if (slider.valueAsNumber < last || !table) return;
    pause();
    part("cells").children[k - table.from]?.scrollIntoView({ block: "nearest" });
  }
  timer = setInterval(advance, Math.max(search.followsWay ? 500 : 150, Math.min(700, 7000 / last)));
}

/** Greys the grid out until the next answer. */
export function holdSearch() {
  pause();
  dropTable();
  search = undefined;
  part("level-text").textContent = "…";
}

/**
 * @param {Schemas["Solution"]} [answer] none hides the player
 * @param {string[]} [moves]
 * @param {import("./line.js").Way} [way]
 */
export function showSearch(answer, moves, way) {
  holdSearch();
  const [n, k] = [Number(answer?.n), Number(answer?.k)];
  const isWalled = answer?.max !== undefined;
  const passesEnd = isWalled && way?.hops.some((hop) => hop.to > LINE_END);
  const tooFar = n > LINE_END || k > LINE_END || passesEnd;
  const reaches = answer?.time !== null;
  const lacksWay = answer !== undefined && reaches && !way;
  const obstacle = (tooFar && words.searchTooFar) || (lacksWay && words.searchNeedsWay);
  part("search-note").textContent = obstacle || words.searchHint;
  part("player").hidden = !answer || Boolean(obstacle);
  if (!answer || obstacle) return;

  const [min, max] = [Number(answer.min ?? 0), Math.min(Number(answer.max ?? LINE_END), LINE_END)];
  const line = { n, k, min, max };
  const frames = way && !fitsOneView(line) ? framesOfWay(way) : [];
  search = {
    ...line,
    rules: isWalled ? { moves, min, max } : {},
    frames,
    followsWay: frames.length > 0,
    reaches,
  };
  showLastOf(frames);
  input("from").value = String(viewAround(line, search.followsWay ? k : n));
  askTable();
}

export function setUpSearch() {
  pause();
  part("play").addEventListener("click", () => (timer === undefined ? play() : pause()));
  slider.addEventListener("input", () => {
    pause();
    showFrame(slider.valueAsNumber);
  });
  input("from").addEventListener("input", () => {
    pause();
    askTable();
  });
}
