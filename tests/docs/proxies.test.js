// The service behind the shipped nginx, and behind HAProxy.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";

import { openMany, openSocket } from "../stress/connection.js";
import { launch, scratchFolder, until } from "../support/child.js";
import { freePort, makeCertificate, startNginx, startShippedProxy } from "../support/nginx.js";
import { startServer } from "../support/server.js";

const logged = [];
const server = await startServer("--log-slower-than 1", { onLogLine: (line) => logged.push(line) });
const proxy = await startShippedProxy([server.port]);
after(() => Promise.all([proxy.stop(), server.stop()]));

/** Sends a request that fails, and returns its id with the lines that the two logs have for it. */
async function trace(sentId) {
  const headers = sentId ? { "X-Request-Id": sentId } : {};
  const reply = await fetch(`${proxy.url}/solve`, { method: "POST", body: "n=x&k=1", headers });
  assert.match(reply.headers.get("access-control-expose-headers"), /X-Request-Id/);
  const id = reply.headers.get("x-request-id");
  const proxyLine = () => proxy.logLines().find((line) => line.endsWith(` request_id=${id}`));
  const replicaLine = () => logged.map(JSON.parse).find((line) => line.request_id === id);
  await until("both lines", () => proxyLine() && replicaLine());
  return { id, proxyLine: proxyLine(), replicaLine: replicaLine() };
}

test("an id leads from the response to nginx's line, and to the replica's with the cause", async () => {
  const { id, proxyLine, replicaLine } = await trace();
  assert.match(id, /^[0-9a-f]{32}$/);
  const upstream = `upstream="127.0.0.1:${server.port}" upstream_status="400"`;
  assert.match(proxyLine, RegExp(` seconds=[\\d.]+ ${upstream} upstream_seconds="[\\d.]+" `));
  const { code, reason, field, forwarded_for } = replicaLine;
  assert.deepEqual(
    [code, reason, field, forwarded_for],
    ["invalid_value", "not_in_range", "n", "127.0.0.1"],
  );
});

test("nginx keeps a caller's plain id, and replaces any other", async () => {
  for (const id of ["3f2b-11ee_A.z:9/+=@", "a".repeat(256)]) assert.equal((await trace(id)).id, id);
  for (const id of ['a" b', "<b>", "a,b", "a\\x", "a".repeat(257)]) {
    assert.match((await trace(id)).id, /^[0-9a-f]{32}$/);
  }
});

test("nginx's own refusals have the id, once", async () => {
  const headers = { "X-Request-Id": "mine" };
  for (const [status, path, body] of [
    [404, "/metrics", ""],
    [413, "/batch", " ".repeat(4 * 1024 * 1024 + 1)],
  ]) {
    const reply = await fetch(proxy.url + path, { method: "POST", body, headers });
    assert.deepEqual(
      [(await reply.json()).status, reply.headers.get("x-request-id")],
      [status, "mine"],
    );
  }
});

test("every error that nginx makes itself is a problem document", async () => {
  const { port } = new URL(proxy.url);
  const chunked = "POST /solve HTTP/1.1\r\nTransfer-Encoding: chunked";
  for (const [status, head, body = "", to = port] of [
    [400, "GET /problems/%zz HTTP/1.1"],
    [400, "GET /../a HTTP/1.1"],
    [400, "GET / HTTP/1.1\r\nHost: again"],
    [400, "POST /solve HTTP/1.1\r\nContent-Length: x"],
    [400, chunked, "zz\r\n"],
    [400, "GET / HTTP/1.1", "", proxy.securePort],
    [405, "TRACE / HTTP/1.1"],
    [413, chunked, "500000\r\n5 17"],
    [501, "POST /solve HTTP/1.1\r\nTransfer-Encoding: gzip"],
    [505, "GET / HTTP/2.0"],
  ]) {
    const socket = connect(to, "127.0.0.1");
    socket.write(`${head}\r\nHost: test\r\nConnection: close\r\n\r\n${body}`);
    const [headers, problem] = (await text(socket)).split("\r\n\r\n");
    assert.match(headers, RegExp(`^HTTP/1.1 ${status} [^]*application/problem\\+json`), head);
    assert.equal(JSON.parse(problem).status, status);
    assert.match(headers, /^Access-Control-Allow-Origin: \*/m);
    assert.equal(/^Allow: GET, HEAD, POST, OPTIONS/m.test(headers), status === 405);
  }
});

test("nginx compresses a long answer in every format", async () => {
  for (const format of ["json", "text", "csv"]) {
    const request = { method: "POST", body: "5 17\n".repeat(999) };
    const reply = await fetch(`${proxy.url}/batch?format=${format}`, request);
    assert.equal(reply.headers.get("content-encoding"), "gzip", format);
    await reply.text();
  }
});

test("a replica's own 413 passes through nginx as it is", async () => {
  const reply = await fetch(`${proxy.url}/batch`, {
    method: "POST",
    body: "1 2\n".repeat(100_001),
  });
  assert.match((await reply.json()).detail, /at most 100000 pairs/);
});

