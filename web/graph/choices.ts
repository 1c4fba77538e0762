// What the palette lists for one request and one query.
import { addEntry, addText } from "./adding";
import type { Board, PaletteRequest } from "./board";
import { catalog, type Entry, score } from "./catalog";
import { unwire, wire } from "./commands";
import { createNode } from "./edit";
import { rowsOf } from "./geometry";
import { formulaOf } from "./literal";
import { type Graph, type GraphNode, isProgram, nodeOf, type Port, rootId, slotOf, upstream, withNodes } from "./model";
import { typesIn } from "./typing";
import { fieldAt, inputFor, typeRefusal } from "./wiring";
import { fieldTitle, nodeSummary, typesInWords } from "./wording";

export interface Choice {
  title: string;
  group: string;
  help: string;
  /** Other spellings that find it. */
  aliases?: string[];
  syntax?: string;
  type?: string;
  barred?: string;
  take(): void;
}

/** A spawn's body has rules of its own. */
function contextAt(graph: Graph, id: string | undefined, context: string): string {
  const node = graph.get(id ?? rootId);
  if (!node?.op.action) return context;
  return node.op.kind === "spawn" ? "spawn" : contextAt(graph, slotOf(graph, node.id).parent, context);
}

function fromEntry(board: Board, entry: Entry, request: PaletteRequest): Choice[] {
  const { graph, typing } = board.state;
  const { op } = entry;
  const { target, source, slot } = request;
  if (op.action ? target || !isProgram(graph) : slot) return [];
  const node = createNode(typing, op, entry.words);
  const flexible = op.result === "same";
  const type = op.action ? "action" : flexible ? undefined : typing.resultOf(node);
  let unfit: string | undefined;
  if (target) {
    const possible = typesIn(flexible ? (op.kind === "select" ? "any" : "number") : type);
    const refusals = possible.map((each) => typeRefusal(graph, typing, target, each));
    if (refusals.every(Boolean)) unfit = refusals[0];
  } else if (source) {
    const trial = withNodes(graph, node);
    const port = inputFor(trial, typing, source, node.id);
    if (!port) return [];
    unfit = typeRefusal(trial, typing, port, typing.of(source));
  }
  const aliases = [op.name, op.symbol ?? ""];
  const take = () => addEntry(board, entry, request);
  return [{ ...entry, aliases, syntax: op.syntax, type, barred: entry.barred ?? unfit, take }];
}

/** Wires to nodes that are there already, which is how they are made from the keyboard. */
function existing(board: Board, { target, source }: PaletteRequest): Choice[] {
  const { graph, typing } = board.state;
  const choice = (from: string, port: Port, title: string, help: string): Choice[] => {
    if (typeRefusal(graph, typing, port, typing.of(from))) return [];
    return [{ title, help, group: "in this graph", type: typing.of(from), take: () => wire(board, from, port) }];
  };
  const nodes = [...graph.values()];
  if (target) {
    const current = nodeOf(graph, target.node).inputs[target.input];
    const usable = ({ id, op }: GraphNode) => op.result && id !== current && !upstream(graph, [id]).has(target.node);
    return nodes.filter(usable).flatMap((node) => choice(node.id, target, `From ${nodeSummary(node)}`, node.op.help));
  }
  const feeders = upstream(graph, source ? [source] : []);
  return nodes.flatMap((node) => {
    if (!source || feeders.has(node.id)) return [];
    const free = rowsOf(node).filter(({ role, name }) => role === "input" && typeof node.inputs[name] !== "string");
    return free.flatMap(({ name }) =>
      choice(source, { node: node.id, input: name }, `To ${nodeSummary(node)}: ${fieldTitle(name)}`, node.op.help),
    );
  });
}

export function choicesAt(board: Board, request: PaletteRequest): Choice[] {
  const { graph, scope } = board.state;
  const { target, slot } = request;
  const context = contextAt(graph, slot?.parent, scope.context);
  const entries = catalog(board.table, graph, { ...scope, context });
  const choices = [...entries.flatMap((entry) => fromEntry(board, entry, request)), ...existing(board, request)];
  if (target && typeof nodeOf(graph, target.node).inputs[target.input] === "string") {
    choices.unshift({
      title: "Disconnect",
      group: "wire",
      help: "Removes the wire.",
      take: () => unwire(board, target),
    });
  }
  return choices;
}

/** With no query, what can be used; with one, what cannot comes after it, with the reason. */
export function search(board: Board, request: PaletteRequest, choices: Choice[], query: string): Choice[] {
  if (query.trim() === "") return choices.filter(({ barred }) => !barred);
  const scored = choices.flatMap((choice) => {
    const fit = score(query, [choice.title, ...(choice.aliases ?? [])], choice.help);
    return fit === undefined ? [] : [{ choice, fit: fit + (choice.barred && fit > 1 ? 10 : 0) }];
  });
  const found = scored
    .sort((a, b) => a.fit - b.fit || a.choice.title.length - b.choice.title.length)
    .map(({ choice }) => choice);
  if (request.source) return found;
  const formula: Choice = {
    title: query.trim(),
    group: "formula",
    help: "Reads this as text, such as 5 * normalize(velocity), and makes nodes of it.",
    take: () => void addText(board, request.target ? formulaOf(query) : query, request),
  };
  const looksLikeOne = /^-?[\d.#]|\w\s*[(=+*/^<>-]/.test(query.trim()) && query.trim().length > 0;
  return looksLikeOne ? [formula, ...found] : [...found, formula];
}

export function promptFor({ state: { graph, typing } }: Board, { target, source, slot }: PaletteRequest): string {
  if (slot) return "Search actions, or type a statement";
  if (source) return `What uses ${nodeSummary(nodeOf(graph, source))}?`;
  if (!target) return "Search nodes, or type a formula";
  const accepted = typing.accepted(nodeOf(graph, target.node), fieldAt(graph, target));
  return `Search or type ${accepted.length > 3 ? "a value" : typesInWords(accepted)} for ${fieldTitle(target.input)}`;
}
