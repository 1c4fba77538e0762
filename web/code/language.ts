// The language as the server describes it: the table of operations, trees, and the names in scope.
import type { Diagnostic, Place } from "./contract";

export type ValueType = "f32" | "bool" | "vec2" | "vec3" | "vec4";

export interface Field {
  name: string;
  role: "input" | "word" | "block" | "value";
  type?: string;
  optional?: boolean;
  choices?: string[];
}

export interface Operation {
  name: string;
  kind: string;
  /** Rows that share a kind are told apart by node[selector] === variant. */
  selector?: string;
  variant?: string;
  symbol?: string;
  action: boolean;
  syntax: string;
  category: string;
  help: string;
  result?: string;
  allowed: string[];
  fields: Field[];
}

export interface Attribute {
  name: string;
  type: ValueType;
  writable: boolean;
  help: string;
}

export interface Table {
  operations: Operation[];
}

/** A node in the scene's JSON form; its table row names its other keys. */
export interface Tree {
  kind: string;
  at?: Place;
  [key: string]: unknown;
}

/** A program, an expression, or null for an expression that is not written. */
export type Code = Tree[] | Tree | null;

export interface Scope {
  context: string;
  attributes: Attribute[];
  /** Those of every system, for reads of other particles. */
  otherAttributes: Attribute[];
  params: string[];
  fields: string[];
  metrics: string[];
  systems: string[];
  entities: string[];
}

/** Where a node of the document stands in the text view. */
export interface Mark {
  at: Place;
  line: number;
  column: number;
  /** Set on the expression whose value sums up its line. */
  result?: boolean;
}

/** The code at one path of a scene. */
export interface Program {
  path: string;
  form: "program" | "expression" | "either";
  /** The type that an expression here must have. */
  result?: ValueType;
  optional: boolean;
  style: string;
  text: string;
  /** Set when the document holds a faulty tree, which has no text form. */
  unprintable?: boolean;
  tree: Code;
  marks: Mark[];
  /** Faults that keep the text from being a tree, at places in the text. */
  faults: Diagnostic[];
  scope: Scope;
  layout?: unknown;
}

/** What a reduction offers besides the other particle's attributes. */
export const otherExtras: Attribute[] = [
  { name: "offset", type: "vec3", writable: false, help: "From this particle to the other, across wrapped edges." },
  { name: "distance", type: "f32", writable: false, help: "The length of the offset." },
  { name: "id", type: "f32", writable: false, help: "The other particle's id." },
  { name: "weight", type: "f32", writable: false, help: "The weight of the link, in a reduction over links." },
];

export function operationOf(table: Table, tree: Tree): Operation | undefined {
  const rows = table.operations.filter(
    (op) => op.kind === tree.kind && (!op.selector || tree[op.selector] === op.variant),
  );
  // claim has two rows, which differ only in their fields.
  return rows.find((op) => op.fields.every((field) => field.optional || field.name in tree)) ?? rows[0];
}

export function fieldsOf(op: Operation, role: Field["role"]): Field[] {
  return op.fields.filter((field) => field.role === role);
}

export function samePlace(a: Place, b: Place): boolean {
  return a.line === b.line && a.column === b.column;
}

export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

/** The item at a place or, failing that, the last one before it. */
export function nearest<T extends { at: Place }>(items: T[], place: Place): T | undefined {
  const order = (a: Place, b: Place) => a.line - b.line || a.column - b.column;
  const sorted = items.toSorted((a, b) => order(a.at, b.at));
  return sorted.findLast((item) => order(item.at, place) <= 0) ?? sorted[0];
}
