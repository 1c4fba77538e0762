import {
  FloatType,
  Group,
  LineSegments,
  MathUtils,
  Points,
  RedIntegerFormat,
  RGBAFormat,
  type ShaderMaterial,
  UnsignedIntType,
  Vector3,
} from "three";
import { type Frame, type Look, type SystemFrame, type SystemLook, tableSize } from "../stream/frame";
import { blended, counted, type Display, Order, ordered, release, TextureUniform, type Uniforms } from "./drawing";
import { type Arrival, KEPT_FRAMES, keep, type Span } from "./playhead";
import lineSource from "./shaders/line.frag.glsl";
import linkSource from "./shaders/link.vert.glsl";
import slotsSource from "./shaders/slots.glsl";
import spriteFragment from "./shaders/sprite.frag.glsl";
import spriteVertex from "./shaders/sprite.vert.glsl";
import { Trails } from "./trails";

const wordList = () => new TextureUniform(RedIntegerFormat, UnsignedIntType);
const shapes = ["disc", "square", "arrow"];
const destination = new Vector3();

/** Draws one system: sprites, trails and links. */
export class ParticleLayer {
  readonly group = new Group();
  /** The uniforms of shaders/slots.glsl. */
  readonly uniforms: Uniforms;
  /** The kept frames, latest first. */
  frames: SystemFrame[] = [];
  private readonly tables = Array.from({ length: KEPT_FRAMES }, () => new TextureUniform(RGBAFormat, FloatType));
  private readonly lists = { colors: wordList(), sizes: wordList(), headings: wordList(), links: wordList() };
  private readonly sprites: Points<ReturnType<typeof counted>, ShaderMaterial>;
  private readonly links: LineSegments;
  private trails?: Trails;
  private span: Span = { earlier: 1, later: 0, between: 1 };

  constructor(
    private readonly display: Display,
    readonly look: SystemLook,
  ) {
    const set = [
      "earlier",
      "later",
      "latest",
      "before",
      "between",
      "leastPixels",
      "leastAlpha",
      "relief",
      "linkSlots",
      "linkAlpha",
    ];
    this.uniforms = {
      ...display.uniforms,
      ...this.lists,
      ...Object.fromEntries(set.map((name) => [name, { value: 0 }])),
      linkColor: { value: look.linkColor },
      longest: { value: [] },
    };
    const glows = look.blend === "additive";
    const spread = look.shape === "square" ? 1.42 : look.shape === "arrow" ? 1.15 : glows ? 1.6 : 1;
    const sprite = blended(look.blend, {
      defines: { SHAPE: shapes.indexOf(look.shape), SPREAD: spread.toFixed(2), ADDITIVE: glows },
      vertexShader: slotsSource + spriteVertex,
      fragmentShader: spriteFragment,
      uniforms: this.uniforms,
    });
    const link = blended("normal", {
      vertexShader: slotsSource + linkSource,
      fragmentShader: lineSource,
      uniforms: this.uniforms,
    });
    this.sprites = ordered(new Points(counted(0), sprite), Order.sprite, glows);
    this.links = ordered(new LineSegments(counted(0), link), Order.link);
    this.group.add(this.sprites, this.links);
  }

  receive(system: SystemFrame, frame: Frame, order: number, arrival: Arrival): void {
    const before = this.frames[0];
    const resized = before?.slots !== system.slots || before.stride !== system.stride;
    if (resized) this.makeTrails(system.slots);
    this.keepPositions(system, resized ? "cut" : arrival);
    for (const name of ["colors", "sizes", "headings", "links"] as const) {
      this.lists[name].set(system[name], tableSize(system[name].length));
    }

    const { uniforms, sprites } = this;
    const crowd = Math.max(system.shown, 1);
    const solid = !frame.framing.min.some((low, axis) => low === frame.framing.max[axis]);
    uniforms.leastPixels.value = MathUtils.clamp(5 - 0.7 * Math.log10(crowd), 1.5, 4);
    uniforms.leastAlpha.value = MathUtils.clamp(Math.sqrt(5000 / crowd), 0.12, 1);
    uniforms.relief.value = Number(solid);
    sprites.material.depthWrite = solid && system.opaque && this.look.blend === "normal";
    sprites.renderOrder = order + (sprites.material.depthWrite ? Order.solidSprite : Order.sprite);
    sprites.geometry.setDrawRange(0, system.slots);
    this.setLinks(system, frame.look);
  }

  private makeTrails(slots: number): void {
    this.trails?.dispose();
    this.trails = undefined;
    if (this.look.trail === 0 || slots === 0) return;
    this.trails = new Trails(this.display, this.look, slots, this.uniforms);
    this.group.add(this.trails.mesh);
  }

  private keepPositions(system: SystemFrame, arrival: Arrival): void {
    this.frames = keep(this.frames, system, arrival);
    if (arrival === "next") this.tables.unshift(...this.tables.splice(-1));
    for (const table of this.tables.slice(0, arrival === "cut" ? KEPT_FRAMES : 1)) {
      table.set(system.positions, tableSize(system.slots));
    }
    if (arrival === "cut") this.trails?.clear();
    // The oldest kept frame is the only one that the picture is never behind.
    if (arrival === "next") this.trails?.record(this.frames[KEPT_FRAMES - 1].positions);
  }

  private setLinks({ slots, linkSlots, shown }: SystemFrame, { world, wraps }: Look): void {
    this.links.visible = this.look.links && linkSlots > 0;
    this.links.geometry.setDrawRange(0, 2 * slots * linkSlots);
    this.uniforms.linkSlots.value = linkSlots;
    this.uniforms.linkAlpha.value = MathUtils.clamp(25 / Math.sqrt(shown * Math.min(linkSlots, 8)), 0.06, 0.6);
    this.uniforms.longest.value = world.max.map((high, axis) => (wraps && (high - world.min[axis]) / 2) || 1e30);
  }

  seek(span: Span): void {
    this.span = span;
    this.uniforms.earlier.value = this.tables[span.earlier].value;
    this.uniforms.later.value = this.tables[span.later].value;
    this.uniforms.latest.value = this.tables[0].value;
    this.uniforms.before.value = this.tables[1].value;
    this.uniforms.between.value = span.between;
  }

  /** Finds where a slot's particle is drawn, as the shaders do. Returns false if it has none. */
  place(slot: number, into: Vector3): boolean {
    const at = 4 * slot;
    const latest = this.frames[0].positions;
    const life = latest[at + 3];
    if (!life) return false;
    const later = this.frames[this.span.later].positions;
    const earlier = this.frames[this.span.earlier].positions;
    const to = later[at + 3] === life ? later : latest;
    const from = earlier[at + 3] === life ? earlier : to;
    into.fromArray(from, at).lerp(destination.fromArray(to, at), this.span.between);
    return true;
  }

  dispose(): void {
    this.trails?.dispose();
    release(this.group);
    for (const table of [...this.tables, ...Object.values(this.lists)]) table.value.dispose();
  }
}
