// A decoded frame. docs/stream.md gives the meaning of each field.

export type Vec3 = [number, number, number];

export interface Box {
  min: Vec3;
  max: Vec3;
}

export interface Framing extends Box {
  from: Vec3;
}

export interface CameraPose {
  position: Vec3;
  target: Vec3;
  fov: number;
}

export interface SystemLook {
  name: string;
  visible: boolean;
  shape: "disc" | "square" | "arrow";
  blend: "normal" | "additive";
  trail: number;
  links: boolean;
  linkColor: Vec3;
}

export interface FieldLook {
  name: string;
  visible: boolean;
  colors: Vec3[];
  opacity: number;
  blend: "normal" | "additive";
  smooth: boolean;
}

export interface Path {
  behavior: number;
  orbit?: { centre?: string; point: Vec3; u: Vec3; w: Vec3 };
  waypoints?: Vec3[];
  closed?: boolean;
}

export interface EntityLook {
  name: string;
  shape: string;
  color: Vec3;
  parent?: string;
  position: Vec3;
  paths?: Path[];
}

export interface Look {
  background: Vec3;
  camera: CameraPose & { auto: boolean };
  world: Box;
  wraps: boolean;
  bounded: boolean;
  ground?: number;
  fieldY: number;
  systems: SystemLook[];
  fields: FieldLook[];
  entities: EntityLook[];
}

/** A position, a quaternion x, y, z, w and a scale. */
export type Pose = number[];

export interface SystemFrame {
  name: string;
  alive: number;
  stride: number;
  slots: number;
  /** x, y, z and life for each slot. Life is 0 in an empty slot, and changes when a particle is born or teleports. */
  positions: Float32Array;
  colors: Uint32Array;
  sizes: Uint32Array;
  headings: Uint32Array;
  links: Uint32Array;
  linkSlots: number;
  /** How many slots hold a particle, and whether all of those are opaque. */
  shown: number;
  opaque: boolean;
}

export interface FieldFrame {
  name: string;
  size: [number, number];
  stride: number;
  low: number;
  high: number;
  levels: Uint8Array;
}

export interface Frame {
  step: number;
  time: number;
  look: Look;
  /** Counts changes of the look, whose identity does not survive the trip from the worker. */
  lookVersion: number;
  framing: Framing;
  poses: Pose[];
  camera?: Pose;
  systems: SystemFrame[];
  fields: FieldFrame[];
}

/** The width and height of the texture that holds a list. Lists are padded to fill it, so they upload as they are. */
export function tableSize(count: number): [number, number] {
  const width = Math.min(Math.max(count, 1), 2048);
  return [width, Math.max(Math.ceil(count / width), 1)];
}

export function paddedLength(count: number): number {
  const [width, height] = tableSize(count);
  return width * height;
}

export function extent(box: Box): number {
  return Math.max(...box.max.map((high, axis) => high - box.min[axis]));
}
