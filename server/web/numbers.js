// Numbers as the page prints them.

/** @typedef {number | bigint | string} Count */

/** The last position of /table. */
export const LINE_END = 1_000_000;

/** The highest n and k, and the highest wall. */
export const LAST_POSITION = String(10n ** 18n);
export const LAST_WALL = String(2n * 10n ** 18n);

export const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {Count} count exact, however large */
export const number = (count) => BigInt(count).toLocaleString("en");

/**
 * A claim too large to hold has no member.
 * @param {Count | undefined} count
 */
export const claimed = (count) => (count === undefined ? "…" : String(count));
