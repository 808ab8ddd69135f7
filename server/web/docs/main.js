// Shows openapi.json as a reference, with a card for each route.
import { make, part } from "../dom.js";
import {
  joined,
  kindOf,
  meaningsOf,
  membersOf,
  propertiesOf,
  resolve,
  routesOf,
} from "./description.js";
import { exampleForm } from "./example.js";

/** @import { Member, Part, Route } from "./description.js" */

/** Of Markdown, the description uses only `code` and paragraphs. */
const inline = (text = "") =>
  text.split("`").map((piece, i) => (i % 2 ? make("code", "", piece) : piece));

const paragraphs = (text = "") =>
  text
    .split("\n\n")
    .filter(Boolean)
    .map((one) => make("p", "", ...inline(one)));

/**
 * @param {string} id
 * @param {(Node | string)[]} children
 */
const linkTo = (id, ...children) => Object.assign(make("a", "", ...children), { href: `#${id}` });

/**
 * @param {(Node | string)[]} term
 * @param {(Node | string)[]} details
 */
const entry = (term, ...details) =>
  make("div", "", make("dt", "", ...term), make("dd", "", ...details));

/**
 * @param {Member[]} members
 * @returns {HTMLElement}
 */
function memberList(members) {
  const entries = members.map(({ name, schema, notes }) =>
    entry(
      [make("code", "", name), " ", [kindOf(schema), ...notes].join("; ")],
      ...inline(schema.description),
      ...meanings(schema),
      ...nestedMembers(schema),
    ),
  );
  return make("dl", "entries", ...entries);
}

/** @param {Part} schema whose values may each have a line */
function meanings(schema) {
  const entries = Object.entries(meaningsOf(schema) ?? {}).map(([value, text]) =>
    entry([make("code", "", value)], ...inline(text)),
  );
  return entries.length > 0 ? [make("dl", "entries", ...entries)] : [];
}

/** @param {Part} schema */
function nestedMembers(schema) {
  const members = propertiesOf(schema).map((member) => ({ ...member, notes: [] }));
  if (members.length === 0) return [];
  const summary = make("summary", "", schema.items ? "The members of each" : "Its members");
  return [make("details", "", summary, memberList(members))];
}

/** @param {Part} content by media type */
const forms = (content) =>
  Object.entries(content).map(([type, { schema }]) =>
    entry(
      [make("code", "", type), " ", kindOf(schema)],
      ...inline(joined(schema.description, schema.items?.description)),
    ),
  );

/** @param {Part} content of an answer, whose JSON has a list of members instead */
function otherForms(content) {
  const described = Object.entries(content).filter(
    ([type, { schema }]) => !type.endsWith("json") && schema.description,
  );
  if (described.length === 0) return [];
  return [make("dl", "entries", ...forms(Object.fromEntries(described)))];
}

/** @param {Route} route */
function responseList({ operations }) {
  const responses = Object.assign({}, ...operations.map((operation) => operation.responses));
  const entries = Object.entries(responses).map(([status, { description, content = {} }]) => {
    const isError = "application/problem+json" in content;
    const { schema = {} } = content["application/json"] ?? {};
    return entry(
      [
        make("span", "", status === "default" ? "other" : status),
        " ",
        isError ? linkTo("errors", "an error") : Object.keys(content).join(", or "),
      ],
      ...inline(description),
      ...nestedMembers(schema),
      ...otherForms(content),
    );
  });
  return make("dl", "entries", ...entries);
}

/**
 * @param {string} id
 * @param {(Node | string)[]} title
 * @param {Node[]} children
 */
function card(id, title, ...children) {
  const section = make("section", "card", make("h2", "", linkTo(id, ...title)), ...children);
  return Object.assign(section, { id });
}

/** @param {Route} route */
function titleOf({ path, operations }) {
  const verbs = operations.map(({ method }) =>
    make("span", `verb ${method.toLowerCase()}`, method),
  );
  return [...verbs.flatMap((verb) => [verb, " "]), path];
}

/** @param {Route} route */
function routeCard(route) {
  const [{ summary, description }] = route.operations;
  const members = membersOf(route);
  const bodies = route.operations.flatMap(({ requestBody }) => forms(requestBody?.content ?? {}));
  const facts = make("div", "");
  if (members.length > 0) facts.append(make("h3", "", "Members"), memberList(members));
  if (bodies.length > 0) facts.append(make("h3", "", "Bodies"), make("dl", "entries", ...bodies));
  facts.append(make("h3", "", "Answers and errors"), responseList(route));
  const trial = make("div", "", make("h3", "", "Try it"), exampleForm(route));
  const section = card(
    route.id,
    titleOf(route),
    ...paragraphs(`${summary}.\n\n${description ?? ""}`),
    make("div", "columns", facts, trial),
  );
  section.classList.add("route");
  return section;
}

/**
 * @param {Part[]} tags
 * @param {Route[]} routes
 */
function contents(tags, routes) {
  const groups = tags.map(({ name, description }) => {
    const entries = routes
      .filter(({ operations }) => operations[0].tags.includes(name))
      .map(({ id, path, operations }) =>
        entry([make("code", "", linkTo(id, path))], ...inline(operations[0].summary)),
      );
    const note = make("p", "note", ...inline(description));
    return make("div", "", make("h3", "", name), note, make("dl", "entries", ...entries));
  });
  return card("routes", ["Routes"], make("nav", "columns", ...groups));
}

const description = resolve(await (await fetch("openapi.json")).json());
const routes = routesOf(description);
const { Problem: error, Fault: fault } = description.components.schemas;
const toFaults = make(
  "p",
  "",
  "A wrong output is no error. It has ",
  linkTo("faults", "faults"),
  ".",
);
part("summary").textContent = description.info.summary;
part("reference").append(
  contents(description.tags, routes),
  card("requests", ["Requests"], ...paragraphs(description.info.description)),
  ...routes.map(routeCard),
  card(
    "errors",
    ["Errors"],
    ...paragraphs(error.description),
    toFaults,
    memberList(propertiesOf(error)),
  ),
  card("faults", ["Faults"], ...paragraphs(fault.description), memberList(propertiesOf(fault))),
);
part("not-loaded").remove();

// The browser looked for the link's target before it was there.
if (location.hash) location.replace(location.hash);
