// Right programs are accepted, and the usual wrong ones are caught.
import assert from "node:assert/strict";
import { test } from "node:test";

import { compile, IDS, judge, PYTHON, sourceOf } from "./programs.js";

for (const id of IDS) {
  test(`a right solution of ${id} is accepted`, () => {
    const { verdict, tests, input } = judge(id, "--time-limit", "60", compile(sourceOf(id)));
    assert.equal(verdict, "accepted", input);
    assert(tests > 150 && tests < 400);
  });
}

test("a path other than the solver's is accepted", () => {
  const other = sourceOf("boj-13913").replace("{x - 1, x + 1, x * 2}", "{x * 2, x + 1, x - 1}");
  assert.notEqual(other, sourceOf("boj-13913"));
  assert.equal(judge("13913", compile(other)).verdict, "accepted");
});

const MARKS_WHEN_QUEUED = ["seconds[y] <= seconds[x] + cost", "seconds[y] != 999999"];
const PLAIN_QUEUE = ["cost ? tail++ : --head", "tail++"];
const TELEPORT_FIRST = [
  ["{x + 1, x - 1, x * 2}", "{x * 2, x + 1, x - 1}"],
  ["i < 2", "i > 0"],
];

/** Each is a right program with these replacements, and the smallest input that shows it. */
const SLIPS = {
  "ways lost by marking a position at its first arrival": [
    "boj-12851",
    "0 2",
    "wrong_answer",
    ["seconds[y] == seconds[x] + 1", "ways[y] == 0"],
  ],
  "a plain queue for the free teleport": [
    "boj-13549",
    "0 2",
    "wrong_answer",
    MARKS_WHEN_QUEUED,
    PLAIN_QUEUE,
  ],
  "a 0-1 search that marks when it queues": [
    "boj-13549",
    "4 6",
    "wrong_answer",
    MARKS_WHEN_QUEUED,
    ...TELEPORT_FIRST,
  ],
  "better times overwritten": [
    "boj-13549",
    "0 5",
    "wrong_answer",
    ["seconds[y] <= seconds[x] + cost", "done[y]"],
  ],
  "an array one too short": [
    "boj-1697",
    "100000 0",
    "runtime_error",
    ["LAST 100000", "LAST 99999"],
  ],
  "a floor 0 that does not exist": ["boj-5014", /^\d\d? /, "wrong_answer", ["y >= 1", "y >= 0"]],
  "a stone past the last one": [
    "boj-12761",
    / (99\d{3}|100000)\n$/,
    "wrong_answer",
    ["LAST 100000", "LAST 100001"],
  ],
  "a clock that starts at 1": [
    "boj-1697",
    "0 0",
    "wrong_answer",
    ["seconds[n] = 0", "seconds[n] = 1"],
  ],
  "debug output left in": [
    "boj-1697",
    "0 0",
    "wrong_answer",
    ["int tail = 0;", 'int tail = 0; printf("n=%d\\n", n);'],
  ],
  "exit status 1": ["boj-1697", "0 0", "runtime_error", ["seconds[k]);", "seconds[k]); return 1;"]],
  "a table that one case leaves to the next": [
    "agc044-a",
    /^2\n/,
    "wrong_answer",
    ["memset(keys, 0, sizeof keys);", ""],
  ],
};

for (const [name, [id, smallest, verdict, ...replacements]] of Object.entries(SLIPS)) {
  test(`${name} is caught`, () => {
    const source = replacements.reduce((text, [right, wrong]) => {
      assert(text.includes(right), right);
      return text.replace(right, wrong);
    }, sourceOf(id));
    const report = judge(id, compile(source));
    assert.equal(report.verdict, verdict);
    assert.match(report.input, typeof smallest === "string" ? RegExp(`^${smallest}\n$`) : smallest);
  });
}

test("no visited set, and a path copied at each step, run out of memory", () => {
  for (const [id, file] of [
    ["1697", "no_visited_set"],
    ["13913", "copied_path"],
  ]) {
    const limits = ["--time-limit", "60", "--memory-limit", "60"];
    const { verdict, megabytes } = judge(id, ...limits, PYTHON, `tests/judge/wrong/${file}.py`);
    assert(verdict === "memory_limit" && megabytes > 60, `${file}: ${verdict}, ${megabytes} MB`);
  }
});

test("a path printed by recursion crashes, and is shrunk from 100000 0", () => {
  const report = judge("13913", PYTHON, "tests/judge/wrong/recursive_path.py");
  assert.deepEqual([report.verdict, report.exit_status], ["runtime_error", 1]);
  assert.match(report.stderr, /RecursionError/);
  const [n, k] = report.input.split(" ").map(Number);
  assert(n > 990 && n < 2000 && k === 0, report.input);
});
