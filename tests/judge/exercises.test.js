// Scores, seeds, and problems with other rules.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { scratchFolder } from "../support/child.js";
import {
  compile,
  folderWith,
  HIDESEEK,
  hideseek,
  judge,
  judgeSource,
  known,
  sourceOf,
} from "./programs.js";

/** Writes a set, and returns each test's purpose, input and output. */
function testsOf(...words) {
  const folder = scratchFolder();
  const { status, stderr } = hideseek(["tests", ...words, folder]);
  assert.equal(status, 0, stderr);
  const names = readdirSync(folder).filter((name) => name.endsWith(".in"));
  return names.map((name) => ({
    purpose: name.slice("001-".length, -".in".length),
    input: readFileSync(`${folder}/${name}`, "utf8"),
    output: readFileSync(`${folder}/${name.replace(/in$/, "out")}`, "utf8"),
    path: `${folder}/${name}`,
  }));
}

test("--all counts each verdict, and still reports the first failure", () => {
  const slips = "if (n == 3) return 1; if (n == 4 && k == 0) for (;;); if (k == 1) n++;";
  const program = compile(sourceOf("boj-1697").replace("int tail = 0;", `${slips} $&`));
  const pairs = testsOf("1697").map(({ input }) => input.split(" ").map(Number));
  const crashes = pairs.filter(([n]) => n === 3).length;
  const words = ["1697", "--all", "--time-limit=0.3", program];
  const { verdict, input, tests, passed, total, verdicts } = judge(...words);
  assert.deepEqual(
    [verdict, input, tests, total],
    ["wrong_answer", "0 1\n", pairs.length, pairs.length],
  );
  assert.equal(
    passed,
    pairs.filter(([n, k]) => n !== 3 && k !== 1 && !(n === 4 && k === 0)).length,
  );
  assert.equal(
    Object.values(verdicts).reduce((sum, count) => sum + count),
    total,
  );
  assert(verdicts.runtime_error >= crashes);
  const command = `${HIDESEEK} judge ${words.join(" ")}`;
  const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { encoding: "utf8" });
  const score = `${passed} of ${total} passed: ${verdicts.wrong_answer} wrong answers, 1 over time, ${verdicts.runtime_error} runtime errors.`;
  assert(/Test \d+ of \d+, \d+ failed/.test(stdout) && stdout.includes(score), stdout);
});

for (const id of ["1697", "27440", "agc044-a"]) {
  test(`a seed changes most random tests of ${id}, and no edge`, () => {
    const isRandom = ({ purpose }) => /^(random|reachable|several)/.test(purpose);
    const inputsOf = (tests) => tests.map(({ input }) => input);
    const [usual, seeded, other] = [[], ["--seed", "1"], ["--seed=2"]].map((seed) =>
      testsOf(id, ...seed),
    );
    assert.deepEqual(inputsOf(testsOf(id, "--seed", "1")), inputsOf(seeded));
    for (const before of [usual, other]) {
      const edges = inputsOf(before.filter((one) => !isRandom(one)));
      assert.deepEqual(
        edges.filter((input) => !inputsOf(seeded).includes(input)),
        [],
      );
      const random = inputsOf(before.filter(isRandom));
      assert(random.filter((input) => inputsOf(seeded).includes(input)).length < random.length / 4);
    }
  });
}

/** Times and counts from one start, by relaxing every move until nothing changes. */
function bruteForce(start, moves, min, max) {
  const edges = [];
  for (let x = min; x <= max; x++) {
    for (const move of moves) {
      const [name, cost = 1] = move.split(":");
      const y = eval(`${x}${name}`);
      if (Number.isInteger(y) && y !== x && y >= min && y <= max) edges.push([x, y, Number(cost)]);
    }
  }
  const time = Array(max + 1)
    .fill(Infinity)
    .with(start, 0);
  for (let changed = true; changed;) {
    changed = false;
    for (const [x, y, cost] of edges) {
      changed ||= time[x] + cost < time[y];
      time[y] = Math.min(time[y], time[x] + cost);
    }
  }
  const ways = Array(max + 1)
    .fill(0n)
    .with(start, 1n);
  const tight = edges.filter(([x, y, cost]) => time[y] < Infinity && time[x] + cost === time[y]);
  for (const [x, y] of tight.sort((a, b) => time[a[0]] - time[b[0]])) ways[y] += ways[x];
  return { time, ways, tight };
}

