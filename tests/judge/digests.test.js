// A problem, its rules and a seed give the same files on every machine.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { scratchFolder } from "../support/child.js";
import { hideseek, IDS } from "./programs.js";

/** Each line is a digest, and the words after `hideseek tests`. */
const PINNED = readFileSync("tests/cases/digests.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));

for (const [digest, ...words] of PINNED) {
  test(`the tests of ${words.join(" ")} are the pinned ones`, () => {
    const folder = scratchFolder();
    assert.equal(hideseek(["tests", ...words, folder]).status, 0);
    const hash = createHash("sha256");
    for (const name of readdirSync(folder).sort()) {
      hash.update(name).update(readFileSync(`${folder}/${name}`));
    }
    assert.equal(hash.digest("hex"), digest);
  });
}

test("every problem has a digest", () => {
  const pinned = PINNED.filter((line) => line.length === 2).map(([, id]) => id);
  assert.deepEqual(pinned, IDS);
});
