// The small pieces of three.js that every layer shares.
import {
  BufferGeometry,
  CustomBlending,
  DataTexture,
  DoubleSide,
  type IUniform,
  type Material,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  type PixelFormat,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type TextureDataType,
  Vector2,
} from "three";
import type { Vec3 } from "../stream/frame";

export type Uniforms = Record<string, IUniform>;

/** What all layers of one viewer have in common. */
export class Display {
  readonly uniforms = { viewport: { value: new Vector2(1, 1) }, pixelRatio: { value: 1 }, lit: { value: 1 } };

  constructor(readonly software: boolean) {}
}

/** The camera layer of what is summed as light before it joins the picture. */
export const GLOW_LAYER = 1;

export const Order = { floor: 0, field: 100, solidSprite: 500, link: 1000, trail: 2000, sprite: 3000, overlay: 9000 };

const blendFactors = { normal: OneMinusSrcAlphaFactor, additive: OneFactor, screen: OneMinusSrcColorFactor };

/** A material for a shader that writes premultiplied colour. */
export function blended(blend: keyof typeof blendFactors, parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: blendFactors[blend],
    blendDstAlpha: OneMinusSrcAlphaFactor,
    ...parameters,
  });
}

/** A geometry for a shader that finds its vertices by their index. */
export function counted(vertices: number): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setDrawRange(0, vertices);
  return geometry;
}

/** Sets an object up to be drawn in a fixed order, wherever its shader puts it. */
export function ordered<T extends Object3D>(object: T, order: number, glows = false): T {
  object.frustumCulled = false;
  object.renderOrder = order;
  if (glows) object.layers.set(GLOW_LAYER);
  return object;
}

/** Frees an object and its descendants, but for their textures. */
export function release(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material } = object as { geometry?: BufferGeometry; material?: Material };
    geometry?.dispose();
    material?.dispose();
  });
}

/** A uniform whose texture is replaced only when its size changes. */
export class TextureUniform {
  value: DataTexture;

  constructor(
    private readonly format: PixelFormat,
    private readonly type: TextureDataType,
  ) {
    this.value = new DataTexture(null, 0, 0, format, type);
  }

  set(data: Float32Array | Uint32Array | Uint8Array, [width, height]: [number, number]): void {
    if (width !== this.value.image.width || height !== this.value.image.height) {
      this.value.dispose();
      this.value = new DataTexture(null, width, height, this.format, this.type);
    }
    this.value.image.data = data;
    this.value.needsUpdate = true;
  }
}

/** A colour for lines that stands out from a background. */
export function inkOn([red, green, blue]: Vec3): Vec3 {
  return 0.3 * red + 0.6 * green + 0.1 * blue < 0.5 ? [0.62, 0.72, 0.95] : [0.1, 0.14, 0.25];
}
