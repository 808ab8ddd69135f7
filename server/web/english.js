// Everything the page says, in English.
import { claimed, number } from "./numbers.js";

/** @import { ApiError, Schemas } from "./api.js" */
/** @import { Count } from "./numbers.js" */

/** @type {(low: Count, high: Count) => string} */
const enterNumber = (low, high) => `Enter a whole number from ${number(low)} to ${number(high)}.`;

/** @type {(count: Count, noun: string) => string} */
const counted = (count, noun) => `${number(count)} ${noun}${BigInt(count) === 1n ? "" : "s"}`;

export const english = {
  title: "Hide and Seek",
  lead: "Get from n to k. Each second you may step to x−1 or x+1, or teleport to 2x. How fast can you arrive, and in how many ways?",
  question: "The question",
  n: "Start, n",
  k: "Target, k",
  problem: "Problem",
  rules: "Change the moves",
  moves: "Moves",
  movesHint:
    "Such as +3, -1, *2, /3 or *10+1, with commas or spaces between them. A cost follows a colon, so *2:0 is free.",
  min: "Lowest position",
  max: "Highest position",
  classic: "The classic, or your own moves",

  answer: "The answer",
  time: "Least time",
  ways: "Fastest ways",
  unreachable: "Out of reach",
  way: "Way",
  previousWay: "Previous way",
  nextWay: "Next way",
  drawing: "The way drawn on a number line. The list below has the same moves.",
  step: "step",
  teleport: "teleport",
  notToScale: "Gaps are not to scale.",
  trail: "The moves of this way",

  search: "Watch the search",
  searchHint:
    "A breadth-first search reaches positions in order of time. Each shows its least time and how many ways take that time. The positions of the way above are underlined.",
  searchTooFar: "The search can be shown when the fastest ways use positions of at most 1,000,000.",
  play: "Play",
  pause: "Pause",
  level: "Level of the search",
  from: "Show positions from",
  cells: "Positions",

  check: "Check your program",
  checkHint: "Paste what it prints for this question. Any fastest path is right.",
  printed: "It prints",
  printsTime: "the time (1697)",
  printsTimeWays: "the time and the ways (12851)",
  printsTimePath: "the time and a path (13913)",
  printsAll: "the time, the ways and a path",
  output: "Its output",
  correct: "✓ Correct",
  wrong: "✗ Wrong",
  fields: { time: "Time", ways: "Ways", path: "Path" },
  firstWrong: "first wrong position",

  calls: "Call it yourself",
  callsHint: "This is the request behind the answer above. The whole API:",
  copy: "Copy",
  copyCurl: "Copy the curl call",
  copyFetch: "Copy the fetch call",
  copied: "Copied.",
  callWaits: "There is a call once the question above has an answer.",
  copyByHand: "The browser does not let this page copy. The call is selected, so copy it yourself.",

  down: "The server is down or out of reach.",
  retry: "Try again",
  retrying: "Trying again…",

  seconds: (/** @type {Count} */ count) => counted(count, "second"),
  shortSeconds: (/** @type {Count} */ count) => `${number(count)} s`,
  wayCount: (/** @type {Count} */ count) => counted(count, "way"),
  over: (/** @type {Count} */ count) => `over ${number(count)}`,
  outOf: (/** @type {Count} */ count) => `of ${number(count)}`,
  times: (/** @type {Count} */ count) => counted(count, "time"),
  moreMoves: (/** @type {Count} */ count) => `${number(count)} more moves`,
  /** @type {(time: Count, text: string) => string} */
  atSecond: (time, text) => `Second ${number(time)}: ${text}`,
  newHere: (/** @type {Count} */ count) => `${counted(count, "new position")} here`,
  /** @type {(position: Count, isEnd: boolean) => string} */
  wayAt: (position, isEnd) => `the way ${isEnd ? "ends" : "is"} at ${number(position)}`,
  skippedSeconds: (/** @type {Count} */ count) => `${counted(count, "second")} skipped`,
  skippedPositions: (/** @type {Count} */ count) => `${counted(count, "position")} skipped`,
  setWall: (/** @type {Count} */ end) => `End the line at ${number(end)}`,
  liftWalls: "Use the whole line",
  wallAt: (/** @type {Count} */ low) => `This answer is for a line that starts at ${number(low)}.`,
  /** @type {(low: Count, high: Count) => string} */
  wallsAt: (low, high) => `This answer is for the line from ${number(low)} to ${number(high)}.`,
  unknownCells:
    "The search is too large to show whole. A cell with a dashed edge is not known, and may have been reached.",
  attached: (/** @type {Count} */ count) => `Attached: your output of ${number(count)} characters`,
  replacesAttached: "Text here replaces the attached output.",
  readAs: (/** @type {string} */ moves) => `Read as ${moves}`,
  enterNumber,

  baekjoon: "Baekjoon",
  statement: "The statement",
  judgePrints: "Its judge expects",
  commandHint: "To try your program on hundreds of inputs, and find the smallest that breaks it:",
  lastWay: "Last way",
  numberLine: "Number line",
  scrolls: "Scroll sideways for the rest.",
  remove: "Remove",
  exactDivision: "A division must be exact.",
  targetMoves: "The target moves too: by 1 in the first second, by 2 in the next, and so on.",
  costs: (/** @type {string} */ cost) => `${cost} s`,
  /** @type {(low: string, high: string) => string} */
  range: (low, high) => `from ${low} to ${high}`,
  /** @type {(n: string, k: string, moves: string) => string} */
  goal: (n, k, moves) =>
    `Get from ${n} to ${k} by ${moves}. A move takes one second unless it says otherwise.`,
  /** @type {(low: string, high: string) => string} */
  between: (low, high) => `Stay between ${low} and ${high}.`,
  /** @type {(fields: string[], plus: number) => string} */
  prints: (fields, plus) =>
    `Print the least time${plus ? ` plus ${plus}` : ""}` +
    `${fields.includes("ways") ? ", then how many ways take it" : ""}` +
    `${fields.includes("path") ? ", then any fastest path" : ""}.`,
  otherwise: (/** @type {string} */ text) => `If there is no way, print “${text}”.`,
  oneCase: (/** @type {string} */ name) => `This page asks one case, so ${name} is 1.`,

  stepsFromOdd: "An even number may only be halved.",
  waysNotCounted: "This is one fastest way. They are not counted for this problem.",
  noProblems: "The list of problems could not be loaded.",
  noSuchProblem: (/** @type {string} */ id) =>
    `There is no problem “${id}”, so this is another question. Pick one from the list.`,
  unused: (/** @type {string[]} */ parts) =>
    `The link has “${parts.join("”, “")}”, which could not be used.`,
  wasSplit: (/** @type {string} */ shares) => `What you pasted was split: ${shares}.`,
  /** @type {Record<import("./typing.js").Doubt["kind"], (first: string, second: string) => string>} */
  doubts: {
    isOne: (first, second) =>
      `${first}${second} is one move. For two, write “${first}, ${second}”.`,
    areTwo: (first, second) =>
      `${first} and ${second} are two moves. For one, write “${first}${second}”.`,
    mustBeTwo: (first, second) =>
      `${first} and ${second} are two moves. Only a multiplication can add in the same move.`,
  },
  otherFormat: (/** @type {string} */ choice) =>
    `If your program prints ${choice}, pick that under “It prints”.`,
  laterWays: (/** @type {Count} */ last) =>
    `There are too many ways to count. None past way ${number(last)} can be shown, though later ones may exist.`,
  fewerWays: "There are fewer ways than that.",
  searchNeedsWay: "The search can be shown once there is a way above.",
  reached: (/** @type {Count} */ k) => `k = ${number(k)} is reached`,
  neverReached: (/** @type {Count} */ k) => `k = ${number(k)} cannot be reached`,
  checking: "Checking…",
  checkWaits: "This is checked once the question above has an answer.",
  spacesMissing: (/** @type {string} */ word) => `Spaces are missing in “${word}”.`,
  timePlus: (/** @type {number} */ plus) => `This problem prints the fewest moves plus ${plus}.`,
  invisible: "What stands in ⟨ ⟩ is an invisible character. Remove it.",
  oneNumber: "Each field takes one number, with no spaces.",
  wallsHint: "The lowest and the highest position are under “Change the moves”.",
  plainNumbers: "Print plain numbers with spaces between them, and no brackets or commas.",
  tooManyWays: "There are too many ways to check their number.",
  /** @type {Record<string, ((error: ApiError) => string) | undefined>} by reason, or else by code */
  errors: {
    not_in_range: ({ min = 0, max = 0, value }) =>
      `${enterNumber(min, max)}${value ? ` “${value}” is not one.` : ""}`,
    missing_value: ({ min = 0, max = 0 }) => enterNumber(min, max),
    extra_value: () => "Enter one number in each field.",
    needs_max: ({ limit = 0 }) =>
      `The search is too large on so long a line. With a highest position of up to ${number(limit)} there is always an answer, though it may be another one.`,
    search_too_wide: () => "The search is too large, so this question cannot be answered.",
    time_too_large: () => "The least time is too large, so this question cannot be answered.",
    bad_move: ({ value = "" }) =>
      `“${value}” is not a move. Write one such as +3, -1, *2, /3 or *10+1.`,
    bad_operand: ({ value }) => `The numbers in “${value}” may be at most 1,000,000.`,
    zero_factor: ({ value }) => `“${value}” would multiply or divide by zero.`,
    bad_cost: ({ value }) => `The cost in “${value}” must be a whole number up to 1,000,000,000.`,
    too_many_moves: () => "List at most 16 moves.",
    repeated_move: ({ value }) => `“${value}” is listed twice.`,
    free_both_ways: ({ value }) =>
      `Free moves must all go up or all go down. Give “${value}” a cost.`,
    answer_too_large: () => "The answer is too large to give.",
    request_too_large: () => "This is too long to send. The limit is 4 MB.",
    headers_too_large: () => "The browser sends too many cookies to this host. Clear them.",
    overloaded: () => "The server is busy.",
    rate_limited: () => "There have been too many requests. Wait a moment.",
    proxy_failed: () => "The server's proxy failed. Try again shortly.",
    unreachable: () => "The server is down or out of reach.",
  },
  /** @type {Record<string, ((fault: Schemas["Fault"], noWay: string) => string) | undefined>} */
  faults: {
    too_low: compared,
    too_high: (fault) => compared(fault) + proof(fault),
    reachable: (fault) =>
      `yours says there is no way, but the least is ${fault.expected}${proof(fault)}`,
    unreachable: (fault, noWay) =>
      `yours is ${claimed(fault.claimed)}, but there is no way, so print “${noWay}”`,
    wrong_count: (fault) =>
      `yours is ${claimed(fault.claimed)}, but there ${fault.expected === 1 ? "is" : "are"} ${fault.expected}`,
    has_path: ({ k }) => `${k} can be reached, so there is a path`,
    empty_path: ({ expected }) => `yours is empty, and should start at ${expected}`,
    wrong_start: (fault) => `yours starts at ${claimed(fault.claimed)}, not at ${fault.expected}`,
    wrong_end: (fault) => `yours ends at ${claimed(fault.claimed)}, not at ${fault.expected}`,
    no_move: ({ from, to }) => `no move leads from ${from} to ${claimed(to)}`,
    off_line: ({ from, to }) => `the move from ${from} to ${claimed(to)} leaves the line`,
    detour: (fault) =>
      `yours takes ${fault.claimed} s, but the least is ${fault.expected}; no fastest way goes on from ${fault.from} to ${fault.to} here`,
    ends_early: () => "the output ends before it",
    goes_on: ({ word }) => `“${word}” follows, where the output should end`,
    text_before: ({ word }) =>
      `it ends as a right one would, but “${word}” comes before that; print only the answer`,
    echoed_input: ({ word }) => `it starts with the input, “${word}”; print only the answer`,
    missing_line: () => "its line is missing; the lines that were printed are right",
    leading_zero: ({ word = "" }) =>
      `the judge compares text, so print ${BigInt(word)}, not ${word}`,
    not_a_number: ({ word }) => `"${word}" is not a whole number`,
  },
};

/** @param {Schemas["Fault"]} fault */
function compared(fault) {
  return `yours is ${claimed(fault.claimed)}, but the least is ${fault.expected}`;
}

/** @param {Schemas["Fault"]} fault */
function proof({ way, meeting }) {
  if (way) return `, by ${way}`;
  return meeting === undefined ? "" : `, by meeting at ${meeting}`;
}
