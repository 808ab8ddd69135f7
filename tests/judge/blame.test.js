// The author is not blamed for the machine or for what is not taken, and a hint is true or absent.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { scratchFolder } from "../support/child.js";
import {
  FEW_TESTS,
  folderWith,
  HIDESEEK,
  hideseek,
  judgeSource,
  known,
  sample,
  sourceOf,
  withCompiler,
} from "./programs.js";

const RUST_MINOR = Number(execSync("rustc --version", { encoding: "utf8" }).split(".")[1]);
const HAS_SORTED = spawnSync("python3", ["-c", "import sortedcontainers"]).status === 0;

const limited = (limit, name, text = sample(name)) =>
  judgeSource("25418", name, text, { under: ["prlimit", limit], options: FEW_TESTS });

// A judge that was built with the address sanitizer cannot start in a small address space.
const skip = process.env.BUILD?.endsWith("asan");

test("in a small address space, a right file is accepted or has no verdict", { skip }, () => {
  assert.equal(limited("--as=3072000000", "halving.rs").verdict, "accepted");
  assert.equal(limited("--as=3072000000", "halving.go").verdict, "accepted");
  for (const name of ["Main.java", "halving.go", "halving.cjs"]) {
    assert.match(limited("--as=200000000", name).error, /no verdict: .+ulimit -v/);
  }
});

test("a build that finds no room has no verdict", () => {
  const right = sourceOf("boj-25418");
  assert.match(limited("--fsize=8000", "a.c", right).error, /cannot build a.c, so it has no/);
  const env = withCompiler('exec /usr/bin/gcc "$@" -o /dev/full');
  assert.match(judgeSource("25418", "a.c", right, { env }).error, /No space left/);
});

