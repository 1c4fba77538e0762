// The types of ports, worked out here so that they follow the pointer. The server's checker has the last word.
import { type Field, fieldsOf, otherExtras, type Scope, type ValueType } from "../code/language";
import { literalType, typeOfWidth } from "./literal";
import { actionsIn, type Graph, type GraphNode, nodeOf, rootId, upstream } from "./model";

const vectors: ValueType[] = ["vec2", "vec3", "vec4"];
const families: Record<string, ValueType[]> = {
  number: ["f32", ...vectors],
  vector: vectors,
  point: ["vec3", "vec2"],
  any: ["f32", "bool", ...vectors],
};

export function typesIn(family: string | undefined): ValueType[] {
  return families[family ?? "any"] ?? [family as ValueType];
}

/** The inputs that must agree with each other, a number fitting any vector. */
export function matchedInputs(node: Pick<GraphNode, "op">): Field[] {
  if (node.op.kind.startsWith("vec")) return [];
  return fieldsOf(node.op, "input").filter((field) => field.type !== "point" && typesIn(field.type).length > 1);
}

export function agree(a: ValueType, b: ValueType): boolean {
  return a === b || (a !== "bool" && b !== "bool" && (a === "f32" || b === "f32"));
}

export class Typing {
  private readonly variables = new Map<unknown, ValueType | undefined>();
  private readonly results = new Map<string, ValueType | undefined>();
  /** What each assignment writes to, before any channels are picked. */
  private readonly targets = new Map<string, ValueType | undefined>();

  constructor(
    graph: Graph,
    private readonly scope: Scope,
  ) {
    const { variables } = this;
    for (const id of upstream(graph, [...actionsIn(graph, rootId), ...graph.keys()])) {
      const node = nodeOf(graph, id);
      const { kind } = node.op;
      this.results.set(id, this.resultOf(node));
      if (kind === "repeat") variables.set(node.words.index, "f32");
      if (kind === "setAttribute") this.targets.set(id, this.attributeType(node));
      if (kind !== "setVariable") continue;
      if (node.words.declare) variables.set(node.words.name, this.given(node, "value"));
      else this.targets.set(id, variables.get(node.words.name));
    }
  }

  /** A node's result; undefined when it is an action or cannot be known. */
  of(id: string): ValueType | undefined {
    return this.results.get(id);
  }

  /** The type of what an input holds now. */
  given(node: GraphNode, input: string): ValueType | undefined {
    const value = node.inputs[input];
    return typeof value === "object" ? literalType(value) : this.of(value ?? "");
  }

  /** The types that an input takes, the most natural first. */
  accepted(node: GraphNode, field: Field): ValueType[] {
    if (node.op.kind === "noise") return ["vec3", "vec2", "f32"];
    const whole = node.op.kind === "setAttribute" ? this.attributeType(node) : this.targets.get(node.id);
    if (!whole) return typesIn(field.type);
    const { channels, attr } = node.words;
    const target = typeof channels === "string" ? typeOfWidth(channels.length) : whole;
    if (attr === "color" && !channels) return ["vec3", "vec4", "f32"];
    return vectors.includes(target) ? [target, "f32"] : [target];
  }

  private attributeType({ op, words }: GraphNode): ValueType | undefined {
    const { attributes, otherAttributes } = this.scope;
    const own = op.kind === "attribute" || op.kind === "setAttribute";
    const known = own ? attributes : [...otherExtras, ...attributes, ...otherAttributes];
    return known.find((attribute) => attribute.name === words.attr)?.type;
  }

  resultOf(node: GraphNode): ValueType | undefined {
    const { op, words } = node;
    if (op.kind === "variable") return this.variables.get(words.name);
    if (op.kind === "swizzle") return typeOfWidth(String(words.channels).length);
    if (op.kind === "pointer") return words.attr === "pressed" ? "bool" : "vec3";
    if (op.result === "any" || (op.result === "same" && words.attr)) return this.attributeType(node);
    if (op.result !== "same") return op.result as ValueType | undefined;
    const given = matchedInputs(node).filter(({ name }) => name in node.inputs);
    const types = given.map(({ name }) => this.given(node, name));
    return types.find((type) => type && type !== "f32") ?? (types.includes(undefined) ? undefined : "f32");
  }
}
