import {
  type Box3,
  BoxGeometry,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  type PlaneGeometry,
  type ShaderMaterial,
  Vector3,
} from "three";
import type { Vec3 } from "../stream/frame";
import { blended, inkOn, Order, ordered } from "./drawing";
import { levelSquare } from "./fields";
import fragmentShader from "./shaders/floor.frag.glsl";
import vertexShader from "./shaders/surface.vert.glsl";

/** A level grid that fades away around the scene. `wash` is the opacity between its lines. */
export class Floor extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor(wash: number) {
    const uniforms = { ink: { value: [] }, spacing: { value: 1 }, wash: { value: wash } };
    super(levelSquare(), blended("normal", { vertexShader, fragmentShader, uniforms }));
    ordered(this, Order.floor);
  }

  lay(y: number, bounds: Box3, background: Vec3): void {
    const extent = Math.max(...bounds.getSize(new Vector3()).toArray());
    bounds.getCenter(this.position).setY(y);
    this.scale.set(2.4 * extent, 1, 2.4 * extent);
    const decade = 10 ** Math.floor(Math.log10(extent / 8));
    this.material.uniforms.spacing.value = extent / decade > 40 ? 5 * decade : decade;
    this.material.uniforms.ink.value = inkOn(background);
  }
}

/** The edges of the world's box. */
export class Outline extends LineSegments<EdgesGeometry, LineBasicMaterial> {
  constructor() {
    super(new EdgesGeometry(new BoxGeometry()), new LineBasicMaterial({ transparent: true, depthWrite: false }));
    ordered(this, Order.link - 1);
  }

  lay(bounds: Box3, background: Vec3): void {
    bounds.getCenter(this.position);
    bounds.getSize(this.scale);
    // A flat box draws each edge twice.
    this.material.opacity = this.scale.toArray().includes(0) ? 0.1 : 0.19;
    this.material.color.fromArray(inkOn(background));
  }
}
