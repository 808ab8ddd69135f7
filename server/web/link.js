// Reads a question from a link, which this page may have made or a person may have typed.
import { countsWays, fieldsOf, valuesOf } from "./problems.js";

/** @import { NamedProblem } from "./problems.js" */
/**
 * A value that the link does not give is undefined.
 * @typedef {object} Link
 * @property {string} [wanted] the problem, as the link names it
 * @property {NamedProblem} [problem]
 * @property {(string | undefined)[]} values the problem's, or else n and k
 * @property {Record<string, string | undefined>} rules
 * @property {string} [way]
 * @property {string[]} unused
 */
/** @typedef {(name: string) => string | undefined} Take */

/**
 * In an address + is a space, but people type it for a plus sign. A program writes that as %2B.
 * @param {string} moves
 */
const withPlusSigns = (moves) =>
  /%2B/i.test(moves) ? moves : moves.replace(/\+(?=(%20)*\d+(?![\dx]|\*x))/gi, "%2B");

/** @type {(problem: NamedProblem, take: Take) => (string | undefined)[]} */
function valuesFor(problem, take) {
  const whole = take("input");
  if (whole !== undefined) return fieldsOf(problem, whole);
  const names = valuesOf(problem).map(({ name }) => name);
  const byName = names.map(take);
  const roles = { [problem.rules.n]: "n", [problem.rules.k]: "k" };
  return names.map((name, i) => byName[i] ?? take(roles[name] ?? name));
}

/** @type {(query: string, problems: NamedProblem[]) => Link} */
export function readLink(query, problems) {
  const left = [...new URLSearchParams(query.replace(/(?<=[?&]moves=)[^&]*/gi, withPlusSigns))];
  /** @type {Take} */
  function take(name) {
    const index = left.findIndex(([given]) => given.toLowerCase() === name.toLowerCase());
    if (index < 0) return undefined;
    const [[, value]] = left.splice(index, 1);
    return value.replace(/[\r\n]+/g, " "); // a field would join the lines
  }
  const wanted = take("problem")?.trim().toLowerCase();
  const problem = problems.find(({ id }) => id === wanted || id === `boj-${wanted}`);
  const values = problem ? valuesFor(problem, take) : [take("n"), take("k")];
  const rules = problem ? {} : { moves: take("moves"), min: take("min"), max: take("max") };
  const way = countsWays(problem) ? take("way") : undefined;
  const unused = left.map(([name, value]) => (value ? `${name}=${value}` : name));
  return { wanted, problem, values, rules, way, unused };
}

/** @param {Record<string, string>} members */
export const writeLink = (members) =>
  `?${String(new URLSearchParams(members)).replace(/%2C|%2F|%3A/g, decodeURIComponent)}`;
