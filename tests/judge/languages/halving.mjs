// 25418, by halving.
import { readFileSync } from "node:fs";

const [a, target] = readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
let [k, count] = [target, 0];
for (; k >> 1 >= a; k >>= 1) count += (k % 2) + 1;
console.log(count + k - a);
