// What the deployment files must say, where no engine is at hand to run them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { parse, parseAllDocuments } from "yaml";

test("Compose asks for no more CPUs than the smallest host has", () => {
  const { services } = parse(readFileSync("docker/compose.yaml", "utf8"));
  for (const service of Object.values(services)) assert((service.cpus ?? 1) <= 1);
});

test("Kubernetes does not restart a pod that is only full", () => {
  const [deployment] = parseAllDocuments(readFileSync("docker/kubernetes.yaml", "utf8"));
  const { livenessProbe } = deployment.toJS().spec.template.spec.containers[0];
  assert.deepEqual([livenessProbe.tcpSocket, livenessProbe.httpGet], [{ port: "http" }, undefined]);
});
