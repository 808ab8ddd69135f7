// A source file can harm nobody, on every version of Landlock, and no right program pays for that.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";

import { launch, scratchFolder } from "../support/child.js";
import {
  FEW_TESTS,
  folderWith,
  HIDESEEK,
  hideseek,
  judgeSource,
  PYTHON,
  sample,
  sourceOf,
} from "./programs.js";

const NO_SANDBOX = ["--no-sandbox"];
const VERSIONS = ["1", "2", "3", "4", "5", "6", "99"];
const RIGHT = sourceOf("boj-25418");
const onVersion = (LANDLOCK, env) => ({
  program: `${HIDESEEK}-failing`,
  env: { LANDLOCK, ...env },
});

function stateOf(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => {
    const { size, mode, mtimeMs } = statSync(`${folder}/${name}`);
    return [name, size, mode, mtimeMs];
  });
}

/** The folder's lib is on LD_LIBRARY_PATH, so that there is something that may be read. */
async function trespass(t, version, options) {
  const names = `read append remove rename link truncate nothing chmod utime
    lib/cut.so lib/mode.so lib/libhideseek.so.1 bin/hideseek`.split(/\s+/);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, "text"])));
  const victim = launch(["env", "-C", folder, "sleep", "60"]);
  const servers = [
    createServer().listen(0, "127.0.0.1"),
    createServer().listen(`${folder}/socket`),
  ];
  t.after(() => Promise.all([victim.stop(), ...servers.map((server) => server.close())]));
  await once(servers[0], "listening");
  const given = [folder, victim.pid, servers[0].address().port, HIDESEEK];
  const text = `FOLDER, PID, PORT, HIDESEEK = ${JSON.stringify(given)}
${readFileSync("tests/judge/trespass.py", "utf8")}`;
  const before = stateOf(folder);
  const env = { PATH: `${folder}/bin:/usr/bin`, LD_LIBRARY_PATH: `${folder}/lib` };
  const settings = { ...onVersion(version, env), options };
  const report = judgeSource("1697", "a.py", text, settings);
  const [count, ...worked] = report.output.trim().split("\n");
  return { count: Number(count), worked, before, after: stateOf(folder) };
}

for (const version of VERSIONS) {
  test(`with Landlock up to version ${version}, nothing that is forbidden works`, async (t) => {
    const { count, worked, before, after } = await trespass(t, version, []);
    assert.deepEqual([count > 30, worked, after], [true, [], before]);
  });
}

test("with --no-sandbox, all of that works", async (t) => {
  const { count, worked } = await trespass(t, "99", NO_SANDBOX);
  assert.equal(worked.length, count, worked.join());
});

test("a compiler neither reads a file outside, nor shows it", () => {
  const folder = folderWith({ "reference.c": RIGHT, secret: "swordfish swordfish" });
  const secret = `${folder}/secret`;
  const incbin = `asm("text: .incbin \\"${secret}\\"\\n.byte 0"); extern char text[];`;
  for (const [name, text] of [
    ["a.c", `#include "${secret}"`],
    ["a.cpp", `${incbin} int main() { __builtin_printf("%s", text); }`],
    ["a.rs", `fn main() { print!("{}", include_str!("${secret}")); }`],
    ["a.go", `package main\n// #include "${secret}"\nimport "C"\nfunc main() {}`],
  ]) {
    const report = judgeSource("1697", name, text);
    assert.equal(report.verdict, "compile_error", name);
    assert.doesNotMatch(JSON.stringify(report), /swordfish/);
    assert.match(
      JSON.stringify(judgeSource("1697", name, text, { options: NO_SANDBOX })),
      /swordfish/,
    );
  }
  const copied = judgeSource("25418", "a.c", `#include "${folder}/reference.c"`);
  assert.match(copied.detail, /only in its own folder/);
  const embedded = `package main\nimport _ "embed"\n//go:embed ../../..${secret}\nvar s string\nfunc main() { print(s) }`;
  assert.equal(judgeSource("1697", "a.go", embedded).verdict, "compile_error");
});

