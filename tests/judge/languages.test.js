// A right, a wrong and a broken solution in each language, and in each of LeetCode's forms.
import assert from "node:assert/strict";
import { test } from "node:test";

import { judgeSource, sample, sourceOf } from "./programs.js";

/** As Notepad saves it. */
const fromWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
const inPackage = (text) => `package boj.study; // public class Other\n${text}`;

// Each test starts the program anew, which is slow in some languages. A near wall leaves few tests.
const WALL = process.env.QUICK ? ["--max", "10"] : [];

const LANGUAGES = [
  ["c", "-내 풀이 $(1).C", sourceOf("boj-25418")],
  ["cpp", "My Solution.CPP", sample("halving.cpp")],
  ["python", "queue.py", sample("halving.py")],
  ["pypy", "notes.txt", sample("halving.py"), "--language", "PyPy"],
  ["java", "25418번.java", inPackage(sample("Main.java").replace("Main", "정수"))],
  ["javascript", "--help.js", sample("halving.cjs")],
  ["rust", "25418 a-to-k.rs", sample("halving.rs")],
  ["go", "_mine_test.go", sample("halving.go")],
];

for (const [language, name, text, ...options] of LANGUAGES) {
  const judge = (source, wall = []) =>
    judgeSource("25418", name, fromWindows(source), { options: [...options, ...wall] });

  test(`${language}: a right solution is accepted`, () => {
    const report = judge(text, WALL);
    assert.deepEqual([report.verdict, report.language], ["accepted", language], report.stderr);
  });

  test(`${language}: a wrong one is caught`, () => {
    const report = judge(text.replace(">= a", "> a"));
    assert.deepEqual([report.status, report.verdict, report.input], [1, "wrong_answer", "2 4\n"]);
  });

  test(`${language}: a compile error has the user's own file and line`, () => {
    const broken = text.replace("count + k - a", "count + * / a");
    const line = broken.split("\n").findIndex((one) => one.includes("+ * /")) + 1;
    const { status, verdict, stderr } = judge(broken);
    assert.deepEqual([status, verdict], [1, "compile_error"]);
    assert(stderr.includes(`${name}:${line}`) || stderr.includes(`${name}", line ${line}`), stderr);
    assert.doesNotMatch(stderr, /hideseek[-_]/);
  });
}

const FORMS = [
  ["leetcode-991.cpp", "brokenCalc", "target + 1", "target - 1"],
  ["leetcode-1553.py", "minDays", "(2, 3)", "(2,)"],
  ["leetcode-397.java", "integerReplacement", "x - 1, x + 1", "x - 1"],
  ["leetcode-2998.js", "minimumOperationsToMakeEqual", "[5, 11]", "[5]"],
];

for (const [name, method, right, wrong] of FORMS) {
  const judge = (text, options) =>
    judgeSource(name.split(".")[0], name, fromWindows(text), { options });

  test(`${name}: LeetCode's form is called, and what it prints is not its answer`, () => {
    const { verdict, stderr } = judge(sample(name), WALL);
    assert.equal(verdict, "accepted", stderr);
    const report = judge(sample(name).replace(right, wrong));
    assert.equal(report.verdict, "wrong_answer");
    assert.match(report.stderr, /^debugging/);
  });

  test(`${name}: the wrong method is told the right one`, () => {
    const { verdict, stderr } = judge(`${sample(name).replaceAll(method, "solve")}`);
    assert.equal(verdict, "compile_error");
    assert.match(stderr, RegExp(`^${name} has no ${method},`));
  });
}

test("an error in LeetCode's form keeps its line", () => {
  for (const [name, text, place] of [
    ["a.cpp", "class Solution {\npublic: int minDays(int n) { return m; } };", "a.cpp:2"],
    ["a.java", "package a;\nclass Solution {\nint minDays(int n) { return 1 / 0; } }", "a.java:3"],
    ["a.py", "class Solution:\n  def minDays(self, n):\n    return 1 // 0", 'a.py", line 3'],
    ["a.js", "var minDays = function (n) {\n  return m;\n};", "a.js:2"],
  ]) {
    const { stderr } = judgeSource("leetcode-1553", name, text);
    assert(stderr.includes(place), stderr);
  }
});

test("a file that reads standard input is a program, even with a class Solution", () => {
  const stopsAtTheThird = (name, text) => {
    const { tests, output } = judgeSource("leetcode-991", name, text);
    assert.deepEqual([tests, output], [3, "-1\n"], name);
  };
  stopsAtTheThird("a.cpp", `class Solution {};\n${sample("halving.cpp")}`);
  stopsAtTheThird("a.py", `class Solution: pass\n${sample("halving.py")}`);
  stopsAtTheThird("a.java", sample("Main.java").replace("Main", "Solution"));
  stopsAtTheThird("a.mjs", `function unused() {}\n${sample("halving.mjs")}`);
});

test("a file with the class and its method is called, unless it is seen to read its input", () => {
  const python = "class Solution:\n  def minDays(self, n): return 7\n";
  const java = (main) => `class Solution { int minDays(int n) { return 7; }
    public static void main(String[] a) throws Exception { ${main}; System.out.println(8); } }`;
  for (const [name, text, output] of [
    ["a.py", `${python}def unused(): input()\nprint(8)`, "7"],
    ["a.py", `${python}if __name__ == "__main__": open("input.txt").read()`, "7"],
    ["a.py", `${python}take = input\ntake()\nprint(8)`, "8"],
    ["a.py", `${python}import mmap\nmmap.mmap(0, 0, access=mmap.ACCESS_READ)\nprint(8)`, "8"],
    ["a.js", "var minDays = () => 7;\nconst unused = () => process.stdin;", "7"],
    ["a.java", java("if (a.length > 0) System.in.read()"), "7"],
    ["a.java", java("System.in.read()"), "8"],
    ["a.cpp", "struct Solution { int minDays(int read) { return 7; } };\nint main() {}", "7"],
  ]) {
    assert.equal(judgeSource("leetcode-1553", name, text).output, `${output}\n`, text);
  }
  const broken = judgeSource("leetcode-1553", "a.js", "function f() {}\nmissing();");
  assert.match(broken.stderr, /missing is not defined/);
});

test("main may be in any Java class", () => {
  const main =
    "public static void main(String[] a) { System.out.println(Object.class == null ? 1 : 7); }";
  for (const text of [
    `class First { String s = "void main {"; }\nclass Second { ${main} }`,
    `public final class Outer { static class Inner { ${main} } }`,
    `class Old { public static void main(String[] a) {} }\nclass Main { ${main} }`,
  ]) {
    assert.equal(judgeSource("1697", "a.java", text).output, "7\n", text);
  }
});

test("a Java stack trace keeps its cause", () => {
  const text = `class Main { static void down() { down(); }
    public static void main(String[] a) { new Thread(null, Main::down, "", 1 << 20).start(); } }`;
  const { stderr } = judgeSource("1697", "a.java", text);
  assert.match(stderr, /^.*StackOverflowError\n\tat Main.down\(a.java:1\)/);
});
