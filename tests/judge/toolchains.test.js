// A run reads its own language's toolchain, wherever that is, and nothing that lies beside it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";

import { scratchFolder } from "../support/child.js";
import {
  FEW_TESTS,
  folderWith,
  hideseek,
  judgeSource,
  NAMES_NO_COMPILER,
  PYTHON,
  sourceOf,
} from "./programs.js";

const run = (command) => execSync(command, { encoding: "utf8" }).trim();
const JDK = dirname(dirname(realpathSync(run("command -v javac"))));

/** Programs that print how many of some files they can read. */
const READERS = {
  "a.c": (paths) => `#include <stdio.h>
    int main() { printf("%d", ${paths.map((path) => `!!fopen("${path}", "r")`).join("+")}); }`,
  "a.py": (paths) => `count = 0
for path in ${JSON.stringify(paths)}:
    try: count += bool(open(path))
    except OSError: pass
print(count, end="")`,
  "a.rs": (paths) => `fn main() { print!("{}",
    ${JSON.stringify(paths)}.iter().filter(|path| std::fs::File::open(path).is_ok()).count()); }`,
  "a.java": (paths) => `class Main { public static void main(String[] a) { int count = 0;
    for (String path : new String[] {"${paths.join('", "')}"})
      try { new java.io.FileReader(path); count++; } catch (Exception closed) {}
    System.out.print(count); } }`,
};

/** Expects that a program runs and can read none of the files, though it could if unconfined. */
function expectClosed(name, paths, env) {
  const countWith = (...options) => {
    const report = judgeSource("1697", name, READERS[name](paths), { env, options });
    return report.output ?? report.error ?? report.stderr;
  };
  assert.equal(countWith("--max=1"), "0", name);
  assert.equal(countWith("--max=1", "--no-sandbox"), `${paths.length}`, name);
}

/** Returns a home folder with private files, and their paths. */
function homeWith(names, others = {}) {
  const HOME = folderWith({ ...Object.fromEntries(names.map((name) => [name, "1"])), ...others });
  return [HOME, names.map((name) => `${HOME}/${name}`)];
}

test("a link to Python in ~/bin opens nothing of the home, even beside a folder of shims", () => {
  const names = ["bin/backup", "lib/notes", "shims/a", "diary", ".config/mise/config.toml"];
  const [HOME, paths] = homeWith([...names, ".tool-versions", ".rustup/settings.toml"]);
  symlinkSync(PYTHON, `${HOME}/bin/python3`);
  for (const name of ["a.c", "a.py"]) {
    expectClosed(name, paths, { HOME, PATH: `${HOME}/bin:/usr/bin` });
  }
});

test("a version manager's shim is followed once, and its files stay closed", () => {
  const [HOME, paths] = homeWith([".asdf/plugins/token"], {
    ".tool-versions": "/usr/bin",
    ".asdf/shims/python3": '#!/bin/sh\nexec manager python3 "$@"',
    "opt/manager": `#!/bin/sh\necho >>"$CALLS"\nexec env PATH="$(cat "$HOME/.tool-versions")" "$@"`,
  });
  const CALLS = `${scratchFolder()}/calls`;
  const env = { HOME, CALLS, PATH: `${HOME}/.asdf/shims:${HOME}/opt:/usr/bin` };
  const cwd = folderWith({ "a.py": "print(1)", "b.py": "print(2)" });
  assert.equal(hideseek(["grade", "25418", ...FEW_TESTS, "."], { cwd, env }).status, 0);
  assert.equal(readFileSync(CALLS, "utf8"), "\n");
  expectClosed("a.py", [...paths, `${HOME}/.tool-versions`], env);
});

test("a shim for a C compiler, or for its assembler or linker, is not started by a build", () => {
  const shim = '#!/bin/sh\nexec "$HOME/.manager/exec" "${0##*/}" "$@"';
  const [HOME, paths] = homeWith([".manager/token"], {
    ...Object.fromEntries(["gcc", "cc", "as", "ld"].map((name) => [`shims/${name}`, shim])),
    ".manager/exec": '#!/bin/sh\nexec env PATH=/usr/bin "$@"',
  });
  const env = { HOME, PATH: `${HOME}/shims:${run("rustc --print sysroot")}/bin:/usr/bin` };
  for (const name of ["a.c", "a.rs"]) expectClosed(name, paths, env);
});

test("a shim that fails is quoted, and is not said to be missing", () => {
  const shim = "#!/bin/sh\nprintf 'no such version\\n\\nTry 3.12.\\n' >&2\nexit 127";
  const env = { PATH: `${folderWith({ python3: shim, gcc: shim })}:/usr/bin` };
  for (const name of ["a.py", "a.c"]) {
    const { error } = judgeSource("1697", name, "1", { env });
    assert.match(error, /no verdict: no such version Try 3\.12\.\n$/);
  }
});

