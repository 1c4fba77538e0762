// The graph as React Flow's nodes and edges.
import { type Edge, Position } from "@xyflow/react";
import type { BoardState } from "./board";
import { boxesOf, headHeight, portY, rowsOf } from "./geometry";
import { actionsIn, attached, type GraphNode, programRoot, wiresOf } from "./model";
import type { FlowNode } from "./NodeView";
import { outputHandle } from "./rows";
import { typeRefusal } from "./wiring";

const portSize = 10;

function handlesOf(node: GraphNode, width: number): FlowNode["handles"] {
  const at = (x: number, y: number) => ({
    x: x - portSize / 2,
    y: y - portSize / 2,
    width: portSize,
    height: portSize,
  });
  const inputs = rowsOf(node)
    .filter(({ role }) => role === "input")
    .map(({ name }) => ({ id: name, type: "target" as const, position: Position.Left, ...at(0, portY(node, name)) }));
  const output = { id: outputHandle, type: "source" as const, position: Position.Right, ...at(width, headHeight / 2) };
  return node.op.result ? [...inputs, output] : inputs;
}

/** Hands back the same objects for whatever has not changed, which is what lets React Flow skip it. */
export class FlowCache {
  private nodes = new Map<string, { key: string; flow: FlowNode }>();
  private edges = new Map<string, Edge>();

  nodesOf({ graph, selected, lifted }: BoardState): FlowNode[] {
    const boxes = boxesOf(graph);
    const inProgram = attached(graph);
    const carried = new Set(lifted?.ids.flatMap((id) => [id, ...actionsIn(graph, id)]));
    const made = [...graph.values()].flatMap((node) => {
      const box = boxes.get(node.id);
      if (!box) return [];
      const { id } = node;
      const { width, height } = box;
      const [dx, dy] = lifted && carried.has(id) ? [lifted.dx, lifted.dy] : [0, 0];
      const frame = "spans" in box ? { order: box.order, extent: box.extent, spans: box.spans } : undefined;
      const key = JSON.stringify([box, dx, dy, selected.has(id), inProgram.has(id)]);
      const old = this.nodes.get(id);
      if (old && old.key === key && old.flow.data.node === node) return [old];
      const flow: FlowNode = {
        id,
        type: "node",
        position: { x: box.x + dx, y: box.y + dy },
        data: { node, frame },
        width,
        height,
        measured: { width, height },
        handles: handlesOf(node, width),
        selected: selected.has(id),
        // The frame of a program lies under the wires, and nested actions over their owners.
        zIndex: node.op === programRoot ? -1 : ("depth" in box ? box.depth : 0) + (carried.has(id) ? 200 : 0),
        className: inProgram.has(id) ? undefined : "loose",
      };
      return [{ key, flow }];
    });
    this.nodes = new Map(made.map((entry) => [entry.flow.id, entry]));
    return made.map(({ flow }) => flow);
  }

  edgesOf({ graph, typing, selected, selectedWire }: BoardState): Edge[] {
    const made = [...graph.values()].flatMap((node) =>
      wiresOf(node).map(({ input, source }): Edge => {
        const id = `${node.id} ${input}`;
        const type = typing.of(source);
        const refused = typeRefusal(graph, typing, { node: node.id, input }, type);
        const lit = selected.has(source) || selected.has(node.id);
        const className = `wire ${refused ? "refused" : (type ?? "")}${lit ? " lit" : ""}`;
        const isSelected = selectedWire?.node === node.id && selectedWire.input === input;
        const old = this.edges.get(id);
        if (old?.source === source && old.className === className && old.selected === isSelected) return old;
        return {
          id,
          source,
          sourceHandle: outputHandle,
          target: node.id,
          targetHandle: input,
          className,
          selected: isSelected,
        };
      }),
    );
    this.edges = new Map(made.map((edge) => [edge.id, edge]));
    return made;
  }
}
