// The box for a program's output. A browser takes seconds to lay out 100,000 lines, at every key,
// so a long text is held here and the box shows only its start.
import { find, part } from "./dom.js";
import { words } from "./words.js";

const LONGEST_IN_BOX = 10_000;
const SHOWN = 200;
const box = find("output", HTMLTextAreaElement);

let held = "";

export const pastedOutput = () => held || box.value;

/** @param {string} text */
function keep(text) {
  held = text;
  part("held").hidden = !held;
  part("held-text").textContent = words.held(held.length);
}

/** @param {string} text */
function hold(text) {
  keep(text.length > LONGEST_IN_BOX ? text : "");
  box.value = held ? `${held.slice(0, SHOWN)}…` : text;
}

/** @param {() => void} onChange */
export function setUpOutput(onChange) {
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!held && text.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    const [before, after] = [
      box.value.slice(0, box.selectionStart),
      box.value.slice(box.selectionEnd),
    ];
    hold(held ? text : before + text + after);
    onChange();
  });
  // A held text can be replaced as a whole, but not edited.
  box.addEventListener("beforeinput", (event) => {
    const isAllSelected = box.selectionEnd - box.selectionStart === box.value.length;
    if (isAllSelected) keep("");
    else if (held) event.preventDefault();
  });
  box.addEventListener("input", () => {
    if (box.value.length > LONGEST_IN_BOX) hold(box.value);
    onChange();
  });
  part("clear-output").addEventListener("click", () => {
    hold("");
    box.focus();
    onChange();
  });
}
