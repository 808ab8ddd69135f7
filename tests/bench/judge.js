// The judge command beside a shell loop that only runs the program, and the problems at their limits.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { compile, HIDESEEK, hideseek, IDS, judge, PYTHON, sourceOf } from "../judge/programs.js";
import { scratchFolder } from "../support/child.js";
import { median } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { printHead, printRow } from "./measure.js";

function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function benchJudge() {
  const folder = scratchFolder();
  hideseek(["tests", "13913", folder]);
  const loop = `for test in ${folder}/*.in; do "$@" <"$test" >/dev/null; done`;
  printHead("13913 in", "`hideseek judge`, s", "shell loop, s", "ratio");
  for (const [name, command] of Object.entries({
    C: [compile(sourceOf("boj-13913"))],
    Python: [PYTHON, "tests/judge/right/boj-13913.py"],
  })) {
    const rounds = Array.from({ length: 3 }, () => [
      secondsOf(() => assert.equal(judge("13913", ...command).verdict, "accepted")),
      secondsOf(() => execFileSync("sh", ["-c", loop, "sh", ...command])),
    ]);
    const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    printRow(name, ours, theirs, ours / theirs);
  }
  const shallow = () => judge("12851", PYTHON, "tests/judge/right/boj-13913.py");
  printRow("Python, with a shallow bug", secondsOf(shallow), "", "");
}

/** A source file beside building it by hand and judging the result as a command. */
export function benchSource() {
  const program = `${scratchFolder()}/program`;
  printHead("source file", "judged as a file, s", "built, s", "judged as a command, s", "ratio");
  for (const [id, file, compiler] of [
    ["13913", "tests/judge/right/boj-13913.c", "gcc"],
    ["25418", "tests/judge/languages/halving.cpp", "g++"],
  ]) {
    const accept = (word) => secondsOf(() => assert.equal(judge(id, word).verdict, "accepted"));
    const build = () =>
      execFileSync(compiler, ["-O2", "-w", "-DONLINE_JUDGE", file, "-o", program]);
    const rounds = Array.from({ length: 5 }, () => [
      accept(file),
      secondsOf(build),
      accept(program),
    ]);
    const [whole, built, judged] = [0, 1, 2].map((i) => median(rounds.map((round) => round[i])));
    printRow(file.split("/").at(-1), whole, built, judged, whole / (built + judged));
  }
}

/** A confined source file beside the same without the sandbox, and beside BASELINE if that is set. */
export function benchSandbox() {
  const others = [
    [HIDESEEK, "--no-sandbox"],
    process.env.BASELINE && [process.env.BASELINE],
  ].filter(Boolean);
  const yardsticks = ["against `--no-sandbox`", "against the baseline"].slice(0, others.length);
  printHead("`judge --all` of", "s", ...yardsticks);
  for (const [id, file, count] of [
    ["25418", "tests/judge/right/boj-25418.c", 15],
    ["13913", "tests/judge/right/boj-13913.c", 15],
    ["25418", "tests/judge/languages/halving.py", 3],
  ]) {
    const run = ([program, ...flags]) =>
      secondsOf(() => execFileSync(program, ["judge", id, "--all", ...flags, file]));
    const rounds = Array.from({ length: count }, () => [[HIDESEEK], ...others].map(run));
    const ratios = others.map((_, i) => median(rounds.map((round) => round[0] / round[i + 1])));
    printRow(file.split("/").at(-1), median(rounds.map((round) => round[0])), ...ratios);
  }
}

/** A class of 30, beside a run of `judge --all` for each file. */
export function benchGrade() {
  const folder = scratchFolder();
  const files = Array.from({ length: 30 }, (_, i) => `${folder}/${i}.c`);
  for (const file of files) writeFileSync(file, sourceOf("boj-12851"));
  const graded = secondsOf(() => assert.equal(hideseek(["grade", "12851", folder]).status, 0));
  const judged = secondsOf(() => files.forEach((file) => judge("12851", "--all", file)));
  printHead("files", "`hideseek grade`, s", "`judge --all` on each, s", "ratio");
  printRow("30 in C", graded, judged, graded / judged);
}

/** The slowest of each problem's tests, from request to answer on an idle server. */
export async function benchProblems() {
  const server = await startServer();
  const slowest = [];
  for (const id of IDS) {
    const url = `${server.url}/problems/${id}`;
    let worst = 0;
    for (const { input } of (await (await fetch(`${url}/tests`)).json()).tests) {
      const start = performance.now();
      await (await fetch(`${url}/solve`, { method: "POST", body: input })).text();
      worst = Math.max(worst, performance.now() - start);
    }
    slowest.push([id, worst]);
  }
  await server.stop();
  printHead("the three slowest problems", "slowest test, ms");
  for (const row of slowest.sort((a, b) => b[1] - a[1]).slice(0, 3)) printRow(...row);
}