test("a temporary folder that fills up is the machine's fault, and only then", () => {
  const cwd = folderWith({
    "a.py": known("debug_file.py"),
    "b.py": "import tempfile\nwith tempfile.TemporaryFile() as f: f.write(bytes(1 << 20))",
    "c.py": "try: open('a', 'wb').write(bytes(1 << 20))\nexcept OSError: print(-7)",
    "d.py": "print([][0])",
  });
  const mount = 'mount -t tmpfs -o size=128k none "$TMPDIR" && exec "$@"';
  const words = ["-rm", "sh", "-c", mount, "sh", HIDESEEK, "grade", "25418", ...FEW_TESTS, "."];
  const env = { ...process.env, TMPDIR: scratchFolder() };
  const { status, stdout } = spawnSync("unshare", words, { cwd, env, encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stdout, /(^not_judged .*folder filled up.*\n){3}runtime_error .*d\.py/m);
});

test("a newer standard is tried only when the first fails, and keeps the errors useful", () => {
  const env = withCompiler('case "$*" in *gnu2x*) exit 9 ;; esac; exec /usr/bin/gcc "$@"');
  const settings = { env, options: FEW_TESTS };
  assert.equal(judgeSource("25418", "a.c", sourceOf("boj-25418"), settings).verdict, "accepted");
  assert.match(judgeSource("25418", "a.c", "int a = ;", settings).stderr, /a\.c:1:9: error/);
  const older = 'fn main() { let gen = 7; print!("{gen}"); }';
  assert.equal(judgeSource("1697", "a.rs", older).output, "7");
  const oldest = 'fn main() { let async = 7; print!("{}", async); }';
  assert.equal(judgeSource("1697", "a.rs", oldest).output, "7");
});

test("a compiler that fails on every file gives no verdict", () => {
  const env = withCompiler("exit 1");
  const { error } = judgeSource("25418", "a.c", sourceOf("boj-25418"), { env });
  assert.match(error, /no verdict: it failed with no message/);
});

test("a file cannot pass its own error off as the machine's", () => {
  const report = judgeSource("1697", "a.c", "#error No space left on device");
  assert.equal(report.verdict, "compile_error");
  for (const [id, name, text] of [
    ["1697", "a.cpp", "#include <new>\nint main() { throw std::bad_alocc(); }"],
    ["abc188-f", "a.c", "#error fatal error: atcoder"],
    ["abc188-f", "a.rs", "fn f(rand: u8) -> u8 { rand::MAX }\nfn main() {}"],
  ]) {
    assert.equal(judgeSource(id, name, text).verdict, "compile_error", text);
  }
  assert.equal(judgeSource("cf-520b", "a.py", "maxint = 9\nprint(maxint)").verdict, "wrong_answer");
});

for (const [name, id, expected] of [
  ["i64d.cpp", "cf-710e", /^accepted/],
  ["Property.java", "cf-520b", /^accepted/],
  ["shebang.rs", "25418", /^accepted/],
  ["overflow.cpp", "leetcode-397", /^runtime_error.*line 6/s],
  ["boj_macro.c", "cf-520b", /^wrong_answer/],
  ["typo.cpp", "1697", /^compile_error/],
  ["package.go", "1697", /^compile_error/],
  ["variable.rs", "abc188-f", /^compile_error/],
  ["py2.py", "cf-520b", /^hideseek: .*Python 2, which Codeforces has/],
  ["v8.js", "cf-520b", /^hideseek: .*V8, which Codeforces has/],
  ["v8.js", "1697", /^runtime_error/],
  ["Calculator.java", "leetcode-991", /^wrong_answer.*class named Solution/s],
  ["queue_crash.py", "cf-520b", /^runtime_error(?!.*Python 2)/s],
  ["object_class.py", "leetcode-397", /^wrong_answer.*Python 2/s],
  ["own_header.cpp", "abc188-f", /^compile_error/],
  ["big_array.cpp", "cf-710e", /^accepted/],
  ["separators.c", "25418", /^accepted/],
  ["let_chain.rs", "25418", RUST_MINOR >= 88 ? /^accepted/ : /^compile_error/],
  ["user_name.py", "25418", /^accepted/],
  ["debug_file.py", "25418", /^accepted/],
  ["void_main.c", "25418", /^runtime_error it exited with status.*return 0/s],
  ["writes_file.py", "leetcode-991", /^accepted/],
  [
    "sorted_list.py",
    "leetcode-1553",
    HAS_SORTED ? /^accepted/ : /^hideseek: .*SortedList, which Leet/,
  ],
  ["online_judge.rs", "cf-520b", /^accepted/],
  ["online_judge.rs", "1697", /^runtime_error/],
  ["edition_2018.rs", "1697", /^accepted/],
  ["edition_2018.rs", "cf-520b", /^compile_error/],
  ["to_file.c", "25418", /^wrong_answer.*must print to standard output/s],
]) {
  test(`${name} gets what it is due on ${id}`, () => {
    const options = /Property|user_name|debug_file|writes_file/.test(name) ? ["--max=4"] : [];
    const report = judgeSource(id, name, known(name), { options });
    assert.match(report.error ?? `${report.verdict} ${report.detail}`, expected);
  });
}

test("an x86 header has no verdict where the compiler is for another machine", () => {
  const text = `#include <immintrin.h>\n${sourceOf("boj-25418")}`;
  const env = withCompiler('touch stdio.h; exec /usr/bin/gcc -U__x86_64__ -nostdinc -I. "$@"');
  assert.match(judgeSource("25418", "a.c", text, { env }).error, /pragma or a header for x86/);
});

test("an ending that is not taken is told those that are, and how to judge a command", () => {
  const { error } = judgeSource("1697", "1697.kt", "fun main() {}");
  assert.match(error, /\.c \.cpp .* \.go.*hideseek judge boj-1697 java -jar/);
  assert.doesNotMatch(error, /No such file/);
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/1697.kt`, "fun main() {}");
  assert.equal(
    hideseek(["judge", "1697", "./1697.kt"], { cwd }).stderr.replace("./1697", "1697"),
    error,
  );
});

test("LeetCode's form in C, Go or Rust is said not to be taken", () => {
  for (const [name, text] of [
    ["a.c", "int minDays(int n) { return n; }"],
    ["a.go", "func minDays(n int) int { return n }"],
    ["a.rs", "impl Solution { pub fn min_days(n: i32) -> i32 { n } }"],
  ]) {
    assert.match(judgeSource("leetcode-1553", name, text).error, /form, which is taken only in/);
  }
});

test("a library that only the problem's own judge has is named", () => {
  for (const [name, text, library] of [
    ["a.cpp", "#include <atcoder/all>\nint main() {}", "atcoder"],
    ["a.rs", "use proconio::input;\nfn main() { input! { a: i64 } }", "proconio"],
    ["a.rs", "fn main() { proconio::input! { a: i64 } }", "proconio"],
    ["a.rs", "#[macro_use] extern crate proconio;\nfn main() {}", "proconio"],
    ["a.py", "from atcoder.dsu import DSU", "atcoder"],
  ]) {
    const { error } = judgeSource("abc188-f", name, text);
    assert.match(error, RegExp(`uses ${library}, which AtCoder has`));
  }
  assert.equal(judgeSource("1697", "a.cpp", "#include <atcoder/all>").verdict, "compile_error");
});

test("only the error that ended a program can take its verdict away", () => {
  const caught = "try: import networkx\nexcept ImportError: print([][0])";
  for (const [id, name, text, verdict] of [
    ["abc188-f", "a.py", caught, "runtime_error"],
    ["cf-520b", "a.py", "if 0: xrange(3)\nprint([][0])", "runtime_error"],
    ["cf-520b", "a.js", "require('fs'); readline()", "runtime_error"],
    ["abc188-f", "a.cpp", "int a = ;\n#include <boost.h>", "compile_error"],
    ["leetcode-1553", "a.js", "var minDays = (n) => new Dequeue();", "runtime_error"],
  ]) {
    assert.equal(judgeSource(id, name, text).verdict, verdict, text);
  }
  for (const [id, name, text, named] of [
    ["leetcode-1553", "a.js", "var minDays = (n) => new Deque();", "Deque, which LeetCode"],
    ["leetcode-1553", "a.py", "class Solution:\n def minDays(s, n): xrange(n)", "Python 2, which"],
    ["cf-520b", "a.py", "from Queue import Queue", "Python 2, which Codeforces"],
  ]) {
    assert.match(judgeSource(id, name, text).error, RegExp(`uses ${named}`), text);
  }
});

test("the hint that the evidence supports comes before general advice", () => {
  const text = `#include <stdio.h>
    int main() { fputs("a", fopen("/tmp/${scratchFolder().split("/").at(-1)}/log.txt", "w")); }`;
  const [fact, hint] = judgeSource("1697", "a.c", text).detail.split("\n");
  assert.match(fact, /signal 11/);
  assert.match(hint, /only in its own folder/);
});

const detailOf = (text) => judgeSource("1697", "a.py", text).detail ?? "";

test("only a program that may want a file is told to read standard input", () => {
  assert.match(detailOf('n, k = open("input.txt").read().split()'), /read nothing/);
  assert.doesNotMatch(detailOf("from collection import deque"), /read nothing/);
  assert.doesNotMatch(detailOf("print(7)"), /read nothing/);
});

test("no hint is drawn from a comment", () => {
  for (const comment of [
    '# open("input.txt"), or "/tmp/a"',
    '"""Reads "input.txt" or "/tmp/a"."""',
  ]) {
    assert.doesNotMatch(detailOf(`${comment}\nprint(7)`), /read nothing|own folder/);
  }
  const hidden = 'try: open("input.txt") # not on ONLINE_JUDGE\nexcept OSError: print(7)';
  assert.match(detailOf(hidden), /read nothing/);
});

test("a failing file that looks like Python 2 is told so", () => {
  for (const text of ["print 7", "print(raw_input())", "for i in xrange(3): print(i)"]) {
    assert.match(detailOf(text), /looks like Python 2.* \/\/ now/, text);
  }
  for (const text of ["print(7 / 2)", "# print 7\nprint('xrange(')", "xrange = range\nxrange(3)"]) {
    assert.doesNotMatch(detailOf(text), /Python 2/, text);
  }
});

test("a missing file that lies beside the source is explained", () => {
  const cwd = scratchFolder();
  const reportOf = (name, text) => {
    writeFileSync(`${cwd}/${name}`, text);
    return hideseek(["judge", "1697", name], { cwd }).stdout;
  };
  for (const name of ["mine.h", "mine.py"]) writeFileSync(`${cwd}/${name}`, "");
  assert.match(reportOf("a.c", '#include "mine.h"'), /mine.h lies beside.*only the one file/);
  assert.match(reportOf("a.py", "import mine"), /mine.py lies beside/);
  assert.doesNotMatch(reportOf("a.c", '#include "other.h"'), /beside/);
});
