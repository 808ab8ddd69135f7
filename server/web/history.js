// The browser's history, in which each finished question is one step.
//
// The page answers as one types, so nothing says that a question is finished until the next begins.
// Filling in the form from top to bottom is one question. Going back up it starts another, and so
// does pasting over a field or returning to it after a pause.

const PAUSE_MS = 2000;

/** @type {{ field: Element, time: number } | undefined} none once the question is finished */
let lastEdit;
let isWorthKeeping = true;
let startsStep = false;

/** @type {(field: Element, isWhole: boolean) => boolean} */
function startsQuestion(field, isWhole) {
  if (!lastEdit) return true;
  if (field !== lastEdit.field) {
    return Boolean(
      field.compareDocumentPosition(lastEdit.field) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
  }
  const hasPaused = field instanceof HTMLInputElement && Date.now() - lastEdit.time > PAUSE_MS;
  return isWhole || hasPaused;
}

/**
 * @param {Element} field
 * @param {boolean} isWhole a paste or a pick, and not a keystroke
 */
export function noteEdit(field, isWhole) {
  startsStep ||= isWorthKeeping && startsQuestion(field, isWhole);
  lastEdit = { field, time: Date.now() };
}

export function finishQuestion() {
  lastEdit = undefined;
}

/** An empty or a refused question gives its step to the next one. */
export function giveUpStep() {
  isWorthKeeping = false;
}

/** @param {string} address */
export function saveInHistory(address) {
  isWorthKeeping = true;
  if (address === location.search) return;
  if (startsStep) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  startsStep = false;
}

/** For a question that came from the address bar. */
export function enterStep() {
  finishQuestion();
  startsStep = false;
}
