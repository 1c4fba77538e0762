import type { Frame } from "../stream/frame";

const spell = (count: number) => count.toLocaleString("en-US");

/** Says what a frame leaves out, or nothing when it is whole. */
export function detailNotice({ systems, fields }: Frame): string {
  const notices: string[] = [];
  if (systems.some(({ stride }) => stride > 1)) {
    const total = (part: "shown" | "alive") => spell(systems.reduce((sum, system) => sum + system[part], 0));
    notices.push(`showing ${total("shown")} of ${total("alive")}`);
  }
  for (const { name, stride } of fields) {
    if (stride > 1) notices.push(`${name}: 1 cell in ${spell(stride * stride)}`);
  }
  return notices.join(" · ");
}
