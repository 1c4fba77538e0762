import assert from "node:assert/strict";
import { test } from "node:test";
import { Playhead } from "./playhead";

test("moves at a nearly steady pace through frames that arrive unevenly", () => {
  const playhead = new Playhead();
  let [latest, shown] = [0, 0];
  playhead.arrive(0, 0);
  for (let now = 1; now < 5000; now++) {
    if (now === 100 * (latest + 1) + [0, 12, -6, 9][latest % 4]) playhead.arrive(6 * ++latest, now);
    playhead.advance(now);
    const { earlier, between } = playhead.span;
    const pace = 100 * (latest - earlier + between - shown);
    shown = latest - earlier + between;
    if (now > 2000) assert.ok(pace > 0.75 && pace < 1.25, `the pace at ${now} ms is ${pace}`);
  }
  playhead.advance(6000);
  assert.deepEqual(playhead.span, { earlier: 1, later: 0, between: 1 });
  assert.equal(playhead.advance(6016), false);
});

test("does not glide backwards or across a long seek", () => {
  const playhead = new Playhead();
  const arrivals = [10, 12, 12, 14, 0, 2, 900, 1800].map((step, i) => playhead.arrive(step, 33 * i));
  assert.deepEqual(arrivals, ["cut", "next", "same", "next", "cut", "next", "cut", "next"]);
});
