// The box for a program's output. A browser takes seconds to lay out 100,000 lines, at every key,
// so a long text is held here and the box shows a preview. A preview is never judged: it stands for
// the held text, or else it is taken out of the box.
import { find, part } from "./dom.js";
import { number, words } from "./words.js";

const LONGEST_IN_BOX = 10_000;
const SHOWN = 200;
const END_OF_PREVIEW = /… ⟨[\d,]+⟩/;
const box = find("output", HTMLTextAreaElement);

/** @type {{ text: string, preview: string } | undefined} it outlasts a cut, and an Undo */
let held;

const heldText = () => (box.value === held?.preview ? held.text : undefined);

export const pastedOutput = () => heldText() ?? box.value;

/** @param {string} text */
function hold(text) {
  box.value = `${text.slice(0, SHOWN)}… ⟨${number(text.length)}⟩`;
  held = { text, preview: box.value };
}

function settle() {
  if (box.value.length > LONGEST_IN_BOX) hold(box.value);
  else if (!heldText() && END_OF_PREVIEW.test(box.value)) box.value = "";
  part("held").hidden = !heldText();
  part("held-text").textContent = words.held(pastedOutput().length);
}

/** @param {() => void} onChange */
export function setUpOutput(onChange) {
  function takeChange() {
    settle();
    onChange();
  }
  // A held text can be replaced as a whole, but not edited.
  box.addEventListener("paste", (event) => {
    if (heldText()) box.select();
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    hold(box.value.slice(0, box.selectionStart) + text + box.value.slice(box.selectionEnd));
    takeChange();
  });
  box.addEventListener("beforeinput", (event) => {
    const isAllSelected = box.selectionEnd - box.selectionStart === box.value.length;
    if (heldText() && !isAllSelected) event.preventDefault();
  });
  box.addEventListener("input", takeChange);
  part("clear-output").addEventListener("click", () => {
    box.value = "";
    box.focus();
    takeChange();
  });
  // A browser may put the box's old text back after the page has loaded.
  addEventListener("pageshow", takeChange);
}
