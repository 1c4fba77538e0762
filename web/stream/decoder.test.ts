import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Decoder } from "./decoder";
import type { Frame } from "./frame";

/** A frame from the Go encoder, and what went into it. See sim/frame/codec_test.go. */
interface Sample {
  frame: string;
  key?: string;
  systems: (number[] | null)[][];
  fields: number[][];
}

const samples: Sample[] = JSON.parse(readFileSync("sim/frame/testdata/chain.json", "utf8"));
const bytes = (base64: string) => Uint8Array.from(Buffer.from(base64, "base64")).buffer;

function assertSame(frame: Frame | undefined, sample: Sample): void {
  assert.ok(frame);
  assert.deepEqual(
    frame.fields.map(({ levels }) => [...levels]),
    sample.fields,
  );
  assert.deepEqual(
    frame.systems.map(({ slots }) => slots),
    sample.systems.map((rows) => rows.length),
  );
  for (const [i, system] of frame.systems.entries()) {
    assert.equal(system.shown, sample.systems[i].filter(Boolean).length);
    for (const [slot, row] of sample.systems[i].entries()) {
      assert.equal(system.positions[4 * slot + 3] !== 0, row !== null);
      if (!row) continue;
      const [x, y, z, color, size, heading, link] = row;
      assert.deepEqual([...system.positions.subarray(4 * slot, 4 * slot + 3)], [x, y, z].map(Math.fround));
      assert.equal(system.colors[slot], color);
      const [decodedSize] = new Float32Array(Uint32Array.of(system.sizes[slot % system.sizes.length] << 16).buffer);
      assert.ok(Math.abs(decodedSize - size) <= size / 256);
      if (system.linkSlots > 0) assert.deepEqual([system.headings[slot], system.links[slot] - 1], [heading, link]);
    }
  }
}

test("decodes the Go encoder's chain from its start", async () => {
  const decoder = new Decoder();
  for (const sample of samples) assertSame(await decoder.decode(bytes(sample.frame)), sample);
});

test("rejoins the chain at each key frame, and refuses frames after a gap", async () => {
  const decoder = new Decoder();
  let joined = false;
  let keys = 0;
  for (const [i, sample] of samples.entries()) {
    if (i % 8 === 3) {
      joined = false;
      continue;
    }
    if (sample.key) [joined, keys] = [true, keys + 1];
    const frame = await decoder.decode(bytes(sample.key ?? sample.frame));
    if (joined || i < 3) assertSame(frame, sample);
    else assert.equal(frame, undefined);
  }
  assert.equal(keys, 5);
});

test("a key frame in place of the frame just seen cuts no trail", async () => {
  const decoder = new Decoder();
  let before: Frame | undefined;
  for (const sample of samples.slice(0, 6)) before = await decoder.decode(bytes(sample.frame));
  const after = await decoder.decode(bytes(samples[5].key ?? ""));
  assert.deepEqual(after?.systems[0].positions, before?.systems[0].positions);
  assert.equal(after?.lookVersion, before?.lookVersion);
});

test("names a format that it does not know", async () => {
  const data = bytes(samples[0].frame);
  new Uint8Array(data)[1] = 2;
  await assert.rejects(new Decoder().decode(data), /Reload the page/);
});
