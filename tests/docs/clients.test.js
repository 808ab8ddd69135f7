// Real clients, through the shipped proxy.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

import axios from "axios";
import qs from "qs";

import { scratchFolder } from "../support/child.js";
import { startShippedProxy } from "../support/nginx.js";
import { startServer } from "../support/server.js";

const server = await startServer();
const proxy = await startShippedProxy([server.port]);
after(() => Promise.all([proxy.stop(), server.stop()]));

const run = async (...words) => (await promisify(execFile)(...words)).stdout;
const api = axios.create({ baseURL: proxy.url, proxy: false });
const ASKED = { n: 5, k: 17, fields: ["time", "ways"], moves: ["-1", "+1", "*2:0"] };
const ANSWER = { n: 5, k: 17, min: 0, max: "2000000000000000000", time: 2, ways: 2 };

test("axios sends lists in a query and in a form", async () => {
  const form = { headers: { "Content-Type": "application/x-www-form-urlencoded" } };
  for (const indexes of [false, true, null]) {
    const reply = await api.get("/solve", { params: ASKED, paramsSerializer: { indexes } });
    assert.deepEqual(reply.data, ANSWER);
  }
  assert.deepEqual((await api.post("/solve", ASKED, form)).data, ANSWER);
  const claim = { n: 5, k: 17, path: [5, 10, 9, 18, 17] };
  assert.equal((await api.post("/check", claim, form)).data.correct, true);
});

test("qs and URLSearchParams send them, to a base URL with a closing slash", async () => {
  const formats = ["indices", "brackets", "repeat", "comma"];
  const queries = formats.map((arrayFormat) => qs.stringify(ASKED, { arrayFormat }));
  for (const query of [...queries, new URLSearchParams(ASKED)]) {
    assert.deepEqual(await (await fetch(`${proxy.url}//solve?${query}`)).json(), ANSWER);
    const body = new URLSearchParams(query);
    const reply = await fetch(`${proxy.url}/solve/`, { method: "POST", body, redirect: "error" });
    assert.deepEqual(await reply.json(), ANSWER);
  }
});

test("FormData and curl -F are told what to send instead", async () => {
  const body = new FormData();
  body.append("n", "5");
  const printed = await run("curl", ["-s", "-F", "n=5", "-F", "k=17", `${proxy.url}/solve`]);
  const errors = [JSON.parse(printed)];
  for (const route of ["solve", "batch", "table", "check?fields=time", "problems/1697/check"]) {
    errors.push(await (await fetch(`${proxy.url}/${route}`, { method: "POST", body })).json());
  }
  for (const { code, detail } of errors) {
    assert.equal(code, "malformed_request");
    assert.match(detail, /^multipart bodies are not read.*URLSearchParams.*-d/);
  }
});

test("PHP sends them", async () => {
  const code = `echo file_get_contents($argv[1] . http_build_query(json_decode($argv[2], true)));`;
  const printed = await run("php", ["-r", code, `${proxy.url}/solve?`, JSON.stringify(ASKED)]);
  assert.deepEqual(JSON.parse(printed), ANSWER);
});

test("Python's json.dumps sends an emoji as a surrogate pair", async () => {
  const code = `import json; print(json.dumps(dict(n=5, k=17, fields="time", output=chr(0x1F600))))`;
  const body = await run("/usr/bin/python3", ["-c", code]);
  assert.match(body, /\\ud83d\\ude00/);
  assert.equal((await api.post("/check", body)).data.faults[0].word, "😀");
});

test("a generated client compiles a call of every route in each form, and each is answered", async () => {
  const cwd = scratchFolder();
  symlinkSync(resolve("tests/node_modules"), `${cwd}/node_modules`);
  copyFileSync("tests/docs/every-call.mts", `${cwd}/every-call.mts`);
  await run("npx", ["openapi-typescript", resolve("openapi.yaml"), "-o", "api.d.ts"], { cwd });
  const flags = "--strict --skipLibCheck --module nodenext --target es2022".split(" ");
  await run("npx", ["tsc", ...flags, "every-call.mts"], { cwd }).catch(({ stdout }) =>
    assert.fail(stdout),
  );
  const { callAll } = await import(`${cwd}/every-call.mjs`);
  const replies = await callAll(`${server.url}/`);
  assert(replies.length > 30);
  assert.deepEqual(
    replies.filter(({ response }) => !response.ok).map(({ error }) => error),
    [],
  );
});
