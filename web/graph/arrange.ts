// Automatic layout. Each action gets a band of its own for what feeds it, so the graph reads downwards like the text.
import dagre from "@dagrejs/dagre";
import { boundsOf, boxOf, headHeight, heightOf, stack } from "./geometry";
import { attached, type Graph, type GraphNode, isProgram, nodeOf, rootId, upstream, wiresOf, withNodes } from "./model";

const columnGap = 36;
const nodeGap = 20;
/** Room above a node for its name. */
const labelHeight = 14;

/** Each node's column, counted leftwards from 0 and always left of all that it feeds, and each column's right edge. */
function columns(graph: Graph, sinks: string[]) {
  const ranks = new Map<string, number>();
  const widths: number[] = [];
  for (const id of [...upstream(graph, sinks)].reverse()) {
    const node = nodeOf(graph, id);
    const rank = ranks.get(id) ?? 0;
    ranks.set(id, rank);
    widths[rank] = Math.max(widths[rank] ?? 0, boxOf(node).width);
    for (const { source } of wiresOf(node)) ranks.set(source, Math.max(ranks.get(source) ?? 0, rank + 1));
  }
  const rights = [0, -columnGap - 12];
  for (let rank = 2; rank < widths.length; rank++) {
    rights[rank] = (rights[rank - 1] ?? 0) - (widths[rank - 1] ?? 0) - columnGap;
  }
  return { ranks, rights };
}

/** Lays out bands one at a time. A node that feeds several goes in the first. */
class Bands {
  readonly placed = new Map<string, GraphNode>();
  private readonly columns: ReturnType<typeof columns>;

  constructor(
    private readonly graph: Graph,
    sinks: string[],
    private readonly skipped: ReadonlySet<string> = new Set(),
  ) {
    this.columns = columns(graph, sinks);
  }

  /** The unplaced nodes that feed a sink, placed as if its top left corner were at the origin. */
  feeding(sink: string): GraphNode[] {
    const band = new dagre.graphlib.Graph().setGraph({ rankdir: "RL", nodesep: nodeGap, edgesep: 4 });
    const rank = (id: string) => this.columns.ranks.get(id) ?? 0;
    const add = (node: GraphNode) => {
      band.setNode(node.id, { width: 1, height: heightOf(node) + (node.label ? labelHeight : 0) });
      for (const { source } of wiresOf(node)) {
        if (this.placed.has(source) || this.skipped.has(source)) continue;
        if (!band.hasNode(source)) add(nodeOf(this.graph, source));
        band.setEdge(node.id, source, { minlen: rank(source) - rank(node.id) });
      }
    };
    add(nodeOf(this.graph, sink));
    if (band.nodeCount() === 1) return [];
    // dagre knows nothing of ports; its first ordering is the order of the inputs, which keeps wires from crossing.
    dagre.layout(band, { disableOptimalOrderHeuristic: true });
    const top = (id: string) => band.node(id).y + band.node(id).height / 2 - heightOf(nodeOf(this.graph, id));
    return band
      .nodes()
      .filter((id) => id !== sink)
      .map((id) => {
        const node = nodeOf(this.graph, id);
        const x = (this.columns.rights[rank(id)] ?? 0) - boxOf(node).width;
        // Outputs are in a node's head and inputs below it, so a source sits a little lower than its user.
        return { ...node, x, y: Math.round(top(id) - top(sink) + (rank(id) > 0 ? headHeight / 2 : 0)) };
      });
  }

  keep(nodes: GraphNode[], dx: number, dy: number): void {
    for (const node of nodes) this.placed.set(node.id, { ...node, x: node.x + dx, y: node.y + dy });
  }
}

/** The new nodes that feed a node, laid out as if its top left corner were at the origin. */
export function arrangeInputs(graph: Graph, sink: string, settled: ReadonlySet<string>): GraphNode[] {
  return new Bands(graph, [sink], settled).feeding(sink);
}

export function arrange(given: Graph): Graph {
  const graph = withNodes(given, { ...nodeOf(given, rootId), x: 0, y: 0 });
  const inProgram = attached(graph);
  const fed = new Set([...graph.values()].flatMap((node) => wiresOf(node).map(({ source }) => source)));
  const looseEnds = [...graph.keys()].filter((id) => !inProgram.has(id) && !fed.has(id));
  const bands = new Bands(graph, [...inProgram, ...looseEnds]);
  let free = -Infinity;

  const addBand = (sink: GraphNode, highest: number, x = 0): number => {
    const nodes = bands.feeding(sink.id);
    const span = boundsOf(nodes.map(boxOf));
    const y = nodes.length > 0 ? Math.max(highest, free - span.y) : highest;
    if (nodes.length > 0) free = y + span.y + span.height + nodeGap + labelHeight;
    bands.keep(nodes, x, y);
    bands.keep([{ ...sink, x: 0, y: 0 }], x, y);
    return y;
  };

  const stacked = stack(graph, addBand);
  if (!isProgram(graph)) addBand(nodeOf(graph, rootId), 0);
  let below = (stacked.get(rootId)?.extent ?? heightOf(nodeOf(graph, rootId))) + 2 * nodeGap;
  for (const node of looseEnds.map((id) => nodeOf(graph, id))) {
    below = addBand(node, below) + heightOf(node) + nodeGap + labelHeight;
  }
  return withNodes(graph, ...bands.placed.values());
}
