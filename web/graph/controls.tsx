// The small controls inside nodes.
import { createContext, type KeyboardEvent, useContext, useState } from "react";
import type { Field, Tree } from "../code/language";
import { useBoard } from "./board";
import { setWord } from "./edit";
import { colourLiteral, hexOf, isColour, literalText, literalType, numberLiteral } from "./literal";
import type { GraphNode } from "./model";
import { choicesFor, nameRefusal } from "./names";
import { fieldTitle, modeSymbols } from "./wording";

/** Only a selected node's controls are tab stops, so that Tab crosses a large graph in a few presses. */
export const TabIndex = createContext(-1);

interface BoxProps {
  label: string;
  text: string;
  placeholder?: string;
  multiline?: boolean;
  onCommit(text: string): void;
  /** Called for the up and down arrows, with the amount. */
  onStep?(by: number): void;
}

/** A text box that takes effect on Enter or on leaving it. */
export function TextBox({ label, text, placeholder, multiline, onCommit, onStep }: BoxProps) {
  const board = useBoard();
  const [draft, setDraft] = useState<string>();
  const Tag = multiline ? "textarea" : "input";
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement | HTMLTextAreaElement>) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step && onStep && draft === undefined) onStep(step * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1));
    else if (event.key === "Enter" || event.key === "Escape") {
      if (event.key === "Escape") event.currentTarget.value = text;
      board.camera?.focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <Tag
      className="nodrag"
      aria-label={label}
      title={text.length > 8 ? text : undefined}
      tabIndex={useContext(TabIndex)}
      placeholder={placeholder}
      spellCheck={false}
      autoComplete="off"
      value={draft ?? text}
      onFocus={({ target }) => multiline || target.select()}
      onChange={({ target }) => setDraft(target.value)}
      onKeyDown={onKeyDown}
      onBlur={({ target }) => {
        setDraft(undefined);
        if (target.value.trim() !== text) onCommit(target.value.replaceAll("\n", " ").trim());
      }}
    />
  );
}

interface MenuProps {
  label: string;
  value: string;
  className?: string;
  options(): string[];
  titleOf?(value: string): string;
  onPick(value: string): void;
}

/** A select that has its options only once it is about to be used: a large graph would hold thousands. */
export function Menu({ label, value, className = "", options, titleOf = String, onPick }: MenuProps) {
  const [listed, setListed] = useState<string[]>([]);
  const list = () => setListed(options());
  return (
    <select
      className={`nodrag ${className}`}
      aria-label={label}
      tabIndex={useContext(TabIndex)}
      value={value}
      onPointerEnter={list}
      onFocus={list}
      onChange={({ target }) => onPick(target.value)}
    >
      {(listed.includes(value) ? listed : [value, ...listed]).map((option) => (
        <option key={option} value={option}>
          {titleOf(option)}
        </option>
      ))}
    </select>
  );
}

const unsetTitles: Record<string, string> = { system: "this system", mode: "perStep", filter: "nearest" };

const wordRules: Record<string, [pattern: RegExp, refusal: string]> = {
  channels: [/^([xyzw]{1,4}|[rgba]{1,4})$/, "Channels are one to four of xyzw, or of rgba."],
  whole: [/^\d{1,15}$/, "A seed is a whole number."],
};

export function WordControl({ node, field }: { node: GraphNode; field: Field }) {
  const board = useBoard();
  const label = fieldTitle(field.name);
  const value = String(node.words[field.name] ?? "");
  const set = (word: string) =>
    board.edit(setWord(board.state.graph, board.state.typing, node.id, field.name, word || undefined));
  const choices = () => choicesFor(board.state.graph, board.state.scope, node.op, field);

  if (field.choices?.includes("overwrite")) {
    const options = () => field.choices ?? [];
    const titleOf = (mode: string) => modeSymbols[mode] ?? mode;
    return (
      <Menu
        label={label}
        className="mode"
        value={value || "overwrite"}
        options={options}
        titleOf={titleOf}
        onPick={set}
      />
    );
  }
  const declares = field.type === "variable" && (node.op.kind === "repeat" || Boolean(node.words.declare));
  if (!declares && !["channels", "whole", "text"].includes(field.type ?? "")) {
    const options = () => [...(field.optional ? [""] : []), ...(choices() ?? [])];
    const titleOf = (word: string) => word || (field.choices ? "default" : (unsetTitles[field.name] ?? "none"));
    return <Menu label={label} value={value} options={options} titleOf={titleOf} onPick={set} />;
  }
  const commit = (word: string) => {
    const [pattern, problem] = wordRules[field.type ?? ""] ?? [/^/];
    const unfit = declares ? nameRefusal(board.state.graph, board.state.scope, word) : !pattern.test(word) && problem;
    if (unfit && (word !== "" || !field.optional)) board.say(unfit);
    else set(word);
  };
  const isText = field.type === "text";
  const placeholder = isText ? "A note for the reader" : field.type === "channels" ? "all" : "none";
  return <TextBox label={label} text={value} placeholder={placeholder} multiline={isText} onCommit={commit} />;
}

interface LiteralProps {
  label: string;
  literal: Tree | undefined;
  /** Offers a colour picker for any vec3. */
  colour?: boolean;
  onLiteral(literal: Tree | undefined): void;
  /** Receives anything but a plain number, for the server to read. */
  onFormula(text: string): void;
}

export function LiteralControl({ label, literal, colour, onLiteral, onFormula }: LiteralProps) {
  const tabIndex = useContext(TabIndex);
  const common = { className: "nodrag", tabIndex };
  if (literal?.kind === "constBool") {
    const toggle = () => onLiteral({ ...literal, value: !literal.value });
    return <input {...common} type="checkbox" aria-label={label} checked={Boolean(literal.value)} onChange={toggle} />;
  }
  const commit = (text: string) => {
    if (text === "") onLiteral(undefined);
    else if (/^-?\d{1,15}(\.\d+)?$/.test(text)) onLiteral(numberLiteral(Number(text)));
    else onFormula(text);
  };
  const number = literal?.kind === "constF32" && typeof literal.value === "number" ? literal.value : undefined;
  const step = (by: number) => onLiteral(numberLiteral(Number(((number ?? 0) + by).toPrecision(12))));
  return (
    <>
      {literal && literalType(literal) === "vec3" && (colour || isColour(literal)) && (
        <input
          {...common}
          type="color"
          aria-label={`${label} as a colour`}
          ref={(picker) => {
            if (!picker) return;
            // React's onChange fires at every move of the picker, and each would be a step to undo.
            picker.onchange = () => onLiteral(colourLiteral(picker.value));
            picker.value = hexOf(literal);
          }}
        />
      )}
      <TextBox
        label={label}
        text={literal ? literalText(literal) : ""}
        placeholder="none"
        onCommit={commit}
        onStep={number === undefined ? undefined : step}
      />
    </>
  );
}