test("a pattern for libraries opens no folder", () => {
  const [HOME, paths] = homeWith(["lib/old.so.d/notes", "lib/plugin.so/notes"]);
  expectClosed("a.c", paths, { LD_LIBRARY_PATH: `${HOME}/lib` });
});

test("a toolchain is asked in an empty folder, not in the class's", () => {
  const shim = `#!/bin/sh\n[ -z "$(ls -A)" ] && exec ${PYTHON} "$@"`;
  const env = { PATH: `${folderWith({ python3: shim })}:/usr/bin` };
  assert.equal(judgeSource("1697", "a.py", "print(7)", { env }).output, "7\n");
});

test("a venv that is the home folder opens its packages, to Python alone", () => {
  const [HOME, paths] = homeWith(["diary", "bin/backup", "lib/notes", "project/answers.py"]);
  run(`${PYTHON} -m venv --without-pip ${HOME}`);
  const packages = run(`${HOME}/bin/python3 -c "import site; print(site.getsitepackages()[0])"`);
  writeFileSync(`${packages}/mine.py`, "print(7)");
  writeFileSync(`${packages}/more.pth`, `${HOME}\n${HOME}/project`);
  const env = { HOME, PATH: `${HOME}/bin:/usr/bin` };
  assert.equal(judgeSource("1697", "a.py", "import mine", { env }).output, "7\n");
  expectClosed("a.py", paths, env);
  expectClosed("a.c", [`${packages}/mine.py`], env);

  writeFileSync(`${packages}/a.c`, sourceOf("boj-25418"));
  for (const [command, path, cwd] of [
    ["grade", packages, HOME],
    ["judge", `${packages}/mine.py`, HOME],
    ["judge", `${HOME}/project/answers.py`, packages],
  ]) {
    const { status, stdout, stderr } = hideseek([command, "25418", path], { env, cwd });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /lies in .*-packages, which judged programs may read/);
  }
});

test("what `pip --user` installed can be imported, and the rest of ~/.local stays closed", () => {
  const [HOME, paths] = homeWith([".local/share/keys", ".local/lib/notes", ".local/bin/backup"]);
  const packages = run(`HOME=${HOME} ${PYTHON} -m site --user-site || true`);
  mkdirSync(packages, { recursive: true });
  writeFileSync(`${packages}/mine.py`, "print(7)");
  const env = { HOME, PATH: `${HOME}/.local/bin:/usr/bin` };
  assert.equal(judgeSource("1697", "a.py", "import mine", { env }).output, "7\n");
  expectClosed("a.py", paths, env);
});

test("a JDK opens only its own files, in a shared prefix and through a link", () => {
  const others = ["notes", "lib/python3/mine.py", "lib/node_modules/a/a.js", "lib/a.so/notes"];
  const [HOME, paths] = homeWith(["etc/shadow", ...others.map((name) => `jdk/${name}`)]);
  run(`cd ${JDK} && cp -RL conf ${HOME}/etc/java && cp -R bin ${HOME}/jdk`);
  run(`cp -RL ${JDK}/lib ${HOME}/jdk 2>/dev/null || true`); // Debian's has a broken link
  symlinkSync(`${HOME}/etc/java`, `${HOME}/jdk/conf`);
  const env = { HOME, PATH: `${HOME}/jdk/bin:/usr/bin` };
  expectClosed("a.java", paths, env);
  const settings = `${HOME}/etc/java/security/java.security`;
  assert.equal(judgeSource("1697", "a.java", READERS["a.java"]([settings]), { env }).output, "1");
});

test("a folder that holds the home stays closed, whatever a toolchain says", () => {
  const gcc = `#!/bin/sh
${NAMES_NO_COMPILER}
[ "$1" != -print-file-name= ] || echo "$HOME"
exec /usr/bin/gcc "$@"`;
  const [HOME, paths] = homeWith(["diary"], { "bin/gcc": gcc });
  expectClosed("a.c", paths, { HOME, PATH: `${HOME}/bin:/usr/bin` });
});

test("--no-sandbox is suggested only if a good program then works", () => {
  const needed = `${folderWith({ needed: "" })}/needed`;
  const errorWith = (script) => {
    const gcc = `#!/bin/sh\n${NAMES_NO_COMPILER}\n${script}\nexec /usr/bin/gcc "$@"`;
    const env = { PATH: `${folderWith({ gcc })}:/usr/bin` };
    return judgeSource("25418", "a.c", sourceOf("boj-25418"), { env }).error;
  };
  assert.match(errorWith(`cat ${needed} 2>/dev/null || exit 1`), /no verdict.*--no-sandbox/);
  assert.match(errorWith("echo Permission denied >&2; exit 1"), /no verdict: Permission denied\n$/);
});

test("a program has a user's name, which is not the real one", () => {
  const text = "import getpass; print(getpass.getuser())";
  assert.equal(judgeSource("1697", "a.py", text).output, "judge\n");
});
