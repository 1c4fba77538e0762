import { paddedLength } from "./frame";

/** Reads the length-prefixed sections of an inflated body. */
export class Sections {
  private offset = 0;
  private readonly view: DataView;

  constructor(private readonly body: ArrayBuffer) {
    this.view = new DataView(body);
  }

  next(): Uint8Array {
    const section = new Uint8Array(this.body, this.offset + 4, this.view.getUint32(this.offset, true));
    this.offset += 4 + section.length;
    return section;
  }

  /** Adds the next plane of differences to every `stride`-th byte. */
  addPlane(bytes: Uint8Array, start: number, stride: number): void {
    const plane = this.next();
    for (let i = 0, at = start; i < plane.length; i++, at += stride) bytes[at] += plane[i];
  }
}

/** A list of whole numbers that is sent as planes of bytes. */
export class Channel {
  private count = 0;
  private values = new Uint32Array(1);

  constructor(private readonly width: number) {}

  read(sections: Sections, count: number): Uint32Array {
    if (count !== this.count) this.values = new Uint32Array(paddedLength(count));
    this.count = count;
    const bytes = new Uint8Array(this.values.buffer);
    for (let plane = 0; plane < this.width; plane++) sections.addPlane(bytes, plane, 4);
    return this.values.slice();
  }
}
