import {
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  NearestFilter,
  PlaneGeometry,
  RedFormat,
  RGBAFormat,
  UnsignedByteType,
} from "three";
import type { FieldFrame, FieldLook, Look } from "../stream/frame";
import { blended, Order, ordered, release, TextureUniform } from "./drawing";
import fragmentShader from "./shaders/field.frag.glsl";
import vertexShader from "./shaders/surface.vert.glsl";

/** A square of side 1 that lies in XZ. */
export const levelSquare = () => new PlaneGeometry().rotateX(-Math.PI / 2);

/** Draws one patch field through its colour map. */
export class FieldLayer {
  readonly group: Mesh;
  private readonly levels = new TextureUniform(RedFormat, UnsignedByteType);
  private readonly colormap = new TextureUniform(RGBAFormat, UnsignedByteType);

  constructor(readonly look: FieldLook) {
    const stops = look.colors.flatMap((rgb) => [...rgb, 1]).map((part) => Math.min(Math.max(255 * part + 0.5, 0), 255));
    this.colormap.set(Uint8Array.from(stops), [look.colors.length, 1]);
    this.colormap.value.magFilter = LinearFilter;
    this.colormap.value.minFilter = LinearFilter;
    const uniforms = { levels: this.levels, colormap: this.colormap, opacity: { value: look.opacity } };
    const material = blended(look.blend === "additive" ? "screen" : "normal", {
      vertexShader,
      fragmentShader,
      uniforms,
    });
    this.group = ordered(new Mesh(levelSquare(), material), Order.field);
  }

  receive(field: FieldFrame, { world: { min, max }, fieldY }: Look, order: number): void {
    this.levels.set(field.levels, field.size);
    const texture = this.levels.value;
    texture.magFilter = this.look.smooth ? LinearFilter : NearestFilter;
    texture.generateMipmaps = field.levels.length > 512 * 512;
    texture.minFilter = texture.generateMipmaps ? LinearMipmapLinearFilter : LinearFilter;
    this.group.position.set((min[0] + max[0]) / 2, fieldY, (min[2] + max[2]) / 2);
    this.group.scale.set(max[0] - min[0], 1, max[2] - min[2]);
    this.group.renderOrder = Order.field + order;
  }

  dispose(): void {
    release(this.group);
    this.levels.value.dispose();
    this.colormap.value.dispose();
  }
}
