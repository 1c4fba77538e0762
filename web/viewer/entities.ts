import {
  BoxGeometry,
  BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  type Object3D,
  Quaternion,
  ShaderMaterial,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import type { EntityLook, Pose } from "../stream/frame";
import { type Display, GLOW_LAYER } from "./drawing";
import { levelSquare } from "./fields";
import fragmentShader from "./shaders/entity.frag.glsl";
import vertexShader from "./shaders/surface.vert.glsl";

// Every shape fills a cube of side 1, as far as it can.
const shapes: Record<string, () => BufferGeometry> = {
  sphere: () => new SphereGeometry(0.5, 48, 24),
  box: () => new BoxGeometry(),
  cylinder: () => new CylinderGeometry(0.5, 0.5, 1, 48),
  cone: () => new ConeGeometry(0.5, 1, 48, 8),
  torus: () => new TorusGeometry(0.375, 0.125, 20, 56).rotateX(Math.PI / 2),
  plane: levelSquare,
  none: () => new BufferGeometry(),
};

export function placeBetween(object: Object3D, from: Pose, to: Pose, between: number): void {
  object.position.fromArray(from).lerp(new Vector3().fromArray(to), between);
  object.quaternion.fromArray(from, 3).slerp(new Quaternion().fromArray(to, 3), between);
  object.scale.fromArray(from, 7).lerp(new Vector3().fromArray(to, 7), between);
}

/** Makes a lit mesh for each entity, named after it and in the same order. */
export function entityGroup(display: Display, entities: EntityLook[]): Group {
  const group = new Group();
  const geometries = new Map<string, BufferGeometry>();
  for (const { name, shape, color } of entities) {
    if (!geometries.has(shape)) geometries.set(shape, shapes[shape]());
    const uniforms = { color: { value: color }, lit: display.uniforms.lit };
    const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide });
    const mesh = new Mesh(geometries.get(shape), material);
    mesh.name = name;
    mesh.visible = shape !== "none";
    mesh.layers.enable(GLOW_LAYER);
    group.add(mesh);
  }
  return group;
}
