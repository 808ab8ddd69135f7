// The grid of positions, as the search knows them at one second.
import { make, part } from "./dom.js";
import { passesThrough } from "./frames.js";
import { number, words } from "./words.js";

/**
 * A time is null out of reach, and undefined where it is not known.
 * @typedef {object} Table
 * @property {number} from
 * @property {number} to
 * @property {(number | null | undefined)[]} time
 * @property {(number | null | undefined)[]} ways
 */

/** @type {(table: Table, index: number, now: number) => HTMLElement} */
function cellOf(table, index, now) {
  const [time, ways] = [table.time[index], table.ways[index]];
  const cell = make("li", "", make("b", "", number(table.from + index)));
  if (time === undefined) cell.className = "unknown";
  if (time === undefined || time === null || time > now) return cell;
  cell.append(make("span", "", words.shortSeconds(time)));
  if (ways !== undefined)
    cell.append(make("span", "", ways === null ? "≥ 2⁵³" : words.wayCount(ways)));
  cell.className = time === now ? "reached newest" : "reached";
  return cell;
}

/** On a small screen the grid scrolls by itself, so that the page and the controls stay put. */
function scrollToCurrent() {
  const grid = part("cells");
  const cell = grid.querySelector("[aria-current]");
  if (!(cell instanceof HTMLElement)) return;
  const least = cell.offsetTop + cell.offsetHeight - grid.clientHeight;
  grid.scrollTop = Math.min(Math.max(grid.scrollTop, least), cell.offsetTop);
}

/**
 * @param {Table} table
 * @param {number} now
 * @param {number[]} ends
 * @param {import("./frames.js").Frame[]} walked the way so far
 */
export function showCells(table, now, ends, walked) {
  const cells = table.time.map((_, index) => {
    const [cell, position] = [cellOf(table, index, now), table.from + index];
    cell.classList.toggle("end", ends.includes(position));
    cell.classList.toggle("on-way", passesThrough(walked, position));
    if (position === walked.at(-1)?.at) cell.setAttribute("aria-current", "step");
    return cell;
  });
  const largest = Math.max(table.to, ...[...table.time, ...table.ways].map((one) => one ?? 0));
  part("cells").style.setProperty("--digits", String(number(largest).length));
  part("cells").replaceChildren(...cells);
  scrollToCurrent();
}
