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
    this.advance(header, codes, operands);
    this.codes.set(codes);
    const positions = this.positions(header);
    if (earlier) this.keepLives(earlier, positions, reach);
    return positions;
  }

  private advance({ scale, lag }: MotionHeader, codes: Uint8Array, operands: Uint8Array): void {
    const { tracks, lives, lastLife, codes: lastCodes } = this;
    let offset = 0;
    const operand = (): number => {
      let value = 0;
      for (let shift = 0, byte = 128; byte > 127; shift += 7) {
        byte = operands[offset++];
        value |= (byte & 127) << shift;
      }
      return (value >>> 1) ^ -(value & 1);
    };
    let shown = codes.length;
    for (let slot = 0, at = 0; slot < codes.length; slot++, at += 6) {
      const code = codes[slot];
      if (code <= MISS) {
        const shift = lastCodes[slot] === PLACE ? 0 : lag;
        for (let axis = 0; axis < 3; axis++) {
          let move = tracks[at + 3 + axis];
          if (scale !== 256) move = Math.max(-MAX_MOVE, Math.min(MAX_MOVE, Math.floor((move * scale) / 256))) | 0;
          const travel = ((move + 8) >> 4) + (code === MISS ? operand() : residuals[3 * code + axis]);
          tracks[at + axis] += travel;
          tracks[at + 3 + axis] = move + (((travel << 4) - move) >> shift);
        }
      } else if (code === EMPTY) {
        lives[slot] = 0;
        shown--;
      } else {
        for (let i = 0; i < 6; i++) tracks[at + i] = i < 3 || code === RESUME ? operand() : 0;
        lives[slot] = lastLife;
      }
    }
    if (offset !== operands.length) throw new Error("A frame's motion codes and their operands disagree.");
    this.shown = shown;
  }

  private positions({ slots, origin: [x, y, z], quantum }: MotionHeader): Float32Array {
    const { tracks, lives } = this;
    const positions = new Float32Array(4 * paddedLength(slots));
    for (let slot = 0; slot < slots; slot++) {
      positions[4 * slot] = x + quantum * tracks[6 * slot];
      positions[4 * slot + 1] = y + quantum * tracks[6 * slot + 1];
      positions[4 * slot + 2] = z + quantum * tracks[6 * slot + 2];
      positions[4 * slot + 3] = lives[slot];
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
