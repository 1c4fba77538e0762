// The keys of the graph. The canvas keeps the focus, and the selection is its cursor.
import { copySelection, paste } from "./adding";
import type { Board } from "./board";
import {
  arrangeAll,
  type Direction,
  deleteSelection,
  nudgeSelection,
  openPalette,
  openPaletteAtInput,
  select,
  selectNextFault,
  walk,
} from "./commands";
import { nodeOf } from "./model";

export const shortcuts = [
  ["Space", "Add a node (or double-click)"],
  ["1 – 9", "Wire the selected node’s input (or click a port)"],
  ["O", "Wire its output"],
  ["Enter", "Edit its fields; Esc comes back"],
  ["← ↑ → ↓", "Select the next node"],
  ["Shift + arrows", "Move a node, or reorder an action"],
  ["Ctrl + C X V D A", "Copy, cut, paste, duplicate, select all"],
  ["Delete", "Remove nodes or a wire"],
  ["E", "Go to the next error"],
  ["L", "Lay out"],
  ["F", "Fit in view"],
  ["Drag", "Select a box"],
  ["Scroll, right drag", "Pan"],
  ["Ctrl + scroll, + −", "Zoom"],
];

const arrows: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What a key does when no field has the focus, if anything. */
export function commandFor(board: Board, event: KeyboardEvent, canvas: HTMLElement): (() => void) | undefined {
  const { graph, selected, selectedWire } = board.state;
  const [first] = selected;
  const direction = arrows[event.key];
  if (event.altKey || canvas.querySelector(":popover-open")) return undefined;
  if (event.ctrlKey || event.metaKey) {
    return {
      a: () => select(board, graph.keys()),
      d: () => paste(board, copySelection(board) ?? ""),
    }[event.key.toLowerCase()];
  }
  if (direction) return () => (event.shiftKey ? nudgeSelection : walk)(board, direction);
  if (/^[1-9]$/.test(event.key)) return () => openPaletteAtInput(board, Number(event.key) - 1);
  if (event.key === "Escape") return first || selectedWire ? () => select(board, []) : undefined;
  return {
    " ": () => openPalette(board),
    a: () => openPalette(board),
    o: () => first && nodeOf(graph, first).op.result && openPalette(board, { source: first }),
    enter: () =>
      canvas.querySelector<HTMLElement>(".node.selected :is(input, textarea, select, .port):not(.swap)")?.focus(),
    delete: () => deleteSelection(board),
    backspace: () => deleteSelection(board),
    e: () => selectNextFault(board),
    l: () => arrangeAll(board),
    f: () => board.camera?.fit(),
    "+": () => board.camera?.zoom(1.25),
    "=": () => board.camera?.zoom(1.25),
    "-": () => board.camera?.zoom(0.8),
  }[event.key.toLowerCase()];
}
