// The playground behind docker/nginx.conf, and with a file that fails to come.
import assert from "node:assert/strict";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { until } from "../support/child.js";
import { startShippedProxy } from "../support/nginx.js";
import { IS_FIREFOX, open, sees, server, useBrowser } from "./browser.js";

useBrowser();

async function startProxy(t) {
  const proxy = await startShippedProxy([server.port]);
  t.after(proxy.stop);
  return proxy;
}

/** Opens the page, and returns the requests that nginx logged for it. */
async function visit(page, proxy) {
  const before = proxy.logLines().length;
  await page.goto(proxy.url);
  await sees(page, "#cells .end b", "5 | 17");
  await page.waitForSelector("#problem option[value=boj-1697]", { state: "attached" });
  await until("the log", () => proxy.logLines().slice(before).join().includes("/table"));
  return proxy
    .logLines()
    .slice(before)
    .map((line) => line.match(/"(?<method>\w+) (?<path>\S+) \S+" (?<status>\d+)/).groups);
}

test("a second visit costs only 304s, but for its questions", async (t) => {
  const proxy = await startProxy(t);
  const page = await open(t, "about:blank");
  await visit(page, proxy);
  await page.goto("about:blank");
  const files = (await visit(page, proxy)).filter(({ method }) => method === "GET");
  assert(files.length > 20, "each file is asked for again, so a new release is seen");
  assert.deepEqual(new Set(files.map(({ status }) => status)), new Set(["304"]));
});

test("the reference and its description are under the limit for files", async (t) => {
  const proxy = await startProxy(t);
  for (const path of ["/docs", "/openapi.json"]) {
    const statuses = new Set();
    for (let burst = 0; burst < 10; burst++) {
      const replies = Array.from({ length: 60 }, () => fetch(proxy.url + path, { method: "HEAD" }));
      for (const { status } of await Promise.all(replies)) statuses.add(status);
    }
    assert.deepEqual([...statuses], [200], path);
  }
});

test("thirty people behind one address all get the page, and a flood is limited", async (t) => {
  const proxy = await startProxy(t);
  const page = await open(t, "about:blank");
  const bodies = { "/solve": "5 17", "/table": "n=5&to=23" };
  const requests = await visit(page, proxy);
  assert(requests.length > 25);

  const ask = (agent, method, path, body) =>
    new Promise((resolve, reject) => {
      const take = (reply) => text(reply).then(() => resolve(reply.statusCode));
      request(proxy.url + path, { agent, method }, take)
        .on("error", reject)
        .end(body);
    });
  const agents = Array.from({ length: 30 }, () => new Agent({ keepAlive: true, maxSockets: 6 }));
  t.after(() => agents.forEach((agent) => agent.destroy()));
  const visits = agents.flatMap((agent) =>
    requests.map(({ method, path }) => ask(agent, method, path, bodies[path])),
  );
  assert.deepEqual(new Set(await Promise.all(visits)), new Set([200]));

  const flood = Array.from({ length: 3000 }, (_, i) =>
    ask(agents[i % 30], "POST", "/solve", "5 17"),
  );
  assert((await Promise.all(flood)).filter((status) => status === 429).length > 1500);
  assert.equal(await ask(agents[0], "GET", "/"), 200);
});

for (const file of ["main.js", "dom.js"]) {
  test(
    `without ${file}, the page says so and offers to reload`,
    { skip: IS_FIREFOX },
    async (t) => {
      const page = await open(t, "about:blank", { expectedErrors: /status of 429/ });
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 429 }), { times: 1 });
      await page.goto(`${server.url}/?n=10&k=38`);
      await sees(page, "#not-loaded:visible", /have not loaded.*불러오지 못했습니다/);
      await page.getByRole("link", { name: "Reload" }).click();
      await sees(page, "#not-loaded, #trail", /^10 .* 38$/);
    },
  );
}
