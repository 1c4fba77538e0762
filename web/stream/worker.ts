// Decodes frames off the page's main thread, and answers each in order.
import { Decoder } from "./decoder";
import type { Frame } from "./frame";

export interface Decoded {
  frame?: Frame;
  error?: string;
}

const decoder = new Decoder();
let queue = Promise.resolve();

async function answer(data: ArrayBuffer): Promise<void> {
  const decoded: Decoded = await decoder.decode(data).then(
    (frame) => ({ frame }),
    (error) => ({ error: String(error) }),
  );
  const lists = [
    ...(decoded.frame?.systems ?? []).flatMap((s) => [s.positions, s.colors, s.sizes, s.headings, s.links]),
    ...(decoded.frame?.fields ?? []).map((field) => field.levels),
  ];
  self.postMessage(decoded, { transfer: lists.map((list) => list.buffer as ArrayBuffer) });
}

self.onmessage = (event: MessageEvent<ArrayBuffer>) => {
  queue = queue.then(() => answer(event.data));
};
