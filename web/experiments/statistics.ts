import type { Result, Sweep } from "./protocol";

export interface Spread {
  mean: number | null;
  /** The sample standard deviation, which needs two values. */
  deviation: number | null;
}

/** Values that are not finite are left out. */
export function spreadOf(values: (number | null)[]): Spread {
  const finite = values.filter((value) => value !== null);
  if (finite.length === 0) return { mean: null, deviation: null };
  const mean = finite.reduce((sum, value) => sum + value) / finite.length;
  const squares = finite.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, deviation: finite.length > 1 ? Math.sqrt(squares / (finite.length - 1)) : null };
}

/** The empty name stands for the step at which a run ended. A failed run has no final value. */
export function finalValue(result: Result, metric: string): number | null {
  if (result.error) return null;
  return (metric === "" ? result.steps : result.metrics[metric]).at(-1) ?? null;
}

/** The runs of each combination of params, in the sweep's order. */
export function grouped(sweep: Sweep, results: Result[]): Result[][] {
  const groups = Array.from({ length: sweep.runs / sweep.seeds }, (): Result[] => []);
  for (const result of results) groups[Math.floor(result.run / sweep.seeds)].push(result);
  return groups;
}

/** A metric's spread at each step that was recorded. A run that stopped early keeps its last value. */
export function course(results: Result[], metric: string, every: number): { steps: number[]; spreads: Spread[] } {
  const whole = results.filter((result) => !result.error);
  const end = whole.reduce((latest, { steps }) => Math.max(latest, steps.at(-1) ?? 0), 0);
  const steps = Array.from({ length: whole.length && Math.ceil(end / every) + 1 }, (_, row) =>
    Math.min(row * every, end),
  );
  const columns = whole.map((result) => result.metrics[metric]);
  const spreads = steps.map((_, row) => spreadOf(columns.map((values) => values[Math.min(row, values.length - 1)])));
  return { steps, spreads };
}

/** About five round values: over a slider's range, or else around a param's value. */
export function suggestValues(param: { value: number; min?: number; max?: number; step?: number }): string {
  const short = (value: number) => Number(value.toPrecision(10));
  const { value, min, max, step = 0 } = param;
  if (value === 0 && (min === undefined || max === undefined)) return `0:${max ?? 1}:${(max ?? 1) / 4}`;
  // A slider may reach far beyond its value, to sizes that would take minutes for each run.
  if (min === undefined || max === undefined || max <= min || (value > 0 && max > 20 * value)) {
    const around = [value / 2, value, value * 2].map(step >= 1 ? Math.round : short);
    return [...new Set(around.filter((one) => one >= (min ?? one) && one <= (max ?? one)))].join(", ");
  }
  const unit = 10 ** Math.floor(Math.log10((max - min) / 6));
  const round = [1, 2, 5, 10].map((times) => short(times * unit)).find((gap) => gap >= short((max - min) / 8));
  return `${min}:${max}:${Math.max(round ?? unit, step)}`;
}
