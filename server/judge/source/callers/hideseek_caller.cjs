// Calls a solution as LeetCode would: hideseek_caller.cjs FILE METHOD
const { readFileSync, writeSync } = require("node:fs");
const { compileFunction } = require("node:vm");

const [filename, method] = process.argv.slice(2);
const values = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

// What a solution prints is not its answer.
process.stdout.write = process.stderr.write.bind(process.stderr);

const body = `${readFileSync(filename, "utf8")}\n;return ${method};`;
const load = compileFunction(body, ["require", "module"], { filename });
writeSync(1, `${load(require, { exports: {} })(...values)}\n`);
