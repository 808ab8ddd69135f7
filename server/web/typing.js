// Reads numbers and moves as people type them.

import { RAISED_DIGITS } from "./numbers.js";

/**
 * @typedef {object} Doubt a place that could be one move or two
 * @property {"isOne" | "areTwo" | "mustBeTwo"} kind
 * @property {string[]} moves the two parts
 */

const POWER = /^(?:(\d+)(?:\.(\d+))?\s*[×*x]\s*)?(\d+)\s*\^\s*(\d\d?)$/;

/** @param {string} raised */
const lowered = (raised) => [...raised].map((digit) => RAISED_DIGITS.indexOf(digit)).join("");

/** @param {string} text such as 10^18, 2×10¹⁸ or 1.5e3 */
function powerIn(text) {
  const spelled = text
    .replace(/[⁰¹²³⁴-⁹]+/, (raised) => `^${lowered(raised)}`)
    .replace(/(?<=\d)e\+?/i, "×10^")
    .replace("**", "^");
  const [, whole = "1", fraction = "", base, exponent] = spelled.match(POWER) ?? [];
  if (!base) return undefined;
  const scaled = BigInt(whole + fraction) * BigInt(base) ** BigInt(exponent);
  const scale = 10n ** BigInt(fraction.length);
  return scaled % scale === 0n ? String(scaled / scale) : undefined;
}

/**
 * Takes the commas out of 100,000, and works a power out. All else stays, for the server to judge.
 * @param {string} typed
 */
export function plainNumber(typed) {
  const text = typed.trim();
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(text)) return text.replaceAll(",", "");
  return powerIn(text) ?? text;
}

/**
 * Plain small numbers go as numbers. All else goes as text, so that no large integer is rounded.
 * @param {string} text
 */
export const integer = (text) => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text);

/** @param {string} text */
export const wordsIn = (text) => text.split(/\s+/).filter(Boolean);

/**
 * The values of a pasted "5 17". It has none unless it starts with a number, and is not one number
 * such as "100 000".
 * @param {string} text
 */
export function severalValues(text) {
  const values = wordsIn(text).map(plainNumber);
  const areSeveral = values.length > 1 && /^\d+$/.test(values[0]) && !powerIn(text.trim());
  return areSeveral && !values.some((one) => /^0\d/.test(one)) ? values : [];
}

/** @param {string} text */
const plainSigns = (text) => text.replace(/[×✕·]/g, "*").replaceAll("÷", "/").replace(/[−–]/g, "-");

/** @param {string} text in which the comma of "+1,000" ends no move, but that of "-1,100x" does */
const plainOperands = (text) =>
  text.replace(/\d+(,\d{3}(?![\dx]|\s*\*\s*x))+|[\d.]+[e^]\d+/gi, plainNumber);

/** @param {string} move such as "x3", "x-1" or "10x+1" */
const withoutX = (move) =>
  move
    .replace(/^x(?=[-+*/])/i, "")
    .replace(/^x(?=\d)/i, "*")
    .replace(/^(\d+)\*?x(?!\d)/i, "*$1");

/** @param {string} move as the API writes it */
export const isMove = (move) => /^([-+/]\d+|\*\d+([-+]\d+)?)(:\d+)?$/.test(move);

/** @param {string} move */
const onlyMultiplies = (move) => /^\*\d+$/.test(withoutX(move));

/**
 * A space ends a move, unless that is unfinished. "*2 +1" is two moves, and "*2 + 1" is one.
 * @type {(move: string, word: string) => boolean}
 */
const goesOn = (move, word) =>
  /[-+*/:]$|^x$/i.test(move) ||
  word.startsWith(":") ||
  (/^\d+$/.test(move) && /^[x*]/i.test(word)) ||
  (/^[-+]$/.test(word) && onlyMultiplies(move));

/** @type {(before: string, rest: string[]) => Doubt | undefined} */
function doubtAt(before, [word, next = ""]) {
  const [first, isLoneSign] = [withoutX(before), /^[-+]$/.test(word)];
  const second = (isLoneSign ? word + next : word).match(/^[-+]\d+/)?.[0];
  if (!second || !isMove(first)) return undefined;
  const moves = [first, second];
  if (onlyMultiplies(before)) return { kind: isLoneSign ? "isOne" : "areTwo", moves };
  return isLoneSign || /^\/\d+$/.test(first) ? { kind: "mustBeTwo", moves } : undefined;
}

/**
 * The moves as the API writes them, and the first place that could be one move or two.
 * @param {string} text
 */
export function readMoves(text) {
  /** @type {string[]} */
  const moves = [];
  /** @type {Doubt | undefined} */
  let doubt;
  for (const part of plainOperands(plainSigns(text)).split(",")) {
    const pieces = wordsIn(part);
    for (const [place, word] of pieces.entries()) {
      const last = moves.length - 1;
      if (place > 0) doubt ??= doubtAt(moves[last], pieces.slice(place));
      if (place > 0 && goesOn(moves[last], word)) moves[last] += word;
      else moves.push(word);
    }
  }
  return { moves: moves.map(withoutX), doubt };
}

/**
 * As the page prints it.
 * @param {string} move
 */
export const prettyMove = (move) => move.replace("-", "−").replace("*", "×").replace("/", "÷");
