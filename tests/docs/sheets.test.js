// Files that the real R and pandas wrote go in, and each reads the answer back and joins it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";

import { scratchFolder } from "../support/child.js";
import { startServer } from "../support/server.js";

const server = await startServer();
after(server.stop);

const python = (code) => ["/usr/bin/python3", "-c", `import pandas as pd\n${code}`];
const r = (code) => ["Rscript", "-e", code];
const R_PAIRS = `data.frame(id = c("a, \\"b\\"", "\\ud55c"), n = c(5, 0), k = c(17, 100000))`;
const R_JOIN = `answers <- read.csv("answers.csv", fileEncoding = "UTF-8-BOM")
  cat(answers$time[match(${R_PAIRS}$id, answers$id)])`;
const PANDAS_PAIRS = `pd.DataFrame({"id": ['a, "b"', None, "한"], "n": [5, None, 0], "k": [17, None, 100000]})`;
const PANDAS_JOIN = `print(*${PANDAS_PAIRS}.dropna().merge(pd.read_csv("answers.csv"), on="id").time, end="")`;

for (const [name, write, shows, join] of [
  ["R's write.csv", r(`write.csv(${R_PAIRS}, "pairs")`), "1e+05", r(R_JOIN)],
  ["R's write.csv2", r(`write.csv2(${R_PAIRS}, "pairs")`), ";1e+05", r(R_JOIN)],
  [
    "pandas' to_csv",
    python(`${PANDAS_PAIRS}.to_csv("pairs", index=False)`),
    "5.0",
    python(PANDAS_JOIN),
  ],
  [
    "pandas' to_json",
    python(`${PANDAS_PAIRS}.dropna().to_json("pairs", orient="records")`),
    "5.0",
    python(PANDAS_JOIN),
  ],
]) {
  test(`what ${name} wrote is answered, and joined by its ids`, async () => {
    const cwd = scratchFolder();
    const env = { ...process.env, LC_ALL: "C.UTF-8" };
    const run = ([program, ...words]) =>
      execFileSync(program, words, { cwd, env, encoding: "utf8" });
    run(write);
    const body = readFileSync(`${cwd}/pairs`);
    assert(body.includes(shows), String(body));
    const url = `${server.url}/batch?fields=id,time&format=csv`;
    const reply = await fetch(url, { method: "POST", body });
    writeFileSync(`${cwd}/answers.csv`, Buffer.from(await reply.arrayBuffer()));
    assert.equal(run(join), "4 22");
  });
}
