// A run's processes and threads are bounded. Each program here stops by itself at 2,000 of them, and
// the judge has one core, so a bound that fails harms nothing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { cpus } from "node:os";
import { test } from "node:test";

import { procField, scratchFolder } from "../support/child.js";
import {
  FEW_TESTS,
  folderWith,
  HIDESEEK,
  judgeSource,
  known,
  sourceOf,
  withCompiler,
} from "./programs.js";

const LIMIT = Math.max(256, 4 * cpus().length);
const NAMES_LIMIT = RegExp(`limit of ${LIMIT} processes and threads`);
const ONE_CORE = ["taskset", "-c", procField("self", "Cpus_allowed_list").match(/\d+/)[0]];
const SOURCE = readFileSync("tests/judge/many_tasks.c", "utf8");

const starting = (how, most) => `#define ${how}\n#define MOST ${most}\n${SOURCE}`;
const judgeOnOneCore = (text, settings) =>
  judgeSource("1697", "a.c", text, { under: ONE_CORE, ...settings });

function programsUnder(folder) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/exe`).startsWith(folder);
    } catch {
      return false;
    }
  });
}

for (const how of ["FORK_IN_ALL", "FORK_IN_ONE", "THREADS"]) {
  test(`${how}: the limit is allowed, and one more ends the run`, () => {
    assert.equal(judgeOnOneCore(starting(how, LIMIT)).output, `${LIMIT}\n`);
    const { verdict, detail, output } = judgeOnOneCore(starting(how, LIMIT + 1));
    assert.deepEqual([verdict, output], ["runtime_error", ""]);
    assert.match(detail, NAMES_LIMIT);
  });
}

test("where a run is not traced, its tasks are counted while they run", () => {
  for (const settings of [
    { options: ["--no-sandbox"] },
    { program: `${HIDESEEK}-failing`, env: { NO_TRACING: "1" } },
  ]) {
    for (const how of ["FORK_IN_ONE", "THREADS"]) {
      const text = `#define STAYS\n${starting(how, LIMIT + 50)}`;
      assert.match(judgeOnOneCore(text, settings).detail, NAMES_LIMIT);
    }
  }
});

test("tasks that have ended do not count", () => {
  const text = `import threading
for i in range(1000):
    one = threading.Thread()
    one.start()
    one.join()
print(7)`;
  assert.equal(judgeSource("1697", "a.py", text, { under: ONE_CORE }).output, "7\n");
});

test("orphans that have ended do not count, whether or not the run is traced", () => {
  for (const options of [[], ["--no-sandbox"]]) {
    assert.equal(
      judgeSource("cf-520b", "a.c", known("orphans.c"), { options }).verdict,
      "accepted",
    );
  }
});

test("a signal never fails a fork, in a shell's pipeline or in a compiler's wrapper", () => {
  const { verdict, tests, stderr } = judgeSource("1697", "a.c", known("pipeline.c"));
  assert.equal(verdict, "accepted", stderr);
  assert(tests > 200);
  const env = withCompiler(`for i in $(seq 300); do echo | cat | cat >/dev/null || exit 1; done
    exec /usr/bin/gcc "$@"`);
  const built = judgeSource("25418", "a.c", sourceOf("boj-25418"), { env, options: FEW_TESTS });
  assert.equal(built.verdict, "accepted", built.stderr ?? built.error);
});

test("a traced program gets its signals, and a stop holds until it is continued", () => {
  const text = `import os, signal, time
signal.signal(signal.SIGTRAP, lambda *_: print("trap"))
signal.raise_signal(signal.SIGTRAP)
first, (reading, writing) = os.getpid(), os.pipe()
if os.fork() == 0:
    os.read(reading, 1)
    time.sleep(0.05)
    os.write(1, b"continues\\n")
    for _ in range(500):
        os.kill(first, signal.SIGCONT)
        time.sleep(0.01)
    os._exit(0)
os.write(writing, b".")
signal.raise_signal(signal.SIGSTOP)
print("last")`;
  assert.equal(judgeSource("1697", "a.py", text).output, "continues\ntrap\nlast\n");
});

test("a child's time counts once, whether its parent or the judge reaps it", () => {
  for (const reaping of ["os.wait()", "os.read(reading, 1)"]) {
    const text = `import os, time
reading, writing = os.pipe()
if os.fork() == 0:
    while time.process_time() < 0.5: pass
    os._exit(0)
os.close(writing)
${reaping}
print(7)`;
    const { seconds } = judgeSource("1697", "a.py", text);
    assert(seconds >= 0.5 && seconds < 1, `${seconds} s`);
  }
});

test("in a class, nothing is left of such a program, and the others keep their scores", () => {
  const right = sourceOf("boj-25418");
  const cwd = folderWith({ "a.c": right, "b.c": starting("FORK_IN_ALL", 2000), "c.c": right });
  const TMPDIR = scratchFolder();
  const [first, ...words] = [...ONE_CORE, HIDESEEK, "grade", "25418", ...FEW_TESTS, "--json", "."];
  const env = { ...process.env, TMPDIR };
  const { status, stdout } = spawnSync(first, words, { cwd, env, encoding: "utf8" });
  const rows = stdout.trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    [status, ...rows.map((row) => row.verdict)],
    [0, "accepted", "runtime_error", "accepted"],
  );
  assert.match(rows[1].detail, NAMES_LIMIT);
  assert.deepEqual(programsUnder(TMPDIR), []);
});
