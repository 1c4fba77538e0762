// Changes to a graph. Each returns a new one that can be written as a tree.
import { type Field, fieldsOf, type Operation, type Tree, type ValueType } from "../code/language";
import { colourLiteral, components, filledLiteral, literalType, numberLiteral, widthOf } from "./literal";
import {
  actionsIn,
  blocksOf,
  declaredName,
  type Graph,
  type GraphNode,
  newNode,
  nodeOf,
  type Port,
  rootId,
  type Slot,
  slotOf,
  wiresOf,
  withKey,
  withNodes,
} from "./model";
import type { Typing } from "./typing";

const startAtOne = ["radius", "count", "max", "edge1", "n", "coneHalfAngle", "s", "v", "b", "whenTrue", "weight"];

/** What an input holds when nothing is wired to it. */
export function defaultLiteral(typing: Typing, node: GraphNode, field: Field, type?: ValueType): Tree {
  const wanted = type ?? typing.accepted(node, field)[0] ?? "f32";
  if (wanted === "vec3" && takesColour(node)) return colourLiteral("#ffffff");
  const scales = field.name === "rhs" && ["mul", "div", "pow", "mod"].includes(node.op.name);
  return filledLiteral(wanted, scales || startAtOne.includes(field.name) ? 1 : 0);
}

export function takesColour({ op, words }: GraphNode): boolean {
  return op.kind === "setAttribute" && !words.channels && (words.attr === "rgb" || words.attr === "color");
}

/** Gives a constant to each required input that lacks one or holds one of the wrong type. */
export function filled(typing: Typing, node: GraphNode): GraphNode {
  const inputs = { ...node.inputs };
  for (const field of fieldsOf(node.op, "input")) {
    const input = inputs[field.name];
    const reducesValue = node.op.kind === "linkReduce" && field.name === "value" && !node.words.attr;
    const unfit = typeof input === "object" && !typing.accepted(node, field).includes(literalType(input));
    if (unfit || (input === undefined && (!field.optional || reducesValue))) {
      inputs[field.name] = defaultLiteral(typing, node, field);
    }
  }
  if (node.op.kind.startsWith("vec")) {
    const last = components.findLastIndex((name) => name in inputs);
    for (const name of components.slice(0, last)) inputs[name] ??= numberLiteral(0);
  }
  return { ...node, inputs };
}

export function createNode(typing: Typing, op: Operation, words: Record<string, unknown>): GraphNode {
  const node = newNode(op, words);
  // These inputs are optional in text, but they are what the node is for.
  if (op.kind.startsWith("vec") || op.kind === "random" || op.kind === "patchCell") {
    for (const field of fieldsOf(op, "input")) node.inputs[field.name] = defaultLiteral(typing, node, field);
  }
  return filled(typing, node);
}

/** Sets an input to a wire, to a constant or, with undefined, back to its default. */
export function setInput(graph: Graph, typing: Typing, port: Port, value: string | Tree | undefined): Graph {
  const node = nodeOf(graph, port.node);
  // A reduction over links takes an attribute or a value, not both.
  const replacesAttribute = node.op.kind === "linkReduce" && port.input === "value" && value !== undefined;
  const words = replacesAttribute ? withKey(node.words, "attr", undefined) : node.words;
  const changed = filled(typing, { ...node, words, inputs: withKey(node.inputs, port.input, value) });
  const unwired = typeof node.inputs[port.input] === "string" && value === undefined;
  return withNodes(graph, unwired && node.op.kind.startsWith("vec") ? padded(typing, changed) : changed);
}

/** Gives a vector back the components that a wire stood for. */
function padded(typing: Typing, node: GraphNode): GraphNode {
  const given = components.filter((name) => name in node.inputs);
  const lacking = given.reduce((left, name) => left - widthOf(typing.given(node, name)), widthOf(node.op.kind));
  const zeros = components.slice(given.length, given.length + lacking).map((name) => [name, numberLiteral(0)]);
  return { ...node, inputs: { ...node.inputs, ...Object.fromEntries(zeros) } };
}

export function setWord(graph: Graph, typing: Typing, id: string, name: string, value: unknown): Graph {
  const before = nodeOf(graph, id);
  const replacesValue = before.op.kind === "linkReduce" && name === "attr" && value !== undefined;
  const inputs = replacesValue ? withKey(before.inputs, "value", undefined) : before.inputs;
  const after = filled(typing, { ...before, inputs, words: withKey(before.words, name, value) });
  const [oldName, newName] = [declaredName(before), declaredName(after)];
  if (!before.op.action || !oldName || !newName || oldName === newName) return withNodes(graph, after);
  return withNodes(graph, after, ...renamedUses(graph, before, oldName, newName));
}

