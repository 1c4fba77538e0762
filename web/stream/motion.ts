import { paddedLength, type Vec3 } from "./frame";

export interface MotionHeader {
  slots: number;
  stride: number;
  origin: Vec3;
  quantum: number;
  restart: boolean;
  scale: number;
  lag: number;
}

const MISS = 125;
const PLACE = 126;
const RESUME = 127;
const EMPTY = 128;
const MAX_MOVE = 1 << 25;

const residuals = new Int8Array(3 * MISS);
for (let code = 0; code < MISS; code++) {
  residuals.set([(code % 5) - 2, (Math.floor(code / 5) % 5) - 2, Math.floor(code / 25) - 2], 3 * code);
}

/** Reads zigzag varints. */
class Operands {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  next(): number {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = this.bytes[this.offset++];
      value |= (byte & 127) << shift;
    }
    return (value >>> 1) ^ -(value & 1);
  }

  get spent(): boolean {
    return this.offset === this.bytes.length;
  }
}

function travel(tracks: Int32Array, at: number, residual: number, lag: number): void {
  const move = tracks[at + 3];
  const distance = ((move + 8) >> 4) + residual;
  tracks[at] += distance;
  tracks[at + 3] = move + (((distance << 4) - move) >> lag);
}

/** The positions of one system, predicted in integers exactly as the encoder does. */
export class Motion {
  private header?: MotionHeader;
  /** Position, then move, for each slot. */
  private tracks = new Int32Array(0);
  private codes = new Uint8Array(0);
  private lives = new Float32Array(0);
  private lastLife = 0;
  shown = 0;

  /** `reach` is how far a particle may have gone across a restart and still be taken for the same one. */
  read(header: MotionHeader, codes: Uint8Array, operands: Uint8Array, reach: number): Float32Array {
    const before = this.header;
    const comparable = before?.slots === header.slots && before.stride === header.stride;
    if (!comparable) {
      this.tracks = new Int32Array(6 * header.slots);
      this.codes = new Uint8Array(header.slots).fill(EMPTY);
      this.lives = new Float32Array(header.slots);
    }
    const earlier = comparable && header.restart ? this.positions(before) : undefined;
    this.header = header;
    this.lastLife = (this.lastLife % 0xffffff) + 1;
    if (header.scale !== 256) this.rescale(header.scale);
    this.advance(header.lag, codes, new Operands(operands));
    this.codes.set(codes);
    const positions = this.positions(header);
    if (earlier) this.keepLives(earlier, positions, reach);
    return positions;
  }

  private rescale(scale: number): void {
    const { tracks } = this;
    const factor = scale / 256;
    for (let at = 3; at < tracks.length; at += 6) {
      for (let i = at; i < at + 3; i++) {
        const move = Math.floor(tracks[i] * factor);
        tracks[i] = Math.min(Math.max(move, -MAX_MOVE), MAX_MOVE);
      }
    }
  }

  private advance(lag: number, codes: Uint8Array, operands: Operands): void {
    const { tracks, lives, lastLife, codes: lastCodes } = this;
    let shown = codes.length;
    for (let slot = 0, at = 0; slot < codes.length; slot++, at += 6) {
      const code = codes[slot];
      if (code <= MISS) {
        const shift = lastCodes[slot] === PLACE ? 0 : lag;
        travel(tracks, at, code === MISS ? operands.next() : residuals[3 * code], shift);
        travel(tracks, at + 1, code === MISS ? operands.next() : residuals[3 * code + 1], shift);
        travel(tracks, at + 2, code === MISS ? operands.next() : residuals[3 * code + 2], shift);
      } else if (code === EMPTY) {
        lives[slot] = 0;
        shown--;
      } else {
        for (let i = 0; i < 6; i++) tracks[at + i] = i < 3 || code === RESUME ? operands.next() : 0;
        lives[slot] = lastLife;
      }
    }
    if (!operands.spent) throw new Error("A frame's motion codes and their operands disagree.");
    this.shown = shown;
  }

  private positions({ slots, origin, quantum }: MotionHeader): Float32Array {
    const { tracks, lives } = this;
    const [x, y, z] = origin;
    const positions = new Float32Array(4 * paddedLength(slots));
    for (let slot = 0, from = 0, to = 0; slot < slots; slot++, from += 6, to += 4) {
      positions[to] = x + quantum * tracks[from];
      positions[to + 1] = y + quantum * tracks[from + 1];
      positions[to + 2] = z + quantum * tracks[from + 2];
      positions[to + 3] = lives[slot];
    }
    return positions;
  }

  /** A restart places every particle anew, which would cut every trail. */
  private keepLives(earlier: Float32Array, now: Float32Array, reach: number): void {
    for (let slot = 0, at = 0; slot < this.lives.length; slot++, at += 4) {
      const distance =
        Math.abs(now[at] - earlier[at]) +
        Math.abs(now[at + 1] - earlier[at + 1]) +
        Math.abs(now[at + 2] - earlier[at + 2]);
      if (now[at + 3] !== 0 && earlier[at + 3] !== 0 && distance <= reach) {
        now[at + 3] = earlier[at + 3];
        this.lives[slot] = earlier[at + 3];
      }
    }
  }
}
