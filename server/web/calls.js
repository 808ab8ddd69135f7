// The page's own request, as a curl command and as a fetch call.
import { copyText, shellWord } from "./copy.js";
import { part } from "./dom.js";
import { words } from "./words.js";

const CALLS = ["curl", "fetch"];

/** @param {string} text that stands in their place */
function withdraw(text) {
  part("copied").textContent = "";
  for (const id of CALLS) {
    part(id).textContent = text;
    part(`copy-${id}`).ariaDisabled = "true";
  }
}

export const holdCalls = () => withdraw("…");

/** @param {import("./answer.js").Call} [call] none unless it was answered */
export function showCalls(call) {
  if (!call) return withdraw(words.callWaits);
  for (const id of CALLS) part(`copy-${id}`).ariaDisabled = "false";
  const { route, body } = call;
  const url = new URL(route, location.href).href;
  const json = JSON.stringify(body);
  part("curl").textContent = `curl ${shellWord(url)} \\\n  -d ${shellWord(json)}`;
  part("fetch").textContent = `const url = ${JSON.stringify(url)};
const question = ${json};
const response = await fetch(url, {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(question),
});
const answer = await response.json();
console.log(JSON.stringify(answer, null, 2));`;
}

export function setUpCalls() {
  for (const id of CALLS) {
    part(`copy-${id}`).addEventListener("click", async () => {
      if (part(`copy-${id}`).ariaDisabled === "true") return;
      part(`copy-${id}`).before(part("copied")); // where the eye is
      part("copied").textContent = (await copyText(part(id))) ? words.copied : words.copyByHand;
    });
  }
}
