// The browser's history. Each entry holds the whole form, so Back, Forward and a reload bring back
// just what was typed. An edit makes a new entry, unless it follows the last edit with no pause.

/** @import { Form } from "./question.js" */

const PAUSE_MS = 1500;

let editedAt = -Infinity;

/** @returns {Form | null} none on an entry that came from a link */
export const savedForm = () => history.state;

/** @type {(form: Form, address: string, isStep?: boolean) => void} */
export function saveForm(form, address, isStep = false) {
  try {
    history[isStep ? "pushState" : "replaceState"](form, "", address);
  } catch (refusal) {
    // Some browsers refuse very many changes in a few seconds. A later one saves the form.
    console.warn(refusal);
  }
}

/** @type {(form: Form, address: string) => void} */
export function saveEdit(form, address) {
  const isStep = form.choice !== savedForm()?.choice || Date.now() - editedAt >= PAUSE_MS;
  editedAt = Date.now();
  saveForm(form, address, isStep);
}

/** @param {() => void} onArrival is called after Back or Forward */
export function setUpHistory(onArrival) {
  addEventListener("popstate", () => {
    editedAt = -Infinity;
    onArrival();
  });
}
