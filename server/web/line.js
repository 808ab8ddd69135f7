// Draws a way as arcs over a number line.
import { find, part } from "./dom.js";
import { leastWidth, scaleFor } from "./scale.js";
import { number } from "./words.js";

/** @import { Hop } from "./hops.js" */
/** @import { Scale } from "./scale.js" */
/** @typedef {{ start: bigint, hops: Hop[] }} Way */

const AXIS_Y = 128;
const drawing = find("line", SVGSVGElement);

/** @type {Way | undefined} */
let shown;

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function add(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return drawing.appendChild(shape);
}

/** @typedef {(text: string, x: number, y: number, kind?: string, room?: number) => boolean} Label */

/**
 * Returns a function that writes a label inside the drawing, unless it would be wider than its
 * room or touch an earlier label.
 * @type {(width: number) => Label}
 */
function labeller(width) {
  /** @type {{ x: number, y: number, half: number }[]} */
  const placed = [];
  return (text, centre, y, kind = "", room = width) => {
    const label = /** @type {SVGTextElement} */ (add("text", { y, class: kind }));
    label.textContent = text;
    const half = label.getComputedTextLength() / 2 + 4;
    const x = Math.max(half, Math.min(centre, width - half));
    const fits =
      2 * half <= room &&
      placed.every((old) => Math.abs(old.y - y) >= 17 || Math.abs(old.x - x) >= old.half + half);
    label.setAttribute("x", String(x));
    if (fits) placed.push({ x, y, half });
    else label.remove();
    return fits;
  };
}

/**
 * Steps are low and teleports high. Returns the height of the arc's top.
 * @type {(from: number, to: number, kind: string) => number}
 */
function drawArc(from, to, kind) {
  const span = Math.abs(to - from);
  const rise = kind === "step" ? Math.min(8 + span * 0.3, 44) : Math.min(20 + span * 0.5, 100);
  const [base, lean] = [AXIS_Y - 4, (to - from) * 0.1];
  const pull = (rise * 4) / 3; // a cubic curve rises three quarters as far as its handles
  const curve = `C${from + lean} ${base - pull} ${to - lean} ${base - pull} ${to} ${base}`;
  add("path", { d: `M${from} ${base}${curve}`, class: `arc ${kind}` });
  const [way, size] = [Math.sign(to - from), Math.min(9, span / 2)];
  const tip = `M${(from + to) / 2 + (size / 2) * way} ${base - rise}`;
  add("path", { d: `${tip}l${-size * way} ${-size / 2}v${size}z`, class: `arrow ${kind}` });
  return base - rise;
}

/**
 * The smallest steps are labelled first, since nothing but its label tells a small +1 from a −1 at a glance.
 * @type {(hops: Hop[], x: Scale["x"], label: Label) => void}
 */
function drawHops(hops, x, label) {
  const arcs = hops.map((hop) => ({ ...hop, top: drawArc(x(hop.from), x(hop.to), hop.kind) }));
  const widthOf = (/** @type {Hop} */ hop) => Math.abs(x(hop.to) - x(hop.from));
  arcs.sort(
    (a, b) => Number(b.kind === "step") - Number(a.kind === "step") || widthOf(a) - widthOf(b),
  );
  for (const { from, to, kind, labels, top } of arcs) {
    const [centre, room] = [(x(from) + x(to)) / 2, Math.abs(x(to) - x(from)) + 28];
    const heights = [top - 11, top - 28, top - 45];
    labels.some((text) => heights.some((y) => y > 12 && label(text, centre, y, kind, room)));
  }
}

/** @type {(stops: bigint[], x: Scale["x"], label: Label, radius: number) => void} */
function drawStops(stops, x, label, radius) {
  const pointTo = (/** @type {bigint} */ stop, /** @type {number} */ length) =>
    drawing.prepend(add("path", { d: `M${x(stop)} ${AXIS_Y}v${length}`, class: "axis" }));
  const ends = [...new Set([stops[0], stops[stops.length - 1]])];
  for (const stop of stops.slice(1, -1)) {
    add("circle", { cx: x(stop), cy: AXIS_Y, r: radius });
    // Under the dot of n or k, it would be read as that one's label.
    const room = 2 * Math.min(...ends.map((end) => Math.abs(x(end) - x(stop))));
    if (label(number(stop), x(stop), AXIS_Y + 26, "", room)) pointTo(stop, 12);
  }
  ends.forEach((end, i) => {
    const text = `${ends.length === 1 ? "n = k" : ["n", "k"][i]} = ${number(end)}`;
    const drop = [26, 46, 64].find((y) => label(text, x(end), AXIS_Y + y)) ?? 26;
    pointTo(end, drop - 14);
    add("circle", { cx: x(end), cy: AXIS_Y, r: radius + 2, class: "end" });
  });
}

/** @param {Way} way */
const stopsOf = ({ start, hops }) => [start, ...hops.map((hop) => hop.to)];

/** @type {(way: Way, width: number) => boolean} says whether it is to scale */
function draw(way, width) {
  const stops = stopsOf(way);
  const { x, ticks, even } = scaleFor(stops, width);
  const label = labeller(width);
  add("path", { d: ticks.map((tick) => `M${tick} ${AXIS_Y - 4}v8`).join(""), class: "axis" });
  drawHops(way.hops, x, label);
  drawStops(stops, x, label, Math.min(4, width / stops.length / 6));
  return even;
}

/** @param {Way} [way] */
export function showLine(way) {
  shown = way;
  drawing.replaceChildren();
  part("figure").hidden = !way;
  if (!way) return;
  drawing.style.minWidth = `${leastWidth(stopsOf(way))}px`;
  part("scroll-note").hidden = part("scroller").scrollWidth <= part("scroller").clientWidth;
  const width = drawing.getBoundingClientRect().width;
  add("path", { d: `M0 ${AXIS_Y}H${width}`, class: "axis" });
  part("scale-note").hidden = draw(way, width);
}

addEventListener("resize", () => showLine(shown));
