// The graph: an ordered view of a program tree, with positions and with nodes that are not wired in yet.
import { fieldsOf, type Operation, type Tree } from "../code/language";

export interface Point {
  x: number;
  y: number;
}

/** What makes an expression node a `let`. */
export interface Label {
  name: string;
  /** Keeps the author's order among lets that stand together. */
  rank?: number;
  /** The comment actions just above the let. */
  above?: Tree[];
  /** The let's own trailing comment and blank line. */
  style?: Record<string, unknown>;
}

export interface GraphNode extends Point {
  id: string;
  op: Operation;
  /** The tree's keys that are neither inputs nor blocks: words, a constant's value, comment, spelling. */
  words: Record<string, unknown>;
  /** The id of the node wired to each input, or its inline constant. */
  inputs: Record<string, string | Tree>;
  blocks: Record<string, string[]>;
  label?: Label;
  /** Whether unused optional fields are shown. */
  open?: boolean;
}

/** An action has no x of its own, and its y is the highest it may sit below the root. */
export type Graph = ReadonlyMap<string, GraphNode>;

export interface Port {
  node: string;
  input: string;
}

/** A place in the order of actions. */
export interface Slot {
  parent: string;
  block: string;
  index: number;
}

/** The node that holds a program's actions, or takes an expression's value. */
export const rootId = "root";

const rootRow = { action: false, syntax: "", category: "control", allowed: [] };

export const programRoot: Operation = {
  ...rootRow,
  name: "program",
  kind: "program",
  help: "Actions run from top to bottom.",
  fields: [{ name: "body", role: "block" }],
};

export function resultRoot(type: string, optional: boolean): Operation {
  const fields = [{ name: "value", role: "input" as const, type, optional }];
  return { ...rootRow, name: "result", kind: "result", help: "The value of this formula.", fields };
}

let idsMade = 0;

export function newNode(op: Operation, words: Record<string, unknown> = {}): GraphNode {
  return { id: `n${++idsMade}`, op, words, inputs: {}, blocks: {}, x: 0, y: 0 };
}

export function nodeOf(graph: Graph, id: string): GraphNode {
  const node = graph.get(id);
  if (!node) throw new Error(`The graph has no node ${id}.`);
  return node;
}

export function isProgram(graph: Graph): boolean {
  return nodeOf(graph, rootId).op === programRoot;
}

export function isExpression(node: GraphNode): boolean {
  return node.op.result !== undefined;
}

/** The wires into a node, in the order of its ports. */
export function wiresOf(node: GraphNode): { input: string; source: string }[] {
  return fieldsOf(node.op, "input").flatMap(({ name }) => {
    const source = node.inputs[name];
    return typeof source === "string" ? [{ input: name, source }] : [];
  });
}

export function blocksOf(node: GraphNode): { block: string; actions: string[] }[] {
  return fieldsOf(node.op, "block").map(({ name }) => ({ block: name, actions: node.blocks[name] ?? [] }));
}

/** The actions inside a node, at any depth, in program order. */
export function actionsIn(graph: Graph, id: string): string[] {
  const inside = blocksOf(nodeOf(graph, id)).flatMap(({ actions }) => actions);
  return inside.flatMap((action) => [action, ...actionsIn(graph, action)]);
}

/** Some nodes and all that feeds them, each after its sources. */
export function upstream(graph: Graph, ids: Iterable<string>): Set<string> {
  const found = new Set<string>();
  const visit = (id: string) => {
    if (found.has(id)) return;
    for (const { source } of wiresOf(nodeOf(graph, id))) visit(source);
    found.add(id);
  };
  for (const id of ids) visit(id);
  return found;
}

/** The nodes that take part in the program. */
export function attached(graph: Graph): Set<string> {
  return upstream(graph, [rootId, ...actionsIn(graph, rootId)]);
}

export function slotOf(graph: Graph, action: string): Slot {
  for (const node of graph.values()) {
    for (const { block, actions } of blocksOf(node)) {
      if (actions.includes(action)) return { parent: node.id, block, index: actions.indexOf(action) };
    }
  }
  throw new Error(`The action ${action} is in no block.`);
}

export function withNodes(graph: Graph, ...nodes: GraphNode[]): Graph {
  const next = new Map(graph);
  for (const node of nodes) next.set(node.id, node);
  return next;
}

/** A copy with one key set, or removed when the value is undefined. */
export function withKey<T>(record: Record<string, T>, key: string, value: T | undefined): Record<string, T> {
  const { [key]: _, ...others } = record;
  return value === undefined ? others : { ...record, [key]: value };
}

/** The name that a let or a loop declares, if this node does. */
export function declaredName(node: GraphNode): string | undefined {
  const name = node.op.kind === "repeat" ? node.words.index : node.words.declare && node.words.name;
  return typeof name === "string" ? name : node.label?.name;
}

export function unusedName(graph: Graph, stem: string, taken: string[] = []): string {
  const used = new Set([...taken, ...[...graph.values()].map(declaredName)]);
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem}_${count}`;
    if (!used.has(name)) return name;
  }
}
