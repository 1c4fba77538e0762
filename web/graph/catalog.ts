// What the palette offers: every row of the table, and a ready-made node for each of the scene's names.
import { fieldsOf, type Operation, type Scope, type Table } from "../code/language";
import { widthOf } from "./literal";
import { type Graph, unusedName } from "./model";
import { choicesFor, takenNames } from "./names";
import { nodeTitle } from "./wording";

export interface Entry {
  op: Operation;
  words: Record<string, unknown>;
  title: string;
  group: string;
  help: string;
  /** Why it cannot be used here. */
  barred?: string;
}

const groups = [
  "assignment",
  "control",
  "scene",
  "attributes",
  "values",
  "math",
  "vectors",
  "logic",
  "neighbors",
  "random",
];

const contextWords: Record<string, string> = {
  force: "forces",
  event: "events",
  spawn: "spawn bodies",
  metric: "metrics",
  field: "patch programs",
  fieldMetric: "field metrics",
  global: "stopWhen",
};

const missing: Record<string, string> = {
  variable: "Add a Let or a Repeat first.",
  attribute: "There are no attributes here.",
};

function plainEntry(graph: Graph, scope: Scope, op: Operation): Entry {
  const entry: Entry = { op, words: {}, title: nodeTitle({ op, words: {} }), group: op.category, help: op.help };
  for (const field of fieldsOf(op, "word").filter(({ optional }) => !optional)) {
    const choices = choicesFor(graph, scope, op, field);
    entry.words[field.name] = choices ? choices[0] : "x";
    if (choices?.length === 0) entry.barred = missing[field.type ?? ""] ?? `The scene has no ${field.type} yet.`;
  }
  const [constant] = fieldsOf(op, "value");
  if (constant?.type === "bool") entry.words.value = true;
  else if (constant) entry.words.value = constant.type === "f32" ? 1 : Array(widthOf(constant.type)).fill(0);
  if (op.kind === "repeat") entry.words.index = unusedName(graph, "i", takenNames(scope));
  if (op.kind === "comment") entry.words.text = "";
  if (!op.allowed.includes(scope.context)) {
    const places = op.allowed.map((context) => contextWords[context] ?? context);
    entry.barred = `Only in ${new Intl.ListFormat("en-GB").format(places)}.`;
  }
  return entry;
}

/** The kinds that are listed once for each name: the title of each, and its group. */
const byName: Record<string, [title: (name: string) => string, group: string]> = {
  attribute: [(name) => name, "attributes"],
  setAttribute: [(name) => `Set ${name}`, "assignment"],
  setVariable: [(name) => `Change ${name}`, "assignment"],
  variable: [(name) => name, "scene"],
  param: [(name) => name, "scene"],
  metric: [(name) => `metric.${name}`, "scene"],
  other: [(name) => `other.${name}`, "neighbors"],
  pointer: [(name) => `pointer.${name}`, "values"],
};

function entriesFor(graph: Graph, scope: Scope, op: Operation): Entry[] {
  const plain = plainEntry(graph, scope, op);
  const entries = [plain];
  const [field] = op.fields;
  const listing = byName[op.kind];
  if (listing && field && !plain.barred) {
    const known = (choicesFor(graph, scope, op, field) ?? []).map((name) => ({
      ...plain,
      words: { [field.name]: name },
      title: listing[0](name),
      group: listing[1],
      help: (field.type === "attribute" && scope.attributes.find((each) => each.name === name)?.help) || op.help,
    }));
    entries.splice(0, 1, ...known);
  }
  if (op.kind === "setVariable") {
    const words = { name: unusedName(graph, "k", takenNames(scope)), declare: true };
    entries.unshift({ ...plain, words, title: "Let", barred: undefined });
  }
  if (op.kind === "constVec3") {
    const words = { value: [1, 0.6, 0.2], spelling: "#ff9933" };
    entries.push({ ...plain, words, title: "Colour", help: "A colour, as a vec3 of red, green and blue." });
  }
  return entries;
}

export function catalog(table: Table, graph: Graph, scope: Scope): Entry[] {
  const place = ({ group }: Entry) => (groups.includes(group) ? groups.indexOf(group) : groups.length);
  const operator = ({ op }: Entry) => Number(op.kind === "binary" && op.symbol !== undefined);
  const entries = table.operations.flatMap((op) => entriesFor(graph, scope, op));
  return entries.sort((a, b) => place(a) - place(b) || a.group.localeCompare(b.group) || operator(b) - operator(a));
}

const plainSpelling = (text: string) => text.toLowerCase().replaceAll("our", "or").replaceAll("centre", "center");

/** How well a query fits, 0 being best; undefined for not at all. names holds the title first. */
export function score(query: string, names: string[], help: string): number | undefined {
  const wanted = plainSpelling(query.trim());
  const [title = "", ...others] = names.map(plainSpelling);
  const words = wanted.split(/\s+/);
  const all = [title, ...others].join(" ");
  const tests = [
    title === wanted,
    others.includes(wanted),
    title.startsWith(wanted),
    words.every((word) => title.split(/[ .]/).some((part) => part.startsWith(word))),
    words.every((word) => all.includes(word)),
    wanted.length > 2 && words.every((word) => `${all} ${plainSpelling(help)}`.includes(word)),
  ];
  return tests.includes(true) ? tests.indexOf(true) : undefined;
}
