// Runs contenders in alternating rounds, the server on one core and wrk on another.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { cpuSeconds, peakMegabytes, procField } from "../support/child.js";
import { figure, median } from "../support/samples.js";
import { wrk } from "../support/wrk.js";

export const ROUNDS = Number(process.env.ROUNDS ?? 11);
export const SECONDS = Number(process.env.ROUND_SECONDS ?? 2);

function allowedCpus() {
  const ranges = procField("self", "Cpus_allowed_list").split(",");
  const ends = ranges.flatMap((range) => range.split("-"));
  assert(ends.length > 1, "the benchmark needs two CPUs");
  return [ends[0], ends.at(-1)];
}

export const [SERVER_CPU, CLIENT_CPU] = allowedCpus();

/** A slow server works on at what wrk left behind, and would share its core with the next. */
async function awaitIdle(server) {
  for (let before; before !== cpuSeconds(server.pid); await sleep(50)) {
    before = cpuSeconds(server.pid);
  }
}

async function runRound({ name, server, requests, connections = 64, mayRefuse }, seconds) {
  const before = cpuSeconds(server.pid);
  const run = await wrk(server.url, requests, { seconds, connections, cpu: CLIENT_CPU });
  const used = cpuSeconds(server.pid) - before;
  await awaitIdle(server);
  const failed = run.broken + (mayRefuse ? 0 : run.refused);
  assert(run.requests > 0 && failed === 0, `${name}: ${JSON.stringify(run)}`);
  return { rate: run.requests / run.seconds, p99: run.p99, cost: (used * 1e6) / run.requests };
}

/** Returns each contender's medians, and stops its server. `cost` is µs of CPU a request. */
export async function race(contenders) {
  const rounds = contenders.map(() => []);
  for (const contender of contenders) await runRound(contender, 1); // warms up
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, contender] of contenders.entries()) {
      rounds[i].push(await runRound(contender, SECONDS));
    }
  }
  const results = contenders.map(({ name, server }, i) => ({
    name,
    rate: median(rounds[i].map((round) => round.rate)),
    p99: median(rounds[i].map((round) => round.p99)),
    cost: median(rounds[i].map((round) => round.cost)),
    costs: rounds[i].map((round) => round.cost),
    peak: peakMegabytes(server.pid),
  }));
  await Promise.all(contenders.map(({ server }) => server.stop()));
  return results;
}

/** How many times the CPU of `b` a request costs `a`. Each round is compared with its neighbour,
 * since a shared machine's speed drifts. */
export const costRatio = (a, b) => median(a.costs.map((cost, round) => cost / b.costs[round]));

export function printRow(...cells) {
  const shown = cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell));
  console.log(`| ${shown.join(" | ")} |`);
}

export function printHead(...titles) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}
