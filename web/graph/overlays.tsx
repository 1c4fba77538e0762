// What floats over the canvas.
import { type ConnectionState, useConnection, ViewportPortal } from "@xyflow/react";
import { Fragment, useMemo } from "react";
import { useBoard, useBoardState } from "./board";
import { arrangeAll, landing, openPalette, selectNextFault } from "./commands";
import { shortcuts } from "./keyboard";
import type { Port } from "./model";
import { connect } from "./wiring";
import { nodeSummary } from "./wording";

export function Toolbar() {
  const board = useBoard();
  const faults = useBoardState((state) => state.faults.size);
  const tool = (icon: string, label: string, command: () => void) => (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      onClick={() => {
        board.camera?.focus();
        command();
      }}
    >
      <span className={`icon icon-${icon}`} />
    </button>
  );
  return (
    <div className="graph-tools" role="toolbar" aria-label="Graph">
      {tool("add", "Add a node (Space)", () => openPalette(board))}
      {tool("graph", "Lay out (L)", () => arrangeAll(board))}
      {tool("frame", "Fit in view (F)", () => board.camera?.fit())}
      <button type="button" className="icon-button" aria-label="Keys" title="Keys" popoverTarget="graph-keys">
        <span className="icon icon-keyboard" />
      </button>
      {faults > 0 && tool("problem", "Go to the next error (E)", () => selectNextFault(board))}
      <dl id="graph-keys" popover="auto">
        {shortcuts.map(([keys, meaning]) => (
          <Fragment key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}

/** The two ends of a wire that is held over a port, whichever way it was drawn. */
export function endsOf({
  fromHandle,
  toHandle,
}: Pick<ConnectionState, "fromHandle" | "toHandle">): [string, Port] | undefined {
  if (!fromHandle || !toHandle || fromHandle.type === toHandle.type) return undefined;
  const [output, input] = fromHandle.type === "source" ? [fromHandle, toHandle] : [toHandle, fromHandle];
  return [output.nodeId, { node: input.nodeId, input: input.id ?? "" }];
}

/** Says why the wire in hand is refused, or else the last thing that could not be done. */
export function Notice() {
  const board = useBoard();
  const notice = useBoardState((state) => state.notice);
  const held = useConnection((connection) => JSON.stringify(endsOf(connection) ?? null));
  const refusal = useMemo(() => {
    const ends: [string, Port] | null = JSON.parse(held);
    const outcome = ends && connect(board.table, board.state.scope, board.state.graph, ...ends);
    return typeof outcome === "string" ? outcome : undefined;
  }, [board, held]);
  return (
    <div className="graph-notice" role="alert">
      {refusal ?? notice}
    </div>
  );
}

/** Tells a screen reader what the arrow keys have selected. */
export function Announcer() {
  const text = useBoardState(({ graph, selected, faults }) => {
    const node = graph.get([...selected][0] ?? "");
    if (selected.size > 1) return `${selected.size} nodes`;
    return node ? `${nodeSummary(node)}. ${faults.get(node.id) ?? ""}` : "";
  });
  return (
    <div className="graph-announcer" aria-live="polite">
      {text}
    </div>
  );
}

export function EmptyHint() {
  if (!useBoardState(({ graph }) => graph.size === 1)) return null;
  return (
    <p className="graph-hint">
      Double-click or press <kbd>Space</kbd> to add a node
    </p>
  );
}

export function LandingLine() {
  const board = useBoard();
  const line = useBoardState((state) => state.lifted) && landing(board.state)?.line;
  if (!line) return null;
  return (
    <ViewportPortal>
      <div className="graph-landing" style={{ left: line.x, top: line.y, width: line.width, height: line.height }} />
    </ViewportPortal>
  );
}
