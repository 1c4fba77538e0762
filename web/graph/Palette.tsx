import { Fragment, type KeyboardEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { type PaletteRequest, useBoard } from "./board";
import { type Choice, choicesAt, promptFor, search } from "./choices";
import { capitalised, spaced } from "./wording";

const size = { width: 500, height: 320 };
const margin = 8;

/** A modal dialog, so that it may be larger than the pane that opened it. */
export function Palette({ request }: { request: PaletteRequest }) {
  const board = useBoard();
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(0);
  const all = useMemo(() => choicesAt(board, request), [board, request]);
  const choices = useMemo(() => search(board, request, all, query), [board, request, all, query]);
  const current = choices[active];

  useLayoutEffect(() => dialog.current?.showModal(), []);

  const close = () => {
    dialog.current?.close();
    board.set({ palette: undefined });
    board.camera?.focus();
  };
  const take = (choice: Choice | undefined) => {
    if (!choice || choice.barred) return;
    close();
    choice.take();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
    if (step) {
      const next = Math.min(Math.max(active + step, 0), choices.length - 1);
      setActive(next);
      document.getElementById(`palette-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") take(current);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  };

  const width = Math.min(size.width, innerWidth - 2 * margin);
  const left = Math.max(
    Math.min(request.near.x - (request.target ? width + 12 : -12), innerWidth - width - margin),
    margin,
  );
  const top = Math.max(Math.min(request.near.y - 20, innerHeight - size.height - margin), margin);
  return (
    <dialog
      ref={dialog}
      className="palette"
      aria-label="Add a node"
      style={{ left, top, width, height: size.height }}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.target === dialog.current && close()}
    >
      <input
        role="combobox"
        aria-expanded="true"
        aria-controls="palette-list"
        aria-activedescendant={`palette-${active}`}
        aria-describedby="palette-help"
        aria-label={promptFor(board, request)}
        placeholder={promptFor(board, request)}
        spellCheck={false}
        value={query}
        onChange={(event) => {
          setQuery(event.target.value);
          setActive(0);
        }}
      />
      <div key={query} id="palette-list" role="listbox" tabIndex={-1} aria-label="Nodes">
        {choices.map((choice, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list is made afresh for each query, and titles repeat.
          <Fragment key={index}>
            {query.trim() === "" && choice.group !== choices[index - 1]?.group && (
              <div className="palette-group">{capitalised(spaced(choice.group))}</div>
            )}
            <button
              type="button"
              role="option"
              id={`palette-${index}`}
              tabIndex={-1}
              aria-selected={index === active}
              aria-disabled={Boolean(choice.barred)}
              data-type={choice.type}
              onPointerMove={() => setActive(index)}
              onClick={() => take(choice)}
            >
              <i />
              <span>{choice.title}</span>
              {query.trim() !== "" && <small className="palette-where">{spaced(choice.group)}</small>}
            </button>
          </Fragment>
        ))}
        {choices.length === 0 && <p>Nothing here has that name.</p>}
      </div>
      <div id="palette-help">
        {current && (
          <>
            <strong>{current.group === "formula" ? "Formula" : current.title}</strong>
            {current.syntax && <code>{current.syntax}</code>}
            <p>{current.help}</p>
            {current.barred && <p className="palette-barred">{current.barred}</p>}
            {current.type && current.type !== "action" && <small data-type={current.type}>{current.type}</small>}
          </>
        )}
      </div>
    </dialog>
  );
}
