import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "./history";

const version = (source: string) => ({ source, selection: "", lineage: 0 });

function undoAll(history: History): string[] {
  const seen = [history.current.source];
  while (history.move(-1)) seen.push(history.current.source);
  return seen;
}

test("an edit after an undo drops what could have been redone", () => {
  const history = new History(version("a"));
  history.record(version("b"));
  history.move(-1);
  history.record(version("c"));
  assert.equal(history.move(1), false);
  assert.deepEqual(undoAll(history), ["c", "a"]);
});

test("a gesture is one step until it rests or another begins", () => {
  const history = new History(version(""));
  history.record(version("t"), "typing", 0);
  history.record(version("ty"), "typing", 500);
  history.record(version("typ"), "typing", 5000);
  const drag = Symbol();
  history.record(version("dr"), drag, 5001);
  history.record(version("drag"), drag, 9000);
  assert.deepEqual(undoAll(history), ["drag", "typ", "ty", ""]);
});

test("a gesture never swallows the version that an undo went back to", () => {
  const history = new History(version("a"));
  history.record(version("b"), "typing", 0);
  history.move(-1);
  history.record(version("c"), "typing", 1);
  assert.deepEqual(undoAll(history), ["c", "a"]);
});

test("the oldest versions go when memory is spent, but one undo is always left", () => {
  const history = new History(version("1111"), 10);
  for (const source of ["2222", "3333", "4444444444444444"]) history.record(version(source));
  assert.deepEqual(undoAll(history), ["4444444444444444", "3333"]);
});
