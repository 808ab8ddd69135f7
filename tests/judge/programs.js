// Compiles the sample programs, and runs the commands on them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

import { scratchFolder } from "../support/child.js";
import { HIDESEEK as BINARY } from "../support/server.js";

export const HIDESEEK = resolve(BINARY);
export const PYTHON = "/usr/bin/python3";
const folder = scratchFolder();
let compiled = 0;

export const hideseek = (args, options) =>
  spawnSync(HIDESEEK, args, { encoding: "utf8", timeout: 300_000, ...options });

export const IDS = hideseek(["problems"]).stdout.match(/^\S+/gm);

export const sourceOf = (id) => readFileSync(`tests/judge/right/${id}.c`, "utf8");

/** Returns the program's path, or nothing if it does not compile. An index past an array's end
 * crashes it, as in most languages. */
export function compile(source) {
  const program = `${folder}/program-${compiled++}`;
  const flags =
    "-O2 -w -pthread -fwrapv -fsanitize=bounds -fsanitize-undefined-trap-on-error -Itests/judge/right";
  const { status } = spawnSync("cc", [...flags.split(" "), "-xc", "-", "-o", program], {
    input: source,
  });
  return status === 0 ? program : undefined;
}

export function judge(id, ...rest) {
  const { status, stdout, stderr } = hideseek(["judge", id, "--json", ...rest]);
  assert.equal(stderr, "");
  const report = JSON.parse(stdout);
  assert.equal(status, report.verdict === "accepted" ? 0 : 1);
  return report;
}

/** Options that leave few tests, for a language that is slow to start. */
export const FEW_TESTS = ["--max", "5"];

/** Ends a script that is asked which compiler it leads to, so that the judge keeps the script. */
export const NAMES_NO_COMPILER = '[ "$1" != -wrapper ] || exit 1';

/** An environment in which `gcc` is a shell script when it builds, and real when it is asked. */
export function withCompiler(script) {
  const asked = `case "$*" in *"-o program"*) ;; *) exec /usr/bin/gcc "$@" ;; esac`;
  const gcc = ["#!/bin/sh", NAMES_NO_COMPILER, asked, script].join("\n");
  return { PATH: `${folderWith({ gcc })}:${process.env.PATH}` };
}

/** A new folder with these files, all of them executable. */
export function folderWith(files) {
  const made = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${made}/${name}`), { recursive: true });
    writeFileSync(`${made}/${name}`, text, { mode: 0o755 });
  }
  return made;
}

export const sample = (name) => readFileSync(`tests/judge/languages/${name}`, "utf8");

export const known = (name) => readFileSync(`tests/cases/programs/${name}`, "utf8");

/** Saves a source file in a read-only folder of its own, and judges it from there. Nothing may be
 * left in the temporary folder, or beside the source. `under` is a command that starts the judge. */
export function judgeSource(
  id,
  name,
  text,
  { options = [], mode = 0o444, env, under = [], program = HIDESEEK } = {},
) {
  const [cwd, TMPDIR] = [scratchFolder(), scratchFolder()];
  writeFileSync(`${cwd}/${name}`, text, { mode });
  for (const place of [cwd, TMPDIR]) writeFileSync(`${place}/package.json`, '{"type":"module"}');
  chmodSync(cwd, 0o555);
  const word = mode & 0o111 ? `./${name}` : name;
  const [first, ...words] = [...under, program, "judge", id, "--json", ...options, word];
  const { status, stdout, stderr } = spawnSync(first, words, {
    cwd,
    encoding: "utf8",
    timeout: 300_000,
    env: { ...process.env, TMPDIR, ...env },
  });
  chmodSync(cwd, 0o755);
  assert.deepEqual([readdirSync(cwd).length, readdirSync(TMPDIR)], [2, ["package.json"]]);
  return status === 2 ? { status, error: stderr } : { status, ...JSON.parse(stdout) };
}