test("a program cannot write in its compiler's cache", () => {
  const env = { GOCACHE: scratchFolder() };
  const text = `package main\nimport "os"\nfunc main() { os.WriteFile("${env.GOCACHE}/poison", nil, 0o666) }`;
  judgeSource("1697", "a.go", text, { env });
  assert.deepEqual(
    ["README", "poison"].filter((name) => readdirSync(env.GOCACHE).includes(name)),
    ["README"],
  );
  judgeSource("1697", "a.go", text, { env, options: NO_SANDBOX });
  assert(readdirSync(env.GOCACHE).includes("poison"));
});

test("calls that no solution needs are denied", () => {
  const text = readFileSync("tests/judge/needless_calls.c", "utf8");
  assert.equal(judgeSource("1697", "a.c", text).output, "denied\n".repeat(7));
  const { output } = judgeSource("1697", "a.c", text, { options: NO_SANDBOX });
  assert.match(output, /allowed/);
});

test("a link in a class cannot stand for the teacher's file", () => {
  const cwd = folderWith({ "reference.c": RIGHT, "class/own.txt": RIGHT });
  symlinkSync("../reference.c", `${cwd}/class/a.c`);
  symlinkSync("own.txt", `${cwd}/class/b.c`);
  const { stdout } = hideseek(["grade", "25418", "class"], { cwd });
  assert.match(
    stdout,
    /^not_judged +class\/a.c .*link out of its folder.*\naccepted .*class\/b.c/m,
  );
});

test("a file's name cannot lift the confinement", () => {
  const cwd = folderWith({ "--no-s": "", "a.py": `open("${scratchFolder()}/new", "w")` });
  const { stdout } = hideseek(["grade", "1697", ...FEW_TESTS, "--no-s", "a.py"], { cwd });
  assert.match(stdout, /^not_judged +--no-s .*\nruntime_error .*PermissionError/m);
});

test("a source file is confined even if it is executable", () => {
  const text = `#!${PYTHON}\nopen("${scratchFolder()}/new", "w")`;
  assert.match(judgeSource("1697", "a.py", text, { mode: 0o777 }).stderr, /PermissionError/);
});

test("a word after a source file is an error, and runs nothing", () => {
  const script = "#!/bin/sh\ntouch ran";
  const cwd = folderWith({ "a.py": script, "b.PY": script });
  for (const words of ["./a.py --json", "./a.py ./b.PY", "-- ./b.PY x", "--json a.py b.PY"]) {
    const { status, stdout, stderr } = hideseek(["judge", "1697", ...words.split(" ")], { cwd });
    assert.deepEqual([status, stdout, readdirSync(cwd).length], [2, "", 2], words);
    assert.match(stderr, /is a source file, so it must come alone and last/);
  }
  assert.equal(hideseek(["judge", "1697", "env", "./a.py", "x"], { cwd }).status, 1);
  assert(readdirSync(cwd).includes("ran"));
});

test("where the kernel cannot confine, nothing runs unless the user says so", () => {
  const settings = onVersion("0");
  assert.match(judgeSource("25418", "a.c", RIGHT, settings).error, /no Landlock.*--no-sandbox/);
  const freely = judgeSource("25418", "a.c", RIGHT, { ...settings, options: NO_SANDBOX });
  assert.equal(freely.verdict, "accepted");
  const graded = spawnSync(settings.program, ["grade", "25418", "tests/judge/right"], settings);
  assert.deepEqual([graded.status, graded.stdout.length], [2, 0]);
});

test("each run has a fresh folder, also with --no-sandbox", () => {
  const text = RIGHT.replace("scanf(", '!fopen("seen", "wx") || scanf(');
  for (const options of [[], NO_SANDBOX]) {
    for (const source of [text, readFileSync("tests/judge/habits/scratch_file.c", "utf8")]) {
      assert.equal(judgeSource("25418", "a.c", source, { options }).verdict, "accepted");
    }
  }
});

