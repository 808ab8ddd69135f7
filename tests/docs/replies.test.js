// Real replies, errors included, against openapi.yaml.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";

import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";

import { until } from "../support/child.js";
import { startServer } from "../support/server.js";

const source = readFileSync("openapi.yaml", "utf8");
const description = parse(source);
const server = await startServer();
after(server.stop);

/** Clients must allow new members, but a member that the server sends must be described. */
function closeObjects(node) {
  if (node?.properties) node.additionalProperties = false;
  if (node && typeof node === "object") Object.values(node).forEach(closeObjects);
}
closeObjects(description.components);
const ajv = new Ajv({ strict: false, formats: { int64: true } });

function resolve(node) {
  const keys = node.$ref?.split("/").slice(1);
  return keys ? keys.reduce((parent, key) => parent[key], description) : node;
}

/** Returns the reply's body, having checked it against the response described for its status. */
async function ask(request, body, status, url = server.url) {
  const [method, target] = request.split(" ");
  const reply = await fetch(url + target, { method, body });
  const text = await reply.text();
  assert.equal(reply.status, status, text);
  const path = target.split("?")[0].replace(/(?<=^\/problems\/)[^/]+/, "{id}");
  const responses = description.paths[path]?.[method.toLowerCase()]?.responses;
  const response = responses ? responses[status] : description.components.responses.OtherProblem;
  const type = reply.headers.get("content-type").split(";")[0];
  const { schema } = resolve(response).content[type];
  const value = type.endsWith("json") ? JSON.parse(text) : text;
  const valid = ajv.validate({ ...schema, components: description.components }, value);
  assert(valid, `${text.slice(0, 300)}: ${ajv.errorsText()}`);
  return value;
}

const HUGE = "1000000000000000000";
const CASES = [
  ["GET /solve?n=5&k=17&fields=time,ways,path,runs", undefined, 200],
  ["GET /solve?n=5&k=17&format=text", undefined, 200],
  [`GET /solve?n=0&k=${HUGE}&fields=path,runs`, undefined, 200],
  ["POST /solve?fields=time,runs", `${HUGE} 0`, 200],
  ["POST /solve", "n=4&k=42&moves=*2,*10+1&fields=time,ways,path,runs", 200],
  ["POST /solve", "n=0&k=200&moves=+1:0,+2:0", 200],
  ["GET /paths?n=1&k=2&fields=path,runs&max=9", undefined, 200],
  [`GET /paths?n=1&k=2&offset=${HUGE}`, undefined, 200],
  ["GET /table?n=2&to=9&moves=*2", undefined, 200],
  ["POST /batch?fields=path,runs", `0 ${HUGE}\n5 17`, 200],
  ["POST /batch?format=text", "5 17", 200],
  ["POST /check?n=5&k=17&fields=time,ways,path", "3 x 5 6 7", 200],
  ["POST /check", "n=4&k=42&moves=*2&time=-1", 200],
  ["POST /check?format=text", "n=5&k=17&time=5", 200],
  ...["/", "/docs", "/healthz", "/readyz", "/metrics"].map((path) => [
    `GET ${path}`,
    undefined,
    200,
  ]),
  [`GET /paths?n=1&k=${HUGE}&moves=*10,+1&fields=runs`, undefined, 200],
  ["POST /batch?moves=*2,-1", `1 ${HUGE}`, 200],
  ["GET /problems", undefined, 200],
  ["GET /problems/agc044-a", undefined, 200],
  ["GET /problems/5014/tests", undefined, 200],
  ["GET /problems/27440/solve?input=10", undefined, 200],
  ["POST /problems/17071/solve?format=text", "17 5", 200],
  ["POST /problems/17071/check", "input=17+5&output=9", 200],
  ["POST /problems/13913/check", "input=5+17&output=x+5+6+7+8+16+17", 200],
  ["POST /problems/agc044-a/check", "input=1+1+1+1+1+1&output=2", 200],
  ["POST /problems/agc044-a/solve", "1 0", 400],
  ["GET /problems/1/solve", undefined, 404],
  [`GET /solve?n=0&k=${HUGE}&moves=+1:99`, undefined, 422],
  ["GET /solve?n=1&k=2000000&search=full", undefined, 400],
  ["GET /solve?n=-3&k=1", undefined, 400],
  ["GET /paths?n=1&k=2&x=1", undefined, 400],
  ["GET /table?n=1", undefined, 400],
  ["POST /check", "{n:5}", 400],
  ["POST /batch", "5 17\nx y", 400],
  ["POST /batch", "[[5,17],[1]]", 400],
  ["GET /nowhere", undefined, 404],
  ["GET /batch", undefined, 405],
  ["POST /solve", " ".repeat(4 * 1024 * 1024 + 1), 413],
  ["POST /batch", "1 2\n".repeat(100_001), 413],
  [`GET /solve?n=${HUGE}&k=0`, undefined, 422],
  [`GET /paths?n=${HUGE}&k=0`, undefined, 422],
  ["POST /batch?moves=+7,-5:2", "0 999999\n".repeat(99), 422],
  ["POST /batch?fields=path", `${HUGE} 0`, 422],
];

