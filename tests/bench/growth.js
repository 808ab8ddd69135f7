// What a batch saves, and how cost grows with the size of a request or an answer.
import { residentMegabytes } from "../support/child.js";
import { randomPairs } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { post } from "../support/wrk.js";
import { costRatio, printHead, printRow, race, SERVER_CPU } from "./measure.js";

const lines = (count) => randomPairs(count).map(({ n, k }) => `${n} ${k}\n`);
const batch = (count) => post("/batch?format=text", lines(count).join(""));

// Both start from a million, so that positions have the same number of digits at either size.
const path = (moves) => post("/solve", JSON.stringify({ n: 1e6 + moves, k: 1e6 }));

function check(moves) {
  const walk = Array.from({ length: moves + 1 }, (_, i) => 1e6 + moves - i);
  return post("/check", JSON.stringify({ n: walk[0], k: 1e6, path: walk }));
}

const GROWTHS = [
  { title: "`/batch`, pairs", size: 10_000, request: batch },
  { title: "`/solve`, moves in the path", size: 800_000, request: path },
  { title: "`/check`, moves in the path", size: 10_000, request: check },
];

async function contender(name, requests, connections) {
  return { name, server: await startServer("", { cpu: SERVER_CPU }), requests, connections };
}

export async function benchBatch() {
  const singles = lines(4096).map((line) => post("/solve?fields=time,ways&format=text", line));
  const [one, many] = await race([
    await contender("one pair a request", singles),
    await contender("100,000 pairs a request", [batch(100_000)], 2),
  ]);
  printHead("text in and out", "pairs a second", "CPU a pair, µs", "ratio of pairs a second");
  printRow(one.name, one.rate, one.cost, "");
  printRow(many.name, many.rate * 1e5, many.cost / 1e5, (many.rate * 1e5) / one.rate);
}

export async function benchGrowth() {
  printHead("route", "size", "CPU a request, ms", "ratio", "RSS added at peak, MB", "ratio");
  for (const { title, size, request } of GROWTHS) {
    const both = [
      await contender(title, [request(size)], 1),
      await contender(title, [request(size * 10)], 1),
    ];
    const idle = both.map(({ server }) => residentMegabytes(server.pid));
    const [small, large] = await race(both);
    const added = [small.peak - idle[0], large.peak - idle[1]];
    printRow(title, size, small.cost / 1000, "", added[0], "");
    printRow(
      "",
      size * 10,
      large.cost / 1000,
      costRatio(large, small),
      added[1],
      added[1] / added[0],
    );
  }
}