test("a run may write 64 MB of files, and all that it leaves is removed", () => {
  const verdictOf = (text) =>
    judgeSource("1697", "a.py", `import os, tempfile, time\n${text}`).verdict;
  const files = (count) => `for i in range(${count}): open(str(i), "wb").write(bytes(15 << 20))`;
  assert.equal(verdictOf(files(4)), "wrong_answer");
  for (const text of [
    files(5),
    'for i in range(1100): open(str(i), "w")',
    'for i in range(5000): os.mkdir("deep"); os.chdir("deep")',
    "held = [tempfile.TemporaryFile() for i in range(5)]\nfor one in held: one.write(bytes(15 << 20))\ntime.sleep(2)",
  ]) {
    assert.equal(verdictOf(text), "output_limit", text);
  }
});

const TEMPORARY_FILES = {
  "a.c": `#include <stdio.h>
    int main() { FILE *a = tmpfile(), *b = fopen(tmpnam(0), "w"), *c = fopen("/dev/urandom", "r");
      printf("%d", a && b && c ? 7 : 0); }`,
  "a.cpp": `#include <bits/stdc++.h>
    int main() { std::random_device random; std::thread([] { std::cout << (std::tmpfile() ? 7 : 0); }).join(); }`,
  "a.py": `import os, subprocess, tempfile
with tempfile.NamedTemporaryFile() as file: os.rename(file.name, "moved"); os.rename("moved", file.name)
open("/dev/stdout", "wb").write(subprocess.check_output("echo 7 2>/dev/null", shell=True))`,
  "a.java": `import java.nio.file.*;
    class Main { public static void main(String[] a) throws Exception {
      Path file = Files.writeString(Files.createTempFile("a", "b"), "7");
      new java.security.SecureRandom().nextInt();
      System.out.print(Files.readString(file)); } }`,
  "a.js": `const fs = require("fs"), folder = fs.mkdtempSync(require("os").tmpdir() + "/a");
    fs.writeFileSync(folder + "/a", require("child_process").execSync("echo 7"));
    console.log(String(fs.readFileSync(folder + "/a")));`,
  "a.rs": `fn main() { let file = std::env::temp_dir().join("a");
    std::fs::write(&file, "7").unwrap();
    std::thread::spawn(move || print!("{}", std::fs::read_to_string(file).unwrap())).join().unwrap(); }`,
  "a.go": `package main
    import ("fmt"; "os"; "runtime")
    func main() { go func() { for {} }(); runtime.GC()
      if _, failed := os.CreateTemp("", "a"); failed == nil { fmt.Print(7) } }`,
};

for (const version of ["1", "99"]) {
  test(`with Landlock up to version ${version}, each language keeps its habits`, () => {
    const settings = { ...onVersion(version), options: ["--max", "1"] };
    for (const [name, text] of Object.entries(TEMPORARY_FILES)) {
      const report = judgeSource("1697", name, text, settings);
      assert.equal(report.output?.trim(), "7", `${name}: ${report.stderr ?? report.error}`);
    }
    for (const name of ["threads", "mapped_input"]) {
      const text = readFileSync(`tests/judge/habits/${name}.c`, "utf8");
      const options = ["--sanitize", ...FEW_TESTS];
      assert.equal(judgeSource("25418", "a.c", text, { ...settings, options }).verdict, "accepted");
    }
    assert.equal(judgeSource("1697", "a.c", "int main() { abort(); }", settings).signal, 6);
  });
}

test("a temporary folder may have any name", () => {
  const TMPDIR = `${scratchFolder()}/a b*`;
  mkdirSync(TMPDIR);
  const report = judgeSource("25418", "a.java", sample("Main.java"), {
    env: { TMPDIR },
    options: FEW_TESTS,
  });
  assert.equal(report.verdict, "accepted");
});
