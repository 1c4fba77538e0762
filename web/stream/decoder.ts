import { extent, type FieldFrame, type Frame, type Look, type SystemFrame } from "./frame";
import { Motion, type MotionHeader } from "./motion";
import { Channel, Sections } from "./sections";

const MAGIC = 0x4d;
const VERSION = 1;
const ENVELOPE_SIZE = 12;

interface SystemHeader extends MotionHeader {
  name: string;
  alive: number;
  counts: number[];
  linkSlots: number;
}

interface Header extends Omit<Frame, "look" | "lookVersion" | "systems" | "fields"> {
  look?: Look;
  systems: SystemHeader[];
  fields: Omit<FieldFrame, "levels">[];
}

const newChannels = () => [4, 2, 3, 4].map((width) => new Channel(width));

class SystemDecoder {
  private readonly motion = new Motion();
  private channels = newChannels();

  read(sections: Sections, header: SystemHeader, key: boolean, reach: number): SystemFrame {
    if (key) this.channels = newChannels();
    const restart = key || header.restart;
    const positions = this.motion.read({ ...header, restart }, sections.next(), sections.next(), reach);
    const [colors, sizes, headings, links] = this.channels.map((channel, i) =>
      channel.read(sections, header.counts[i]),
    );
    let opaque = colors.length > 1 || colors[0] >>> 24 === 255;
    for (let slot = 0; opaque && slot < header.counts[0]; slot++) {
      opaque = colors[slot] >>> 24 === 255 || positions[4 * slot + 3] === 0;
    }
    const { name, alive, stride, slots, linkSlots } = header;
    const shown = this.motion.shown;
    return { name, alive, stride, slots, positions, colors, sizes, headings, links, linkSlots, shown, opaque };
  }
}

function inflate(compressed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const inflater = new DecompressionStream("deflate-raw");
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(compressed);
      controller.close();
    },
  });
  return new Response(source.pipeThrough(inflater)).arrayBuffer();
}

/** Follows a chain of frames. Await each before giving it the next. */
export class Decoder {
  private expected?: number;
  private look?: Look;
  private lookVersion = 0;
  private systems = new Map<string, SystemDecoder>();
  private fields = new Map<string, Uint8Array>();

  /** Gives undefined for a frame that follows a gap: only a key frame can be decoded then. */
  async decode(data: ArrayBuffer): Promise<Frame | undefined> {
    const envelope = new DataView(data);
    if (envelope.getUint8(0) !== MAGIC || envelope.getUint8(1) !== VERSION) {
      throw new Error("The server sends a frame format that this page does not know. Reload the page.");
    }
    const key = (envelope.getUint8(2) & 1) !== 0;
    const sequence = envelope.getUint32(4, true);
    const follows = sequence === this.expected;
    this.expected = undefined;
    if (!key && !follows) return undefined;

    const sections = new Sections(await inflate(new Uint8Array(data, ENVELOPE_SIZE)));
    const header: Header = JSON.parse(new TextDecoder().decode(sections.next()));
    if (header.look && JSON.stringify(header.look) !== JSON.stringify(this.look)) {
      this.look = header.look;
      this.lookVersion++;
    }
    if (!this.look) throw new Error("A key frame has no look.");

    const decoders = header.systems.map(({ name }) => this.systems.get(name) ?? new SystemDecoder());
    this.systems = new Map(header.systems.map(({ name }, i) => [name, decoders[i]]));
    const reach = extent(header.framing) / 8;
    const systems = header.systems.map((system, i) => decoders[i].read(sections, system, key, reach));

    const before = this.fields;
    this.fields = new Map();
    const fields = header.fields.map((field) => {
      const cells = field.size[0] * field.size[1];
      const kept = before.get(field.name);
      const levels = !key && kept?.length === cells ? kept : new Uint8Array(cells);
      sections.addPlane(levels, 0, 1);
      this.fields.set(field.name, levels);
      return { ...field, levels: levels.slice() };
    });

    this.expected = (sequence + 1) >>> 0;
    return { ...header, look: this.look, lookVersion: this.lookVersion, systems, fields };
  }
}
