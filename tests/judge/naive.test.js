// Each problem on small inputs, against its statement followed to the letter.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { startServer } from "../support/server.js";
import { IDS } from "./programs.js";

const server = await startServer();
after(server.stop);

const END = 400;

/** Relaxes every move until nothing improves. A move is a position, or one with its cost. */
function least(from, to, movesOf, [low, high] = [0, END]) {
  const times = new Map([[from, 0]]);
  for (const waiting = [from]; waiting.length > 0;) {
    const x = waiting.shift();
    for (const [y, cost = 1] of movesOf(x).map((move) => [move].flat())) {
      if (!Number.isInteger(y) || y < low || y > high || times.get(y) <= times.get(x) + cost)
        continue;
      times.set(y, times.get(x) + cost);
      waiting.push(y);
    }
  }
  return times.get(to) ?? -1;
}

const classic = (n, k) => least(n, k, (x) => [x - 1, x + 1, 2 * x]);
const toOne = (n) => least(n, 1, (x) => [x / 3, x / 2, x - 1]);
const buttons = (n, k) => least(n, k, (x) => [2 * x, x - 1], [1, END]);

function chase(n, k) {
  let here = new Set([n]);
  for (let time = 0; ; time++) {
    if (here.has(k + (time * (time + 1)) / 2)) return time;
    const next = [...here].flatMap((x) => [x - 1, x + 1, 2 * x]);
    here = new Set(next.filter((x) => x >= 0 && x <= 10 * END));
  }
}

const NAIVE = {
  "boj-1697": classic,
  "boj-12851": classic,
  "boj-13549": (n, k) => least(n, k, (x) => [x - 1, x + 1, [2 * x, 0]]),
  "boj-13913": classic,
  "boj-17071": chase,
  "boj-1463": toOne,
  "boj-12852": toOne,
  "boj-27440": toOne,
  "boj-16953": (a, b) => least(a, b, (x) => [2 * x, Number(`${x}1`)]) + 1 || -1,
  "boj-25418": (a, k) => least(a, k, (x) => [x + 1, 2 * x]),
  "boj-5014": (f, s, g, u, d) =>
    String(least(s, g, (x) => [x + u, x - d], [1, f])).replace("-1", "use the stairs"),
  "boj-12761": (a, b, n, m) =>
    least(n, m, (x) => [1, a, b].flatMap((by) => [x - by, x + by, x * by]), [0, 3000]),
  "cf-520b": buttons,
  "cf-710e": (n, edit, copy) =>
    least(0, n, (x) => [
      [x - 1, edit],
      [x + 1, edit],
      [2 * x, copy],
    ]),
  "abc188-f": (n, k) => least(n, k, (x) => [x - 1, x + 1, 2 * x], [-END, END]),
  "agc044-a": (_, n, a, b, c, d) =>
    least(
      0,
      n,
      (x) => [
        [2 * x, a],
        [3 * x, b],
        [5 * x, c],
        [x - 1, d],
        [x + 1, d],
      ],
      [-END, END],
    ),
  "leetcode-991": buttons,
  "leetcode-397": (n) => least(n, 1, (x) => (x % 2 ? [x - 1, x + 1] : [x / 2])),
  "leetcode-1553": (n) => least(n, 0, (x) => [x - 1, x - x / 2, x - (2 * x) / 3]),
  "leetcode-2998": (n, k) => least(n, k, (x) => [x - 1, x + 1, x / 5, x / 11]),
};

for (const id of IDS) {
  test(`${id} matches a naive solution`, async () => {
    const url = `${server.url}/problems/${id}`;
    const { tests } = await (await fetch(`${url}/tests`)).json();
    const inputs = tests.map(({ input }) => input.trim().split(/\s+/).map(Number));
    const small = inputs.filter((values) => values.length <= 6 && Math.max(...values) <= 100);
    const beside = small.flatMap((values) =>
      [1, 2].map((more) => values.with(-1, values.at(-1) + more)),
    );
    let compared = 0;
    for (const values of [...small, ...beside]) {
      const reply = await fetch(`${url}/solve`, { method: "POST", body: values.join(" ") });
      const { output } = await reply.json();
      if (!output && beside.includes(values)) continue; // the statement rules it out
      assert.equal(output.split("\n")[0], String(NAIVE[id](...values)), values.join(" "));
      compared++;
    }
    assert(compared > 80);
  });
}
