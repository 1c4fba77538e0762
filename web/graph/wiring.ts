// Which wires may be made, and why not.
import { type Field, fieldsOf, type Scope, type Table, type ValueType } from "../code/language";
import { defaultLiteral, setInput } from "./edit";
import { components, widthOf } from "./literal";
import { attached, type Graph, type GraphNode, nodeOf, type Port, upstream, wiresOf, withNodes } from "./model";
import { boundToOther, drawsAfresh, nameShared } from "./sharing";
import { agree, matchedInputs, Typing, typesIn } from "./typing";
import { fieldTitle, typesInWords } from "./wording";
import { writeTree } from "./write";

export function fieldAt(graph: Graph, port: Port): Field {
  const field = nodeOf(graph, port.node).op.fields.find(({ name }) => name === port.input);
  if (!field) throw new Error(`The node has no input ${port.input}.`);
  return field;
}

/** Why an input cannot take a type, given the node's other wires. */
export function typeRefusal(graph: Graph, typing: Typing, port: Port, type: ValueType | undefined): string | undefined {
  if (!type) return undefined;
  const node = nodeOf(graph, port.node);
  const accepted = typing.accepted(node, fieldAt(graph, port));
  const given = typesInWords([type]);
  if (!accepted.includes(type)) {
    const scalarWanted = accepted.includes("f32") ? " Pick a channel with Swizzle, or take its Length." : "";
    const fromBool = accepted.includes("f32") ? " Pass it through To number or Select." : "";
    const hint =
      accepted[0] === "bool" ? " Compare it with something first." : type === "bool" ? fromBool : scalarWanted;
    return `“${fieldTitle(port.input)}” takes ${typesInWords(accepted)}, not ${given}.${hint}`;
  }
  const others = wiresOf(node).filter(({ input }) => input !== port.input);
  if (node.op.kind.startsWith("vec")) {
    // Constants after the last wire make way; those before it cannot.
    const last = components.findLastIndex((name) => name === port.input || typeof node.inputs[name] === "string");
    const parts = components.slice(0, last + 1).map((name) => (name === port.input ? type : typing.given(node, name)));
    const width = parts.reduce((sum, part) => sum + widthOf(part), 0);
    return width > widthOf(node.op.kind)
      ? `That makes ${width} components, too many for a ${node.op.kind}.`
      : undefined;
  }
  const matched = matchedInputs(node).map(({ name }) => name);
  for (const { input, source } of matched.includes(port.input) ? others : []) {
    const other = typing.of(source);
    if (matched.includes(input) && other && !agree(type, other)) {
      return `“${fieldTitle(input)}” is ${typesInWords([other])}, which does not go with ${given}.`;
    }
  }
  return undefined;
}

/** Changes the node's inline constants to suit what has just been put in one of its inputs. */
export function suited(graph: Graph, typing: Typing, port: Port, type: ValueType | undefined): Graph {
  const node = nodeOf(graph, port.node);
  const inputs = { ...node.inputs };
  if (node.op.kind.startsWith("vec")) {
    const widthAt = (name: string) =>
      name in inputs ? widthOf(name === port.input ? type : typing.given(node, name)) : 0;
    const tooWide = () => components.reduce((sum, name) => sum + widthAt(name), 0) > widthOf(node.op.kind);
    for (const name of components.toReversed().filter((part) => part in inputs)) {
      if (!tooWide() || name === port.input || typeof inputs[name] === "string") break;
      delete inputs[name];
    }
  }
  const matched = matchedInputs(node);
  for (const field of matched.some(({ name }) => name === port.input) ? matched : []) {
    const held = field.name !== port.input && typeof inputs[field.name] === "object" && typing.given(node, field.name);
    if (type && held && !agree(type, held)) inputs[field.name] = defaultLiteral(typing, node, field, type);
  }
  return withNodes(graph, { ...node, inputs });
}

/** A node that still works on plain constants can give a vector instead, when only that would be taken. */
function widened(typing: Typing, node: GraphNode, type: ValueType): GraphNode | undefined {
  if (node.op.result !== "same" || wiresOf(node).length > 0) return undefined;
  const fields = matchedInputs(node).filter(({ name }) => name in node.inputs);
  if (fields.length === 0 || !fields.every((field) => typesIn(field.type).includes(type))) return undefined;
  const changed = type === "bool" ? fields : fields.slice(0, 1);
  const literals = changed.map((field) => [field.name, defaultLiteral(typing, node, field, type)]);
  return { ...node, inputs: { ...node.inputs, ...Object.fromEntries(literals) } };
}

/** The graph with a wire made, or why the types or the direction forbid it. */
export function tryWire(graph: Graph, typing: Typing, source: string, port: Port): Graph | string {
  if (upstream(graph, [source]).has(port.node)) return "A node cannot feed itself.";
  const refusal = typeRefusal(graph, typing, port, typing.of(source));
  const wanted = typing.accepted(nodeOf(graph, port.node), fieldAt(graph, port));
  const wider = wanted.includes("vec3") ? "vec3" : wanted[0];
  const changed =
    refusal && wider && !typeRefusal(graph, typing, port, wider) && widened(typing, nodeOf(graph, source), wider);
  if (refusal && !changed) return refusal;
  const wired = setInput(changed ? withNodes(graph, changed) : graph, typing, port, source);
  return suited(wired, typing, port, changed ? wider : typing.of(source));
}

/** As tryWire, and also refuses a wire that would leave a program which cannot mean what the picture shows. */
export function connect(table: Table, scope: Scope, graph: Graph, source: string, port: Port): Graph | string {
  const wired = tryWire(graph, new Typing(graph, scope), source, port);
  if (typeof wired === "string") return wired;
  if (strayOthers(wired) > strayOthers(graph)) {
    return "This reads “other”, so it can only feed the value or where of a neighbour or link node.";
  }
  const written = [...writeTree(table, nameShared(wired, [])).origins.values()];
  const draws = written.filter(({ id, as }) => as === "node" && drawsAfresh(nodeOf(wired, id))).map(({ id }) => id);
  if (new Set(draws).size < draws.length) {
    return "No variable can hold a random value here, so two inputs would get two draws. Give the Random a seed.";
  }
  return wired;
}

function strayOthers(graph: Graph): number {
  const inProgram = attached(graph);
  return [...boundToOther(graph)].filter((id) => inProgram.has(id) && !nodeOf(graph, id).op.result).length;
}

/** The input of a node that a wire dropped on it goes to: the first free one that takes it. */
export function inputFor(graph: Graph, typing: Typing, source: string, id: string): Port | undefined {
  const node = nodeOf(graph, id);
  const free = fieldsOf(node.op, "input").filter(({ name }) => typeof node.inputs[name] !== "string");
  const ports = free.map(({ name }) => ({ node: id, input: name }));
  const fitting = ports.filter((port) => !typeRefusal(graph, typing, port, typing.of(source)));
  return fitting.find((port) => port.input === "value") ?? fitting[0] ?? ports[0];
}
