import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { parse } from "jsonc-parser";
import { fieldsOf } from "../code/language";
import { server } from "../code/server";
import { addEntry, copySelection, paste } from "./adding";
import { catalog } from "./catalog";
import { choicesAt } from "./choices";
import { arrangeAll, deleteSelection, nudgeSelection, select, unwire, wire } from "./commands";
import { bare, open, picture, textOf, update, useServer } from "./fixture";
import { boxesOf, overlap } from "./geometry";
import { loadGraph } from "./layout";
import type { Graph } from "./model";
import { writeTree } from "./write";

function seeded(seed: number) {
  let state = seed;
  return <T>(items: T[]): T => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)] as T;
  };
}

const near = { x: 0, y: 0 };

describe("graph, tree and text", () => {
  useServer();

  it("makes every operation from the palette, and keeps it through text", async () => {
    const made = new Set<string>();
    for (const path of [update, "patchFields[0].update"]) {
      const opened = await open("let k = 1\nk += 1", path);
      const { board, table } = opened;
      const entries = catalog(table, board.state.graph, board.state.scope).filter(({ barred }) => !barred);
      const letEntry = () => catalog(table, board.state.graph, board.state.scope).find(({ title }) => title === "Let");
      for (const entry of entries.filter(({ op }) => !made.has(op.name) && made.add(op.name))) {
        select(board, []);
        addEntry(board, entry.op.action ? entry : (letEntry() ?? entry), {});
        const [holder = ""] = board.state.selected;
        if (!entry.op.action) addEntry(board, entry, { target: { node: holder, input: "value" } });
        if (entry.op.kind === "other") assert.match(board.state.notice ?? "", /only feed the value or where/);
        else assert.equal(board.state.notice, undefined, entry.title);
      }
      const again = await opened.reopen();
      assert.deepEqual(picture(again.board.state.graph), picture(board.state.graph));
      assert.equal((await again.reopen()).source, again.source);
      if (path !== update) assert.deepEqual([...made].sort(), table.operations.map(({ name }) => name).sort());
    }
  });

  const programs: Record<string, [text: string, lets: string[]]> = {
    "comments, gaps and spellings": [
      "// top\n\n// about a\nlet a = pow(x, 1e-3) // beside a\n\nrgb = #f80 // warm\nsize = (a) * (pi * time)\n// end",
      [],
    ],
    "lets in the author's order": [
      "// first\nlet a = x + 1 // one\nlet b = 2\nlet c = a * b\nsize = c + b + a",
      ["a", "b", "c"],
    ],
    "a let that must not pass a write": ["let old = x + 0\nx = 1\nsize = old", []],
    "a let that must stay outside a loop": ["let draw = random()\nfor i in 3 { x += draw * i }", []],
    "a let for two branches": ["let d = v * 2\nif x > 0 {\n  y = d\n} else if x < 0 {\n  z = d\n}", ["d"]],
    "a let inside a block": ["spawn(2, birds) {\n  let half = energy / 2\n  energy = half\n  size = half\n}", ["half"]],
    "a let across a sync": ["let n = neighbor.count(reach)\nsize = n\nsync\nmass = n", ["n"]],
    "changed, unused and repeated names": [
      "let k = 1\nk += 1\nlet idle = 2\nif won {\n  let d = k\n  x = d\n} else {\n  let d = 2\n  y = d\n}",
      [],
    ],
    "lets with faults": ["x = late\nlet late = late + 1\nlet o = other.mass\ny = o", []],
    reductions: [
      "let w = normal()\nvelocity += neighbor.sum(inf, other.offset * w, where: other.breed == 1, system: birds)\nsize = link.min(size) + link.sum(other.weight) + food",
      ["w"],
    ],
    "optional words": [
      "position.xz *= vec2(random(0, 1, perParticle, 7))\nscratch[1] += sample(0, position, bilinear)",
      [],
    ],
  };
  for (const [name, [text, lets]] of Object.entries(programs)) {
    it(`gives back ${name} unchanged`, async () => {
      const opened = await open(text);
      const { graph } = opened.board.state;
      assert.deepEqual([...graph.values()].flatMap(({ label }) => label?.name ?? []).sort(), lets);
      assert.deepEqual(writeTree(opened.table, graph).code, bare(opened.program.tree));
      assert.equal(await textOf(opened), text);
    });
  }

  it("gives back the programs of every example, laid out with no node on another", async () => {
    const table = await server.table();
    const folder = "sim/examples/gallery";
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
      const source = readFileSync(`${folder}/${file}`, "utf8");
      const paths = ["systems", "patchFields"].flatMap((list) =>
        (parse(source)[list] ?? []).flatMap((_: unknown, i: number) => [`${list}[${i}].init`, `${list}[${i}].update`]),
      );
      for (const path of paths) {
        const { program } = await server.read(source, path);
        const graph = loadGraph(table, program);
        assert.deepEqual(writeTree(table, graph).code, bare(program.tree), `${file} ${path}`);
        const boxes = [...boxesOf(graph).values()];
        for (const [index, a] of boxes.entries()) {
          assert.ok(!boxes.slice(0, index).some((b) => overlap(a, b)), `${file} ${path}`);
        }
      }
    }
  });

  it("keeps its picture and its program through random edits", async () => {
    for (let seed = 1; seed <= 25; seed++) {
      const pick = seeded(seed);
      const opened = await open(
        "if x > 0 {\n  velocity += random() * position\n}\nsize = neighbor.sum(1, other.mass * 2)",
      );
      const { board } = opened;
      for (let step = 0; step < 40; step++) {
        const nodes = [...board.state.graph.values()];
        const ports = nodes.flatMap(({ id, op }) =>
          fieldsOf(op, "input").map(({ name }) => ({ node: id, input: name })),
        );
        const values = nodes.filter(({ op }) => op.result);
        const take = (request: object) =>
          pick(choicesAt(board, { ...request, near }).filter(({ barred }) => !barred)).take();
        const someWire = () => values.length > 0 && wire(board, pick(values).id, pick(ports));
        select(board, [pick(nodes).id]);
        const wiring = [() => take({ target: pick(ports) }), someWire, someWire, () => unwire(board, pick(ports))];
        pick([
          ...(ports.length > 0 ? [...wiring, ...wiring] : []),
          () => take({}),
          () => nudgeSelection(board, [0, pick([-1, 1])]),
          () => paste(board, copySelection(board) ?? ""),
          () => deleteSelection(board),
        ])();
      }
      arrangeAll(board);
      const again = await opened.reopen();
      assert.deepEqual(again.program.faults, [], `seed ${seed}`);
      const places = (graph: Graph) =>
        picture(graph)
          .map((line) => line.replace(/^\D*/, ""))
          .sort();
      assert.deepEqual(
        places(again.board.state.graph),
        places(board.state.graph),
        `seed ${seed}\n${again.program.text}`,
      );
      assert.equal((await again.reopen()).program.text, again.program.text, `seed ${seed}`);
    }
  });
});
