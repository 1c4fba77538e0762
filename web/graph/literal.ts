// Constants that sit in an input instead of being a node.
import type { Tree, ValueType } from "../code/language";

export const components = ["x", "y", "z", "w"];

export function widthOf(type: string | undefined): number {
  return type?.startsWith("vec") ? Number(type.slice(3)) : 1;
}

export function typeOfWidth(width: number): ValueType {
  return width === 1 ? "f32" : (`vec${width}` as ValueType);
}

/** The parts of a vec2, vec3 or vec4 call that has all of them. */
export function partsOf(tree: Tree): Tree[] {
  return tree.kind.startsWith("vec") ? components.slice(0, widthOf(tree.kind)).map((name) => tree[name] as Tree) : [];
}

export function isLiteral(value: unknown): value is Tree {
  const tree = value as Tree | null | undefined;
  if (typeof tree?.kind !== "string") return false;
  if (/^constVec[234]$/.test(tree.kind)) return Array.isArray(tree.value);
  if (/^vec[234]$/.test(tree.kind)) return partsOf(tree).every((part) => part?.kind === "constF32");
  return tree.kind === "constF32" || tree.kind === "constBool";
}

export function literalType(tree: Tree): ValueType {
  return tree.kind.replace("const", "").toLowerCase() as ValueType;
}

export function numberLiteral(value: number): Tree {
  return { kind: "constF32", value };
}

/** A constant of a type, with every component the same. */
export function filledLiteral(type: ValueType, value: number): Tree {
  if (type === "bool") return { kind: "constBool", value: true };
  if (type === "f32") return numberLiteral(value);
  const parts = components.slice(0, widthOf(type)).map((name) => [name, numberLiteral(value)]);
  return { kind: type, ...Object.fromEntries(parts) };
}

/** Takes #rrggbb. */
export function colourLiteral(hex: string): Tree {
  const value = [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255);
  return { kind: "constVec3", value, spelling: hex };
}

export function isColour(tree: Tree): boolean {
  return String(tree.spelling).startsWith("#");
}

function numbersOf(tree: Tree): unknown[] {
  return tree.kind.startsWith("vec") ? partsOf(tree).map((part) => part.value) : [tree.value].flat();
}

/** A vec3 constant as #rrggbb, for a colour picker. */
export function hexOf(tree: Tree): string {
  const levels = numbersOf(tree).map((level) => Math.round(Math.min(Math.max(Number(level) || 0, 0), 1) * 255));
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** What an input's box shows: 1.5, pi, #f80 or 0, 1, 0. */
export function literalText(tree: Tree): string {
  if (tree.kind.startsWith("vec")) return partsOf(tree).map(literalText).join(", ");
  const spelling = typeof tree.spelling === "string" ? tree.spelling.replace(/^\[|\]$/g, "") : undefined;
  return spelling ?? numbersOf(tree).join(", ");
}

/** The formula for what was typed in an input's box, where a vector needs no vec3(…) around it. */
export function formulaOf(typed: string): string {
  let outside = typed;
  while (/\([^()]*\)|\[[^[\]]*\]/.test(outside)) outside = outside.replace(/\([^()]*\)|\[[^[\]]*\]/g, "");
  const count = outside.split(",").length;
  return count >= 2 && count <= 4 ? `vec${count}(${typed})` : typed;
}
