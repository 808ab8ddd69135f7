// /solve beside nginx, which computes nothing, the least server that could answer, and Node.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

import { scratchFolder } from "../support/child.js";
import { freePort, startNginx } from "../support/nginx.js";
import { referenceAnswer } from "../support/reference.js";
import { randomPairs, seededRandom } from "../support/samples.js";
import { HIDESEEK, startListener, startServer } from "../support/server.js";
import { get, post } from "../support/wrk.js";
import { costRatio, printHead, printRow, race, SERVER_CPU } from "./measure.js";

const LOADS = [
  { title: "short paths", pairs: randomPairs(4096, 99), constant: true },
  { title: "random pairs", pairs: randomPairs(4096) },
  { title: "`100000 0`", pairs: [{ n: 100_000, k: 0 }] },
];

function meanSize(pairs) {
  const bytes = pairs.reduce((sum, { n, k }) => sum + referenceAnswer(n, k).length, 0);
  return Math.round(bytes / pairs.length);
}

const REQUEST_ID = `X-Request-Id: ${"0123456789abcdef".repeat(2)}\r\n`;

/** nginx sends a body of the load's mean size: from its configuration, or a file by sendfile. */
async function limit({ pairs, constant }, sendfile = "on") {
  const body = "x".repeat(meanSize(pairs));
  const [folder, port] = [scratchFolder(), await freePort()];
  writeFileSync(`${folder}/answer`, body);
  const http = `
    sendfile ${sendfile};
    output_buffers 1 1m;
    tcp_nopush on;
    open_file_cache max=10;
    keepalive_requests 1000000000;
    default_type application/json;
    server { listen 127.0.0.1:${port}; ${constant ? `return 200 ${body}` : `root ${folder}`}; }`;
  const server = {
    ...(await startNginx(folder, http, SERVER_CPU)),
    url: `http://127.0.0.1:${port}`,
  };
  const name =
    sendfile === "on"
      ? `nginx, ${body.length.toLocaleString("en")} bytes`
      : "nginx, `sendfile off`";
  return { name, server, requests: [get("/answer")] };
}

async function solver(name, server, pairs, target = "/solve", headers = "") {
  for (const pair of pairs.slice(0, 50)) {
    const reply = await fetch(server.url + target, { method: "POST", body: JSON.stringify(pair) });
    assert.equal(await reply.text(), referenceAnswer(pair.n, pair.k));
  }
  return {
    name,
    server,
    requests: pairs.map((pair) => post(target, JSON.stringify(pair), headers)),
  };
}

async function contenders(load) {
  const ours = async (name, flags, target, headers) =>
    solver(name, await startServer(flags, { cpu: SERVER_CPU }), load.pairs, target, headers);
  const least = async () =>
    solver(
      "the least server",
      await startListener(["build/least"], { cpu: SERVER_CPU }),
      load.pairs,
    );
  const peer = await startListener([process.execPath, "tests/bench/peer.js"], { cpu: SERVER_CPU });
  return [
    await limit(load),
    await (load.constant ? least() : limit(load, "off")),
    await solver("Node", peer, load.pairs),
    await ours("hideseek"),
    await ours(
      "hideseek `--log-slower-than 1`, with an id",
      "--log-slower-than 1",
      "/solve",
      REQUEST_ID,
    ),
    await ours("hideseek `--access-log`", "--access-log"),
    await ours("hideseek `search=full`", "", "/solve?search=full"),
  ];
}

export async function benchSolve() {
  const measures = ["requests a second", "p99, ms", "CPU a request, µs", "peak RSS, MB"];
  const yardsticks = ["against nginx", "against the second row", "against Node"];
  printHead("load", "server", ...measures, ...yardsticks);
  for (const load of LOADS) {
    const results = await race(await contenders(load));
    const peers = results.slice(0, yardsticks.length);
    for (const [i, result] of results.entries()) {
      const { name, rate, p99, cost, peak } = result;
      const ratios = peers.map((peer, j) => (i > j ? costRatio(peer, result) : ""));
      printRow(i === 0 ? load.title : "", name, rate, p99, cost, peak, ...ratios);
    }
  }
}

const SHORT = LOADS[0].pairs;
const UPWARDS = LOADS[1].pairs.map(({ n, k }) => ({ n: n % 100, k }));
const FAR = SHORT.map(({ n, k }) => ({ n: String(10n ** 18n - BigInt(n * k) ** 2n), k: 1 }));
const upTo = seededRandom(2);
const oneOrTwo = (move) => [...new Set(Array.from({ length: 1 + upTo(1) }, move))];
const TINY = Array.from({ length: 4096 }, () => ({
  n: upTo(30),
  k: upTo(30),
  moves: [`*${2 + upTo(8)}`, `-${1 + upTo(9)}`],
}));
const TABLES = Array.from({ length: 1024 }, () => ({
  n: upTo(100),
  to: 100,
  moves: [
    ...oneOrTwo(() => `${"+-"[upTo(1)]}${1 + upTo(9)}`),
    ...oneOrTwo(() => `*${2 + upTo(8)}`),
    ...oneOrTwo(() => `/${2 + upTo(8)}`),
  ],
}));
const MOVE_LOADS = [
  ["classic, short paths", SHORT],
  ["13549, the same pairs", SHORT, "-1,+1,*2:0"],
  ["27440, N near 10^18", FAR, "/3,/2,-1"],
  ["classic, upwards", UPWARDS],
  ...["-1,+1,*3", "+3,-2,*2", "+5,-3,*3", "-1,+1,*2,/3"].map((moves) => [
    `\`${moves}\`, upwards`,
    UPWARDS,
    moves,
  ]),
  ...["+3,-2,*2", "+5,-3", "-1,+1,+10,-10", "/2,-3,+5", "-1,+1,*2,/3"].map((moves) => [
    `\`${moves}\`, random pairs`,
    LOADS[1].pairs,
    moves,
  ]),
  ["`*a,-b`, ends up to 30", TINY],
  ["tables to 100, with multipliers and divisors", TABLES],
];

/** Custom moves beside the classic ones, and beside the program that BASELINE names, if any. */
export async function benchMoves() {
  const programs = [HIDESEEK, process.env.BASELINE].filter(Boolean);
  const servers = [];
  for (const [name, pairs, moves] of MOVE_LOADS) {
    const bodies = pairs.map((pair) => JSON.stringify({ moves: moves?.split(","), ...pair }));
    const requests = bodies.map((body) => post(pairs === TABLES ? "/table" : "/solve", body));
    // The baseline may refuse some small questions. A few slow ones must not fill its queue.
    const isSmall = pairs === TINY || pairs === TABLES;
    for (const program of programs) {
      servers.push({
        name,
        requests,
        ...(isSmall && { mayRefuse: program !== HIDESEEK, connections: 4 }),
        server: await startServer("", { cpu: SERVER_CPU, program }),
      });
    }
  }
  const results = await race(servers);
  const yardsticks = ["against the first row", "against the baseline"].slice(0, programs.length);
  printHead("load", "requests a second", "CPU a request, µs", ...yardsticks);
  for (let i = 0; i < results.length; i += programs.length) {
    const [ours, ...others] = results.slice(i, i + programs.length);
    const ratios = [results[0], ...others].map((other) => costRatio(other, ours));
    printRow(ours.name, ours.rate, ours.cost, ...ratios);
  }
}
