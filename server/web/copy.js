// Calls for the user to copy.

/**
 * Quotes a text as one word of a shell command.
 * @param {string} text
 */
export const shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * Copies an element's text, and says whether that worked. A page served over plain HTTP from
 * another machine has no clipboard, so the text is then selected instead.
 * @param {HTMLElement} element
 */
export async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return false;
  }
}
