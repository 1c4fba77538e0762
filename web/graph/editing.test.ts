import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parse } from "jsonc-parser";
import { fieldsOf, type Tree } from "../code/language";
import { addText, copySelection, paste, setLiteral } from "./adding";
import { catalog } from "./catalog";
import { choicesAt, search } from "./choices";
import { nudgeSelection, select, unwire, wire } from "./commands";
import { createNode, placeActions, setInput, setWord } from "./edit";
import { bare, emptyScene, find, open, textOf, update, useServer } from "./fixture";
import { loadGraph } from "./layout";
import { numberLiteral } from "./literal";
import { actionsIn, rootId, withNodes } from "./model";
import { NodeMaker } from "./read";
import { ProgramSync } from "./sync";
import { connect } from "./wiring";
import { nodeSummary } from "./wording";
import { writeTree } from "./write";

const near = { x: 0, y: 0 };

describe("editing a graph", () => {
  useServer();

  it("takes just the wires that the server's checker takes", async () => {
    const { board, table } = await open("");
    const { graph, scope, typing } = board.state;
    const samples = { f32: "v", bool: "won", vec2: "velocity.xy", vec3: "velocity", vec4: "color" };
    const sources = await Promise.all(Object.values(samples).map((text) => board.owner.parse(text)));
    const seen = new Set<string>();
    const disagreements: string[] = [];
    for (const { op, words, barred } of catalog(table, graph, scope)) {
      // A loop's count must be a constant, which is no matter of type.
      if (barred || op.kind === "repeat" || (op.kind !== "setAttribute" && seen.has(op.name))) continue;
      seen.add(op.name);
      for (const [{ name: input }, index] of fieldsOf(op, "input").flatMap((field) =>
        sources.map((_, i) => [field, i] as const),
      )) {
        const maker = new NodeMaker(table);
        const source = maker.node(sources[index] as Tree);
        const node = createNode(typing, op, words);
        const holder = op.action
          ? node
          : { ...maker.node({ kind: "setVariable", name: "held", declare: true }), inputs: { value: node.id } };
        const before = placeActions(withNodes(graph, ...maker.nodes.values(), node, holder), [holder.id], {
          parent: rootId,
          block: "body",
          index: 0,
        });
        const port = { node: node.id, input };
        const outcome = connect(table, scope, before, source.id, port);
        const forced = typeof outcome === "string" ? setInput(before, typing, port, source.id) : outcome;
        const scene = parse(emptyScene);
        scene.systems[0].update = writeTree(table, forced).code;
        const checked = await (await fetch("/api/v1/check", { method: "POST", body: JSON.stringify(scene) })).json();
        // The checker lets these three take a little more than the table says.
        const lenient = checked.ok && ["dot", "swizzle", "f32"].includes(op.name);
        if (checked.ok === (typeof outcome === "string") && !lenient) {
          disagreements.push(
            `${op.name} ${words.attr ?? ""} ${input} ${Object.keys(samples)[index]}: ${checked.diagnostics?.[0]?.message ?? "allowed"}`,
          );
        }
      }
    }
    assert.deepEqual(disagreements, []);
  });

  it("writes a node with two wires as a let, and drops the let with the second wire", async () => {
    const opened = await open("x = random()\nif won { y = 0 }");
    const port = { node: find(opened.board, "Set y"), input: "value" };
    wire(opened.board, find(opened.board, "Random"), port);
    assert.equal(await textOf(opened), "let shared = random()\nx = shared\nif won { y = shared }");
    unwire(opened.board, port);
    assert.equal(await textOf(opened), "x = random()\nif won { y = 0 }");
  });

  it("repeats a shared node where no let can hold it", async () => {
    const opened = await open("position * length(velocity) * 2", "systems[0].forces[0]");
    wire(opened.board, find(opened.board, "Length"), { node: find(opened.board, "Multiply", 1), input: "rhs" });
    assert.equal(await textOf(opened), "position * length(velocity) * length(velocity)");
  });

  const refusals: [text: string, from: string, to: string, input: string, reason: RegExp, path?: string][] = [
    ["size = 1\nhome = position", "position", "Set size", "value", /takes a number, not a vec3/],
    ["if won {}\nx = v", "v", "If", "cond", /takes a bool, not a number/],
    ["home = position + 1\nx = position.xz.x", "Swizzle", "Add", "rhs", /is a vec3, which does not go with a vec2/],
    ["x = sin(cos(1))", "Sin", "Cos", "arg", /cannot feed itself/],
    ["home = vec3(velocity.xy, 1)", "Swizzle", "Vec3", "y", /4 components/],
    ["x = neighbor.sum(1, other.mass)", "Other mass", "Neighbour sum", "radius", /only feed/],
    ["vec3(random(), 0, 0)", "Random", "Vec3", "y", /two draws/, "systems[0].forces[0]"],
  ];
  for (const [text, from, to, input, reason, path] of refusals) {
    it(`refuses ${from} as the ${input} of ${to}`, async () => {
      const { board } = await open(text, path);
      const { graph } = board.state;
      wire(board, find(board, from), { node: find(board, to), input });
      assert.match(board.state.notice ?? "", reason);
      assert.equal(board.state.graph, graph);
    });
  }

  it("makes room in a vector for a wider wire, and gives it back", async () => {
    const opened = await open("home = vec3(v, 1, 2)\nx = length(position.xz)");
    const port = { node: find(opened.board, "Vec3"), input: "x" };
    wire(opened.board, find(opened.board, "Swizzle"), port);
    assert.match(await textOf(opened), /home = vec3\(shared, 1\)/);
    unwire(opened.board, port);
    assert.match(await textOf(opened), /home = vec3\(0, 1, 0\)/);
  });

  it("puts a node chosen for a wired input in between", async () => {
    const opened = await open("velocity = position");
    const request = { target: { node: find(opened.board, "Set velocity"), input: "value" }, near };
    search(opened.board, request, choicesAt(opened.board, request), "norm")[0]?.take();
    assert.equal(await textOf(opened), "velocity = normalize(position)");
  });

  it("makes nodes of typed formulas and statements, with the graph's own variables", async () => {
    const opened = await open("let k = v * 2\nx = k\ny = 0");
    await addText(opened.board, "sin(k) * reach", { target: { node: find(opened.board, "Set y"), input: "value" } });
    select(opened.board, []);
    await addText(opened.board, "if x > 1 { z = -v }\nvy += x * 2", {});
    assert.equal(await textOf(opened), "let k = v * 2\nx = k\ny = sin(k) * reach\nif x > 1 { z = -v }\nvy += x * 2");
  });

  it("moves an action into, through and out of an if", async () => {
    const opened = await open("kill()\nif won { x = 1 }");
    select(opened.board, [find(opened.board, "Kill")]);
    const texts = [];
    for (let step = 0; step < 4; step++) {
      nudgeSelection(opened.board, [0, 1]);
      texts.push((await textOf(opened)).replace(/\s+/g, " "));
    }
    assert.deepEqual(texts, [
      "if won { kill() x = 1 }",
      "if won { x = 1 kill() }",
      "if won { x = 1 } else { kill() }",
      "if won { x = 1 } kill()",
    ]);
  });

  it("renames a variable with its uses", async () => {
    const opened = await open("for i in 3 { x += i }");
    const { graph, typing } = opened.board.state;
    opened.board.edit(setWord(graph, typing, find(opened.board, "Repeat"), "index", "pass"));
    assert.equal(await textOf(opened), "for pass in 3 { x += pass }");
  });

  it("pastes actions with what is inside them and what feeds them", async () => {
    const opened = await open("let d = v * 2\nif d > 1 { x = d }");
    select(opened.board, opened.board.state.graph.keys());
    paste(opened.board, copySelection(opened.board) ?? "");
    assert.equal(await textOf(opened), "let d = v * 2\nif d > 1 { x = d }\nlet d_2 = v * 2\nif d_2 > 1 { x = d_2 }");
  });

  it("keeps unconnected nodes when the text is edited", async () => {
    const opened = await open("x = sin(v)");
    setLiteral(opened.board, { node: find(opened.board, "Set x"), input: "value" }, numberLiteral(2));
    const { source } = await opened.reopen();
    const edited = await open("y = cos(1)\nx = 2", update, source);
    const summaries = [...edited.board.state.graph.values()].map(nodeSummary).sort();
    assert.deepEqual(summaries, ["Cos", "Program", "Set x", "Set y", "Sin", "v"]);
    assert.equal(await textOf(edited), "y = cos(1)\nx = 2");
  });

  it("draws the program whatever its layout holds", async () => {
    const { table, program } = await (await open("x = sin(v)")).reopen();
    const loose = [
      null,
      7,
      { op: "sin", at: [0, 0], inputs: { arg: 2 } },
      { op: "cos", at: ["0", 0] },
      { op: "kill", at: [0, 0] },
    ];
    for (const damage of [{ nodes: [1, 1, 0] }, { nodes: "x" }, { root: null }, { loose }, { loose: {} }]) {
      const graph = loadGraph(table, { ...program, layout: { ...(program.layout as object), ...damage } });
      assert.deepEqual(writeTree(table, graph).code, bare(program.tree));
      assert.equal(actionsIn(graph, rootId).length, 1);
    }
  });

  it("makes an edit again when the document changes under it, and when the server comes back", async () => {
    const working = fetch;
    const offline: boolean[] = [];
    const fail = (reason: string) => assert.fail(reason);
    const source = await new Promise<string>((onSource) => {
      const onOffline = (state: boolean) => {
        offline.push(state);
        globalThis.fetch = working;
      };
      const sync = new ProgramSync({ onProgram() {}, onSource, onUnreadable: fail, onRefused: fail, onOffline });
      globalThis.fetch = () => Promise.reject(new TypeError("no network"));
      sync.show(emptyScene, update);
      sync.write(update, { text: "x = 1" });
      const change = () => sync.show(emptyScene.replace('"reach": 2', '"reach": 9'), update);
      setTimeout(() => {
        globalThis.fetch = (path, request) => {
          if (request) change();
          return working(path, request);
        };
      });
    });
    globalThis.fetch = working;
    assert.equal(offline[0], true);
    assert.deepEqual([parse(source).params.reach, parse(source).systems[0].update], [9, "x = 1"]);
  });
});
