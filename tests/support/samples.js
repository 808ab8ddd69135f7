// Seeded inputs, and summaries of measurements.

/** Returns a function that draws whole numbers from 0 to its argument, the same for each seed. */
export function seededRandom(seed) {
  let state = seed;
  return (last) => {
    state = (state * 48271) % 2147483647;
    return state % (last + 1);
  };
}

/** The same `count` pairs on every call, with n up to `lastN` and k up to 100,000. */
export function randomPairs(count, lastN = 100_000) {
  const upTo = seededRandom(1);
  return Array.from({ length: count }, () => ({ n: upTo(lastN), k: upTo(100_000) }));
}

export function percentile(samples, share) {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

export const median = (samples) => percentile(samples, 0.5);

/** Three significant digits, with thousands separators. */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
