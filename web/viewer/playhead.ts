/** How many of the latest frames are kept to move between. */
export const KEPT_FRAMES = 3;

/** How a frame relates to the one before: it comes after it, stands in for it, or starts afresh. */
export type Arrival = "next" | "same" | "cut";

/** Runs smoothly a little behind frames that arrive unevenly. */
export class Playhead {
  /** How many frames the picture is behind the latest. */
  private lag = 0;
  private speed = 0;
  private interval = 33;
  private arrived = Number.NEGATIVE_INFINITY;
  private moved = 0;
  private step?: number;
  private stride = 0;

  arrive(step: number, now: number): Arrival {
    const stride = step - (this.step ?? Number.POSITIVE_INFINITY);
    const leaps = stride > 120 && stride > 10 * this.stride;
    this.step = step;
    if (stride === 0) return "same";
    this.stride = stride;
    this.advance(now);
    if (now - this.arrived < 1000) this.interval += (now - this.arrived - this.interval) / 4;
    this.arrived = now;
    const cut = stride < 0 || leaps;
    this.lag = cut ? 0 : Math.min(this.lag + 1, KEPT_FRAMES - 1);
    // A quarter of a frame in hand rides out a late one.
    this.speed = this.lag / (1.25 * Math.max(this.interval, 1));
    return cut ? "cut" : "next";
  }

  /** Returns whether the picture moved. */
  advance(now: number): boolean {
    const before = this.lag;
    this.lag = Math.max(this.lag - this.speed * Math.max(now - this.moved, 0), 0);
    this.moved = Math.max(now, this.moved);
    return this.lag !== before;
  }

  /** The two kept frames that the picture is between, where 0 is the latest, and how far it is towards the later. */
  get span(): Span {
    const later = Math.min(Math.floor(this.lag), KEPT_FRAMES - 2);
    return { earlier: later + 1, later, between: later + 1 - this.lag };
  }
}

export interface Span {
  earlier: number;
  later: number;
  between: number;
}

/** Returns the kept frames, latest first, after an arrival. */
export function keep<T>(kept: T[], item: T, arrival: Arrival): T[] {
  if (arrival === "cut" || kept.length === 0) return Array(KEPT_FRAMES).fill(item);
  return [item, ...(arrival === "same" ? kept.slice(1) : kept.slice(0, -1))];
}
