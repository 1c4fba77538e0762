// Graph to tree.
import { type Code, fieldsOf, operationOf, type Table, type Tree } from "../code/language";
import { type Graph, isProgram, nodeOf, rootId } from "./model";
import { placeLets } from "./sharing";

/** Which node a part of the tree came from: the node itself, a read of its let, or something it holds inline. */
export interface Origin {
  id: string;
  as: "node" | "read" | "inline";
}

export interface Written {
  code: Code;
  origins: Map<Tree, Origin>;
}

export function childrenOf(table: Table, tree: Tree): Tree[] {
  const fields = operationOf(table, tree)?.fields ?? [];
  const children = fields.flatMap(({ role, name }) => (role === "input" || role === "block" ? (tree[name] ?? []) : []));
  if (children.some((child) => typeof child === "string")) throw new Error("It nests too deeply to be drawn.");
  return children as Tree[];
}

/** Every node of some code, parents first. A layout and the server's places are matched to nodes by this order. */
export function flatten(table: Table, code: Code): Tree[] {
  const found: Tree[] = [];
  const visit = (tree: Tree) => {
    found.push(tree);
    childrenOf(table, tree).forEach(visit);
  };
  [code ?? []].flat().forEach(visit);
  return found;
}

export function writeTree(table: Table, graph: Graph): Written {
  const origins = new Map<Tree, Origin>();
  const lets = placeLets(graph);
  const declared = new Set<string>();
  const letsBefore = new Map<string, string[]>();
  const rank = (id: string) => nodeOf(graph, id).label?.rank ?? Number.MAX_SAFE_INTEGER;
  for (const [id, action] of [...lets].sort(([a], [b]) => rank(a) - rank(b))) {
    letsBefore.set(action, [...(letsBefore.get(action) ?? []), id]);
  }

  const from = (id: string, as: Origin["as"], tree: Tree) => {
    origins.set(tree, { id, as });
    return tree;
  };

  const inline = (id: string, literal: Tree) => {
    const copy = structuredClone(literal);
    for (const part of flatten(table, copy)) from(id, "inline", part);
    return copy;
  };

  const declare = (id: string, out: Tree[]) => {
    const { label } = nodeOf(graph, id);
    if (!label || declared.has(id)) return;
    declared.add(id);
    const value = write(id, out);
    out.push(...(label.above ?? []).map((comment) => inline(id, comment)));
    out.push(from(id, "inline", { kind: "setVariable", name: label.name, declare: true, value, ...label.style }));
  };

  const writeInput = (id: string, input: string | Tree, out: Tree[]): Tree => {
    if (typeof input !== "string") return inline(id, input);
    if (!lets.has(input)) return write(input, out);
    declare(input, out);
    return from(input, "read", { kind: "variable", name: nodeOf(graph, input).label?.name });
  };

  const writeBlock = (actions: string[]): Tree[] => {
    const out: Tree[] = [];
    for (const action of actions) {
      for (const id of letsBefore.get(action) ?? []) declare(id, out);
      out.push(write(action, out));
    }
    return out;
  };

  /** A let that the node needs first is added to out. */
  const write = (id: string, out: Tree[]): Tree => {
    const { op, words, inputs, blocks } = nodeOf(graph, id);
    const tree: Tree = { kind: op.kind, ...(op.selector && { [op.selector]: op.variant }), ...words };
    for (const { name } of fieldsOf(op, "input")) {
      const input = inputs[name];
      if (input !== undefined) tree[name] = writeInput(id, input, out);
    }
    for (const { name, optional } of fieldsOf(op, "block")) {
      const actions = blocks[name] ?? [];
      if (actions.length > 0 || !optional) tree[name] = writeBlock(actions);
    }
    return from(id, "node", tree);
  };

  const root = write(rootId, []);
  return { code: ((isProgram(graph) ? root.body : root.value) ?? null) as Code, origins };
}
