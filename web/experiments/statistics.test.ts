import assert from "node:assert/strict";
import { test } from "node:test";
import type { Result } from "./protocol";
import { course, finalValue, spreadOf, suggestValues } from "./statistics";

const run = (steps: number[], m: (number | null)[], error?: string): Result => ({
  run: 0,
  seed: 1,
  steps,
  metrics: { m },
  error,
});

test("the spread is the mean and the sample deviation of the finite values", () => {
  assert.deepEqual(spreadOf([2, 4, 4, null, 4, 5, 5, 7, 9]), { mean: 5, deviation: Math.sqrt(32 / 7) });
  assert.deepEqual(spreadOf([1e9 + 1, 1e9 + 2, 1e9 + 3]), { mean: 1e9 + 2, deviation: 1 });
  assert.deepEqual(spreadOf([3]), { mean: 3, deviation: null });
  assert.deepEqual(spreadOf([null]), { mean: null, deviation: null });
});

test("a run that stopped keeps its last value, and one that failed counts for nothing", () => {
  const failed = run([0], [100], "stopped");
  const { steps, spreads } = course([run([0, 10, 20, 25], [0, 2, 4, 6]), run([0, 7], [0, 10]), failed], "m", 10);
  assert.deepEqual(steps, [0, 10, 20, 25]);
  assert.deepEqual(
    spreads.map(({ mean }) => mean),
    [0, 6, 7, 8],
  );
  assert.equal(finalValue(failed, "m"), null);
  assert.equal(finalValue(run([0, 7], [0, 10]), ""), 7);
});

test("suggested values are round, and stay near the value of a slider that reaches far", () => {
  assert.equal(suggestValues({ value: 2, min: 0, max: 6 }), "0:6:1");
  assert.equal(suggestValues({ value: 0, min: 0, max: 1 }), "0:1:0.2");
  assert.equal(suggestValues({ value: 2, min: 1, max: 3, step: 1 }), "1:3:1");
  assert.equal(suggestValues({ value: 1000, min: 600, max: 4e6, step: 100 }), "1000, 2000");
  assert.equal(suggestValues({ value: 0.3 }), "0.15, 0.3, 0.6");
  assert.equal(suggestValues({ value: 0 }), "0:1:0.25");
});
