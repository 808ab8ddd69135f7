// What is a source file, and what can go wrong before one runs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { scratchFolder, until } from "../support/child.js";
import { HIDESEEK, hideseek, judgeSource, sourceOf } from "./programs.js";

const SANITIZE = { options: ["--sanitize"] };

test("an executable file is a command only if the system can run it", () => {
  const languageOf = (text) => judgeSource("1697", "a.py", text, { mode: 0o777 }).language;
  assert.equal(languageOf("#!/bin/sh\necho 9"), undefined);
  for (const start of [
    "",
    "#!/usr/bin/env python3\r\n",
    "#!/no/such/python\n",
    "\ufeff#!/bin/sh\n",
  ]) {
    assert.equal(languageOf(`${start}print(9)`), "python");
  }
});

test("--sanitize finds an array that is one too short, and shows the line", () => {
  const short = sourceOf("boj-1697").replace("seconds[LAST + 1]", "seconds[LAST]");
  const { verdict, input, detail, stderr } = judgeSource("1697", "a.c", short, SANITIZE);
  assert.deepEqual([verdict, input], ["runtime_error", "0 0\n"]);
  assert.match(detail, /^a\.c, line \d+: seconds\[x\] = -1;$/m);
  assert.match(stderr, /^a\.c:\d+.*index 100000 out of bounds/);
});

test("--sanitize sees through vectors and the heap, and does not count leaks", () => {
  const vector =
    "#include <vector>\nint main() {\nstd::vector<bool> v(100000);\nreturn v.at(0) + std::vector<int>(9)[9]; }";
  assert.match(judgeSource("1697", "a.cpp", vector, SANITIZE).detail, /a\.cpp, line 4: return/);
  const heap = "#include <stdlib.h>\nint main() { int *volatile a = malloc(8);\nreturn a[2]; }";
  assert.match(judgeSource("1697", "a.c", heap, SANITIZE).stderr, /heap-buffer-overflow/);
  const leaks = `#include <stdlib.h>\n${sourceOf("boj-25418").replace("scanf(", "{ void *volatile lost = malloc(9); lost = 0; } $&")}`;
  assert.equal(judgeSource("25418", "a.c", leaks, SANITIZE).verdict, "accepted");
});

test("a crash in C suggests --sanitize", () => {
  const { detail } = judgeSource("1697", "a.c", "int main() { return *(volatile int *)8; }");
  assert.match(detail, /--sanitize/);
});

test("what cannot be built is trouble, with its cause", () => {
  const troubleOf = (name, text, settings) => judgeSource("1697", name, text, settings).trouble;
  assert.match(
    troubleOf("a.rs", "fn main() {}", { env: { PATH: "/nowhere" } }),
    /needs rustc.*apt install rustc.*image/,
  );
  assert.match(
    troubleOf("a.py", Buffer.from("\ufeffprint(1)", "utf16le")),
    /UTF-16.*save .* UTF-8/,
  );
  assert.match(troubleOf("a.c", " ".repeat(2 ** 20 + 1)), /over 1 MB/);
  assert.match(troubleOf("a.py", "", SANITIZE), /for C and C\+\+/);
  assert.match(troubleOf("a.py", "", { options: ["--language=ruby"] }), /no language "ruby"/);
  assert.match(troubleOf("a.c", "int a;", { env: { TMPDIR: "/nowhere" } }), /temporary folder/);
  for (const unsaved of ["", "\ufeff\r\n"]) assert.match(troubleOf("a.py", unsaved), /is empty/);
  const late = hideseek(["judge", "1697", "tests/judge/right/boj-1697.c", "--json"]);
  assert.match(late.stderr, /a source file comes alone and last/);
});

test("a comment in CP949 is passed on as it is", () => {
  const text = Buffer.concat([
    Buffer.from("// \xc7\xd1\xb1\xdb\n", "latin1"),
    Buffer.from(sourceOf("boj-25418")),
  ]);
  assert.equal(judgeSource("25418", "a.c", text).verdict, "accepted");
});

function withCompiler(script) {
  const folder = scratchFolder();
  writeFileSync(`${folder}/gcc`, `#!/bin/sh\n${script}`, { mode: 0o755 });
  return { PATH: `${folder}:${process.env.PATH}` };
}

test("a compiler has limits too, and its time is not the program's", () => {
  assert.match(judgeSource("1697", "a.c", '#include "/dev/zero"').detail, /over 2048 MB/);
  const talkative = judgeSource("1697", "a.c", "int a;", { env: withCompiler("yes") });
  assert.match(talkative.detail, /over 16 MB/);
  const slow = {
    options: ["--time-limit=0.5"],
    env: withCompiler('sleep 2; exec /usr/bin/gcc "$@"'),
  };
  assert.equal(judgeSource("25418", "a.c", sourceOf("boj-25418"), slow).verdict, "accepted");
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`the private folder is removed after ${signal}`, async () => {
    const [TMPDIR, cwd] = [scratchFolder(), scratchFolder()];
    const env = { TMPDIR, ...withCompiler(`mktemp; touch ${cwd}/started; sleep 99`) };
    writeFileSync(`${cwd}/a.c`, "int a;");
    const child = spawn(HIDESEEK, ["judge", "1697", "a.c"], { cwd, env });
    await until("the build", () => existsSync(`${cwd}/started`));
    assert.equal(readdirSync(TMPDIR).length, 1);
    child.kill(signal);
    await once(child, "exit");
    if (signal === "SIGKILL")
      await until("the folder to go", () => readdirSync(TMPDIR).length === 0);
    assert.deepEqual(readdirSync(TMPDIR), []);
  });
}

test("a problem's address is its id", () => {
  const idOf = (address) =>
    hideseek(["judge", address, "--json", "false"]).stdout.match(/"problem":"(.*?)"/)?.[1];
  for (const [address, id] of [
    ["https://www.acmicpc.net/problem/1697", "boj-1697"],
    ["acmicpc.net/problem/12851#hint", "boj-12851"],
    ["http://boj.kr/1463", "boj-1463"],
    ["https://codeforces.com/problemset/problem/520/B?locale=en", "cf-520b"],
    ["https://codeforces.com/contest/710/problem/E", "cf-710e"],
    ["https://atcoder.jp/contests/abc188/tasks/abc188_f?lang=en", "abc188-f"],
    ["https://leetcode.com/problems/broken-calculator/description/?envType=a", "leetcode-991"],
    ["https://leetcode.cn/problems/integer-replacement", "leetcode-397"],
    ["https://www.acmicpc.net/problem/16970", undefined],
  ]) {
    assert.equal(idOf(address), id);
  }
});
