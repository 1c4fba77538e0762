// What a scene's `layout` keeps for one program, and the graph that the two make together.
import type { Program, Table, Tree } from "../code/language";
import { arrange } from "./arrange";
import { boundsOf, boxesOf, boxOf } from "./geometry";
import { attached, type Graph, nodeOf, programRoot, resultRoot, rootId, withNodes } from "./model";
import { isPoint, type Packed, pack, unpack } from "./packing";
import { type Hints, readTree } from "./read";
import { Typing } from "./typing";
import { childrenOf, flatten, type Written } from "./write";

export interface Layout {
  /** A digest of the tree's shape: `nodes` is used only while the tree still has it. */
  shape: string;
  root: [number, number];
  /** For each node of the tree, parents first: its position, the index of its twin, or null if it is drawn inline. */
  nodes: ([number, number] | number | null)[];
  loose?: Packed[];
}

/** FNV-1a over the number of children of each node, so that changing a number or a name in the text moves nothing. */
function shapeOf(table: Table, trees: Tree[]): string {
  const mix = (hash: number, tree: Tree) => Math.imul(hash ^ childrenOf(table, tree).length, 0x01000193);
  return (trees.reduce(mix, 0x811c9dc5) >>> 0).toString(36);
}

export function saveLayout(table: Table, graph: Graph, { code, origins }: Written): Layout {
  const trees = flatten(table, code);
  const firsts = new Map<string, number>();
  const position = (id: string): [number, number] => [Math.round(nodeOf(graph, id).x), Math.round(nodeOf(graph, id).y)];
  const nodes = trees.map((tree, index) => {
    const origin = origins.get(tree);
    if (origin?.as !== "node") return null;
    const first = firsts.get(origin.id);
    if (first === undefined) firsts.set(origin.id, index);
    return first ?? position(origin.id);
  });
  const inProgram = attached(graph);
  const loose = new Set([...graph.keys()].filter((id) => !inProgram.has(id)));
  const layout = { shape: shapeOf(table, trees), root: position(rootId), nodes };
  return loose.size > 0 ? { ...layout, loose: pack(graph, loose, (id) => `#${firsts.get(id)}`) } : layout;
}

function hintsFrom(trees: Tree[], entries: unknown[]): Hints {
  const hints: Hints = { positions: new Map(), twins: new Map() };
  trees.forEach((tree, index) => {
    const entry = entries[index];
    const first = typeof entry === "number" ? trees[entry] : undefined;
    if (first) hints.twins.set(tree, first);
    if (isPoint(entry)) hints.positions.set(tree, { x: entry[0], y: entry[1] });
  });
  return hints;
}

export function loadGraph(table: Table, program: Program): Graph {
  const { tree: code, scope } = program;
  const saved: Partial<Layout> = program.layout ?? {};
  const trees = flatten(table, code);
  const fits = saved.shape === shapeOf(table, trees) && Array.isArray(saved.nodes);
  const hints = hintsFrom(trees, (fits && saved.nodes) || []);
  const root = Array.isArray(code) ? programRoot : resultRoot(program.result ?? "f32", program.optional);
  const { graph, ids } = readTree(table, code, root, hints);

  const inProgram = (key: string) => {
    const id = fits ? ids.get(trees[Number(key.slice(1))] as Tree) : undefined;
    return id && nodeOf(graph, id).op.result ? id : undefined;
  };
  const loose = unpack(table, new Typing(graph, scope), saved.loose, inProgram).filter(({ op }) => !op.action);
  const placed = new Set([rootId, ...[...hints.positions.keys()].map((tree) => ids.get(tree))]);
  if (fits && isPoint(saved.root) && [...graph.keys()].every((id) => placed.has(id))) {
    return withNodes(graph, { ...nodeOf(graph, rootId), x: saved.root[0], y: saved.root[1] }, ...loose);
  }
  // The loose nodes keep their own arrangement, below the rest.
  const arranged = arrange(graph);
  const [above, own] = [boundsOf(boxesOf(arranged).values()), boundsOf(loose.map(boxOf))];
  const [dx, dy] = [-own.x - own.width, above.y + above.height + 40 - own.y];
  return withNodes(arranged, ...loose.map((node) => ({ ...node, x: node.x + dx, y: node.y + dy })));
}
