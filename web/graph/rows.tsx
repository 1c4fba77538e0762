// The rows and ports of a node.
import { Handle, Position } from "@xyflow/react";
import { type KeyboardEvent, useContext } from "react";
import type { Field, Tree, ValueType } from "../code/language";
import { addText, setLiteral } from "./adding";
import { useBoard, useBoardState } from "./board";
import { openPalette, unwire } from "./commands";
import { LiteralControl, TabIndex, TextBox, WordControl } from "./controls";
import { takesColour } from "./edit";
import { noteOf, type Row } from "./geometry";
import { formulaOf } from "./literal";
import { type GraphNode, isProgram, nodeOf, withKey, withNodes } from "./model";
import { nameRefusal } from "./names";
import { boundToOther } from "./sharing";
import { fieldTitle, typesInWords } from "./wording";

export const outputHandle = "out";

function usePortButton(label: string, open: () => void, clear?: () => void) {
  const onKeyDown = (event: KeyboardEvent) => {
    const command = { Enter: open, " ": open, Delete: clear, Backspace: clear }[event.key];
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  };
  return {
    role: "button",
    "aria-label": label,
    title: label,
    tabIndex: useContext(TabIndex),
    onClick: open,
    onKeyDown,
  };
}

export function OutputPort({ id, type }: { id: string; type: string | undefined }) {
  const board = useBoard();
  const button = usePortButton(`Output${type ? `: ${type}` : ""}`, () => openPalette(board, { source: id }));
  return (
    <Handle
      {...button}
      id={outputHandle}
      type="source"
      position={Position.Right}
      className="port out"
      data-type={type}
    />
  );
}

function InputRow({ node, field }: { node: GraphNode; field: Field }) {
  const board = useBoard();
  const target = { node: node.id, input: field.name };
  const input = node.inputs[field.name];
  const label = fieldTitle(field.name);
  const accepted = useBoardState(({ typing }) => typing.accepted(node, field).join(" "));
  const given = useBoardState(({ typing }) => typing.given(node, field.name));
  const types = board.state.typing.accepted(node, field);
  const wired = typeof input === "string";
  const button = usePortButton(
    `${label}: takes ${typesInWords(types)}`,
    () => openPalette(board, { target }),
    () => unwire(board, target),
  );
  return (
    <div className="node-row" data-input={field.name}>
      <Handle
        {...button}
        id={field.name}
        type="target"
        position={Position.Left}
        className={wired ? "port in" : "port in free"}
        data-accepts={accepted}
        data-type={wired || types.length > 2 ? given : types[0]}
      />
      <span>{label}</span>
      {!wired && (
        <LiteralControl
          label={label}
          literal={input}
          colour={takesColour(node)}
          onLiteral={(literal) => setLiteral(board, target, literal)}
          onFormula={(text) => addText(board, formulaOf(text), { target })}
        />
      )}
    </div>
  );
}

/** The value of a constant that is a node of its own. */
export function ConstantControl({ node }: { node: GraphNode }) {
  const board = useBoard();
  const set = (literal: Tree | undefined) => {
    const { kind: _, ...words } = literal ?? { kind: "" };
    if (literal?.kind !== node.op.kind) board.say(`This node holds ${typesInWords([node.op.result as ValueType])}.`);
    else board.edit(withNodes(board.state.graph, { ...nodeOf(board.state.graph, node.id), words }));
  };
  const parse = (text: string) =>
    board.owner
      .parse(text.includes(",") ? `[${text}]` : text)
      .then((code) => set(code as Tree))
      .catch((error: Error) => board.say(error.message));
  return (
    <LiteralControl label="value" literal={{ kind: node.op.kind, ...node.words }} onLiteral={set} onFormula={parse} />
  );
}

/** Naming a node makes it a let. */
export function NameControl({ node }: { node: GraphNode }) {
  const board = useBoard();
  const commit = (name: string) => {
    const { graph, scope } = board.state;
    let refusal = name === "" ? undefined : nameRefusal(graph, scope, name);
    if (!isProgram(graph)) refusal = "A formula has no variables, so its nodes have no names.";
    else if (boundToOther(graph).has(node.id))
      refusal = "This differs for each other particle, so no variable can hold it.";
    // A let's comments need the let.
    const kept = name || (noteOf(node) && node.label?.name);
    board.edit(refusal ?? withNodes(graph, { ...node, label: kept ? { ...node.label, name: kept } : undefined }));
  };
  return <TextBox label="name" text={node.label?.name ?? ""} placeholder="none" onCommit={commit} />;
}

function NoteRow({ node }: { node: GraphNode }) {
  const board = useBoard();
  const commit = (text: string) => {
    const { label, words } = node;
    const above = text ? [{ kind: "comment", text, gap: label?.above?.[0]?.gap }] : [];
    const changed = label
      ? { label: { ...label, above, style: withKey(label.style ?? {}, "comment", undefined) } }
      : { words: withKey(words, "comment", text || undefined) };
    board.edit(withNodes(board.state.graph, { ...node, ...changed }));
  };
  return (
    <div className="node-row node-note">
      <TextBox label="comment" text={noteOf(node)} placeholder="Add a comment" onCommit={commit} />
    </div>
  );
}

export function NodeRow({ node, row }: { node: GraphNode; row: Row }) {
  if (row.role === "note") return <NoteRow node={node} />;
  if (row.role === "input") return <InputRow node={node} field={row} />;
  return (
    <div className="node-row">
      <span>{fieldTitle(row.name)}</span>
      {row.role === "label" ? <NameControl node={node} /> : <WordControl node={node} field={row as Field} />}
    </div>
  );
}
