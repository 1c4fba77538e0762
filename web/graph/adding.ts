// Commands that put new nodes in the graph: from the palette, from a formula, and from the clipboard.
import { type Code, fieldsOf, type Tree } from "../code/language";
import { arrangeInputs } from "./arrange";
import type { Board, PaletteRequest } from "./board";
import type { Entry } from "./catalog";
import { createNode, outermost, placeActions, setInput, shift } from "./edit";
import { boundsOf, boxesOf, boxOf, clearance, outputY, portY, slotAt } from "./geometry";
import { literalType } from "./literal";
import {
  actionsIn,
  blocksOf,
  declaredName,
  type Graph,
  type GraphNode,
  isProgram,
  nodeOf,
  type Point,
  type Port,
  rootId,
  type Slot,
  slotOf,
  unusedName,
  upstream,
  withNodes,
} from "./model";
import { takenNames, variablesIn } from "./names";
import { pack, unpack } from "./packing";
import { NodeMaker } from "./read";
import { Typing } from "./typing";
import { connect, inputFor, suited, typeRefusal } from "./wiring";
import { flatten } from "./write";

type Destination = Omit<PaletteRequest, "near">;

const wireLength = 36;
const onlyAFormula = "This is a formula, so it has no actions.";

export function revealSelection({ state, camera }: Board): void {
  const boxes = boxesOf(state.graph);
  const shown = [...state.selected].flatMap((id) => boxes.get(id) ?? []);
  if (shown.length > 0) camera?.reveal(boundsOf(shown));
}

/** Where a new action goes: where it was asked for, else after the selected one, else last. */
function slotFor({ state: { graph, selected } }: Board, { slot, at }: Destination): Slot {
  const chosen = slot ?? (at && slotAt(graph, at.y)?.slot);
  if (chosen) return chosen;
  const last = outermost(graph, selected).at(-1);
  if (!last) return { parent: rootId, block: "body", index: nodeOf(graph, rootId).blocks.body?.length ?? 0 };
  const after = slotOf(graph, last);
  return { ...after, index: after.index + 1 };
}

/** Where a new node's top left corner goes, before it is moved clear of the others. */
function cornerFor(board: Board, node: GraphNode, { target, source, at }: Destination): Point {
  const { graph } = board.state;
  const { width } = boxOf(node);
  if (at) return { x: target ? at.x - width : at.x, y: at.y - outputY(node) };
  const beside = boxesOf(graph).get(target?.node ?? source ?? "");
  if (!beside) return board.camera?.centre() ?? node;
  if (!target) return { x: beside.x + beside.width + wireLength, y: beside.y };
  const y = beside.y + portY(nodeOf(graph, target.node), target.input) - outputY(node);
  return { x: beside.x - width - wireLength, y };
}

/** Moves new expression nodes down together until they cover nothing. */
function settled(graph: Graph, ids: string[]): Graph {
  const boxes = [...boxesOf(graph)];
  const own = boundsOf(boxes.filter(([id]) => ids.includes(id)).map(([, box]) => box));
  const others = boxes.filter(([id]) => !ids.includes(id)).map(([, box]) => box);
  return ids.length > 0 ? shift(graph, ids, 0, clearance(own, others)) : graph;
}

/** Lays out the new nodes that feed a node, beside it. */
function withInputsArranged(graph: Graph, sink: string, old: ReadonlySet<string>): { graph: Graph; ids: string[] } {
  const { x, y } = boxesOf(graph).get(sink) ?? { x: 0, y: 0 };
  const nodes = arrangeInputs(graph, sink, old).map((node) => ({ ...node, x: node.x + x, y: node.y + y }));
  return { graph: withNodes(graph, ...nodes), ids: nodes.map(({ id }) => id) };
}

function wired(board: Board, graph: Graph | string, source: string, port: Port | undefined): Graph | string {
  return typeof graph === "string" || !port ? graph : connect(board.table, board.state.scope, graph, source, port);
}

export function addEntry(board: Board, entry: Entry, where: Destination): void {
  const { graph: before, scope, typing } = board.state;
  const made = createNode(typing, entry.op, entry.words);
  const { id } = made;
  let graph = made.op.action
    ? placeActions(withNodes(before, made), [id], slotFor(board, where))
    : withNodes(before, { ...made, ...cornerFor(board, made, where) });

  // A node added to an input that has a wire goes in between, if it can.
  const displaced = where.target && nodeOf(before, where.target.node).inputs[where.target.input];
  const feed = (from: string) => wired(board, graph, from, inputFor(graph, new Typing(graph, scope), from, id));
  let outcome = where.source ? feed(where.source) : graph;
  if (typeof displaced === "string" && fieldsOf(made.op, "input").length > 0) {
    const between = wired(board, feed(displaced), id, where.target);
    if (typeof between !== "string") outcome = madeRoom(between, id, where.at ? [] : [displaced]);
  }
  outcome = wired(board, outcome, id, where.target);
  if (typeof outcome === "string") {
    board.say(outcome);
    return;
  }
  graph = made.op.action || where.at ? outcome : settled(outcome, [id]);
  board.edit(graph, [id]);
  revealSelection(board);
}

/** Pushes what feeds a node to the left of it. */
function madeRoom(graph: Graph, id: string, sources: string[]): Graph {
  const boxes = sources.map((source) => boxOf(nodeOf(graph, source)));
  const overlap = Math.max(0, ...boxes.map((box) => box.x + box.width + wireLength - nodeOf(graph, id).x));
  return shift(graph, upstream(graph, sources), -overlap, 0);
}

