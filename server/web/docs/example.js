// A route's examples, in a form that sends one to this server.
import { PATIENCE_MS } from "../api.js";
import { copyText, shellWord } from "../copy.js";
import { find } from "../dom.js";

/** @import { Part, Route } from "./description.js" */
/** @typedef {{ label: string, method: string, address: string, type?: string, body?: string }} Example */

const SHOWN_BYTES = 20_000;
const SHORT_BODY = { characters: 400, lines: 5 };

/**
 * A body's example gets the parameters' examples that have its key.
 * @param {string} path
 * @param {Part} operation
 */
function addressOf(path, { method, parameters }, key = "") {
  let address = path;
  const query = [];
  for (const { name, in: place, example, examples } of parameters) {
    const value = method === "GET" ? example : examples?.[key]?.value;
    if (place === "path") address = address.replace(`{${name}}`, example);
    else if (value !== undefined) query.push(`${name}=${[value].flat().map(encodeURIComponent)}`);
  }
  return query.length > 0 ? `${address}?${query.join("&")}` : address;
}

/**
 * @param {string} path
 * @param {Part} operation
 * @returns {Example[]}
 */
function examplesOf(path, operation) {
  const { method, requestBody } = operation;
  if (!requestBody) return [{ label: method, method, address: addressOf(path, operation) }];
  return Object.entries(requestBody.content).flatMap(([type, { example, examples }]) => {
    const listed = Object.entries(examples ?? { only: { value: example } });
    return listed
      .filter(([, { value }]) => value !== undefined)
      .map(([key, { value, summary }]) => ({
        label: `${method}, ${summary ?? type}`,
        method,
        address: addressOf(path, operation, key),
        type,
        body: typeof value === "string" ? value : JSON.stringify(value),
      }));
  });
}

/**
 * Whatever was typed stays on this server, under the prefix that the page has.
 * @param {string} address
 */
const urlOf = (address) => new URL(`./${address.trim().replace(/^\/+/, "")}`, location.href).href;

/** @param {Example} request */
function curlOf({ address, body }) {
  const url = urlOf(address);
  const command = `curl ${/[[\]{}]/.test(url) ? "-g " : ""}${shellWord(url)}`;
  if (body === undefined) return command;
  if (body.length <= SHORT_BODY.characters && body.split("\n").length <= SHORT_BODY.lines)
    return `${command} --data-raw ${shellWord(body)}`;
  return `# Save the body as body.txt first.\n${command} --data-binary @body.txt`;
}

/**
 * Reads only the start of a reply, and never parses it, so large integers stay as they were sent.
 * @param {Response} response
 */
async function startOf(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (
    response.body ?? new Blob().stream()
  ).getReader();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let text = "";
  for (let room = SHOWN_BYTES; room >= 0;) {
    const { done, value } = await reader.read();
    if (done) return { text, isCut: false };
    text += decoder.decode(value.subarray(0, room), { stream: true });
    room -= value.length;
  }
  await reader.cancel();
  return { text, isCut: true };
}

/**
 * @param {Example} request
 * @param {AbortSignal} signal
 */
async function send({ method, address, type, body }, signal) {
  const headers = type ? { "Content-Type": type } : undefined;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(urlOf(address), {
      method,
      headers,
      body,
      signal: AbortSignal.any([signal, patience.signal]),
      cache: "no-store",
    });
    const { text, isCut } = await startOf(response);
    const status = `${response.status} ${response.statusText}`.trim();
    const facts = [status, response.headers.get("Content-Type")].filter(Boolean).join(", ");
    const cut = ` Only the first ${SHOWN_BYTES.toLocaleString("en")} bytes are shown. The curl command above gives the rest.`;
    return { status: `${facts}.${isCut ? cut : ""}`, text };
  } catch {
    const late = `The server did not answer within ${PATIENCE_MS / 1000} seconds.`;
    return {
      status: patience.signal.aborted ? late : "The server is down or out of reach.",
      text: "",
    };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Route} route */
export function exampleForm({ path, operations }) {
  const examples = operations.flatMap((operation) => examplesOf(path, operation));
  const template = find("example", HTMLTemplateElement).content.firstElementChild;
  const form = /** @type {HTMLFormElement} */ (template?.cloneNode(true));
  const { choice, address, body, copy } = form;
  const [method, bodyField, copied, curl, status, reply] = /** @type {HTMLElement[]} */ ([
    ...form.querySelectorAll(".method, .body, .copied, .curl, .status, .reply"),
  ]);
  let sending = new AbortController();

  function current() {
    const example = examples[choice.selectedIndex];
    return { ...example, address: address.value, body: example.type && body.value };
  }

  /** @param {{ status: string, text: string }} shown */
  function show(shown) {
    status.textContent = shown.status;
    reply.textContent = shown.text;
    reply.hidden = shown.text === "";
  }

  // A reply is shown only beside the request that got it.
  function forgetReply() {
    sending.abort();
    sending = new AbortController();
    show({ status: "", text: "" });
    copied.textContent = "";
    curl.textContent = curlOf(current());
  }

  function choose() {
    const example = examples[choice.selectedIndex];
    method.textContent = example.method;
    address.value = example.address;
    body.value = example.body ?? "";
    bodyField.hidden = !example.type;
    forgetReply();
  }

  form.ariaLabel = `Try ${path}`;
  choice.append(...examples.map(({ label }) => new Option(label)));
  choice.parentElement.hidden = examples.length === 1;
  choice.addEventListener("change", choose);
  form.addEventListener("input", forgetReply);
  copy.addEventListener("click", async () => {
    copied.textContent = (await copyText(curl)) ? "Copied." : "It is selected: press Ctrl+C.";
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    forgetReply();
    const { signal } = sending;
    status.textContent = "Sending…";
    const shown = await send(current(), signal);
    if (!signal.aborted) show(shown);
  });
  choose();
  return form;
}
