import { type BufferGeometry, LineSegments, type ShaderMaterial, Vector3 } from "three";
import { blended, counted, Order, ordered, release } from "../drawing";
import type { ParticleLayer } from "../particles";
import fragmentShader from "../shaders/line.frag.glsl";
import slotsSource from "../shaders/slots.glsl";
import vertexSource from "./velocity.vert.glsl";

const MOST_ARROWS = 1500;

// Each belongs to its layer's group, and is freed with it.
const arrows = new WeakMap<ParticleLayer, LineSegments<BufferGeometry, ShaderMaterial>>();

/** Gives a sample of a layer's particles an arrow along their motion, scaled so that the typical one reads well. */
export function showVelocities(layer: ParticleLayer, shown: boolean, extent: number): void {
  let lines = arrows.get(layer);
  if (!shown) {
    if (lines) release(lines);
    arrows.delete(layer);
    return;
  }
  if (!lines) {
    const uniforms = { ...layer.uniforms, stretch: { value: 0 }, gap: { value: 1 } };
    const material = blended("normal", { vertexShader: slotsSource + vertexSource, fragmentShader, uniforms });
    lines = ordered(new LineSegments(counted(0), material), Order.overlay);
    arrows.set(layer, lines);
    layer.group.add(lines);
  }
  const [now, before] = layer.frames;
  const gap = Math.ceil(now.shown / MOST_ARROWS) || 1;
  let [travel, moving] = [0, 0];
  const [from, to] = [new Vector3(), new Vector3()];
  for (let at = 0; at < 4 * now.slots; at += 4 * gap) {
    if (now.positions[at + 3] === 0 || now.positions[at + 3] !== before.positions[at + 3]) continue;
    travel += from.fromArray(before.positions, at).distanceTo(to.fromArray(now.positions, at));
    moving++;
  }
  const length = extent * (moving > 100 ? 0.03 : 0.08);
  lines.material.uniforms.stretch.value = travel > 0 ? (length * moving) / travel : 0;
  lines.material.uniforms.gap.value = gap;
  lines.geometry.setDrawRange(0, 6 * Math.ceil(now.slots / gap));
}
