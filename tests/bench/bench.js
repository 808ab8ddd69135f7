// Prints the server's figures as Markdown tables. ROUNDS and ROUND_SECONDS set the effort.
import { cpus } from "node:os";

import { residentMegabytes } from "../support/child.js";
import { figure } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { benchBatch, benchGrowth } from "./growth.js";
import { benchHeaviest } from "./heaviest.js";
import { benchJudge, benchProblems, benchSource } from "./judge.js";
import { ROUNDS, SECONDS } from "./measure.js";
import { benchMoves, benchSolve } from "./solve.js";

console.log(`${cpus()[0].model}, Node ${process.version}, medians of ${ROUNDS} × ${SECONDS} s`);
const idle = await startServer("--threads 2");
console.log(`RSS at start with two threads: ${figure(residentMegabytes(idle.pid))} MB`);
await idle.stop();

await benchSolve();
await benchMoves();
await benchBatch();
await benchGrowth();
await benchHeaviest();
await benchProblems();
benchJudge();
benchSource();
console.log();
