/* exported minimumOperationsToMakeEqual */
const minimumOperationsToMakeEqual = function (x, y) {
  console.log("debugging");
  if (x <= y) return y - x;
  let best = x - y;
  for (const d of [5, 11]) {
    const [below, rest] = [Math.floor(x / d), x % d];
    best = Math.min(best, rest + 1 + minimumOperationsToMakeEqual(below, y));
    if (below + 1 < x)
      best = Math.min(best, d - rest + 1 + minimumOperationsToMakeEqual(below + 1, y));
  }
  return best;
};
