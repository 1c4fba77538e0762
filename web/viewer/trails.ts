import { BufferAttribute, BufferGeometry, DataArrayTexture, FloatType, Mesh } from "three";
import { type SystemLook, tableSize } from "../stream/frame";
import { blended, type Display, Order, ordered, release, type Uniforms } from "./drawing";
import slotsSource from "./shaders/slots.glsl";
import fragmentShader from "./shaders/trail.frag.glsl";
import vertexSource from "./shaders/trail.vert.glsl";

/** Ribbons through each particle's past. They are geometry, so they stay true while the camera moves. */
export class Trails {
  readonly mesh: Mesh;
  private readonly history: DataArrayTexture;
  private readonly depth: number;
  /** A crowd's trails keep their length by taking one frame in so many. */
  private readonly every: number;
  private frames = 0;
  private readonly uniforms;

  constructor(display: Display, look: SystemLook, slots: number, shared: Uniforms) {
    const segments = display.software ? 60_000 : 1_500_000;
    this.every = Math.ceil(look.trail / Math.min(Math.max(Math.floor(segments / slots), 3), 256));
    this.depth = Math.ceil(look.trail / this.every);
    const ribbons = Math.min(slots, Math.floor((3 * segments) / this.depth));
    const [width, height] = tableSize(ribbons);
    this.history = new DataArrayTexture(new Float32Array(4 * width * height * this.depth), width, height, this.depth);
    this.history.type = FloatType;
    this.history.needsUpdate = true;
    this.uniforms = { filled: { value: 0 }, newest: { value: 0 }, phase: { value: 0 } };
    const material = blended(look.blend, {
      vertexShader: slotsSource + vertexSource,
      fragmentShader,
      uniforms: { ...shared, ...this.uniforms, history: { value: this.history }, depth: { value: this.depth } },
    });
    this.mesh = ordered(
      new Mesh(ribbonGeometry(ribbons, this.depth), material),
      Order.trail,
      look.blend === "additive",
    );
  }

  clear(): void {
    this.uniforms.filled.value = 0;
    this.frames = 0;
  }

  record(positions: Float32Array): void {
    const { filled, newest, phase } = this.uniforms;
    const skipped = this.frames++ % this.every;
    phase.value = (skipped + 1) / this.every;
    if (skipped !== 0) return;
    newest.value = (newest.value + 1) % this.depth;
    filled.value = Math.min(filled.value + 1, this.depth);
    const { data, width, height } = this.history.image;
    const length = 4 * width * height;
    (data as Float32Array).set(positions.subarray(0, length), newest.value * length);
    this.history.addLayerUpdate(newest.value);
    this.history.needsUpdate = true;
  }

  dispose(): void {
    release(this.mesh);
    this.history.dispose();
  }
}

function ribbonGeometry(ribbons: number, depth: number): BufferGeometry {
  const corners = [0, 1, 2, 2, 1, 3];
  const indexes = new Uint32Array(6 * ribbons * depth);
  for (let segment = 0; segment < ribbons * depth; segment++) {
    const first = 2 * (segment + Math.floor(segment / depth));
    for (let i = 0; i < 6; i++) indexes[6 * segment + i] = first + corners[i];
  }
  return new BufferGeometry().setIndex(new BufferAttribute(indexes, 1));
}
