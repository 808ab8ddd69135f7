// Words the server's errors and faults in the page's language, from their codes and numbers.
import { serverText } from "./dom.js";
import { words } from "./words.js";

/** @import { ApiError, Schemas } from "./api.js" */
/** @typedef {Schemas["NamedProblem"]["rules"]} Rules */

const LONGEST_WORD = 24;

/** @param {string} word */
export const shortened = (word) =>
  word.length > LONGEST_WORD ? `${word.slice(0, LONGEST_WORD)}…` : word;

/**
 * @param {string} text in which the server may have written a character's bytes, as in \xe2\x80\x8b
 * @param {string} typed what the user gave, which may itself have text such as C:\x41
 */
function withInvisiblesNamed(text, typed) {
  /** @param {string} escapes */
  const decode = (escapes) =>
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(
      Uint8Array.from(escapes.split("\\x").slice(1), (hex) => parseInt(hex, 16)),
    );
  /** @param {string} mark */
  const name = (mark) => `⟨U+${mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`;
  return text
    .replace(/(\\x[0-9a-f]{2})+/g, (escapes) =>
      typed.includes(escapes) ? escapes : decode(escapes),
    )
    .replace(/[\t\n\r]+/g, " ")
    .replace(/[\p{Cc}\p{Cf}]/gu, name);
}

/** @type {(...all: (string | false | undefined)[]) => string} */
const sentences = (...all) => all.filter(Boolean).join(" ");

/**
 * What this page has no words for is shown as the server said it.
 * @param {ApiError} error
 * @param {string} [typed] in the field at fault
 * @param {boolean} [isWalled] whether the user's own walls set the range
 */
export function errorText(error, typed = "", isWalled = false) {
  const say = words.errors[error.reason ?? ""] ?? words.errors[error.code];
  if (!say) return serverText(error.detail);
  const value = withInvisiblesNamed(error.value ?? "", typed);
  const isRange = error.reason === "not_in_range";
  return sentences(
    say({ ...error, value: shortened(value) }),
    value.includes("⟨") && words.invisible,
    isRange && /^\d+\s/.test(value) && words.oneNumber,
    isRange && isWalled && words.wallsHint,
  );
}

/** @param {Schemas["Fault"]} fault */
export const isAboutStart = ({ reason }) => reason === "text_before" || reason === "echoed_input";

/** @type {(fault: Schemas["Fault"], word: string, rules?: Rules) => string | false | undefined} */
function hintFor(fault, word, rules) {
  const { field, reason } = fault;
  if (word.includes("⟨")) return words.invisible;
  if (reason === "not_a_number" && /[[\](),]/.test(word)) return words.plainNumbers;
  if (reason === "not_a_number") return rules?.no_way && words.otherwise(rules.no_way);
  if (["goes_on", "ends_early", "missing_line"].includes(reason) || isAboutStart(fault))
    return false;
  if (word) return words.spacesMissing(shortened(word));
  return field === "time" && rules?.time_plus !== undefined && words.timePlus(rules.time_plus);
}

/**
 * @param {Schemas["Fault"]} fault
 * @param {string} output
 * @param {Rules} [rules] the picked problem's
 */
export function faultText(fault, output, rules) {
  const word = withInvisiblesNamed(fault.word ?? "", output);
  const hasLeadingZero = fault.reason === "not_a_number" && /^-?0\d*$/.test(word);
  const say = words.faults[hasLeadingZero ? "leading_zero" : fault.reason];
  if (!say) return serverText(fault.detail);
  const text = say({ ...fault, word }, rules?.no_way ?? "-1");
  const hint = hintFor(fault, word, rules);
  return hint ? `${text}. ${hint}` : text;
}
