// What the search player shows: which positions, and at which seconds.
import { apply } from "./hops.js";

/** @import { Way } from "./line.js" */
/** @typedef {{ low: number, high: number, min: number, max: number }} Line with the part in use */
/**
 * `stride` is the size of the steps that led here from the frame before, or 0 if none lie between.
 * @typedef {{ time: number, at: number, stride: number }} Frame
 */

const FEWEST_CELLS = 24;
const MOST_CELLS = 60;
const FRAMES_OF_WALKS = 10;

const cellsFor = (/** @type {Line} */ { low, high }) => Math.ceil((high - low + 7) / 12) * 12;

export const fitsOneView = (/** @type {Line} */ line) => cellsFor(line) <= MOST_CELLS;

export const cellCount = (/** @type {Line} */ line) =>
  fitsOneView(line) ? Math.max(cellsFor(line), FEWEST_CELLS) : FEWEST_CELLS;

/** @type {(line: Line, start: number, at: number) => boolean} */
export const isInView = (line, start, at) => at >= start && at < start + cellCount(line);

/** @type {(line: Line, at: number) => number} the first position of a view that holds `at` */
export function viewAround(line, at) {
  const [count, centre] = [cellCount(line), fitsOneView(line) ? (line.low + line.high) / 2 : at];
  return Math.max(line.min, Math.min(Math.ceil(centre - count / 2), line.max - count + 1));
}

/**
 * Where there is no way: a frame for each second at which the view gains a position.
 * @type {(n: number, times: (number | null | undefined)[]) => Frame[]}
 */
export function framesOfView(n, times) {
  const seconds = new Set([0, ...times.filter((time) => typeof time === "number")]);
  return [...seconds].sort((a, b) => a - b).map((time) => ({ time, at: n, stride: 0 }));
}

/** @type {(way: Way, line: Line) => Frame[]} a frame for each move, but few for a long walk */
export function framesOfWay({ start, hops }, line) {
  const frames = [{ time: 0, at: Number(start), stride: 0 }];
  const mostOfAWalk = fitsOneView(line) ? Infinity : Math.ceil(FRAMES_OF_WALKS / hops.length);
  for (const { move, from, to, cost, ...hop } of hops) {
    const [{ time }, count] = [frames[frames.length - 1], Number(hop.count)];
    if (!move) {
      frames.push({ time: time + Number(cost), at: Number(to), stride: 0 });
      continue;
    }
    const isWalk = /^([-+]|\*1\b)/.test(move);
    const stride = isWalk ? Number(to - from) / count : 0;
    const parts = isWalk ? Math.min(count, mostOfAWalk) : count;
    for (let part = 1, at = Number(from); part <= parts; part++) {
      const done = Math.ceil((count * part) / parts);
      at = isWalk ? Number(from) + stride * done : Number(apply(move, BigInt(at)));
      frames.push({ time: time + (Number(cost) / count) * done, at, stride });
    }
  }
  return frames;
}

/** @type {(frames: Frame[], position: number) => boolean} */
export const passesThrough = (frames, position) =>
  frames.some(({ at, stride }, i) => {
    if (stride === 0) return position === at;
    const steps = (position - frames[i - 1].at) / stride;
    return Number.isInteger(steps) && steps > 0 && steps <= (at - frames[i - 1].at) / stride;
  });
