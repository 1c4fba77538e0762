// From what was typed into a control to the JSON value that the document gets. Undefined means "use the default".

export interface Entry {
  value: string;
  /** What applies while the box is empty. */
  fallback: string;
}

/** A number, a fraction such as 1/60, or any other text: the server says whether that names a param. */
export function scalar(text: string): number | string | undefined {
  const trimmed = text.trim().replace("−", "-");
  if (trimmed === "") return undefined;
  const [numerator, denominator = 1, extra] = trimmed
    .split("/")
    .map((part) => (part.trim() ? Number(part) : Number.NaN));
  const value = numerator / denominator;
  return Number.isFinite(value) && extra === undefined ? value : trimmed;
}

/** Blank components take the default shown in their box. With `mayBeScalar`, a lone first one stands for itself. */
export function vector(entries: Entry[], mayBeScalar: boolean): unknown {
  const typed = entries.map(({ value }) => scalar(value));
  const last = typed.findLastIndex((part) => part !== undefined);
  if (last < 0) return undefined;
  if (last === 0 && mayBeScalar) return typed[0];
  const filled = typed.map((part, i) => part ?? scalar(entries[i].fallback));
  const length = mayBeScalar ? filled.findLastIndex((part) => part !== undefined) + 1 : filled.length;
  return filled.slice(0, length).map((part) => part ?? 0);
}

/** Moves a typed number by `notches` of a size that suits it; undefined when the text is no number. */
export function nudge(text: string, notches: number, whole: boolean): string | undefined {
  const value = scalar(text) ?? 0;
  if (typeof value === "string") return undefined;
  const decimals = whole ? 0 : Math.min(String(value).split(".")[1]?.length ?? (Math.abs(value) < 10 ? 1 : 0), 6);
  return String(Number((value + notches * 10 ** -decimals).toFixed(decimals)));
}
