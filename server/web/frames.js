// What the search player shows: which positions, and at which seconds.

/** @import { Way } from "./line.js" */
/** @typedef {{ n: number, k: number, min: number, max: number }} Line */
/** @typedef {{ time: number, at: number }} Frame `at` is a position that must be in view */

export const FEWEST_CELLS = 24;
const MOST_CELLS = 60;
const FRAMES_OF_WALKS = 10;

const cellsFor = (/** @type {Line} */ { n, k }) => Math.ceil((Math.abs(n - k) + 7) / 12) * 12;

/** Whether n and k can be in view together. */
export const fitsOneView = (/** @type {Line} */ line) => cellsFor(line) <= MOST_CELLS;

export const cellCount = (/** @type {Line} */ line) =>
  fitsOneView(line) ? Math.max(cellsFor(line), FEWEST_CELLS) : FEWEST_CELLS;

/** @type {(line: Line, at: number) => number} the first position of a view that holds `at` */
export function viewAround(line, at) {
  const [count, centre] = [cellCount(line), fitsOneView(line) ? (line.n + line.k) / 2 : at];
  return Math.max(line.min, Math.min(Math.ceil(centre - count / 2), line.max - count + 1));
}

/**
 * A frame for each second at which the view gains a position, up to the one that reaches k.
 * @type {(line: Line, table: import("./api.js").Schemas["Table"]) => Frame[]}
 */
export function framesOfView({ n, k }, table) {
  const last = table.time[k - table.from] ?? Infinity;
  const times = new Set(table.time.filter((time) => time !== null).filter((time) => time <= last));
  return [...times].sort((a, b) => a - b).map((time) => ({ time, at: n }));
}

/** @type {(way: Way) => Frame[]} a frame for each stop of the way, and some along each long walk */
export function framesOfWay({ start, hops }) {
  const frames = [{ time: 0, at: Number(start) }];
  const mostOfAWalk = Math.ceil(FRAMES_OF_WALKS / hops.length);
  for (const hop of hops) {
    const [{ time, at }, count] = [frames[frames.length - 1], Number(hop.count)];
    const parts = hop.kind === "step" ? Math.min(count, mostOfAWalk) : 1;
    for (let part = 1; part <= parts; part++) {
      const done = Math.ceil((count * part) / parts);
      frames.push({
        time: time + Math.round((Number(hop.cost) / count) * done),
        at: at + Math.round((Number(hop.to - hop.from) / count) * done),
      });
    }
  }
  return frames;
}