/** A fragment is parsed alone, so the graph's variables come back as attributes. */
function makerFor({ table, state: { graph } }: Board, code: Code): NodeMaker {
  const maker = new NodeMaker(table);
  for (const { id, label } of graph.values()) if (label) maker.named.set(label.name, id);
  const variables: unknown[] = [...variablesIn(graph), ...maker.named.keys()];
  for (const tree of flatten(table, code)) {
    const kind = { attribute: "variable", setAttribute: "setVariable" }[tree.kind];
    if (!kind || !variables.includes(tree.attr)) continue;
    Object.assign(tree, { kind, name: tree.attr });
    delete tree.attr;
  }
  return maker;
}

export function setLiteral(board: Board, port: Port, literal: Tree | undefined): void {
  const { graph, typing } = board.state;
  const type = literal && literalType(literal);
  board.edit(
    typeRefusal(graph, typing, port, type) ?? suited(setInput(graph, typing, port, literal), typing, port, type),
  );
}

function addActions(board: Board, trees: Tree[], where: Destination): void {
  const before = board.state.graph;
  if (!isProgram(before) || where.target) {
    board.say(where.target ? "An input takes a formula, not a statement." : onlyAFormula);
    return;
  }
  const maker = makerFor(board, trees);
  const actions = maker.block(trees);
  let graph = placeActions(withNodes(before, ...maker.nodes.values()), actions, slotFor(board, where));
  const placed = new Set(before.keys());
  for (const action of actions.flatMap((id) => [id, ...actionsIn(graph, id)])) {
    const arranged = withInputsArranged(graph, action, placed);
    const waiting = [...maker.nodes.values()].filter(
      ({ id, op }) => !op.action && !placed.has(id) && !arranged.ids.includes(id),
    );
    // Nodes that wait their turn are far away meanwhile, so that they are in nobody's way.
    graph = settled(withNodes(arranged.graph, ...waiting.map((node) => ({ ...node, x: Infinity }))), arranged.ids);
    for (const id of arranged.ids) placed.add(id);
  }
  board.edit(graph, maker.nodes.keys());
}

function addExpression(board: Board, tree: Tree, where: Destination): void {
  const before = board.state.graph;
  const maker = makerFor(board, tree);
  const input = where.target ? maker.input(tree) : maker.node(tree).id;
  if (typeof input !== "string") {
    if (where.target) setLiteral(board, where.target, input);
    return;
  }
  const made = [...maker.nodes.keys()];
  let graph = withNodes(before, ...maker.nodes.values());
  const top = maker.nodes.get(input);
  if (top) {
    graph = withNodes(graph, { ...top, ...cornerFor(board, top, where) });
    graph = settled(withInputsArranged(graph, input, new Set(before.keys())).graph, made);
  }
  board.edit(wired(board, graph, input, where.target), [input]);
}

/** Turns typed text into nodes. */
export async function addText(board: Board, text: string, where: Destination): Promise<void> {
  const { path } = board.state;
  try {
    const code = await board.owner.parse(text);
    const { graph, path: shown } = board.state;
    const gone = shown !== path || [where.target?.node, where.slot?.parent].some((id) => id && !graph.has(id));
    if (gone || !code) return;
    if (Array.isArray(code)) addActions(board, code, where);
    else addExpression(board, code, where);
    revealSelection(board);
  } catch (error) {
    board.say((error as Error).message);
  }
}

export function copySelection({ state: { graph, selected } }: Board): string | undefined {
  const ids = [...outermost(graph, selected), ...[...selected].filter((id) => nodeOf(graph, id).op.result)];
  // Wires from nodes that stay behind are kept, for as long as those nodes exist.
  const nodes = pack(graph, new Set(ids), (id) => `${pageMark}${id}`);
  return ids.length > 0 ? JSON.stringify({ moteNodes: nodes }) : undefined;
}

/** Tells this page's node ids from those copied in another. */
const pageMark = `${Math.random().toString(36).slice(2)}:`;

export function paste(board: Board, text: string, at?: Point): void {
  if (!text.startsWith('{"moteNodes"')) {
    if (text.trim() !== "") void addText(board, text, { at });
    return;
  }
  const { graph: before, scope, typing } = board.state;
  const outside = (key: string) => (key.startsWith(pageMark) ? before.get(key.slice(pageMark.length))?.id : undefined);
  let nodes: GraphNode[];
  try {
    nodes = unpack(board.table, typing, JSON.parse(text).moteNodes, outside);
  } catch {
    board.say("The copied nodes are incomplete.");
    return;
  }
  if (!isProgram(before) && nodes.some(({ op }) => op.action)) {
    board.say(onlyAFormula);
    return;
  }
  const expressions = nodes.filter(({ op }) => !op.action);
  const bounds = boundsOf(expressions.map(boxOf));
  let graph = before;
  for (const node of nodes) {
    const label = isProgram(before) ? node.label : undefined;
    const name = unusedName(graph, declaredName(node) ?? "", takenNames(scope));
    const place = node.op.action ? { y: 0 } : at && { x: node.x - bounds.x + at.x, y: node.y - bounds.y + at.y };
    graph = withNodes(graph, { ...node, ...place, label: label && { ...label, name } });
  }
  const nested = nodes.flatMap((node) => blocksOf(node).flatMap(({ actions }) => actions));
  const actions = nodes.filter(({ id, op }) => op.action && !nested.includes(id)).map(({ id }) => id);
  if (actions.length > 0) graph = placeActions(graph, actions, slotFor(board, {}));
  const ids = (list: GraphNode[]) => list.map(({ id }) => id);
  board.edit(settled(graph, ids(expressions)), ids(nodes));
  revealSelection(board);
}
