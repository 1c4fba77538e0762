import type { Frame } from "../stream/frame";

const spell = (count: number) => count.toLocaleString("en-US");

/** Says what a frame leaves out, or nothing when it is whole. */
export function detailNotice({ systems, fields, look }: Frame): string {
  const isDrawn = (name: string, looks: { name: string; visible: boolean }[]) =>
    looks.some((drawn) => drawn.name === name && drawn.visible);
  const notices: string[] = [];
  const drawn = systems.filter(({ name }) => isDrawn(name, look.systems));
  if (drawn.some(({ stride }) => stride > 1)) {
    const total = (part: "shown" | "alive") => spell(drawn.reduce((sum, system) => sum + system[part], 0));
    notices.push(`showing ${total("shown")} of ${total("alive")}`);
  }
  for (const { name, stride } of fields) {
    if (stride > 1 && isDrawn(name, look.fields)) notices.push(`${name}: 1 cell in ${spell(stride * stride)}`);
  }
  return notices.join(" · ");
}
