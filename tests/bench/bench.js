// Prints the server's figures as Markdown tables. ROUNDS and ROUND_SECONDS set the effort, and any
// arguments name the parts to run.
import { cpus } from "node:os";

import { residentMegabytes } from "../support/child.js";
import { figure } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { benchClimb } from "./climb.js";
import { benchBatch, benchGrowth } from "./growth.js";
import { benchHeaviest } from "./heaviest.js";
import { benchGrade, benchJudge, benchProblems, benchSandbox, benchSource } from "./judge.js";
import { ROUNDS, SECONDS } from "./measure.js";
import { benchMoves, benchSolve } from "./solve.js";

console.log(`${cpus()[0].model}, Node ${process.version}, medians of ${ROUNDS} × ${SECONDS} s`);
const idle = await startServer("--threads 2");
console.log(`RSS at start with two threads: ${figure(residentMegabytes(idle.pid))} MB`);
await idle.stop();

const PARTS = {
  solve: benchSolve,
  moves: benchMoves,
  batch: benchBatch,
  growth: benchGrowth,
  heaviest: benchHeaviest,
  climb: benchClimb,
  problems: benchProblems,
  judge: benchJudge,
  source: benchSource,
  sandbox: benchSandbox,
  grade: benchGrade,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  await PARTS[name]();
}
console.log();
