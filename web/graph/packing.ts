// Nodes as plain JSON, for the clipboard and for those in a scene's layout that are not wired in.
import { fieldsOf, type Table, type Tree } from "../code/language";
import { filled } from "./edit";
import { isLiteral } from "./literal";
import { blocksOf, type Graph, type GraphNode, type Label, newNode, nodeOf, wiresOf } from "./model";
import type { Typing } from "./typing";

/** A number refers to an earlier node of the list; a string, to a node outside it. */
export interface Packed {
  op: string;
  at: [number, number];
  words?: Record<string, unknown>;
  inputs?: Record<string, number | string | Tree>;
  blocks?: Record<string, number[]>;
  label?: Label;
}

function unlessEmpty<T>(entries: [string, T][]): Record<string, T> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function pack(graph: Graph, ids: ReadonlySet<string>, outside: (id: string) => string | undefined): Packed[] {
  const packed: Packed[] = [];
  const indexes = new Map<string, number>();
  const visit = (id: string): number => {
    const known = indexes.get(id);
    if (known !== undefined) return known;
    const node = nodeOf(graph, id);
    const wires = wiresOf(node).map(({ input, source }) => [input, ids.has(source) ? visit(source) : outside(source)]);
    const blocks = blocksOf(node).map(({ block, actions }): [string, number[]] => [block, actions.map(visit)]);
    indexes.set(id, packed.length);
    packed.push({
      op: node.op.name,
      at: [Math.round(node.x), Math.round(node.y)],
      words: unlessEmpty(Object.entries(node.words)),
      inputs: unlessEmpty(Object.entries({ ...node.inputs, ...Object.fromEntries(wires) })),
      blocks: unlessEmpty(blocks),
      label: node.label,
    });
    return packed.length - 1;
  };
  ids.forEach(visit);
  return packed;
}

export function isPoint(value: unknown): value is [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every((part) => Math.abs(part) < 1e7 && part === +part);
}

function isWord(value: unknown): boolean {
  return [value].flat().every((part) => typeof part !== "object");
}

/** The data may come from anyone's file, so what does not fit the table is left out. */
export function unpack(
  table: Table,
  typing: Typing,
  data: unknown,
  outside: (key: string) => string | undefined,
): GraphNode[] {
  const nodes: (GraphNode | undefined)[] = [];
  const nested = new Set<GraphNode>();
  const earlier = (index: unknown) => (typeof index === "number" ? nodes[index] : undefined);
  for (const item of (Array.isArray(data) ? data : []) as (Partial<Packed> | null)[]) {
    const op = table.operations.find(({ name }) => name === item?.op);
    if (!op || !item || !isPoint(item.at)) {
      nodes.push(undefined);
      continue;
    }
    const keys = [...fieldsOf(op, "word"), ...fieldsOf(op, "value")].map(({ name }) => name);
    keys.push("comment", "spelling", "parens", "gap");
    const words = Object.entries(item.words ?? {}).filter(([key, value]) => keys.includes(key) && isWord(value));
    const node = { ...newNode(op, Object.fromEntries(words)), x: item.at[0], y: item.at[1] };
    for (const { name } of fieldsOf(op, "input")) {
      const input = item.inputs?.[name];
      const source = earlier(input)?.op.result ? earlier(input)?.id : typeof input === "string" && outside(input);
      if (source || isLiteral(input)) node.inputs[name] = source || (input as Tree);
    }
    for (const { name } of fieldsOf(op, "block")) {
      const actions = [...new Set([item.blocks?.[name]].flat().map(earlier))];
      const own = actions.filter((action): action is GraphNode => !!action?.op.action && !nested.has(action));
      for (const action of own) nested.add(action);
      node.blocks[name] = own.map(({ id }) => id);
    }
    if (op.result && typeof item.label?.name === "string") node.label = cleanLabel(item.label);
    nodes.push(filled(typing, node));
  }
  return nodes.filter((node) => node !== undefined);
}

function cleanLabel({ name, above, style }: Label): Label {
  const comments = [above ?? []].flat().map((comment) => ({ kind: "comment", text: String(comment?.text ?? "") }));
  return { name, above: comments, style: style?.comment ? { comment: String(style.comment) } : undefined };
}
