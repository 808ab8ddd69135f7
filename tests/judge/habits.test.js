// Right programs with habits that a careless judge would punish, and judges on other systems.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { launch, procField, scratchFolder, until } from "../support/child.js";
import { compile, HIDESEEK, hideseek, judge, PYTHON, sourceOf } from "./programs.js";

const habit = (name) => readFileSync(`tests/judge/habits/${name}.c`, "utf8");

test("a recursion may be a million calls deep", () => {
  assert.equal(judge("1463", compile(habit("deep_recursion"))).verdict, "accepted");
});

test("an endless recursion ends, and the report says to look for one", () => {
  const report = judge(
    "1463",
    compile(habit("deep_recursion").replace("fewest(n - 1)", "fewest(n)")),
  );
  assert.deepEqual([report.input, report.verdict === "time_limit"], ["2\n", false]);
  assert.match(report.detail, /endless recursion/);
});

test("threads start and have room, whatever the memory limit", () => {
  const program = compile(habit("threads"));
  assert.equal(judge("25418", program).verdict, "accepted");
  assert.equal(judge("25418", "--memory-limit", "1000000", program).verdict, "accepted");
});

test("standard input can be measured, sought, mapped, and opened as /dev/stdin", () => {
  assert.equal(judge("25418", compile(habit("mapped_input"))).verdict, "accepted");
  const reopened = sourceOf("boj-25418").replace("scanf(", 'fscanf(fopen("/dev/stdin", "r"), ');
  assert.equal(judge("25418", compile(reopened)).verdict, "accepted");
  for (const source of [habit("mapped_input"), reopened]) {
    const { detail } = judge("25418", compile(source.replace('"%d\\n"', '"1%d"')));
    assert.doesNotMatch(detail, /read nothing/);
  }
});

test("a program that reads input.txt is told to read standard input", () => {
  const source = sourceOf("boj-25418").replace(
    "scanf(",
    'freopen("input.txt", "r", stdin); scanf(',
  );
  const { detail } = judge("25418", "--time-limit=0.3", compile(source));
  assert.match(detail, /read nothing.*must read standard input/);
});

test("waiting for a busy core is not waiting, and sleeping still is", (t) => {
  const cpu = procField("self", "Cpus_allowed_list").match(/\d+/)[0];
  const spin = ["timeout", "120", "sh", "-c", "while :; do :; done"];
  const loops = Array.from({ length: 6 }, () => launch(spin, { cpu }));
  t.after(() => Promise.all(loops.map((loop) => loop.stop())));
  const onThatCore = (...command) => {
    const words = ["-c", cpu, HIDESEEK, "judge", "1697", "--json", "--time-limit=1", ...command];
    return JSON.parse(spawnSync("taskset", words).stdout);
  };
  // A second thread does the work, and its answer is right on the first test alone.
  const busy = `import threading, time
def work():
    first = input() == "0 0"
    while first and time.process_time() < 0.7: pass
    print(0)
threading.Thread(target=work).start()`;
  const { verdict, tests } = onThatCore(PYTHON, "-c", busy);
  assert.deepEqual([verdict, tests], ["wrong_answer", 2]);
  assert.match(onThatCore("sleep", "100").detail, /^it was still waiting after/);
});

test("under nohup, a hang-up changes nothing", async () => {
  const folder = scratchFolder();
  const script = `touch started; until [ -e go ]; do sleep 0.01; done`;
  const words = [HIDESEEK, "judge", "1697", "--time-limit=99", "sh", "-c", script];
  const child = spawn("nohup", words, { cwd: folder });
  await until("the program to start", () => existsSync(`${folder}/started`));
  child.kill("SIGHUP");
  writeFileSync(`${folder}/go`, "");
  const [report, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  assert.deepEqual([status, report.split(",")[0]], [1, "Wrong answer"]);
});

test("with no lists of children, the limits still hold", () => {
  const env = { ...process.env, OLD_KERNEL: "1" };
  const reportOf = (...words) =>
    JSON.parse(
      spawnSync(`${HIDESEEK}-failing`, ["judge", "25418", "--json", ...words], { env }).stdout,
    );
  assert.equal(reportOf(compile(habit("mapped_input"))).verdict, "accepted");
  const spins = reportOf("--time-limit=0.3", "sh", "-c", "(while :; do :; done) & wait");
  assert.match(spins.detail, /used over 0.3 s of CPU/);
  const grows = `${PYTHON} -c 'import time; x = "x" * 99999999; time.sleep(99)'; true`;
  assert.match(reportOf("--memory-limit=50", "sh", "-c", grows).detail, /used over 50 MB/);
});

test("a judge that is out of room does not blame the program", () => {
  const words = ["--fsize=1000", HIDESEEK, "judge", "1697", "seq", "9999"];
  const { status, stderr } = spawnSync("prlimit", words, { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /^hideseek: the judge cannot hold/);
  assert.equal(hideseek(words.slice(2)).status, 1);
});
