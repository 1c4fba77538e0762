// The browser has no parser: it asks the server.
import type { Diagnostic } from "./contract";
import type { Code, Program, Table } from "./language";
import { describe } from "./values";

/** The server understood the request and said no; asking again will not help. */
export class Refusal extends Error {}

/** The server is away or busy; asking again may help. */
export class Unreachable extends Error {
  override message = "The server cannot be reached.";
}

async function ask<T>(call: string, body?: object): Promise<T> {
  const request = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/v1/programs/${call}`, request).catch(() => undefined);
  if (!response || response.status > 500 || response.status === 429) throw new Unreachable();
  const answer: T & { detail?: string; refused?: Diagnostic[] } = await response.json();
  if (!response.ok) throw new Refusal(answer.detail);
  if (answer.refused?.[0]) throw new Refusal(describe(answer.refused[0]));
  return answer;
}

/** A change to the code at a path, to its layout, or to both. */
export interface Change {
  text?: string;
  tree?: Code;
  layout?: object;
}

export const server = {
  table: () => ask<Table>("table"),
  read: (source: string, path: string) => ask<{ program: Program }>("read", { source, path }),
  write: (source: string, path: string, style: string, change: Change) =>
    ask<{ source: string; program: Program }>("write", { source, path, style, ...change }),
  /** Reads a formula or some statements with the names of the code at a path. */
  parse: (source: string, path: string, text: string) => ask<{ tree: Code }>("parse", { source, path, text }),
};
