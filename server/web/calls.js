// The page's own request, as a curl command and as a fetch call.
import { copyText, shellWord } from "./copy.js";
import { part } from "./dom.js";
import { words } from "./words.js";

const CALLS = ["curl", "fetch"];

/** @param {import("./answer.js").Call} [call] none while the question is not yet asked */
export function showCalls(call) {
  part("copied").textContent = "";
  for (const id of CALLS) part(`copy-${id}`).ariaDisabled = String(!call);
  if (!call) return CALLS.forEach((id) => (part(id).textContent = "…"));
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
console.log(answer);`;
}

export function setUpCalls() {
  showCalls();
  for (const id of CALLS) {
    part(`copy-${id}`).addEventListener("click", async () => {
      if (part(`copy-${id}`).ariaDisabled === "true") return;
      part(`copy-${id}`).before(part("copied")); // where the eye is
      part("copied").textContent = (await copyText(part(id))) ? words.copied : words.copyByHand;
    });
  }
}
