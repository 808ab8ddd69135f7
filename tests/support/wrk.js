// Drives wrk with a list of requests.
import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";

import { launch, scratchFolder } from "./child.js";

export const get = (target) => `GET ${target} HTTP/1.1\r\nHost: localhost\r\n\r\n`;

/** `more` is any other header lines, each with its line end. */
export function post(target, body, more = "") {
  const headers = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  return `POST ${target} HTTP/1.1\r\nHost: localhost\r\n${more}${headers}\r\n\r\n${body}`;
}

/** Resolves to the totals that wrk.lua prints. The requests are sent in turn, over and over. */
export async function wrk(url, requests, { seconds, connections, cpu }) {
  const list = `${scratchFolder()}/requests`;
  writeFileSync(list, requests.map((one) => `${Buffer.byteLength(one)}\n${one}`).join(""));
  const flags = ["-t1", `-c${connections}`, `-d${seconds}s`, "--timeout", "60s"];
  const child = launch(["wrk", ...flags, "-s", "tests/support/wrk.lua", url, "--", list], {
    cpu,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const output = await text(child.stdout);
  if ((await child.ended) !== 0) throw new Error(`wrk failed: ${output}`);
  return JSON.parse(output.trim().split("\n").at(-1));
}