for (const [request, body, status] of CASES) {
  test(`${status} from ${request}`, () => ask(request, body, status));
}

test("503 from a server that is draining", async () => {
  const draining = await startServer("--drain-delay 600");
  draining.stop();
  await until("the drain", async () => !(await fetch(`${draining.url}/readyz`)).ok);
  assert.equal((await ask("GET /readyz", undefined, 503, draining.url)).code, "draining");
  await draining.stop(); // a second signal ends it at once
});

test("each example of a request is answered", async () => {
  let count = 0;
  for (const [path, { post }] of Object.entries(description.paths)) {
    for (const { example, examples = {} } of Object.values(post?.requestBody.content ?? {})) {
      for (const value of [example, ...Object.values(examples).map((one) => one.value)]) {
        if (value === undefined) continue;
        await ask(
          `POST ${path.replace("{id}", "1697")}`,
          typeof value === "string" ? value : JSON.stringify(value),
          200,
        );
        count++;
      }
    }
  }
  assert(count >= 9);
});

test("the schemas refuse what the server refuses, and integers have 64 bits", async () => {
  const { paths, components } = parse(source);
  const allows = (schema, value) => ajv.validate({ ...schema, components }, value);
  const bodyOf = (path) => paths[path].post.requestBody.content["application/json"].schema;
  for (const [path, good, bad] of [
    ["/check", { n: 5, k: 5, path: [5] }, { n: 5, k: 5, path: [null] }],
    ["/batch", [{ n: 5, k: 5, id: 1 }], [{ n: 5, k: 5, max: 9 }]],
  ]) {
    assert(allows(bodyOf(path), good) && !allows(bodyOf(path), bad), path);
    await ask(`POST ${path}`, JSON.stringify(good), 200);
    await ask(`POST ${path}`, JSON.stringify(bad), 400);
    const { schema } = paths[path].post.parameters.find(({ name }) => name === "fields");
    assert(allows(schema, ["time"]) && !allows(schema, ["time", "time"]));
  }
  assert(allows(bodyOf("/check"), { time: 4 }), "n and k may be in the query");
  JSON.stringify({ paths, components }, (_, node) => {
    if ([node?.type].flat().includes("integer")) assert.equal(node.format, "int64");
    return node;
  });
});

test("every error code is listed", () => {
  const codes = readFileSync("server/http/error_document.c", "utf8").match(
    /(?<=", ")[a-z_]+(?="})/g,
  );
  assert.deepEqual(
    description.components.schemas.Problem.properties.code.anyOf[0].enum.toSorted(),
    codes.sort(),
  );
});

test("every code and reason that can be sent has its status, its cause and its remedy", () => {
  const sources = readdirSync("server", { recursive: true }).filter((name) => name.endsWith(".c"));
  const code = sources.map((name) => readFileSync(`server/${name}`, "utf8")).join("");
  const calls = code.match(/error_(explain|set_limit)\([^;]*;|\[HS_\w+\] = "\w+"/g).join("");
  const proxy = readFileSync("docker/nginx.conf", "utf8");
  const { code: codes, reason: reasons } = description.components.schemas.Problem.properties;
  const sent = [
    [codes, [...codes.anyOf[0].enum, ...proxy.match(/(?<="code":")\w+/g)]],
    [reasons, calls.match(/(?<=")[a-z]+_[a-z_]+(?=")/g)],
  ];
  for (const [schema, values] of sent) {
    const lines = schema["x-enumDescriptions"];
    assert.deepEqual(Object.keys(lines).sort(), [...new Set(values)].sort());
    for (const line of Object.values(lines)) assert.match(line, /^\d{3}.*\. .+\. .+\.$/);
  }
  assert.deepEqual(
    reasons.anyOf[0].enum.toSorted(),
    Object.keys(reasons["x-enumDescriptions"]).sort(),
  );
});

test("/docs with any number of closing slashes leads to the page, under any prefix", async () => {
  for (const count of [1, 2, 3, 64]) {
    const path = `/docs${"/".repeat(count)}`;
    const { headers } = await fetch(server.url + path, { redirect: "manual" });
    assert.equal(
      new URL(headers.get("location"), `http://a/prefix${path}`).pathname,
      "/prefix/docs",
    );
  }
  assert.equal((await fetch(`${server.url}/docs${"/".repeat(200)}`)).url, `${server.url}/docs`);
});

test("the server's description is the file", async () => {
  assert.equal(await ask("GET /openapi.yaml", undefined, 200), source);
});

test("its JSON is the same description, or `make openapi` must be run", async () => {
  assert.deepEqual(await ask("GET /openapi.json", undefined, 200), parse(source));
});

test("every route of the server is described", async () => {
  const { detail } = await ask("GET /nowhere", undefined, 404);
  const routes = detail.split("the routes are ")[1].split(" ");
  assert.deepEqual(routes.sort(), Object.keys(description.paths).sort());
});

test("promtool accepts the metrics", async () => {
  const input = await ask("GET /metrics", undefined, 200);
  assert.match(input, /requests_total{route="\/solve",status="400"} 2/);
  execFileSync("promtool", ["check", "metrics"], { input });
});
