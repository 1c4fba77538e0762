// Commands on the nodes that are there: selecting, moving, wiring and deleting.
import { fieldsOf, operationOf } from "../code/language";
import { revealSelection } from "./adding";
import { arrange } from "./arrange";
import type { Board, PaletteRequest } from "./board";
import { outermost, placeActions, remove, setInput, shift, stepAction } from "./edit";
import { boxesOf, portY, rowsOf, slotAt } from "./geometry";
import { actionsIn, newNode, nodeOf, type Port, programRoot, rootId, wiresOf, withNodes } from "./model";
import { connect } from "./wiring";

export function select(board: Board, ids: Iterable<string>): void {
  board.set({ selected: new Set(ids), selectedWire: undefined });
}

export function wire(board: Board, source: string, port: Port): void {
  board.edit(connect(board.table, board.state.scope, board.state.graph, source, port));
}

export function unwire(board: Board, port: Port): void {
  board.edit(setInput(board.state.graph, board.state.typing, port, undefined));
}

export function deleteSelection(board: Board): void {
  const { graph, typing, selected, selectedWire } = board.state;
  if (selectedWire) unwire(board, selectedWire);
  else if (selected.size > 0) board.edit(remove(graph, typing, selected));
}

export function selectNextFault(board: Board): void {
  const { graph, faults, selected } = board.state;
  const faulty = [...faults.keys()].filter((id) => graph.has(id));
  const next = faulty[faulty.findIndex((id) => selected.has(id)) + 1] ?? faulty[0];
  select(board, next ? [next] : []);
  revealSelection(board);
}

export function arrangeAll(board: Board): void {
  board.edit(arrange(board.state.graph));
  board.camera?.fit();
}

/** Makes a patch field's formula the program `value = formula`. */
export function turnIntoProgram(board: Board): void {
  const root = nodeOf(board.state.graph, rootId);
  const op = operationOf(board.table, { kind: "setAttribute" });
  if (!op) return;
  const action = { ...newNode(op, { attr: "value" }), inputs: root.inputs };
  const program = { ...root, op: programRoot, inputs: {}, blocks: { body: root.inputs.value ? [action.id] : [] } };
  board.edit(withNodes(board.state.graph, program, ...(root.inputs.value ? [action] : [])));
  board.camera?.fit();
}

/** Opens the palette; without a place in the window, beside what it is for. */
export function openPalette(board: Board, request: Partial<PaletteRequest> = {}): void {
  const { state, camera } = board;
  if (!camera) return;
  const { target, source } = request;
  const box = boxesOf(state.graph).get(target?.node ?? source ?? "");
  const below = target ? portY(nodeOf(state.graph, target.node), target.input) : 0;
  const anchor = box ? { x: box.x + (source ? box.width : 0), y: box.y + below } : camera.centre();
  board.set({ palette: { ...request, near: request.near ?? camera.toWindow(request.at ?? anchor) } });
}

export function openPaletteAtInput(board: Board, index: number): void {
  const [id] = board.state.selected;
  const input = id && rowsOf(nodeOf(board.state.graph, id)).filter(({ role }) => role === "input")[index];
  if (id && input) openPalette(board, { target: { node: id, input: input.name } });
}

/** Follows a drag. Actions keep to their stack, so they are only lifted until they are dropped. */
export function dragTo(board: Board, positions: Map<string, { x: number; y: number }>): void {
  const { graph } = board.state;
  const moved = [...positions].map(([id, { x, y }]) => ({ ...nodeOf(graph, id), x: Math.round(x), y: Math.round(y) }));
  const ids = positions.has(rootId) ? [] : outermost(graph, new Set(positions.keys()));
  const [from, to] = [ids[0] ? boxesOf(graph).get(ids[0]) : undefined, positions.get(ids[0] ?? "")];
  const lifted = from && to && { ids, dx: to.x - from.x, dy: to.y - from.y };
  board.set({ graph: withNodes(graph, ...moved.filter(({ op }) => !op.action)), lifted });
}

/** Where the lifted actions would land. */
export function landing({ graph, lifted }: Board["state"]): ReturnType<typeof slotAt> {
  const first = lifted && boxesOf(graph).get(lifted.ids[0] ?? "");
  return first && slotAt(graph, first.y + lifted.dy + 10, lifted.ids);
}

export function drop(board: Board): void {
  const { graph, lifted } = board.state;
  const slot = landing(board.state)?.slot;
  if (!lifted || !slot) {
    board.edit(graph);
    return;
  }
  const boxes = boxesOf(graph);
  const top = nodeOf(graph, rootId).y;
  const carried = lifted.ids.flatMap((id) => [id, ...actionsIn(graph, id)]);
  const moved = carried.map((id) => ({ ...nodeOf(graph, id), y: (boxes.get(id)?.y ?? 0) + lifted.dy - top }));
  board.edit(placeActions(withNodes(graph, ...moved), lifted.ids, slot));
}

export type Direction = readonly [dx: -1 | 0 | 1, dy: -1 | 0 | 1];

const nudge = 16;

/** Moves the selected nodes a little, or the selected action one place in the order. */
export function nudgeSelection(board: Board, [dx, dy]: Direction): void {
  const { graph, selected } = board.state;
  const [action] = outermost(graph, selected);
  const free = [...selected].filter((id) => !nodeOf(graph, id).op.action);
  if (free.length > 0) board.edit(shift(graph, free, dx * nudge, dy * nudge));
  else if (action && dy !== 0) board.edit(stepAction(graph, action, dy));
  revealSelection(board);
}

/** Selects the next node: along a wire or the stack where there is one, else the nearest in that direction. */
export function walk(board: Board, [dx, dy]: Direction): void {
  const { graph, selected } = board.state;
  const from = graph.get([...selected].at(-1) ?? "");
  const actions = actionsIn(graph, rootId);
  const boxes = boxesOf(graph);
  const here = boxes.get(from?.id ?? "");
  let next: string | undefined = actions[0] ?? rootId;
  if (from && here) {
    const user = [...graph.values()].find((node) => wiresOf(node).some(({ source }) => source === from.id));
    const inStack = from.op.action ? actions[actions.indexOf(from.id) + dy] : undefined;
    const ahead = [...boxes].map(([id, box]) => {
      const [x, y] = [box.x + box.width - here.x - here.width, box.y - here.y];
      return { id, along: x * dx + y * dy, across: Math.abs(x * dy + y * dx) };
    });
    const candidates = ahead.filter(
      ({ id, along }) => along > 0 && (id !== rootId || fieldsOf(nodeOf(graph, id).op, "input").length),
    );
    const closest = candidates.sort((a, b) => a.along + 2 * a.across - (b.along + 2 * b.across))[0]?.id;
    next = (dx < 0 ? wiresOf(from)[0]?.source : dx > 0 ? user?.id : inStack) ?? closest;
  }
  if (next) select(board, [next]);
  revealSelection(board);
}