test("a full replica is passed over but not rested, and overload is told as it is", async (trial) => {
  const replicas = [
    await startServer("--max-connections 9"),
    await startServer("--max-connections 9"),
  ];
  const front = await startShippedProxy(replicas.map((replica) => replica.port));
  trial.after(() => Promise.all([front, ...replicas].map((one) => one.stop())));
  const ask = () => fetch(`${front.url}/solve`, { method: "POST", body: "5 17" });
  const fill = ({ port }) => openMany(9, () => openSocket(port));
  async function assertOverloaded(cause) {
    for (let i = 0; i < 6; i++) {
      const reply = await ask();
      assert.deepEqual([reply.status, reply.headers.get("retry-after")], [503, "1"]);
      assert.match((await reply.json()).detail, cause);
    }
  }
  const held = await Promise.all(replicas.map(fill));
  await assertOverloaded(/all 9 connections are in use/);

  const answered = (replica) => replica.metric('requests_total{route="/solve",status="200"');
  for (const [i, replica] of replicas.entries()) {
    held[i].forEach((socket) => socket.destroy());
    await until("room", async () => (await fetch(`${replica.url}/healthz`)).ok);
    for (let count = 0; count < 10; count++) assert.equal((await (await ask()).json()).time, 4);
    assert((await answered(replica)) > 0);
  }

  await Promise.all(replicas.map((replica) => replica.stop()));
  replicas[0] = await startServer(`--max-connections 9 --port ${replicas[0].port}`);
  const again = await fill(replicas[0]);
  await assertOverloaded(/connections are in use|no replica has room/);
  again.forEach((socket) => socket.destroy());
});

test("nginx keeps no path for itself but /metrics", async () => {
  for (const path of ["/problem/1697", "/problem/413", "//problem/413", "/%2Fproblem/413"]) {
    const { detail } = await (await fetch(proxy.url + path)).json();
    assert.match(detail, /^there is nothing at/, path);
  }
});

test("HAProxy's default check takes a draining replica out", async (trial) => {
  const replicas = [await startServer("--drain-delay 600"), await startServer()];
  const [file, port] = [`${scratchFolder()}/haproxy.cfg`, await freePort()];
  const lines = replicas.map((one, i) => `server r${i} 127.0.0.1:${one.port} check inter 100`);
  writeFileSync(
    file,
    `listen hideseek
       mode http
       bind 127.0.0.1:${port}
       timeout connect 9s
       timeout client 9s
       timeout server 9s
       timeout check 9s
       option httpchk /readyz
       ${lines.join("\n")}\n`,
  );
  const haproxy = launch(["haproxy", "-q", "-db", "-f", file]);
  trial.after(() => Promise.all([haproxy, ...replicas].map((one) => one.stop())));

  /** Returns how many of ten requests reach the first replica. */
  async function share() {
    const count = () => replicas[0].metric('requests_total{route="/solve"');
    const before = await count();
    for (let i = 0; i < 10; i++) {
      assert((await (await fetch(`http://127.0.0.1:${port}/solve?n=5&k=17`)).json()).path);
    }
    return (await count()) - before;
  }
  await until("HAProxy", () => fetch(`http://127.0.0.1:${port}/healthz`).catch(() => false));
  await until("a check", () => replicas[0].metric('requests_total{route="/readyz",status="204"'));
  assert((await share()) > 0);
  replicas[0].stop();
  await until("the replica to be taken out", async () => (await share()) === 0);
  assert.equal(await share(), 0);
});

test("the steps in deploy.md put nginx in front of the package, on both ports", async (t) => {
  const [folder, http, https] = [scratchFolder(), await freePort(), await freePort()];
  for (const name of ["conf.d", "sites-enabled", "tls"]) mkdirSync(`${folder}/${name}`);
  writeFileSync(
    `${folder}/sites-enabled/default`,
    `server { listen 127.0.0.1:${http} default_server; }`,
  );
  makeCertificate(`${folder}/tls`);
  const [, steps] = readFileSync("docs/deploy.md", "utf8").match(
    /^### nginx in[^]*?```sh\n([^]*?)```/m,
  );
  const asRoot = 'sudo() { [ "$1" = systemctl ] || "$@"; }';
  execFileSync("bash", [
    "-eo",
    "pipefail",
    "-c",
    `${asRoot}\n${steps.replaceAll("/etc/nginx", folder)}`,
  ]);

  // A test may not take the real ports or folders.
  const written = readFileSync(`${folder}/conf.d/hideseek.conf`, "utf8")
    .replaceAll("127.0.0.1:8080", `127.0.0.1:${server.port}`)
    .replace("listen 80;", `listen 127.0.0.1:${http};`)
    .replace("listen 443 ", `listen 127.0.0.1:${https} `)
    .replace(/\/etc\/nginx|\/var\/log\/nginx/g, folder);
  t.after((await startNginx(folder, `${written}\ninclude ${folder}/sites-enabled/*;`)).stop);
  for (const url of [`http://localhost:${http}`, `https://localhost:${https}`]) {
    const words = ["-4s", "--cacert", `${folder}/tls/cert.pem`, `${url}/solve?n=5&k=17`];
    assert.match(execFileSync("curl", words, { encoding: "utf8" }), /"time":4,"ways":2/);
  }
});
