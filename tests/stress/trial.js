// What the trials share: their length, known answers, and gauges.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { residentMegabytes } from "../support/child.js";
import { referenceAnswer } from "../support/reference.js";
import { figure, percentile, randomPairs } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { post } from "../support/wrk.js";
import { openConnection } from "./connection.js";

export const QUICK = Boolean(process.env.QUICK);
export const SECONDS = QUICK ? 3 : 20;

/** Holds a full trial to a limit on time. A quick one, as CI runs, checks only outcomes. */
export function gateOnTime(measured, limit) {
  if (!QUICK) assert(measured < limit, `${measured} is not under ${limit}`);
}

/** A server with two threads, which must exit with 0 when the trial ends. */
export async function serverFor(trial, flags = "") {
  const server = await startServer(`--threads 2 ${flags}`);
  trial.after(async () => assert.equal(await server.stop(), 0));
  return server;
}

export function question(pair, target = "/solve") {
  const answer = Buffer.from(referenceAnswer(pair.n, pair.k));
  return { request: post(target, JSON.stringify(pair)), answer };
}

export const SMALL = question({ n: 5, k: 17 });
export const QUESTIONS = randomPairs(500).map((pair) => question(pair));

export async function askRightly(connection, { request, answer }) {
  const reply = await connection.ask(request);
  assert(reply.body.equals(answer), `${request} got ${reply.body.subarray(0, 200)}`);
  return reply;
}

/** Asks every few milliseconds until `work` settles, and returns a percentile of the waits in ms. */
export async function probe(server, asked, work, share = 0.99) {
  let busy = true;
  work.finally(() => (busy = false));
  const connection = await openConnection(server.port);
  const waits = [];
  for (; busy; await sleep(5)) {
    const start = performance.now();
    await askRightly(connection, asked);
    waits.push(performance.now() - start);
  }
  connection.close();
  return percentile(waits, share);
}

function socketMegabytes() {
  const pages = readFileSync("/proc/net/sockstat", "utf8").match(/TCP:.* mem (\d+)/)[1];
  return (pages * 4096) / 1e6;
}

/** Returns a function that ends the watch, reports the peak and holds it to 512 MB. The socket
 * buffers are the whole machine's growth, so they include the clients' ends. */
export function watchMemory(trial, server) {
  const before = socketMegabytes();
  let peak = { total: 0 };
  function sample() {
    const [rss, sockets] = [residentMegabytes(server.pid), socketMegabytes() - before];
    if (rss + sockets > peak.total) peak = { total: rss + sockets, rss };
  }
  const timer = setInterval(sample, 50).unref();
  trial.after(() => clearInterval(timer));
  return () => {
    sample();
    clearInterval(timer);
    trial.diagnostic(`peak memory ${figure(peak.total)} MB, of which RSS ${figure(peak.rss)} MB`);
    assert(peak.total < 512);
  };
}
