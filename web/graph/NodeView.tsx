import type { Node, NodeProps } from "@xyflow/react";
import { memo, useContext } from "react";
import { useBoard, useBoardState } from "./board";
import { openPalette, turnIntoProgram } from "./commands";
import { Menu, TabIndex, WordControl } from "./controls";
import { setOperation } from "./edit";
import { canOpen, headWords, isPill, isSlim, isSymbol, noteOf, pillPrefix, rowsOf, type StackBox } from "./geometry";
import { type GraphNode, programRoot, rootId, withNodes } from "./model";
import { ConstantControl, NameControl, NodeRow, OutputPort } from "./rows";
import { capitalised, nodeSummary, nodeTitle, operationTitle, rootTitle, symbolGlyphs } from "./wording";

export type FlowNode = Node<{
  node: GraphNode;
  /** Set for the root of a program and for its actions. */
  frame?: StackBox;
  /** Set when it is out of sight or too small to read. */
  plain: boolean;
}>;

/** Swaps the operation for one like it, such as add for multiply. */
function Swap({ node }: { node: GraphNode }) {
  const board = useBoard();
  const { operations } = board.table;
  const named = (name: string) => operations.find((op) => op.name === name) ?? node.op;
  const alike = () => operations.filter((op) => op.kind === node.op.kind && op.category === node.op.category);
  return (
    <Menu
      label="Change the operation"
      className="swap"
      value={node.op.name}
      options={() => alike().map(({ name }) => name)}
      titleOf={(name) => operationTitle(named(name))}
      onPick={(name) => board.edit(setOperation(board.state.graph, board.state.typing, node.id, named(name)))}
    />
  );
}

function More({ node }: { node: GraphNode }) {
  const board = useBoard();
  return (
    <button
      type="button"
      className="node-more nodrag"
      tabIndex={useContext(TabIndex)}
      aria-label="More fields"
      title="More fields"
      aria-expanded={Boolean(node.open)}
      onClick={() => board.set({ graph: withNodes(board.state.graph, { ...node, open: !node.open }) })}
    >
      <span className={`icon icon-${node.open ? "up" : "more"}`} />
    </button>
  );
}

function RootTitle({ node }: { node: GraphNode }) {
  const board = useBoard();
  const title = useBoardState(({ scope }) => rootTitle(scope.context, node.op === programRoot));
  const convertible = useBoardState((state) => state.convertible) && node.op !== programRoot;
  return (
    <>
      <b>{title}</b>
      {convertible && (
        <button type="button" className="node-link nodrag" onClick={() => turnIntoProgram(board)}>
          Use actions
        </button>
      )}
    </>
  );
}

function Head({ node, order }: { node: GraphNode; order?: number }) {
  const { op } = node;
  const words = headWords(node).map((field) =>
    field.role === "value" ? (
      <ConstantControl key={field.name} node={node} />
    ) : (
      <WordControl key={field.name} node={node} field={field} />
    ),
  );
  if (node.id === rootId) return <RootTitle node={node} />;
  if (op.kind === "comment") return words;
  if (isPill(node)) return [pillPrefix(node) && <b key="prefix">{pillPrefix(node)}</b>, words];
  const symbol = op.selector && op.symbol;
  return (
    <>
      {order ? (
        <i className="node-order">{order}</i>
      ) : (
        symbol && <i className="node-symbol">{symbolGlyphs[symbol] ?? symbol}</i>
      )}
      <b>{nodeTitle(node)}</b>
      {op.selector && <Swap node={node} />}
      {words}
      {(canOpen(node) || node.open) && <More node={node} />}
    </>
  );
}

/** The outline around a node's blocks. The actions in them are nodes of their own, drawn on top. */
function Frame({ node, frame }: { node: GraphNode; frame: StackBox }) {
  const board = useBoard();
  const tabIndex = useContext(TabIndex);
  return (
    <div className={node.id === rootId ? "frame outer" : "frame"} style={{ height: frame.extent }}>
      {frame.spans.map(({ block, top, adder, folded }, position) => (
        <div key={block}>
          {position > 0 && !folded && (
            <span className="frame-label" style={{ top }}>
              {block}
            </span>
          )}
          <button
            type="button"
            className={folded ? "frame-add folded nodrag" : "frame-add nodrag"}
            data-block={block}
            style={{ top: adder }}
            tabIndex={node.id === rootId ? 0 : tabIndex}
            onClick={({ currentTarget }) => {
              const { left: x, top: y } = currentTarget.getBoundingClientRect();
              const slot = { parent: node.id, block, index: node.blocks[block]?.length ?? 0 };
              openPalette(board, { slot, near: { x, y } });
            }}
          >
            <span className="icon icon-add" />
            {folded ? capitalised(block) : "Add action"}
          </button>
        </div>
      ))}
    </div>
  );
}

function Readout({ id }: { id: string }) {
  const fault = useBoardState(({ faults }) => faults.get(id));
  const value = useBoardState(({ values }) => values.get(id));
  if (fault) return <div className="node-fault">{fault}</div>;
  return value && <output className="node-value">{value}</output>;
}

function shapeOf(node: GraphNode): string {
  if (node.id === rootId) return "root";
  if (node.op.action) return "action";
  return isPill(node) ? "pill" : isSymbol(node) ? "symbol" : isSlim(node) ? "operator slim" : "operator";
}

function NodeBody({ data: { node, frame, plain }, selected }: NodeProps<FlowNode>) {
  const type = useBoardState(({ typing }) => typing.of(node.id));
  const rows = rowsOf(node);
  const faulty = useBoardState(({ faults }) => faults.has(node.id));

  return (
    <TabIndex value={selected ? 0 : -1}>
      {frame && frame.spans.length > 0 && <Frame node={node} frame={frame} />}
      <div
        className={["node", plain ? "plain" : shapeOf(node), selected && "selected", faulty && "faulty"]
          .filter(Boolean)
          .join(" ")}
        data-op={node.op.name}
        data-summary={nodeSummary(node)}
        data-category={node.op.category}
        data-type={type}
      >
        {!plain && (
          <>
            <div className="node-head" title={(isPill(node) && noteOf(node)) || `${nodeTitle(node)}: ${node.op.help}`}>
              <Head node={node} order={frame?.order} />
            </div>
            {rows.map((row) => (
              <NodeRow key={`${row.role} ${row.name}`} node={node} row={row} />
            ))}
            {node.label && (
              <div className="node-name">
                let <NameControl node={node} />
              </div>
            )}
            {node.op.result && <OutputPort id={node.id} type={type} />}
            <Readout id={node.id} />
          </>
        )}
      </div>
    </TabIndex>
  );
}

// React Flow passes other props too, such as whether it is being dragged.
export const NodeView = memo(NodeBody, (a, b) => a.data === b.data && a.selected === b.selected);
