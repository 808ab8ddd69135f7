// Stopping under load: alone, and behind the nginx configuration in docker/.
import assert from "node:assert/strict";
import { Agent, request } from "node:https";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

import { startShippedProxy } from "../support/nginx.js";
import { figure, randomPairs } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { openConnection, openMany } from "./connection.js";
import { askRightly, gateOnTime, question, QUESTIONS, QUICK, SECONDS } from "./trial.js";

test("SIGTERM under load", async (trial) => {
  const full = randomPairs(100).map((pair) => question(pair, "/solve?search=full"));
  const questions = full.flatMap((one, i) => [one, QUESTIONS[i]]);
  const stops = QUICK ? 2 : 20;
  let asked = 0;
  async function askUntilTold(connection) {
    for (let last = false; !last;) {
      ({ last } = await askRightly(connection, questions[asked++ % questions.length]));
    }
    connection.close();
  }
  for (let stop = 0; stop < stops; stop++) {
    const server = await startServer("--threads 2");
    trial.after(server.stop);
    const connections = await openMany(200, () => openConnection(server.port));
    const [code] = await Promise.all([
      sleep(500).then(server.stop),
      ...connections.map(askUntilTold),
    ]);
    assert.equal(code, 0);
  }
  trial.diagnostic(
    `${stops} stops under 200 busy connections; ${figure(asked)} answers, all whole`,
  );
});

async function startProxy(trial, replicaPorts) {
  const { securePort: port, ca, stop } = await startShippedProxy(replicaPorts);
  trial.after(stop);
  const agent = new Agent({ keepAlive: true, ca, servername: "localhost" });
  trial.after(() => agent.destroy());

  /** Each client has a loopback address, and so a rate limit, of its own. */
  return async (client, path, body, method = "POST") => {
    const options = { host: "127.0.0.1", port, agent, localAddress: `127.0.0.${client}`, path };
    const headers = { "Accept-Encoding": "gzip", Via: "1.1 cdn" };
    const reply = await new Promise((resolve, reject) => {
      request({ ...options, method, headers }, resolve)
        .on("error", reject)
        .end(body);
    });
    const zipped = reply.headers["content-encoding"] === "gzip";
    const text = String(zipped ? gunzipSync(await buffer(reply)) : await buffer(reply));
    return { status: reply.statusCode, headers: reply.headers, zipped, text };
  };
}

async function startReplicas(trial) {
  const replicas = [await startServer("--threads 1"), await startServer("--threads 1")];
  trial.after(() => Promise.all(replicas.map((replica) => replica.stop())));
  const ports = replicas.map((replica) => replica.port);
  return { replicas, ask: await startProxy(trial, ports) };
}

test("two replicas behind nginx, restarted in turn under load", async (trial) => {
  const { replicas, ask } = await startReplicas(trial);
  const pairs = randomPairs(100, 2000).map((pair) => ({ pair, ...question(pair) }));
  const end = Date.now() + SECONDS * 1000;
  let [asked, restarts] = [0, 0];
  async function keepAsking(client) {
    for (; Date.now() < end || restarts < 2; await sleep(25)) {
      const { pair, answer } = pairs[asked++ % pairs.length];
      const { text } = await ask(client, "/solve", JSON.stringify(pair));
      assert.equal(text, String(answer));
    }
  }
  async function keepRestarting() {
    for (; Date.now() < end || restarts < 2; await sleep(200)) {
      const turn = restarts++ % 2;
      assert.equal(await replicas[turn].stop(), 0);
      await sleep(100);
      replicas[turn] = await startServer(`--threads 1 --port ${replicas[turn].port}`);
    }
  }
  const clients = Array.from({ length: 64 }, (_, i) => keepAsking(i + 2));
  await Promise.all([keepRestarting(), ...clients]);
  trial.diagnostic(`${restarts} restarts; ${figure(asked)} POSTs over TLS, none failed`);
  assert(restarts >= 2);
});

for (const clients of [1, 16]) {
  test(`a hung replica holds up few of the requests of ${clients} steady clients`, async (trial) => {
    const { replicas, ask } = await startReplicas(trial);
    const { answer } = question({ n: 5, k: 17 });
    const end = Date.now() + (QUICK ? 18_000 : 65_000);
    const waits = [];
    async function keepAsking(client) {
      for (; Date.now() < end; await sleep(100)) {
        const start = performance.now();
        assert.equal((await ask(client, "/solve", "5 17")).text, String(answer));
        waits.push((performance.now() - start) / 1000);
      }
    }
    const traffic = Array.from({ length: clients }, (_, i) => keepAsking(i + 2));
    await sleep(500);
    process.kill(replicas[0].pid, "SIGSTOP");
    await Promise.all(traffic).finally(() => process.kill(replicas[0].pid, "SIGCONT"));

    const held = waits.filter((seconds) => seconds > 1);
    const longest = Math.max(...waits);
    trial.diagnostic(`${held.length} of ${waits.length} waited, the longest ${figure(longest)} s`);
    assert(held.length > 0 && held.length <= waits.length / 10);
    gateOnTime(longest, 20);
  });
}

test("the proxy compresses, limits each client, and words its refusals as the server does", async (trial) => {
  const { replicas, ask } = await startReplicas(trial);
  function assertProblem(reply, status, code) {
    assert.equal(reply.headers["content-type"], "application/problem+json");
    assert.equal(reply.headers["access-control-allow-origin"], "*");
    assert.match(reply.headers["x-request-id"], /^[0-9a-f]{32}$/);
    assert.match(reply.headers["access-control-expose-headers"], /X-Request-Id/);
    const problem = JSON.parse(reply.text);
    assert.deepEqual([reply.status, problem.status, problem.code], [status, status, code]);
  }
  assert((await ask(2, "/solve", "100000 0")).zipped);
  assertProblem(await ask(2, "/solve", "5"), 400, "malformed_request");
  for (const path of ["/metrics", "/metrics/", "//metrics//"]) {
    assertProblem(await ask(2, path, ""), 404, "not_found");
  }
  assertProblem(await ask(2, "/batch", " ".repeat(4 * 1024 * 1024 + 1)), 413, "request_too_large");

  const long = (bytes) => `/solve?n=5&k=17${"&".repeat(bytes)}`;
  assert.equal((await ask(2, long(16_000), "")).status, 200);
  assertProblem(await ask(2, long(20_000), ""), 431, "headers_too_large");
  assertProblem(await ask(2, long(40_000), ""), 431, "headers_too_large");

  async function assertPreflightPasses(client) {
    const { status, headers } = await ask(client, "/solve", "", "OPTIONS");
    assert.deepEqual([status, headers["access-control-allow-origin"]], [204, "*"]);
    assert.match(headers["access-control-allow-headers"], /Content-Type/);
  }
  let greedy = { status: 200 };
  for (let i = 0; i < 50 && greedy.status === 200; i++) {
    const burst = await Promise.all(Array.from({ length: 60 }, () => ask(3, "/solve", "5 17")));
    greedy = burst.find((reply) => reply.status !== 200) ?? greedy;
  }
  await Promise.all(Array.from({ length: 20 }, () => assertPreflightPasses(3)));
  assert.equal(greedy.headers["retry-after"], "1");
  assert.equal(greedy.headers["access-control-expose-headers"], "Retry-After, X-Request-Id");
  assertProblem(greedy, 429, "rate_limited");
  assert.equal((await ask(4, "/solve", "5 17")).status, 200);

  await Promise.all(replicas.map((replica) => replica.stop()));
  assertProblem(await ask(4, "/solve", "5 17"), 502, "unreachable");
  await assertPreflightPasses(4);
});
