import assert from "node:assert/strict";
import { test } from "node:test";
import { nudge, scalar, vector } from "./values";

const boxes = (values: string[], fallbacks: string[] = []) =>
  values.map((value, i) => ({ value, fallback: fallbacks[i] ?? "" }));

test("numbers and fractions become numbers, and the rest stays text for the server to judge", () => {
  assert.deepEqual([" 2.5 ", "1e-3", "−4", "1/60", ""].map(scalar), [2.5, 0.001, -4, 1 / 60, undefined]);
  for (const text of ["rate", "1/0", "1/", "/2", "1/2/3", "0,5", "Infinity"]) assert.equal(scalar(text), text);
});

test("a vector's blank boxes take their defaults", () => {
  assert.deepEqual(vector(boxes(["", "0", "width"], ["-50", "-50", "-50"]), false), [-50, 0, "width"]);
  assert.deepEqual(vector(boxes(["3", "", ""]), false), [3, 0, 0]);
  assert.equal(vector(boxes(["", "", ""], ["1", "1", "1"]), false), undefined);
});

test("a value that may be a number or a vector is as long as what was typed", () => {
  assert.equal(vector(boxes(["2", "", ""], ["1", "1", "1"]), true), 2);
  assert.deepEqual(vector(boxes(["2", "5", ""], ["2", "2", "2"]), true), [2, 5, 2]);
  assert.deepEqual(vector(boxes(["", "1", "", ""]), true), [0, 1]);
});

test("a nudge moves the last digit", () => {
  assert.equal(nudge("0.25", 1, false), "0.26");
  assert.equal(nudge("2", -1, false), "1.9");
  assert.equal(nudge("40", 10, false), "50");
  assert.equal(nudge("2", 1, true), "3");
  assert.equal(nudge("gravity", 1, false), undefined);
});
