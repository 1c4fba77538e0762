// For tests: the real server, since it has the only parser, and a board on one program of a small scene.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import type { Code, Program, Table } from "../code/language";
import { server } from "../code/server";
import { Board } from "./board";
import { boxesOf } from "./geometry";
import { loadGraph, saveLayout } from "./layout";
import { type Graph, type GraphNode, wiresOf } from "./model";
import { nodeSummary } from "./wording";
import { writeTree } from "./write";

export const emptyScene = readFileSync("web/graph/testdata/scene.json", "utf8");
export const update = "systems[0].update";

/** Runs a server for the tests of a file, and points relative URLs at it. */
export function useServer(): void {
  const folder = mkdtempSync(join(tmpdir(), "mote-graph-"));
  let stop = async () => {};
  before(async () => {
    const binary = join(folder, "mote");
    execFileSync("go", ["build", "-o", binary, "./cmd/mote"]);
    const flags = ["--addr", "127.0.0.1:0", "--data", folder, "--engine", "reference"];
    const child = spawn(binary, ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(child, "exit");
    stop = async () => void (child.kill() && (await ended));
    const [line] = await Promise.race([once(child.stdout, "data"), ended]);
    const realFetch = fetch;
    globalThis.fetch = (path, request) => realFetch(new URL(String(path), String(line).trim()), request);
  });
  after(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
}

export interface Opened {
  table: Table;
  source: string;
  program: Program;
  board: Board;
  /** Writes the board's graph to the scene, and opens the result afresh. */
  reopen(): Promise<Opened>;
}

let knownTable: Table | undefined;

async function opened(source: string, program: Program): Promise<Opened> {
  knownTable ??= await server.table();
  const table = knownTable;
  const { path, scope } = program;
  const parse = async (text: string) => (await server.parse(source, path, text)).tree;
  const board = new Board(
    table,
    { save() {}, parse },
    { path, scope, graph: loadGraph(table, program), convertible: false },
  );
  const reopen = async () => {
    const graph: Graph = board.state.graph;
    const written = writeTree(table, graph);
    const answer = await server.write(source, path, "", {
      tree: written.code,
      layout: saveLayout(table, graph, written),
    });
    return opened(answer.source, answer.program);
  };
  return { table, source, program, board, reopen };
}

export async function open(text: string, path = update, scene = emptyScene): Promise<Opened> {
  const { source, program } = await server.write(scene, path, "", { text });
  if (program.faults[0]) throw new Error(`${program.faults[0].message} in\n${text}`);
  return opened(source, program);
}

export const bare = (code: Code) =>
  JSON.parse(JSON.stringify(code, (key, value) => (key === "at" ? undefined : value)));

export function find({ state }: Board, summary: string, index = 0): string {
  const node = [...state.graph.values()].filter((each) => nodeSummary(each) === summary)[index];
  assert.ok(node, `there is no ${summary}`);
  return node.id;
}

/** Everything that is drawn, whatever the ids. */
export function picture(graph: Graph): string[] {
  const boxes = boxesOf(graph);
  const at = (id: string) => `${Math.round(boxes.get(id)?.x ?? 0)},${Math.round(boxes.get(id)?.y ?? 0)}`;
  const drawn = (node: GraphNode) => [nodeSummary(node), at(node.id), ...wiresOf(node).map(({ source }) => at(source))];
  return [...graph.values()].map((node) => drawn(node).join(" ")).sort();
}

export async function textOf(opened: Opened): Promise<string> {
  const again = await opened.reopen();
  assert.deepEqual(again.program.faults, []);
  assert.deepEqual(picture(again.board.state.graph), picture(opened.board.state.graph));
  return again.program.text;
}
