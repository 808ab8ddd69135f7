// What is a source file, and what can go wrong before one runs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { scratchFolder, until } from "../support/child.js";
import {
  FEW_TESTS,
  HIDESEEK,
  hideseek,
  judgeSource,
  sample,
  sourceOf,
  withCompiler,
} from "./programs.js";

const SANITIZE = { options: ["--sanitize"] };

test("an executable file is a source file if it has such an ending", () => {
  const languageOf = (text) => judgeSource("1697", "a.py", text, { mode: 0o777 }).language;
  assert.equal(judgeSource("1697", "a.sh", "#!/bin/sh\necho 9", { mode: 0o777 }).output, "9\n");
  for (const start of [
    "",
    "#!/bin/sh\n",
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

test("what cannot be built is an error, with its cause", () => {
  const errorOf = (name, text, settings) => judgeSource("1697", name, text, settings).error;
  assert.match(
    errorOf("a.rs", "fn main() {}", { env: { PATH: "/nowhere" } }),
    /needs rustc.*apt install rustc.*image/,
  );
  assert.match(errorOf("a.py", Buffer.from("\ufeffprint(1)", "utf16le")), /UTF-16.*save .* UTF-8/);
  assert.match(errorOf("a.c", " ".repeat(2 ** 20 + 1)), /over 1 MB/);
  assert.match(errorOf("a.py", "", SANITIZE), /for C and C\+\+/);
  assert.match(errorOf("a.py", "", { options: ["--language=ruby"] }), /no language "ruby"/);
  assert.match(errorOf("a.c", "int a;", { env: { TMPDIR: "/nowhere" } }), /temporary folder/);
  for (const unsaved of ["", "\ufeff\r\n"]) assert.match(errorOf("a.py", unsaved), /is empty/);
  const late = hideseek(["judge", "1697", "tests/judge/right/boj-1697.c", "--json"]);
  assert.match(late.stderr, /a source file, so it must come alone and last/);
});

const saved = (text) => Buffer.from(text, "latin1");
const CP949 = "\xc7\xd1\xb1\xdb";
// Its second byte is a backslash, which in C would carry the comment over to the next line.
const SHIFT_JIS = "\x95\x5c";

test("a comment in a legacy encoding makes no difference in any language", () => {
  for (const [name, text] of [
    ["a.c", sourceOf("boj-25418")],
    ["a.cpp", sample("halving.cpp")],
    ["a.py", sample("halving.py")],
    ["a.java", sample("Main.java")],
    ["a.js", sample("halving.cjs")],
    ["a.rs", sample("halving.rs")],
    ["a.go", sample("halving.go")],
  ]) {
    const mark = name === "a.py" ? "#" : "//";
    const commented = text.replaceAll("\n", ` ${mark} caf\xe9 ${CP949} ${SHIFT_JIS}\n`);
    const report = judgeSource("25418", name, saved(commented), { options: FEW_TESTS });
    assert.equal(report.verdict, "accepted", report.stderr ?? report.error);
  }
});

test("where legacy bytes matter, the file is called not UTF-8, with the line", () => {
  const text = `// ${CP949}\n\n${sample("Main.java").replace("Main", CP949)}`;
  const line = text.split("\n").findIndex((one) => one.includes("class")) + 1;
  const { error } = judgeSource("25418", "a.java", saved(text));
  assert.match(error, RegExp(`a.java is not UTF-8, and on line ${line} `));
  const broken = judgeSource("25418", "a.py", saved(`# ${CP949}\nprint(`));
  assert.equal(broken.verdict, "compile_error");
  const declared = `# coding: cp949\n${CP949} = 7\nprint(${CP949})`;
  assert.equal(judgeSource("25418", "a.py", saved(declared)).output, "7\n");
});

test("a file in LeetCode's form is one whatever its mode and first line", () => {
  for (const [name, line] of [
    ["leetcode-1553.py", "#!/usr/bin/python3"],
    ["leetcode-2998.js", "#!/usr/bin/env node"],
  ]) {
    const settings = { mode: 0o777, options: FEW_TESTS };
    const report = judgeSource(name.split(".")[0], name, `${line}\n${sample(name)}`, settings);
    assert.equal(report.verdict, "accepted", report.stderr);
  }
});

test("Solution may be nested, as editors' plugins write it", () => {
  const java = "class Solution { public int minDays(int n) { return 7; } }";
  const main = "public static void main(String[] a) { System.out.println(0); }";
  for (const [name, text] of [
    ["a.java", `package leetcode.editor.en;\npublic class Days { ${main}\n${java} }`],
    ["a.java", `class Days { class Middle { static ${java} } }`],
    ["a.py", "class Days:\n  class Solution:\n    def minDays(self, n): return 7"],
    ["a.cpp", "namespace days { struct Solution { int minDays(int) { return 7; } }; }"],
  ]) {
    const report = judgeSource("leetcode-1553", name, text);
    assert.equal(report.output, "7\n", report.stderr);
  }
});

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
    const env = { TMPDIR, ...withCompiler("mktemp; touch started; sleep 99") };
    writeFileSync(`${cwd}/a.c`, "int a;");
    const child = spawn(HIDESEEK, ["judge", "1697", "a.c"], { cwd, env });
    await until("the build", () =>
      readdirSync(TMPDIR, { recursive: true }).some((name) => name.endsWith("started")),
    );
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
