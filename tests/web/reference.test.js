// The API's reference at /docs.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";

import { parse } from "yaml";

import { scratchFolder } from "../support/child.js";
import { freePort, startNginx } from "../support/nginx.js";
import {
  assertAccessible,
  assertFitsWidth,
  BAD_REQUEST,
  IS_FIREFOX,
  open,
  sees,
  server,
  useBrowser,
} from "./browser.js";

useBrowser();

const { paths, components } = parse(readFileSync("openapi.yaml", "utf8"));

async function send(page, id, status = /^200 /) {
  await page.click(`#${id} button.primary`);
  await sees(page, `#${id} .status`, status);
  return page.textContent(`#${id} .reply`);
}

async function runCurl(page, id, cwd) {
  const command = `${await page.textContent(`#${id} .curl`)} --silent`;
  return (await promisify(execFile)("sh", ["-c", command], { cwd })).stdout;
}

test("every example of every route is answered, and its curl command gets the same", async (t) => {
  const page = await open(t, "/docs");
  await page.waitForSelector(".route");
  const cards = await page.$$eval(".route", (all) =>
    all.map((card) => [
      card.id,
      card.querySelector("h2 a").lastChild.data,
      card.querySelector("select").length,
    ]),
  );
  assert.deepEqual(
    cards.map(([, path]) => path),
    Object.keys(paths),
  );
  for (const [id, path, count] of cards) {
    assert(count > 0, path);
    for (let index = 0; index < count; index++) {
      if (count > 1) await page.selectOption(`#${id} select`, { index });
      const reply = await send(page, id);
      assert(reply.length > 0, path);
      if (path !== "/metrics") assert((await runCurl(page, id)).startsWith(reply), path);
    }
  }
});

test("a route shows its members with their defaults and limits, its answer and its errors", async (t) => {
  const page = await open(t, "/docs#paths");
  await sees(
    page,
    "#paths",
    /limit integer from 1 to 1000; in the query or body How many .* default is 100\./,
  );
  await sees(page, "#paths", /422 an error answer_too_large: a path over 10,000,000/);
  await page.click("#paths summary");
  await sees(page, "#paths details[open]", /ways integer, or null How many move sequences/);
  await sees(page, "#errors", /code one of these; required malformed_request 400\./);
  assert.equal(await page.$eval(":target", ({ id }) => id), "paths");
  assert(await page.evaluate(() => scrollY > 500));
});

test("an edited request is sent as typed, and its reply is exact and stays text", async (t) => {
  const page = await open(t, "/docs", BAD_REQUEST);
  await page.selectOption("#solve select", { index: 1 });
  await page.fill("#solve textarea", "999999999999999999 999999999999999997");
  assert.match(await send(page, "solve"), /"path":\["999999999999999999","999999999999999998",/);
  await page.fill("#solve textarea", "<img>'s=1");
  await sees(page, "#solve .status", "");
  const reply = await send(page, "solve", /^400 /);
  assert.match(reply, /"field":"<img>'s"/);
  assert.equal(await page.locator("#solve img").count(), 0);
  assert.equal(await runCurl(page, "solve"), reply);
});

test("a long body is sent by curl as a file, and the reply stays near Send", async (t) => {
  const page = await open(t, "/docs");
  await page.selectOption("#batch select", { label: "POST, a sheet with ids, answered as CSV" });
  assert.match(await send(page, "batch"), /^\ufeffn,k,id,time,ways\r\n5,17,"first",4,2/);
  const [body, cwd] = [`id,n,k\n${"a,5,17\n".repeat(60)}`, scratchFolder()];
  await page.fill("#batch textarea", body);
  writeFileSync(`${cwd}/body.txt`, body);
  assert.equal(await runCurl(page, "batch", cwd), await send(page, "batch"));
  const topOf = async (selector) => (await page.locator(selector).boundingBox()).y;
  assert((await topOf("#batch .reply")) - (await topOf("#batch .primary")) < 250);
});

test("text and CSV answers, ids and faults are explained", async (t) => {
  const page = await open(t, "/docs");
  await sees(page, "#batch", /may have an id.*line for each field.*text\/csv string A byte-order/);
  await page.$$eval("#check details", (all) => all.forEach((one) => (one.open = true)));
  await sees(
    page,
    "#check",
    /list of up to 3 items \(each: object\).*not_shortest The path is legal/,
  );
  const { properties } = components.schemas.Fault;
  for (const { anyOf, "x-enumDescriptions": meanings } of [properties.code, properties.reason]) {
    assert.deepEqual(Object.keys(meanings), anyOf[0].enum);
  }
});

test("a search of the page finds what is folded away, and errors lead to the faults", async (t) => {
  const page = await open(t, "/docs#errors");
  await page.click("#errors a[href='#faults']");
  await sees(page, ":target", /illegal_move No move joins/);
  assert(await page.evaluate(() => window.find("illegal_move")));
  // A browser searches a closed fold only if that still has a box.
  const display = (fold) => getComputedStyle(fold, "::details-content").display;
  assert.notEqual(await page.$eval("#check details", display), "none");
});

test("a reply with no type, and a server that hangs, are told as they are", async (t) => {
  const page = await open(t, "/docs", BAD_REQUEST);
  await page.fill("#solve input", `/solve?n=${"1".repeat(40_000)}`);
  await send(page, "solve", /^414 [^,]*(, text\/html.*)?\.$/);
  await page.clock.install();
  await page.route("**/healthz", () => {});
  await page.click("#healthz button.primary");
  await page.clock.fastForward(15_000);
  await sees(page, "#healthz .status", "The server did not answer within 15 seconds.");
});

test("only the start of a reply of 70 MB is read", async (t) => {
  const page = await open(t, "/docs");
  await page.fill("#solve input", "/solve?n=9000000&k=5");
  await page.press("#solve input", "Enter");
  await sees(
    page,
    "#solve .status",
    /^200 .* Only the first 20,000 bytes are shown. The curl .* the rest/,
  );
  assert.equal((await page.textContent("#solve .reply")).length, 20_000);
});

test("it works behind a path prefix, from the playground's link and with a closing slash", async (t) => {
  const port = await freePort();
  const http = `server { listen 127.0.0.1:${port}; location /api/ { proxy_pass ${server.url}/; } }`;
  t.after((await startNginx(scratchFolder(), http)).stop);
  const base = `http://127.0.0.1:${port}/api`;
  const page = await open(t, `${base}/`);
  await page.click("a[href=docs]");
  assert.match(await send(page, "table"), /"prev":/);
  await page.goto(`${base}/docs/`);
  await sees(page, "#table .curl", `curl '${base}/table?n=5&to=8'`);
});

for (const colorScheme of IS_FIREFOX ? [null] : ["light", "dark"]) {
  test(`at 375 px it fits, and works by keyboard (${colorScheme})`, async (t) => {
    const page = await open(t, "/docs", { viewport: { width: 375, height: 740 }, colorScheme });
    await page.focus("nav a[href='#healthz']");
    await page.keyboard.press("Enter");
    const isOnSend = () => page.evaluate(() => document.activeElement.matches("#healthz .primary"));
    for (let presses = 0; !(await isOnSend()); presses++) {
      assert(presses < 9);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await sees(page, "#healthz .reply", /"status":"ok"/);
    await assertFitsWidth(page);
    await assertAccessible(page);
  });
}

test("each code and reason of an error has its line", async (t) => {
  const page = await open(t, "/docs//");
  await sees(
    page,
    "#errors",
    /search_too_large 422\. The search would.*needs_max 422\. The search/,
  );
});
