// The heaviest request known for each route, and its CPU time.
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";

import { cpuSeconds } from "../support/child.js";
import { randomPairs } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { printHead, printRow } from "./measure.js";

const TOP = 10n ** 18n;
const strides = (count, costFor) =>
  randomPairs(count, 92_000).map(({ n, k }, i) => `${"+-"[i % 2]}${3000 + n}:${costFor(k)}`);

/** Sixteen costs make nearly every position a level of its own, and far strides miss the cache. */
const OPEN_SCATTERED = strides(16, (random) => 1e8 + random * 8999);
const SCATTERED = `${OPEN_SCATTERED}&max=1000000`;
/** Each of very many ways has a million positions, at each of which sixteen moves could go on. */
const WINDING = `+997,-999004,*1-999004,${strides(13, () => 1e9)}&max=1000000`;
const PRIMES = [
  "-1",
  "+1",
  ...[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43].map((p) => `*${p}`),
];
/** With addends, each order of the jumps leads somewhere else. */
const SHIFTED = "-1:232572456,%2B1:880649072,*7-681573:455751919,*2%2B40393:105840857";

/** Multiples of a Fibonacci number would crowd a golden-ratio hash. */
const CROWDING = Array.from({ length: 16 }, (_, i) => `*2+${i * 46368}`);

/** Most of the positions that these lead to wait, and are never settled. */
const FANNING =
  "-1,+1:12088,*2,*4+212286,*3-1,*4:51809510,*4+784:3,*12-11985,*4-748:949222274,*3,*11+45773,*40,*8-7629,*7-27,*11,*6-1:550097704";

const REQUESTS = [
  ["`/solve`, 16 addends chosen against a hash", `/solve?n=0&k=${46368n << 44n}&moves=${CROWDING}`],
  ["`/solve`, 16 strides at 16 costs", `/solve?n=0&k=999999&moves=${SCATTERED}`],
  ["`/solve`, the same on the open line", `/solve?n=0&k=999999&moves=${OPEN_SCATTERED}`],
  ["`/solve`, the same up to 10^18", `/solve?n=0&k=${TOP}&moves=${OPEN_SCATTERED}`],
  ["`/table`, the same on the open line", `/table?n=0&to=1000000&moves=${OPEN_SCATTERED}`],
  ["`/solve`, 14 prime multipliers near 10^18", `/solve?n=0&k=${TOP - 234252n}&moves=${PRIMES}`],
  ["`/table`, 16 strides at 16 costs", `/table?n=0&to=1000000&moves=${SCATTERED}`],
  ["`/check`, the same", `/check?n=0&k=999999&moves=${SCATTERED}`, "time=1"],
  [
    "`/paths`, 16 ways of a million positions, as runs",
    `/paths?n=0&k=999004&moves=${WINDING}&fields=runs&limit=16`,
  ],
  [
    "`/paths`, 99 of them, as runs and paths",
    `/paths?n=0&k=999004&moves=${WINDING}&fields=runs,path&limit=99`,
  ],
  [
    "`/batch`, 100,000,000 positions near 10^18",
    "/batch?fields=path,runs",
    `${TOP} ${TOP - 999n}\n`.repeat(1e5),
  ],
  [
    "`/batch`, 100,000 ways of 120 runs",
    "/batch?fields=path,runs",
    "0 768614336404564650\n".repeat(1e5),
  ],
  ["`/batch`, full searches up to its bound", `/batch?moves=${SCATTERED}`, "0 999999\n".repeat(8)],
  [
    "`/batch`, jump searches up to its bound",
    `/batch?moves=${PRIMES.slice(0, 7)}`,
    `0 ${TOP - 234252n}\n`.repeat(999),
  ],
  [
    "`/batch`, jump searches to its bound and 90,000,000 positions",
    `/batch?fields=path&moves=${SHIFTED}`,
    "9999999 0\n".repeat(9) + "0 765854461780139972\n".repeat(22),
  ],
  [
    "`/batch`, the same with a free jump",
    "/batch?fields=path&moves=-1,%2B1,*2:0,*3,*5,*7,*11",
    "9999999 0\n".repeat(9) + "0 765854461780139972\n".repeat(99),
  ],
  [
    "`/batch`, 14 multipliers to its bound",
    `/batch?moves=${FANNING}`,
    "0 61835523640300\n".repeat(99),
  ],
  [
    "`/batch`, 47 paths of a million long strides",
    "/batch?fields=path&moves=%2B10007,-989994&max=1000000",
    "0 989994\n".repeat(47),
  ],
  [
    "`/batch`, 68 searches by strides across the line",
    "/batch?moves=%2B618034,-381967&max=1000000",
    "0 381967\n".repeat(68),
  ],
  ...[":0", ""].map((cost) => [
    `\`/batch\`, five ${cost ? "free" : "paid"} divisors to its bound`,
    `/batch?moves=-1,+1,${[2, 3, 5, 7, 11].map((divisor) => `/${divisor}${cost}`)}`,
    "765854461780139972 123456789\n".repeat(18),
  ]),
  [
    "`/batch`, the free ones with 90,000,000 positions",
    "/batch?fields=path&moves=-1,+1,/2:0,/3:0,/5:0,/7:0,/11:0",
    "0 9999999\n".repeat(9) + "765854461780139972 123456789\n".repeat(18),
  ],
  [
    "`/batch`, a free jump with an addend",
    "/batch?moves=-1:338027754,+1:1,*11+83:0,*2+1695:1,*7-8:1",
    "21073231423224 5070244472616250\n".repeat(24),
  ],
  ["`/problems/5014/tests`", "/problems/5014/tests"],
];

/** Sends one request, and returns its status, the server's CPU seconds, and any error. */
export async function costOf(server, target, body) {
  const before = cpuSeconds(server.pid);
  const sent = request(server.url + target, { method: body ? "POST" : "GET" }).end(body);
  const [reply] = await once(sent, "response");
  const status = reply.statusCode;
  const error = status === 200 ? undefined : await json(reply);
  if (!error) await once(reply.resume(), "end");
  return { status, seconds: cpuSeconds(server.pid) - before, error };
}

export async function benchHeaviest() {
  const server = await startServer();
  printHead("request", "status", "CPU, s");
  for (const [name, target, body] of REQUESTS) {
    const { status, seconds } = await costOf(server, target, body);
    printRow(name, String(status), seconds);
  }
  await server.stop();
}