function renamedUses(graph: Graph, declaration: GraphNode, oldName: string, newName: string): GraphNode[] {
  const nodes = [...graph.values()].filter((node) => node !== declaration);
  // With a namesake it is not plain which uses are whose.
  if (nodes.some((node) => declaredName(node) === oldName)) return [];
  const uses = nodes.filter(({ op, words }) => /^(set)?variable$/i.test(op.kind) && words.name === oldName);
  return uses.map((node) => ({ ...node, words: { ...node.words, name: newName } }));
}

/** Swaps a node's operation for another of its kind, keeping the inputs that both have. */
export function setOperation(graph: Graph, typing: Typing, id: string, op: Operation): Graph {
  const node = nodeOf(graph, id);
  const kept = <T>(record: Record<string, T>) =>
    Object.fromEntries(Object.entries(record).filter(([key]) => op.fields.some((field) => field.name === key)));
  return withNodes(graph, filled(typing, { ...node, op, inputs: kept(node.inputs), words: kept(node.words) }));
}

/** Removes nodes, and the actions inside them. Inputs that they fed go back to constants. */
export function remove(graph: Graph, typing: Typing, ids: Iterable<string>): Graph {
  const gone = new Set([...ids].filter((id) => id !== rootId).flatMap((id) => [id, ...actionsIn(graph, id)]));
  let next: Graph = new Map([...withoutActions(graph, gone)].filter(([id]) => !gone.has(id)));
  for (const node of [...next.values()]) {
    for (const { input, source } of wiresOf(node)) {
      if (gone.has(source)) next = setInput(next, typing, { node: node.id, input }, undefined);
    }
  }
  return next;
}

function withoutActions(graph: Graph, ids: Set<string>): Graph {
  const parents = [...graph.values()].filter((node) => blocksOf(node).some((b) => b.actions.some((id) => ids.has(id))));
  const emptied = parents.map((node) => {
    const blocks = blocksOf(node).map(({ block, actions }) => [block, actions.filter((id) => !ids.has(id))]);
    return { ...node, blocks: Object.fromEntries(blocks) };
  });
  return withNodes(graph, ...emptied);
}

/** Puts actions at a slot, taking them from wherever they are. The slot's index does not count them. */
export function placeActions(graph: Graph, ids: string[], slot: Slot): Graph {
  const lifted = withoutActions(graph, new Set(ids));
  const parent = nodeOf(lifted, slot.parent);
  const actions = (parent.blocks[slot.block] ?? []).toSpliced(slot.index, 0, ...ids);
  return withNodes(lifted, { ...parent, blocks: { ...parent.blocks, [slot.block]: actions } });
}

/** Those of some actions that are not inside another of them, in program order. */
export function outermost(graph: Graph, ids: ReadonlySet<string>): string[] {
  const chosen = actionsIn(graph, rootId).filter((id) => ids.has(id));
  const inner = new Set(chosen.flatMap((id) => actionsIn(graph, id)));
  return chosen.filter((id) => !inner.has(id));
}

/** Moves an action one place up or down, entering and leaving blocks on the way. */
export function stepAction(graph: Graph, id: string, direction: -1 | 1): Graph {
  const lifted = withoutActions(graph, new Set([id]));
  const slotsIn = (parent: string): Slot[] =>
    blocksOf(nodeOf(lifted, parent)).flatMap(({ block, actions }) => [
      { parent, block, index: 0 },
      ...actions.flatMap((action, index) => [...slotsIn(action), { parent, block, index: index + 1 }]),
    ]);
  const slots = slotsIn(rootId);
  const { parent, block, index } = slotOf(graph, id);
  const now = slots.findIndex((slot) => slot.parent === parent && slot.block === block && slot.index === index);
  const slot = slots[now + direction];
  if (!slot) return graph;
  const moved = [id, ...actionsIn(graph, id)].map((action) => ({ ...nodeOf(graph, action), y: 0 }));
  return placeActions(withNodes(graph, ...moved), [id], slot);
}

export function shift(graph: Graph, ids: Iterable<string>, dx: number, dy: number): Graph {
  const moved = [...ids].map((id) => nodeOf(graph, id)).map((node) => ({ ...node, x: node.x + dx, y: node.y + dy }));
  return withNodes(graph, ...moved);
}