const PRINTED = {
  12851: ([n, k]) => [n, k, (time, ways) => `${time}\n${ways}\n`],
  13913: ([n, k]) => [n, k],
  16953: ([a, b]) => [a, b, (time) => `${time + 1}\n`],
  12852: ([n]) => [n, 1],
};

test("outputs match a brute force, on seeded random rules", () => {
  let state = 7;
  const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
  const pool = ["-1", "+1", "+3", "-5", "*2", "*3", "/2", "/3", "*3-1", "*2+1"];
  let unreachable = 0;
  for (let round = 0; round < 32; round++) {
    const id = Object.keys(PRINTED)[round % 4];
    const names = new Set(Array.from({ length: 4 }, () => pick(pool)));
    const moves = [...names].map((name) => name + pick(["", "", ":2", ":5"]));
    const [min, max] = [pick(id === "12852" ? [0, 1] : [0, 1, 6]), pick([23, 50, 71])];
    const rules = ["--moves", moves.join(), "--min", `${min}`, "--max", `${max}`];
    for (const { input, output } of testsOf(id, ...rules)) {
      const [n, k, print] = PRINTED[id](input.split(" ").map(Number));
      const about = `${id} ${rules.join(" ")}: ${input}`;
      assert(Math.min(n, k) >= min && Math.max(n, k) <= max, about);
      const { time, ways, tight } = bruteForce(n, moves, min, max);
      if (time[k] === Infinity) {
        unreachable++;
        assert.equal(output, "-1\n", about);
      } else if (print) {
        assert.equal(output, print(time[k], ways[k]), about);
      } else {
        const [seconds, ...path] = output.trim().split(/\s/).map(Number);
        assert.deepEqual([seconds, path[0], path.at(-1)], [time[k], n, k], about);
        const isTight = (to, i) => tight.some(([x, y]) => x === path[i] && y === to);
        assert(path.slice(1).every(isTight), about);
      }
    }
  }
  assert(unreachable > 100);
});

test("judge, check and solve agree with the files, and the report repeats the rules", () => {
  const rules = ["--moves", "+2,*3,-4", "--max", "9998"];
  const tests = testsOf("12851", ...rules);
  const purposes = ["longest-way", "most-ways", "wall", "new-rules"];
  const chosen = purposes.map((purpose) => tests.find((one) => one.purpose === purpose));
  for (const { input, output, path } of [...chosen, tests.find((one) => one.output === "-1\n")]) {
    assert.equal(hideseek(["solve", "12851", ...rules], { input }).stdout, output);
    const check = (text) =>
      hideseek(["check", "12851", ...rules, path, "-"], { input: text }).status;
    assert.deepEqual([check(output), check(`${output}0`)], [0, 1]);
  }
  const { verdict, moves, min, max, seed } = judge(
    "12851",
    ...rules,
    "--seed=3",
    HIDESEEK,
    "solve",
    "12851",
    ...rules,
  );
  assert.deepEqual([verdict, moves, min, max, seed], ["accepted", "+2,*3,-4", 0, 9998, 3]);
  const { stdout } = hideseek(["judge", "1463", "--max", "99", "--seed", "0", "false"]);
  assert.match(stdout, /^The tests: boj-1463 --moves '\/3,\/2,-1' --min 1 --max 99 --seed 0\n/);
});

