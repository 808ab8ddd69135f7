// The browser's history. A question is a step if its answer stayed on screen, or if the user came to
// it by a link, Back or Forward. The next question takes the place of any other.

const STAY_MS = 1500;

let question = "";
/** @type {string | undefined} the step behind a question that is none yet */
let stepBehind;
/** @type {number | undefined} */
let answeredAt;
/** @type {(() => void) | undefined} set while the page itself goes back */
let onReturn;
let queue = Promise.resolve();

/**
 * Going back takes a moment, and a change to the history in that moment could cancel it.
 * @param {() => void | Promise<void>} change
 */
function inTurn(change) {
  queue = queue.then(change).catch(console.warn);
}

/** @returns {Promise<void>} */
const goBack = () =>
  new Promise((resolve) => {
    onReturn = resolve;
    history.back();
  });

export function noteAnswer() {
  answeredAt ??= Date.now();
}

/** Called as soon as the form holds another question. */
export function leaveQuestion() {
  const hasStayed = answeredAt !== undefined && Date.now() - answeredAt >= STAY_MS;
  answeredAt = undefined;
  if (stepBehind !== undefined && !hasStayed) return;
  stepBehind = question;
  inTurn(() => history.pushState(null, "", location.href));
}

/**
 * A question that is changed, and then changed back, is still one step.
 * @param {string} query the question's own part of the address
 * @param {string} address
 */
export function saveInHistory(query, address) {
  const save = () => history.replaceState(null, "", address);
  question = query;
  inTurn(save);
  if (question !== stepBehind) return;
  stepBehind = undefined;
  inTurn(goBack);
  inTurn(save);
}

/** @param {() => void} onArrival is called after Back or Forward */
export function setUpHistory(onArrival) {
  addEventListener("popstate", () => {
    const resume = onReturn;
    onReturn = undefined;
    if (resume) return resume();
    stepBehind = answeredAt = undefined;
    onArrival();
  });
}
