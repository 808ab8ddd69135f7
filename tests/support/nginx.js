// Starts nginx on loopback, with all its files in a scratch folder.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";

import { launch, scratchFolder, until } from "./child.js";

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** `http` is the inside of the http block. The `pid` returned is that of the one worker. */
export async function startNginx(folder, http, cpu) {
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const configuration = `
    daemon off;
    pid nginx.pid;
    events { worker_connections 4096; }
    http {
      access_log off;
      ${spools.map((name) => `${name}_temp_path ${name};`).join("\n")}
      ${http}
    }`;
  chmodSync(folder, 0o755); // under root, the worker is another user
  writeFileSync(`${folder}/nginx.conf`, configuration);
  const master = launch(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"], { cpu });
  const children = `/proc/${master.pid}/task/${master.pid}/children`;
  const worker = () => existsSync(children) && parseInt(readFileSync(children, "utf8"));
  await until("nginx to start", worker, 10);
  return { ...master, pid: worker() };
}

/** Writes a self-signed cert.pem and its key.pem. */
export function makeCertificate(folder) {
  const flags = "-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
  execFileSync("openssl", ["req", ...flags.split(" ")], { cwd: folder, stdio: "ignore" });
}

/** Runs docker/nginx.conf with only its addresses and its files' places changed. */
export async function startShippedProxy(replicaPorts) {
  const [folder, port, securePort] = [scratchFolder(), await freePort(), await freePort()];
  makeCertificate(folder);
  const replica = (_, number) => `127.0.0.1:${replicaPorts[(number - 1) % replicaPorts.length]}`;
  const shipped = readFileSync("docker/nginx.conf", "utf8")
    .replace(/hideseek-(\d):8080/g, replica)
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("listen 8443", `listen 127.0.0.1:${securePort}`)
    .replace(/\/etc\/nginx\/tls|\/var\/log\/nginx/g, folder);
  const { stop } = await startNginx(folder, shipped);
  return {
    url: `http://127.0.0.1:${port}`,
    securePort,
    stop,
    ca: readFileSync(`${folder}/cert.pem`),
    logLines: () => readFileSync(`${folder}/access.log`, "utf8").split("\n").slice(0, -1),
  };
}