test("a copied classic solution fails, however little the rules differ", () => {
  const classic = compile(sourceOf("boj-1697"));
  for (const rules of [
    "--moves=-1,+1,*3",
    "--moves=-1,+1,*2,+77777",
    "--moves=-1,+1,*2,*997",
    "--min=20",
    "--max=77777",
  ]) {
    assert.equal(judge("1697", rules, classic).verdict, "wrong_answer", rules);
  }
  const { stderr } = hideseek(["judge", "1697", "--moves=*2,+1,-1", classic]);
  assert.match(stderr, /these rules change no test's answer/);
});

test("a count in an int fails under any seed, and every count can be printed", () => {
  for (const seed of ["1", "2027"]) {
    const options = ["--moves", "-1,+1,+5,*2", "--seed", seed];
    assert.equal(
      judgeSource("12851", "a.c", known("int_ways.c"), { options }).verdict,
      "wrong_answer",
    );
    const most = testsOf("12851", ...options).find(({ purpose }) => purpose === "most-ways");
    assert(Number(most.output.split("\n")[1]) > 2 ** 32);
  }
});

test("the smallest inputs are tried first, so a failure among them is found at once", () => {
  const { verdict, input, shrinking_cut } = judgeSource("abc188-f", "a.py", known("no_walk.py"));
  assert.deepEqual([verdict, input, shrinking_cut], ["wrong_answer", "5 7\n", undefined]);
});

test("grade --csv names its rules and seed on standard error", () => {
  const cwd = folderWith({ "a.c": "int main() {}" });
  const { stderr } = hideseek(["grade", "1463", "--max=9", "--seed=4", "--csv", "."], { cwd });
  assert.match(stderr, /^The tests: boj-1463 --moves '\/3,\/2,-1' --min 1 --max 9 --seed 4$/m);
});

test("a path's time may be far above its length", () => {
  const rules = ["13913", "--moves=-1:1000000000,+1:1000000000", "--max=9"];
  assert.equal(judge(...rules, HIDESEEK, "solve", ...rules).verdict, "accepted");
});

test("with no --max, an exercise has the open line", () => {
  const rules = ["1463", "--moves", "-1,*2,/3"];
  const solve = (...wall) => hideseek(["solve", ...rules, ...wall], { input: "964382" }).stdout;
  assert.equal(solve(), solve("--max", "2000000000000000000"));
  assert(Number(solve()) < Number(solve("--max", "1000000")));
  assert.match(hideseek(["tests", ...rules, scratchFolder()]).stdout, /--max 2000000000000000000/);
});

test("a wall is advised only where it works", () => {
  for (const [command, cause, isAdvised, input] of [
    ["tests 16953 --moves +7,-5", /too large for hideseek/, true],
    ["tests 16953 --moves +7,-5 --min 2000000", /too large for hideseek/, false],
    ["tests 12851 --moves +1:0,+2:0", /too many to count/, true],
    ["tests 12851 --moves +1:0,+2:0 --min 500 --max 900", /too many to count/, false],
    ["tests abc188-f --moves -1:99,+1:99,*2", /least time exceeds/, true],
    [
      "tests 13913 --moves -1,*1000+999999,*100:1000000000 --min 5000 --max 999999999",
      /too many to print/,
      true,
    ],
    ["solve 16953 --moves +500001,-500000", /too large for hideseek/, true, "1 400001"],
    ["solve 16953 --moves +7,-5", /too large for hideseek/, false, "1 900000000"],
    ["solve 12851 --moves +1:0,+2:0", /too many to count/, false, "0 200"],
  ]) {
    const folder = scratchFolder();
    const run = (...more) =>
      hideseek([...command.split(" "), ...more, ...(input ? [] : [folder])], { input });
    const { status, stderr } = run();
    assert.deepEqual([status, readdirSync(folder)], [2, []], command);
    assert.match(stderr, cause);
    assert.match(stderr, isAdvised ? /works with --max \d+, / : /cannot answer this/, command);
    if (isAdvised) assert.equal(run("--max", stderr.match(/--max (\d+)/)[1]).status, 0, command);
  }
});

test("rules that cannot serve get one line with the cause and advice", () => {
  for (const [words, cause] of [
    ["5014 --max 9", /sets its own by F/],
    ["17071 --max 9", /its target moves/],
    ["1697 --moves *3+1,/2", /works with --max 1000000, which your students must be told/],
    ["1463 --min 5", /ends at 1, which is outside the walls/],
    ["1697 --min 100001", /N runs from 0 to 100000.*change --min/],
    ["1697 --moves x", /the move "x" cannot be read/],
    ["1697 --moves=", /--moves must be followed by its value/],
    ["1697 --seed -1", /--seed must be a whole number/],
  ]) {
    const folder = scratchFolder();
    const { status, stderr } = hideseek(["tests", ...words.split(" "), folder]);
    assert.deepEqual([status, readdirSync(folder)], [2, []], words);
    assert.match(stderr, /^hideseek: .*\n$/);
    assert.match(stderr, cause);
  }
  assert.match(hideseek(["check", "1697", "in", "out", "--max=9"]).stderr, /usage/);
});
