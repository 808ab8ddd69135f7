// Starts the real server on loopback.
import { createInterface } from "node:readline";

import { launch } from "./child.js";

export const HIDESEEK = `${process.env.BUILD ?? "build"}/hideseek`;

/** Runs a command that announces its address on standard error, as hideseek does. */
export async function startListener(command, { cpu, onLogLine } = {}) {
  const child = launch(command, { cpu, stdio: ["ignore", onLogLine ? "pipe" : "ignore", "pipe"] });
  if (onLogLine) createInterface(child.stdout).on("line", onLogLine);
  const url = await new Promise((resolve, reject) => {
    createInterface(child.stderr).on("line", (line) => {
      const announced = line.match(/listening on (\S+)/);
      if (announced) resolve(announced[1]);
      else if (!/^hideseek: (the API is|draining|stopped, with 0)/.test(line)) console.error(line);
    });
    child.ended.then(() => reject(new Error(`${command.join(" ")} did not start`)));
  });
  return { ...child, url, port: Number(new URL(url).port) };
}

export async function startServer(flags = "", { program = HIDESEEK, ...options } = {}) {
  const command = `${program} --host 127.0.0.1 --port 0 ${flags}`.trim().split(" ");
  const server = await startListener(command, options);

  /** Adds up the samples whose name and labels, less "hideseek_", start with `prefix`. */
  async function metric(prefix) {
    const text = await (await fetch(`${server.url}/metrics`)).text();
    const samples = text.split("\n").filter((line) => line.startsWith(`hideseek_${prefix}`));
    return samples.reduce((sum, line) => sum + Number(line.split(" ")[1]), 0);
  }
  return { ...server, metric };
}
