// Reads numbers and moves as people type them.

/**
 * Takes the commas out of 100,000. All else stays, for the server to judge.
 * @param {string} text
 */
export const plainNumber = (text) =>
  /^[1-9]\d{0,2}(,\d{3})+$/.test(text.trim()) ? text.trim().replaceAll(",", "") : text.trim();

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
  const areSeveral = values.length > 1 && /^\d+$/.test(values[0]);
  return areSeveral && !values.some((one) => /^0\d/.test(one)) ? values : [];
}

/** @param {string} text */
const plainSigns = (text) => text.replace(/[×✕·]/g, "*").replaceAll("÷", "/").replace(/[−–]/g, "-");

/** @param {string} move such as "x3", "x-1" or "10x+1" */
const withoutX = (move) =>
  move
    .replace(/^x(?=[-+*/])/i, "")
    .replace(/^x(?=\d)/i, "*")
    .replace(/^(\d+)\*?x(?!\d)/i, "*$1");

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

/**
 * The moves as the API writes them, and the first place that could be one move or two.
 * @param {string} text
 */
export function readMoves(text) {
  /** @type {string[]} */
  const moves = [];
  /** @type {{ index: number, isOne: boolean } | undefined} */
  let doubt;
  for (const part of plainSigns(text).split(",")) {
    for (const [place, word] of wordsIn(part).entries()) {
      const index = moves.length - 1;
      const isOne = place > 0 && goesOn(moves[index], word);
      if (place > 0 && onlyMultiplies(moves[index]) && /^[-+]/.test(word))
        doubt ??= { index, isOne };
      if (isOne) moves[index] += word;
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
